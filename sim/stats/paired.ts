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

function addOwn(sums: Float64Array, at: number, w: number, n: number): void {
  sums[at] += w;
  sums[at + 1] += n;
  sums[at + 2] += w * w;
  sums[at + 3] += w * n;
  sums[at + 4] += n * n;
}

/** Adds two variants' results of the same trials to the sums of their cells. */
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
