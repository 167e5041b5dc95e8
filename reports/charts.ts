import type { TopLevelSpec } from "vega-lite";
import type { Key } from "../sim/ruleset.js";
import { grouped, type Language, text } from "../sim/text.js";
import type { RateTable, Row } from "./aggregate.js";
import { decimalsFor, formatInterval, formatRate } from "./format.js";
import { COLOURS, classColour } from "./palette.js";
import { MEASURES } from "./words.js";

/** Vega-Lite specs. Users' names enter only as data values. */

export const CHART_FONT = "BIZ UDPGothic";

/** A longer ranking shows only its two ends. */
const MOST_BARS = 40;
const MOST_MARKED_POINTS = 45;
const PERCENT = ".3~%";

const CONFIG = {
  font: `${CHART_FONT}, Hiragino Sans, Meiryo, Noto Sans CJK JP, sans-serif`,
  background: "#ffffff",
  padding: 16,
  view: { stroke: null },
  // No value is ever missing, and Vega-Lite fails to compile the empty filter that it would add.
  mark: { invalid: null },
  title: {
    anchor: "start",
    fontSize: 16,
    color: COLOURS.ink,
    subtitleColor: COLOURS.muted,
    subtitleFontSize: 11,
    subtitlePadding: 6,
    offset: 14,
  },
  axis: {
    labelFontSize: 12,
    titleFontSize: 12,
    titleFontWeight: "normal",
    labelColor: COLOURS.ink,
    titleColor: COLOURS.muted,
    gridColor: COLOURS.grid,
    domain: false,
    ticks: false,
    labelPadding: 6,
    titlePadding: 8,
  },
  legend: { titleFontWeight: "normal", titleColor: COLOURS.muted, labelFontSize: 11 },
  header: { labelFontSize: 13, labelFontWeight: "bold", labelColor: COLOURS.ink, labelPadding: 4 },
} as const;

interface Context {
  readonly language: Language;
  readonly classes: readonly Key[];
}

function frame({ metric }: RateTable, { language }: Context, ...notes: string[]) {
  return {
    $schema: "https://vega.github.io/schema/vega-lite/v6.json",
    config: CONFIG,
    title: { text: metric.title[language], subtitle: notes },
  };
}

/** Two keys with one label would share a bar, so they also show their ids. */
function labeller(rows: readonly Row[], language: Language): (key: Key) => string {
  const idsByLabel = new Map<string, Set<string>>();
  for (const { key } of rows)
    idsByLabel.set(key.label[language], (idsByLabel.get(key.label[language]) ?? new Set()).add(key.id));
  return ({ id, label }) =>
    (idsByLabel.get(label[language])?.size ?? 1) > 1 ? `${label[language]} (${id})` : label[language];
}

function figures({ wins, n, rate, low, high }: Row) {
  return { wins, n, rate, low, high };
}

/** A ranking's bars start from the average, where the differences can be seen. Other bars start from zero. */
function barChart(table: RateTable, context: Context): TopLevelSpec {
  const { metric, rows, pooled } = table;
  const { language, classes } = context;
  const isRanking = metric.view === "ranking";
  const shown = rows.length > MOST_BARS ? [...rows.slice(0, MOST_BARS / 2), ...rows.slice(-MOST_BARS / 2)] : rows;
  const label = labeller(rows, language);
  const values = shown.map((row, order) => ({
    label: label(row.key),
    order,
    ...figures(row),
    base: isRanking ? pooled : 0,
    colour: metric.ofClasses ? classColour(classes.findIndex(({ id }) => id === row.key.id)) : COLOURS.neutral,
    figure: formatRate(row),
    detail: `${formatInterval(row)}, n = ${grouped(row.n)}`,
  }));
  const reach = Math.max(0.02, ...shown.flatMap(({ low, high }) => [pooled - low, high - pooled])) * 1.1;
  const domain = isRanking ? [Math.max(0, pooled - reach), Math.min(1, pooled + reach)] : [0, 1];
  const width = 380;
  const x = {
    type: "quantitative",
    scale: { domain, nice: false, zero: false },
    axis: { format: PERCENT, tickCount: 5, labelFlush: false },
    title: MEASURES[metric.measure][language],
  } as const;
  const y = {
    field: "label",
    type: "nominal",
    sort: { field: "order", op: "min" },
    title: null,
    axis: { labelLimit: 340 },
  } as const;
  const notes = [
    isRanking
      ? text("Bars start at the average. Whiskers are 95% intervals.", "棒の起点は全体の平均。ひげは95%区間。")
      : text("Whiskers are 95% intervals.", "ひげは95%区間。"),
    ...(metric.isCorrelation ? [text("A correlation, not an effect.", "相関であり、因果ではない。")] : []),
    ...(shown === rows
      ? []
      : [
          text(
            `The best and worst ${MOST_BARS / 2} of ${rows.length}.`,
            `全${rows.length}件のうち上位・下位${MOST_BARS / 2}件。`,
          ),
        ]),
  ];
  return {
    ...frame(table, context, notes.map((note) => note[language]).join(" ")),
    data: { values },
    width,
    height: { step: shown.length > 12 ? 22 : 30 },
    encoding: { y },
    layer: [
      {
        mark: { type: "bar", height: { band: 0.7 } },
        encoding: {
          x: { ...x, field: "rate" },
          x2: { field: "base" },
          color: { field: "colour", type: "nominal", scale: null },
        },
      },
      {
        mark: { type: "rule", color: COLOURS.ink, strokeWidth: 1.5 },
        encoding: { x: { ...x, field: "low" }, x2: { field: "high" } },
      },
      ...(["low", "high"] as const).map(
        (end) =>
          ({
            mark: { type: "tick", color: COLOURS.ink, size: 8, opacity: 1 },
            encoding: { x: { ...x, field: end } },
          }) as const,
      ),
      {
        mark: { type: "text", align: "right", x: width + 78, fontSize: 12, fontWeight: "bold", color: COLOURS.ink },
        encoding: { text: { field: "figure" } },
      },
      {
        mark: { type: "text", align: "left", x: width + 88, fontSize: 10, color: COLOURS.muted },
        encoding: { text: { field: "detail" } },
      },
    ],
  };
}

