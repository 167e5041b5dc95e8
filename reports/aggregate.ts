import { type ColumnTable, desc, from, escape as perRow } from "arquero";
import type { Key, Metric, MetricId, Model } from "../sim/ruleset.js";
import { estimateRate, type Rate, type RateSums } from "../sim/stats/rate.js";
import type { Tally } from "../sim/stats/tally.js";
import type { GroupedRates, Rates, RunResult } from "./result.js";

/** From counts to rates, and from a result back to tables. Users' names are only ever values here, never code. */

function metricsOf(model: Model): Metric[] {
  return [...new Set(model.breakdowns.map(({ metric }) => metric))];
}

/** One row for each cell that appeared, with its rate. */
function rateTable(tally: Tally): ColumnTable {
  const cells = tally.model.breakdowns.flatMap((breakdown) =>
    breakdown.cells.map(({ group, key }, cell) => ({
      metric: breakdown.metric.id,
      group: group?.id ?? "",
      key: key.id,
      ...tally.sums(breakdown, cell),
    })),
  );
  return from(cells)
    .filter(perRow(({ n }: RateSums) => n > 0))
    .derive({
      estimate: perRow(({ wins, n, winsSquared, winsTimesN, nSquared }: RateSums) =>
        estimateRate({ wins, n, winsSquared, winsTimesN, nSquared }),
      ),
    })
    .select("metric", "group", "key", "estimate");
}

type Nested = Map<string, Map<string, { key: string; estimate: Rate }[]>>;

export function aggregate(tally: Tally): Record<MetricId, Rates | GroupedRates> {
  const nested = rateTable(tally).groupby("metric", "group").objects({ grouped: "map" }) as unknown as Nested;
  const metrics = metricsOf(tally.model).map(({ id, groupTitle }) => {
    const groups = [...(nested.get(id) ?? [])].map(
      ([group, rows]) => [group, Object.fromEntries(rows.map(({ key, estimate }) => [key, estimate]))] as const,
    );
    return [id, groupTitle ? Object.fromEntries(groups) : (groups[0]?.[1] ?? {})];
  });
  return Object.fromEntries(metrics);
}

export interface Row extends Rate {
  readonly group: Key | null;
  readonly key: Key;
}

/** A metric's rates in the order that they are shown. */
export interface RateTable {
  readonly metric: Metric;
  readonly rows: readonly Row[];
  /** The rate over all of its rows together. */
  readonly pooled: number;
}

function own<Value>(record: Readonly<Record<string, Value>> | undefined, key: string): Value | undefined {
  return record && Object.hasOwn(record, key) ? record[key] : undefined;
}

/** The tables of the metrics that have any rates. */
export function tablesOf(model: Model, result: RunResult): RateTable[] {
  return metricsOf(model).flatMap((metric) => {
    const cells = model.breakdowns
      .filter((breakdown) => breakdown.metric === metric)
      .flatMap((breakdown) => breakdown.cells);
    const found = cells.flatMap(({ group = null, key }) => {
      const rate = own(group ? own(result[metric.id] as GroupedRates, group.id) : (result[metric.id] as Rates), key.id);
      return rate ? { group, key, ...rate } : [];
    });
    if (found.length === 0) return [];
    const table = from(found);
    const ordered = metric.view === "ranking" ? table.orderby(desc("rate")) : table;
    const pooled = table.rollup({ pooled: "(row) => op.sum(row.wins) / op.sum(row.n)" }).get("pooled") as number;
    return { metric, rows: ordered.objects() as Row[], pooled };
  });
}

/** For each group of a curve with three points or more, the rate's slope against the key, weighted by appearances. */
export function slopesOf({ rows }: RateTable): { readonly group: Key | null; readonly slope: number }[] {
  return from(rows.map(({ group, key, wins, n }) => ({ id: group?.id ?? "", group, x: Number(key.id), wins, n })))
    .groupby("id")
    .derive({ centred: "(row) => row.x - op.sum(row.x * row.n) / op.sum(row.n)" })
    .rollup({
      group: "(row) => op.any(row.group)",
      points: "() => op.count()",
      slope: "(row) => op.sum(row.centred * row.wins) / op.sum(row.centred * row.centred * row.n)",
    })
    .filter("(row) => row.points >= 3")
    .orderby(desc("slope"))
    .objects() as { group: Key | null; slope: number }[];
}
