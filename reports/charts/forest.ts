import type { TopLevelSpec } from "vega-lite";
import { COLOURS } from "../palette.js";
import { type Heading, headed } from "./frame.js";

export interface ForestRow {
  readonly label: string;
  readonly value: number;
  readonly low: number;
  readonly high: number;
  readonly figure: string;
  readonly detail: string;
  /** It is drawn in colour, and not in grey. */
  readonly standsOut: boolean;
}

export interface Forest extends Heading {
  readonly rows: readonly ForestRow[];
  readonly axisTitle: string;
  /** Where nothing has changed, 0 by default, and how far on each side of that to shade. */
  readonly origin?: number;
  readonly margin?: number;
}

const WIDTH = 360;

/** A dot and a whisker for each row, beside the line of no change. */
export function forestChart({ rows, axisTitle, origin = 0, margin = 0, ...heading }: Forest): TopLevelSpec {
  const values = rows.map((row, order) => ({
    ...row,
    order,
    colour: row.standsOut ? COLOURS.diverging[row.value < origin ? 0 : 2] : COLOURS.neutral,
  }));
  const [least, most] = [
    Math.min(origin - margin, ...rows.map(({ low }) => low)),
    Math.max(origin + margin, ...rows.map(({ high }) => high)),
  ];
  const spare = (most - least) * 0.06;
  const domain = [least - spare, most + spare];
  const x = {
    type: "quantitative",
    scale: { domain, nice: false, zero: false },
    axis: { format: "~f", tickCount: 6, labelFlush: false },
    title: axisTitle,
  } as const;
  const y = {
    field: "label",
    type: "nominal",
    sort: { field: "order", op: "min" },
    title: null,
    axis: { labelLimit: 480 },
  } as const;
  const color = { field: "colour", type: "nominal", scale: null } as const;
  const backdrop = { values: [{ origin, from: origin - margin, to: origin + margin }] };
  return {
    ...headed(heading),
    data: { values },
    width: WIDTH,
    height: { step: rows.length > 12 ? 21 : 28 },
    layer: [
      {
        data: backdrop,
        mark: { type: "rect", color: COLOURS.grid, opacity: 0.7 },
        encoding: { x: { ...x, field: "from" }, x2: { field: "to" } },
      },
      { data: backdrop, mark: { type: "rule", color: COLOURS.muted }, encoding: { x: { ...x, field: "origin" } } },
      {
        mark: { type: "rule", strokeWidth: 2.5 },
        encoding: { y, color, x: { ...x, field: "low" }, x2: { field: "high" } },
      },
      { mark: { type: "circle", size: 70, opacity: 1 }, encoding: { y, color, x: { ...x, field: "value" } } },
      {
        mark: { type: "text", align: "right", x: WIDTH + 66, fontSize: 12, fontWeight: "bold", color: COLOURS.ink },
        encoding: { y, text: { field: "figure" } },
      },
      {
        mark: { type: "text", align: "left", x: WIDTH + 76, fontSize: 10, color: COLOURS.muted },
        encoding: { y, text: { field: "detail" } },
      },
    ],
  };
}
