import type { TopLevelSpec } from "vega-lite";
import { COLOURS } from "../palette.js";
import { type Heading, headed } from "./frame.js";

export interface Square {
  readonly row: string;
  readonly column: string;
  readonly value: number;
  readonly figure: string;
  /** A sign to set under the figure. */
  readonly mark?: string;
}

export interface Grid extends Heading {
  readonly squares: readonly Square[];
  readonly rows: readonly string[];
  readonly columns: readonly string[];
  readonly rowTitle: string | null;
  readonly columnTitle: string;
  readonly valueTitle: string;
  readonly valueFormat: string;
  /** The value that is drawn white. */
  readonly middle: number;
}

const WIDEST = 680;
const LEAST_FOR_FIGURES = 30;

/** A heat map whose colours part at a chosen value. */
export function gridChart({
  squares,
  rows,
  columns,
  rowTitle,
  columnTitle,
  valueTitle,
  valueFormat,
  middle,
  ...heading
}: Grid): TopLevelSpec {
  const reach = squares.reduce((most, { value }) => Math.max(most, Math.abs(value - middle)), 0.01);
  const step = Math.max(4, Math.min(62, Math.floor(WIDEST / columns.length)));
  const values = squares.map(({ mark = "", figure, ...square }) => ({
    ...square,
    mark,
    figure: step < LEAST_FOR_FIGURES ? "" : figure,
    ink: Math.abs(square.value - middle) > 0.62 * reach ? "#ffffff" : COLOURS.ink,
  }));
  const ink = { field: "ink", type: "nominal", scale: null } as const;
  const isCramped = columns.some(({ length }) => 7 * length > step);
  return {
    ...headed(heading),
    data: { values },
    width: { step },
    height: { step: Math.max(4, Math.min(32, Math.floor(WIDEST / rows.length))) },
    resolve: { scale: { color: "independent" } },
    encoding: {
      x: {
        field: "column",
        type: "nominal",
        scale: { domain: [...columns] },
        title: columnTitle,
        axis: { labelAngle: isCramped ? -45 : 0, labelOverlap: step < 14, labelLimit: 260 },
      },
      y: {
        field: "row",
        type: "nominal",
        scale: { domain: [...rows] },
        title: rowTitle,
        axis: { labelOverlap: true, labelLimit: 340 },
      },
    },
    layer: [
      {
        mark: { type: "rect", stroke: "#ffffff", strokeWidth: step < LEAST_FOR_FIGURES ? 0 : 1 },
        encoding: {
          color: {
            field: "value",
            type: "quantitative",
            scale: {
              domain: [middle - reach, middle, middle + reach],
              range: [...COLOURS.diverging],
              interpolate: "lab",
            },
            legend: { format: valueFormat, title: valueTitle },
          },
        },
      },
      {
        transform: [{ filter: "datum.figure !== ''" }],
        mark: { type: "text", fontSize: step < 50 ? 9 : 11, dy: -3 },
        encoding: { text: { field: "figure" }, color: ink },
      },
      {
        transform: [{ filter: "datum.mark !== ''" }],
        mark: { type: "text", fontSize: 8, dy: step < LEAST_FOR_FIGURES ? 0 : 9 },
        encoding: { text: { field: "mark" }, color: ink },
      },
    ],
  };
}
