import type { TopLevelSpec } from "vega-lite";
import type { SettingValue } from "../../sim/settings.js";
import { isTelling } from "../../sim/stats/cells.js";
import { decimalsFor, formatEstimate, formatInterval, withInterval } from "../../sim/stats/format.js";
import { centreOf, type Mean, type Rate } from "../../sim/stats/rate.js";
import { exactPercent, grouped } from "../../sim/text.js";
import { type Band, bandChart } from "../charts/bands.js";
import { PERCENT } from "../charts/frame.js";
import { gridChart } from "../charts/grid.js";
import type { RateSection } from "../report.js";
import { fileStem, INTERVAL } from "../words.js";
import type { Stretch, SweepPoint, SweepResult } from "./results.js";
import type { Chapter, Writer } from "./writer.js";

type Seen = SweepPoint & { readonly watched: Rate | Mean };

const onAxis = (value: SettingValue): number | string => (typeof value === "number" ? value : String(value));
const roughly = (value: number): string => String(Number(value.toPrecision(3)));

/** What a sweep watches, and how to show its values. */
function watching(writer: Writer, { watch, points }: SweepResult) {
  const [tableId] = watch.split(".");
  const table = writer.table(tableId);
  const isMean = table?.measure === "mean";
  return {
    tableId,
    isMean,
    label: writer.label(watch),
    title: table ? `${writer.read(table.title)}: ${writer.label(watch)}` : watch,
    valueTitle: isMean ? writer.say("Mean", "平均") : writer.say("Rate", "割合"),
    format: isMean ? "~f" : PERCENT,
    seen: points.filter((point): point is Seen => point.watched !== null),
  };
}

function bandOf(
  label: string,
  colour: string,
  points: readonly SweepPoint[],
  at: (point: SweepPoint) => Rate | Mean | undefined | null,
): Band {
  const own = points.flatMap((point) => {
    const estimate = at(point);
    return estimate ? { ...estimate, x: onAxis(point.values[0]), value: centreOf(estimate) } : [];
  });
  return { label, colour, points: own };
}

function curve(writer: Writer, result: SweepResult): TopLevelSpec {
  const { axes, points, target, crossings, cliffs, watch } = result;
  const { tableId, label, title, valueTitle, format } = watching(writer, result);
  return bandChart({
    title,
    notes: [
      writer.say(
        "The band is the 95% interval. A ring is a crossing of the target, and a stripe a cliff.",
        "帯は95%区間。丸は目標との交点、縦帯は崖。",
      ),
    ],
    lines: [
      bandOf(label, writer.colour(tableId, watch.slice(tableId.length + 1), 0), points, ({ watched }) => watched),
    ],
    xTitle: axes[0].path,
    yTitle: valueTitle,
    yFormat: format,
    target: target ?? undefined,
    crossings: crossings.map(({ at }) => ({ x: at, label: roughly(at) })),
    cliffs: cliffs.map(({ from, to }) => ({ from: onAxis(from), to: onAxis(to) })),
  });
}

function heatMap(writer: Writer, result: SweepResult): TopLevelSpec {
  const { axes, target, crossings, cliffs } = result;
  const { title, valueTitle, format, seen } = watching(writer, result);
  const endsAt = (stretches: readonly Stretch[], values: readonly SettingValue[]): boolean =>
    stretches.some(({ path, to, where }) =>
      axes.some((axis, i) => axis.path === path && values[i] === to && values[1 - i] === where),
    );
  return gridChart({
    title,
    notes: [
      writer.say(
        "White is the target. ○ is the first point clearly past it, and ▲ the first past a cliff.",
        "白が目標値。○は目標をはっきり越えた最初の点、▲は崖の直後の点。",
      ),
    ],
    squares: seen.map(({ values, watched }) => ({
      column: String(values[0]),
      row: String(values[1]),
      value: centreOf(watched),
      figure: formatEstimate(watched, Math.min(+(axes[0].values.length <= 13), decimalsFor(watched))),
      mark: `${endsAt(crossings, values) ? "○" : ""}${endsAt(cliffs, values) ? "▲" : ""}`,
    })),
    columns: axes[0].values.map(String),
    rows: axes[1].values.map(String).reverse(),
    columnTitle: axes[0].path,
    rowTitle: axes[1].path,
    valueTitle,
    valueFormat: format,
    middle: target ?? seen.reduce((sum, { watched }) => sum + centreOf(watched), 0) / seen.length,
  });
}

