import type { TopLevelSpec } from "vega-lite";
import type { RateTable } from "../aggregate.js";
import { barChart } from "./bars.js";
import { curveChart, histogram, lineChart } from "./curves.js";
import type { Context } from "./frame.js";
import { heatMap } from "./heat-map.js";

const VIEWS = {
  ranking: barChart,
  bars: barChart,
  curve: curveChart,
  lines: lineChart,
  columns: histogram,
  matrix: heatMap,
};

export function chartOf(table: RateTable, context: Context): TopLevelSpec {
  return VIEWS[table.metric.view](table, context);
}
