import { records } from "../records.js";
import type { Model } from "../ruleset.js";
import { LENGTH, OUTCOMES } from "./cells.js";
import { type RateSums, Z_95 } from "./rate.js";

/** Differences between two variants that play the same trials. */

/** An ungrouped cell, by its table's id and its key's. */
export type CellId = readonly [table: string, key: string];

/** What a cell sums over trials, where a trial has a total w from n appearances before, and W from N after. */
const enum Sum {
  Before = 0,
  After = 5,
  /** wW, wN, nW and nN. */
  Cross = 10,
  Width = 14,
}

export const SUMS_IN_CELL: number = Sum.Width;

/** Reads some cells out of a model's records. A sheet holds a total and a count of appearances for each cell. */
export class CellReader {
  /** Each slot's key column, its success column, and where its keys start in `places`. */
  private readonly slots: number[] = [];
  /** By key, from the one before the first: its cell, or -1. */
  private readonly places: number[] = [];
  /** Each cell that has a column of its own: the cell, that column, and that of its appearances or -1. */
  private readonly totals: number[] = [];
  private readonly outcomes: readonly number[];

  constructor(
    { breakdowns, outcomes, duration }: Model,
    private readonly cells: readonly CellId[],
  ) {
    const find = (table: string, key: string): number =>
      cells.findIndex((cell) => cell[0] === table && cell[1] === key);
    for (const breakdown of breakdowns.filter(({ metric }) => cells.some(([table]) => table === metric.id))) {
      const own = breakdown.cells.map(({ key }) => find(breakdown.metric.id, key.id));
      if ("slots" in breakdown) {
        const origin = this.places.push(-1) - (breakdown.firstKey ?? 0);
        this.places.push(...own);
        this.slots.push(...breakdown.slots.flatMap(({ key, success }) => [key, success, origin]));
      } else if (!("flags" in breakdown)) {
        this.totals.push(
          ...breakdown.cells.flatMap(({ total, appearances = -1 }, i) =>
            own[i] < 0 ? [] : [own[i], total, appearances],
          ),
        );
      }
    }
    if (duration && find(LENGTH.id, "mean") >= 0) this.totals.push(find(LENGTH.id, "mean"), duration.column, -1);
    this.outcomes = outcomes.map(({ id }) => find(OUTCOMES.id, id));
  }

  /** Reads the record at 0 into a trial's part of a sheet, which must be clear. */
  read(sheet: Int32Array, trial: number): void {
    const { slots, places, totals, outcomes } = this;
    const at = 2 * trial * this.cells.length;
    for (let i = 0; i < slots.length; i += 3) {
      const cell = places[slots[i + 2] + records[slots[i]]];
      if (cell < 0) continue;
      sheet[at + 2 * cell] += records[slots[i + 1]];
      sheet[at + 2 * cell + 1]++;
    }
    for (let i = 0; i < totals.length; i += 3) {
      sheet[at + 2 * totals[i]] = records[totals[i + 1]];
      sheet[at + 2 * totals[i] + 1] = totals[i + 2] < 0 ? 1 : records[totals[i + 2]];
    }
    for (let i = 0; i < outcomes.length; i++) {
      if (outcomes[i] < 0) continue;
      sheet[at + 2 * outcomes[i]] = +(records[0] === i);
      sheet[at + 2 * outcomes[i] + 1] = 1;
    }
  }
}

function addOwn(sums: Float64Array, at: number, w: number, n: number): void {
  sums[at] += w;
  sums[at + 1] += n;
  sums[at + 2] += w * w;
  sums[at + 3] += w * n;
  sums[at + 4] += n * n;
}

/** Adds two variants' sheets of the same trials to the sums of their cells. */
export function addPaired(sums: Float64Array, before: Int32Array, after: Int32Array, trials: number): void {
  for (let trial = 0, i = 0; trial < trials; trial++) {
    for (let at = 0; at < sums.length; at += Sum.Width, i += 2) {
      if ((before[i + 1] | after[i + 1]) === 0) continue;
      addOwn(sums, at + Sum.Before, before[i], before[i + 1]);
      addOwn(sums, at + Sum.After, after[i], after[i + 1]);
      sums[at + Sum.Cross] += before[i] * after[i];
      sums[at + Sum.Cross + 1] += before[i] * after[i + 1];
      sums[at + Sum.Cross + 2] += before[i + 1] * after[i];
      sums[at + Sum.Cross + 3] += before[i + 1] * after[i + 1];
    }
  }
}

export interface PairedSums {
  readonly before: RateSums;
  readonly after: RateSums;
  readonly cross: readonly number[];
}

export function pairedSums(sums: Float64Array, cell: number): PairedSums {
  const own = (start: number): RateSums => {
    const [wins, n, winsSquared, winsTimesN, nSquared] = sums.subarray(cell * Sum.Width + start);
    return { wins, n, winsSquared, winsTimesN, nSquared };
  };
  return {
    before: own(Sum.Before),
    after: own(Sum.After),
    cross: [...sums.subarray(cell * Sum.Width + Sum.Cross, (cell + 1) * Sum.Width)],
  };
}

/** A change in a rate or a mean, with its 95% interval. `n` counts the appearances after. */
export interface Difference {
  readonly before: number;
  readonly after: number;
  readonly delta: number;
  readonly low: number;
  readonly high: number;
  readonly n: number;
}

/** Trials that are taken to have differed, unseen. Without them the interval would be too narrow where few did. */
const UNSEEN_CHANGES = 3;

/** The normal interval on a difference of two ratios, with the trial as the independent unit. */
export function estimateDifference({ before, after, cross: [wW, wN, nW, nN] }: PairedSums): Difference {
  const [p, q] = [before.wins / before.n, after.wins / after.n];
  const own = ({ n, winsSquared, winsTimesN, nSquared }: RateSums, rate: number): number =>
    (winsSquared - 2 * rate * winsTimesN + rate * rate * nSquared) / (n * n);
  const shared = (wW - q * wN - p * nW + p * q * nN) / (before.n * after.n);
  const oneTrial = Math.max(...[before, after].map(({ n, nSquared }) => nSquared / (n * n)));
  const reach =
    Z_95 * Math.sqrt(Math.max(0, own(before, p) + own(after, q) - 2 * shared) + UNSEEN_CHANGES * oneTrial ** 2);
  // Rates differ by 1 at most.
  const most = Math.max(p, q) > 1 ? Number.POSITIVE_INFINITY : 1;
  return {
    before: p,
    after: q,
    delta: q - p,
    low: Math.max(-most, q - p - reach),
    high: Math.min(most, q - p + reach),
    n: after.n,
  };
}

/** How far from 0 a difference surely is, at `z` standard errors. It is 0 if nothing can be detected. */
export function surelyAtLeast({ delta, low, high }: Pick<Difference, "delta" | "low" | "high">, z = Z_95): number {
  return Math.max(0, Math.abs(delta) - ((high - low) / 2) * (z / Z_95));
}