function watchedSection(writer: Writer, result: SweepResult): RateSection {
  const { title, valueTitle, seen } = watching(writer, result);
  const paths = result.axes.map(({ path }) => path);
  return {
    id: "sweep",
    title,
    isHeadline: true,
    chart: seen.length === 0 ? undefined : paths.length === 1 ? curve(writer, result) : heatMap(writer, result),
    table: {
      head: [...paths, valueTitle, writer.read(INTERVAL), "n"],
      rows: seen.map(({ values, watched }) => [
        ...values.map(String),
        formatEstimate(watched),
        formatInterval(watched),
        grouped(watched.n),
      ]),
    },
    data: seen.map(({ values, watched }) => ({
      ...Object.fromEntries(paths.map((path, i) => [path, onAxis(values[i])])),
      ...watched,
    })),
  };
}

/** Along one axis, every class or side. */
function rivalSections(writer: Writer, { axes, points }: SweepResult): RateSection[] {
  return (["byClass", "bySide"] as const).flatMap((id) => {
    const table = writer.table(id);
    if (axes.length > 1 || !table || !isTelling(writer.model, table)) return [];
    const title = writer.read(table.title);
    const keys = [...new Set(points.flatMap((point) => Object.keys(point[id])))];
    const lines = keys.map((key, i) =>
      bandOf(writer.label(`${id}.${key}`), writer.colour(id, key, i), points, (point) => point[id][key]),
    );
    const notes = [writer.say("Bands are 95% intervals.", "帯は95%区間。")];
    return {
      id: fileStem(id),
      title,
      isHeadline: false,
      chart: bandChart({
        title,
        notes,
        lines,
        xTitle: axes[0].path,
        yTitle: writer.say("Win rate", "勝率"),
        yFormat: PERCENT,
      }),
      table: {
        head: [axes[0].path, ...lines.map(({ label }) => label)],
        rows: points.map((point) => [
          String(point.values[0]),
          ...keys.map((key) => (point[id][key] ? withInterval(point[id][key]) : "-")),
        ]),
      },
      data: points.flatMap((point) =>
        Object.entries(point[id]).map(([key, rate]) => ({ value: onAxis(point.values[0]), key, ...rate })),
      ),
    };
  });
}

function findingsOf(writer: Writer, result: SweepResult): string[] {
  const { say, list } = writer;
  const { axes, target, crossings, cliffs } = result;
  const { label, isMean, seen } = watching(writer, result);
  if (seen.length === 0) return [say(`${label} never appeared.`, `${label}は一度も現れませんでした。`)];
  const lastSteps = axes.map(({ path }) => path.slice(path.lastIndexOf(".") + 1));
  const short = (path: string): string =>
    lastSteps[0] === lastSteps[1] ? path : lastSteps[axes.findIndex((axis) => axis.path === path)];
  const sorted = seen.toSorted((a, b) => centreOf(a.watched) - centreOf(b.watched));
  const [least, most] = [sorted[0], sorted[sorted.length - 1]].map(({ values, watched }) => {
    const place = axes.map(({ path }, i) => `${short(path)}=${values[i]}`).join(", ");
    return say(`${withInterval(watched)} at ${place}`, `${place} のとき${withInterval(watched)}`);
  });
  const given = ({ path, where }: Stretch): string[] =>
    axes.flatMap((axis) => (axis.path === path ? [] : `${short(axis.path)}=${where}`));
  const span = (one: Stretch): string => [`${short(one.path)} ${one.from} → ${one.to}`, ...given(one)].join(", ");
  const goal = isMean ? String(target) : exactPercent(target ?? 0);
  const along = crossings.filter(({ path }) => path === crossings[0].path);
  const places = list(
    along.map(
      (one) => `${short(one.path)}=${roughly(one.at)} (${[`${one.from} – ${one.to}`, ...given(one)].join(", ")})`,
    ),
  );
  const jumps = list(
    cliffs.map((one) => `${span(one)} (${one.delta > 0 ? "+" : ""}${roughly((isMean ? 1 : 100) * one.delta)})`),
  );
  const crossing = places
    ? say(`It crosses ${goal} at about ${places}.`, `${goal}をまたぐのは、およそ ${places} です。`)
    : say(
        `It does not clearly cross ${goal} in this range.`,
        `この範囲では、${goal}をはっきりまたぐ箇所はありません。`,
      );
  const range = say(`${label} runs from ${least} to ${most}.`, `${label}は、最低が ${least}、最高が ${most}です。`);
  if (axes.every(({ values }) => values.some((value) => typeof value !== "number"))) return [range];
  return [
    range,
    ...(target === null ? [] : [crossing]),
    jumps ? say(`Cliffs: ${jumps}.`, `崖：${jumps}。`) : say("No cliff stands out.", "目立つ崖はありません。"),
  ];
}

export function sweepChapter(writer: Writer, result: SweepResult): Chapter {
  return {
    title: writer.say("Sweep", "スイープ"),
    findings: findingsOf(writer, result),
    sections: [watchedSection(writer, result), ...rivalSections(writer, result)],
  };
}