function heatMap(table: RateTable, context: Context): TopLevelSpec {
  const { metric, rows } = table;
  const { language, classes } = context;
  const label = labeller(rows, language);
  const orderOf = ({ id }: Key): number => classes.findIndex((one) => one.id === id);
  const reach = Math.max(0.1, ...rows.map(({ rate }) => Math.abs(rate - 0.5)));
  const values = rows.map((row) => ({
    row: label(row.group ?? row.key),
    rowOrder: orderOf(row.group ?? row.key),
    column: label(row.key),
    columnOrder: orderOf(row.key),
    ...figures(row),
    figure: formatRate(row, Math.min(1, decimalsFor(row))),
    margin: `±${Math.max(0.1, Math.ceil((row.high - row.low) * 500) / 10)}`,
    ink: Math.abs(row.rate - 0.5) > 0.62 * reach ? "#ffffff" : COLOURS.ink,
  }));
  const note = text(
    "The row's win rate against the column, ± half its 95% interval.",
    "行のクラスが列のクラスに勝つ率と、95%区間の半幅。",
  );
  const ink = { field: "ink", type: "nominal", scale: null } as const;
  return {
    ...frame(table, context, note[language]),
    data: { values },
    width: { step: 82 },
    height: { step: 46 },
    resolve: { scale: { color: "independent" } },
    encoding: {
      x: {
        field: "column",
        type: "nominal",
        sort: { field: "columnOrder", op: "min" },
        title: metric.keyTitle[language],
        axis: { orient: "top", labelAngle: 0, labelFontSize: 11, labelLimit: 80 },
      },
      y: { field: "row", type: "nominal", sort: { field: "rowOrder", op: "min" }, title: null },
    },
    layer: [
      {
        mark: { type: "rect", stroke: "#ffffff", strokeWidth: 2 },
        encoding: {
          color: {
            field: "rate",
            type: "quantitative",
            scale: { domain: [0.5 - reach, 0.5, 0.5 + reach], range: [...COLOURS.diverging], interpolate: "lab" },
            legend: { format: PERCENT, title: MEASURES.win[language] },
          },
        },
      },
      {
        mark: { type: "text", fontSize: 12, fontWeight: "bold", dy: -6 },
        encoding: { text: { field: "figure" }, color: ink },
      },
      { mark: { type: "text", fontSize: 9, dy: 10 }, encoding: { text: { field: "margin" }, color: ink } },
    ],
  };
}

function curveChart(table: RateTable, context: Context): TopLevelSpec {
  const { metric, rows } = table;
  const { language } = context;
  const groups = [...new Set(rows.map(({ group }) => group?.label[language] ?? ""))];
  const values = rows.map((row) => ({
    panel: row.group?.label[language] ?? "",
    value: Number(row.key.id),
    ...figures(row),
  }));
  const isPanelled = metric.groupTitle !== undefined;
  const y = {
    type: "quantitative",
    scale: { zero: false },
    axis: { format: PERCENT, tickCount: 5 },
    title: MEASURES[metric.measure][language],
  } as const;
  const panel = {
    width: isPanelled ? 200 : 620,
    height: isPanelled ? 150 : 220,
    encoding: {
      x: {
        field: "value",
        type: "quantitative",
        scale: { zero: false, nice: false, padding: 8 },
        axis: { tickMinStep: 1, format: "d", grid: false },
        title: metric.keyTitle[language],
      },
    } as const,
    layer: [
      {
        mark: { type: "area", color: COLOURS.neutral, opacity: 0.35 },
        encoding: { y: { ...y, field: "low" }, y2: { field: "high" } },
      } as const,
      {
        mark: {
          type: "line",
          color: COLOURS.ink,
          strokeWidth: 1.5,
          point: rows.length / groups.length <= MOST_MARKED_POINTS && { color: COLOURS.ink, size: 22 },
        },
        encoding: { y: { ...y, field: "rate" } },
      } as const,
    ],
  };
  const head = {
    ...frame(table, context, text("The band is the 95% interval.", "帯は95%区間。")[language]),
    data: { values },
  };
  if (!isPanelled) return { ...head, ...panel };
  return {
    ...head,
    facet: { field: "panel", type: "nominal", sort: groups, title: null },
    columns: 3,
    spec: panel,
    resolve: { axis: { x: "independent" } },
  };
}

export function chartOf(table: RateTable, context: Context): TopLevelSpec {
  const { view } = table.metric;
  if (view === "matrix") return heatMap(table, context);
  return view === "curve" ? curveChart(table, context) : barChart(table, context);
}
