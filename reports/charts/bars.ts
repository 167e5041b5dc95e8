import type { TopLevelSpec } from "vega-lite";
import { formatEstimate, formatInterval } from "../../sim/stats/format.js";
import { grouped, text } from "../../sim/text.js";
import type { RateTable } from "../aggregate.js";
import { COLOURS } from "../palette.js";
import { valueTitleOf } from "../words.js";
import { axisFormat, type Context, colourOf, figures, frame, labeller } from "./frame.js";

/** A longer ranking shows only its two ends. */
const MOST_BARS = 40;

/** A ranking's bars start from the average, where the differences can be seen. Other bars start from zero. */
export function barChart(table: RateTable, context: Context): TopLevelSpec {
  const { metric, rows, pooled } = table;
  const { language } = context;
  const isRanking = metric.view === "ranking" && metric.measure !== "share";
  const shown =
    isRanking && rows.length > MOST_BARS ? [...rows.slice(0, MOST_BARS / 2), ...rows.slice(-MOST_BARS / 2)] : rows;
  const label = labeller(rows, language);
  const values = shown.map((row, order) => ({
    label: row.group ? `${row.group.label[language]}: ${label(row.key)}` : label(row.key),
    order,
    ...figures(row),
    base: isRanking ? pooled : 0,
    colour: metric.ofClasses ? colourOf(row.key, context) : COLOURS.neutral,
    figure: formatEstimate(row),
    detail: `${formatInterval(row)}, n = ${grouped(row.n)}`,
  }));
  const reach = Math.max(0.02, ...shown.flatMap(({ low, high }) => [pooled - low, high - pooled])) * 1.1;
  const [least, most] =
    metric.measure === "mean"
      ? [Math.min(0, ...shown.map(({ low }) => low)), 1.05 * Math.max(...shown.map(({ high }) => high))]
      : [0, 1];
  const domain = isRanking ? [Math.max(least, pooled - reach), Math.min(most, pooled + reach)] : [least, most];
  const width = 380;
  const x = {
    type: "quantitative",
    scale: { domain, nice: false, zero: false },
    axis: { format: axisFormat(metric), tickCount: 5, labelFlush: false },
    title: valueTitleOf(metric)[language],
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
          x: { ...x, field: "value" },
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
