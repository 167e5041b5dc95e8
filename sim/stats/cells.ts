import type { Key, Metric, Model } from "../ruleset.js";
import { text, verbatim } from "../text.js";
import { estimateMean, estimateRate, independentSums, type Mean, type Rate, type RateSums } from "./rate.js";
import type { Tally } from "./tally.js";

/** Every figure of a run, as one kind of thing: a metric's cell, an ending's share, or the mean length. */

export type Table = Pick<Metric, "title" | "keyTitle" | "measure" | "isHeadline" | "ofClasses"> & {
  readonly id: string;
};

export interface Cell {
  readonly table: Table;
  readonly key: Key;
}

export const OUTCOMES = {
  id: "outcomes",
  title: text("How it ends", "結末の内訳"),
  keyTitle: text("Ending", "結末"),
  measure: "share",
} as const;

export const LENGTH = {
  id: "length",
  title: text("Length", "長さ"),
  keyTitle: text("Length", "長さ"),
  measure: "mean",
} as const;

/** What `--precision` narrows, and `check` gates by default. */
export const MAIN_TABLES = ["bySide", "byClass", OUTCOMES.id];

function joined(group: Key | undefined, key: Key): Key {
  if (!group) return key;
  return {
    id: `${group.id}.${key.id}`,
    label: text(`${group.label.en}: ${key.label.en}`, `${group.label.ja}：${key.label.ja}`),
  };
}

function listCells(model: Model, isWanted: (table: Table) => boolean): (Cell & { sumsIn(tally: Tally): RateSums })[] {
  const { breakdowns, outcomes, duration } = model;
  const ofMetrics = breakdowns
    .filter(({ metric }) => isWanted(metric))
    .flatMap((breakdown) =>
      breakdown.cells.map(({ group, key }, cell) => ({
        table: breakdown.metric,
        key: joined(group, key),
        sumsIn: (tally: Tally) => tally.sums(breakdown, cell),
      })),
    );
  const ofOutcomes = outcomes.map((key, i) => ({
    table: OUTCOMES,
    key,
    sumsIn: (tally: Tally) => independentSums(tally.outcomes[i], tally.trials),
  }));
  const ofLength = duration
    ? [{ table: LENGTH, key: { id: "mean", label: duration.unit.label }, sumsIn: (tally: Tally) => tally.lengthSums() }]
    : [];
  return [...ofMetrics, ...[...ofOutcomes, ...ofLength].filter(({ table }) => isWanted(table))];
}

/** The cells that a model could fill. A grouped cell's key is `GROUP.KEY`. */
export function cellsOf(model: Model, isWanted: (table: Table) => boolean = () => true): Cell[] {
  return listCells(model, isWanted).map(({ table, key }) => ({ table, key }));
}

export interface Counted extends Cell {
  readonly sums: RateSums;
}

/** The cells that appeared. */
export function countedIn(tally: Tally, isWanted: (table: Table) => boolean): Counted[] {
  return listCells(tally.model, isWanted)
    .map(({ table, key, sumsIn }) => ({ table, key, sums: sumsIn(tally) }))
    .filter(({ sums }) => sums.n > 0);
}

export function estimateOf({ table, sums }: Pick<Counted, "table" | "sums">): Rate | Mean {
  return table.measure === "mean" ? estimateMean(sums) : estimateRate(sums);
}

export function nameOf({ table, key }: Cell): string {
  return `${table.id}.${key.id}`;
}

/** Some cells' values by table and then by key, as results hold them. */
export function byTable<One extends Cell, Value>(
  cells: readonly One[],
  value: (cell: One) => Value,
): Record<string, Record<string, Value>> {
  const tables = [...new Set(cells.map(({ table }) => table.id))];
  return Object.fromEntries(
    tables.map((id) => [
      id,
      Object.fromEntries(cells.filter(({ table }) => table.id === id).map((cell) => [cell.key.id, value(cell)])),
    ]),
  );
}

/** Sides that are filled afresh in each trial differ only by chance, and the classes of a fixed cast repeat its sides. */
export function isTelling({ hasFixedCast }: Model, { id, isHeadline = false }: Table): boolean {
  return id === "bySide" ? isHeadline : id === "byClass" && !hasFixedCast;
}

/** A cell of rates, for counting where no label is needed. */
export function cellNamed(table: string, key: string): Cell {
  const title = verbatim(table);
  return { table: { id: table, title, keyTitle: title, measure: "win" }, key: { id: key, label: verbatim(key) } };
}
