import type { TopLevelSpec } from "vega-lite";
import type { Key } from "../../sim/ruleset.js";
import { decimalsFor, formatEstimate } from "../../sim/stats/format.js";
import { text } from "../../sim/text.js";
import type { RateTable } from "../aggregate.js";
import { COLOURS } from "../palette.js";
import { valueTitleOf } from "../words.js";
import { type Context, figures, frame, labeller, PERCENT } from "./frame.js";

export function heatMap(table: RateTable, context: Context): TopLevelSpec {
  const { metric, rows } = table;
  const { language, classes } = context;
  const label = labeller(rows, language);
  const orderOf = ({ id }: Key): number => classes.findIndex((one) => one.id === id);
  const reach = Math.max(0.1, ...rows.map(({ value }) => Math.abs(value - 0.5)));
  const values = rows.map((row) => ({
    row: label(row.group ?? row.key),
    rowOrder: orderOf(row.group ?? row.key),
    column: label(row.key),
    columnOrder: orderOf(row.key),
    ...figures(row),
    figure: formatEstimate(row, Math.min(1, decimalsFor(row))),
    margin: `±${Math.max(0.1, Math.ceil((row.high - row.low) * 500) / 10)}`,
    ink: Math.abs(row.value - 0.5) > 0.62 * reach ? "#ffffff" : COLOURS.ink,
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
            field: "value",
            type: "quantitative",
            scale: { domain: [0.5 - reach, 0.5, 0.5 + reach], range: [...COLOURS.diverging], interpolate: "lab" },
            legend: { format: PERCENT, title: valueTitleOf(metric)[language] },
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
