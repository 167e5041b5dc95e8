import type { Breakdown, Model, Slot } from "../ruleset.js";
import type { RateSums } from "./rate.js";

/** What a cell counts. Pairs are two appearances in one trial: the squares and cross-products follow from them. */
const enum Cell {
  Lost,
  Won,
  PairsLost,
  PairsSplit,
  PairsWon,
  Width,
}

/**
 * Whole-number counts of a model's records: the outcomes, then each breakdown's cells. They are exact up to 2^53, and
 * merge by addition in any order.
 */
export class Tally {
  readonly counts: Float64Array;
  private readonly starts: readonly number[];

  constructor(readonly model: Model) {
    let size = model.outcomes.length;
    this.starts = model.breakdowns.map(({ cells }) => {
      // A spare cell before the first takes the absent slots (key -1), which saves the loops a branch.
      const start = size + Cell.Width;
      size = start + cells.length * Cell.Width;
      return start;
    });
    this.counts = new Float64Array(size);
  }

  get trials(): number {
    return this.model.outcomes.reduce((sum, _, outcome) => sum + this.counts[outcome], 0);
  }

  /** Counts the first `trials` records, a column at a time. */
  add(records: Int32Array, trials: number): void {
    const { counts, model } = this;
    const end = trials * model.width;
    for (let at = 0; at < end; at += model.width) counts[records[at]]++;
    for (let index = 0; index < model.breakdowns.length; index++) {
      const { slots } = model.breakdowns[index];
      const start = this.starts[index];
      if (slots.length % 2 === 1) this.addSingle(records, end, start, slots[slots.length - 1]);
      for (let i = 1; i < slots.length; i++) {
        // Slots are counted two at a time, along with the pair that they make.
        for (let j = 0; j < i; j++) this.addPair(records, end, start, slots[i], slots[j], i % 2 === 1 && j === i - 1);
      }
    }
  }

  merge(counts: Float64Array): void {
    for (let i = 0; i < this.counts.length; i++) this.counts[i] += counts[i];
  }

  sums(breakdown: Breakdown, cell: number): RateSums {
    const at = this.starts[this.model.breakdowns.indexOf(breakdown)] + cell * Cell.Width;
    const [lost, won, pairsLost, pairsSplit, pairsWon] = this.counts.subarray(at, at + Cell.Width);
    return {
      wins: won,
      n: won + lost,
      winsSquared: won + 2 * pairsWon,
      winsTimesN: won + 2 * pairsWon + pairsSplit,
      nSquared: won + lost + 2 * (pairsWon + pairsSplit + pairsLost),
    };
  }

  private addSingle(records: Int32Array, end: number, start: number, { key, success }: Slot): void {
    const { counts } = this;
    const { width } = this.model;
    for (let at = 0; at < end; at += width) counts[start + records[at + key] * Cell.Width + records[at + success]]++;
  }

  private addPair(records: Int32Array, end: number, start: number, one: Slot, other: Slot, countEach: boolean): void {
    const { counts } = this;
    const { width } = this.model;
    const { key, success } = one;
    const { key: otherKey, success: otherSuccess } = other;
    for (let at = 0; at < end; at += width) {
      const first = records[at + key];
      const second = records[at + otherKey];
      if ((first & second) < 0 || !(countEach || first === second)) continue;
      const firstWon = records[at + success];
      const secondWon = records[at + otherSuccess];
      const cell = start + first * Cell.Width;
      counts[cell + Cell.PairsLost + firstWon + secondWon] += +(first === second);
      if (!countEach) continue;
      counts[cell + firstWon]++;
      counts[start + second * Cell.Width + secondWon]++;
    }
  }
}
