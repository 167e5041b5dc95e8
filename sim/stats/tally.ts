import { records } from "../records.js";
import type { Breakdown, Model } from "../ruleset.js";
import { Cell, countDirectly, countJointly, JointTable } from "./counter.js";
import type { RateSums } from "./rate.js";

/**
 * Whole-number counts of a model's records: the outcomes, then each breakdown's cells. They are exact up to 2^53, and
 * merge by addition in any order.
 */
export class Tally {
  readonly counts: Float64Array;
  /** For each breakdown, its part of `counts`. */
  readonly parts: readonly Float64Array[];

  constructor(readonly model: Model) {
    const sizes = model.breakdowns.map(({ cells }) => cells.length * Cell.Width);
    this.counts = new Float64Array(sizes.reduce((sum, size) => sum + size, model.outcomes.length));
    let end = model.outcomes.length;
    this.parts = sizes.map((size) => {
      end += size;
      return this.counts.subarray(end - size, end);
    });
  }

  get trials(): number {
    return this.model.outcomes.reduce((sum, _, outcome) => sum + this.counts[outcome], 0);
  }

  merge(counts: Float64Array): void {
    for (let i = 0; i < this.counts.length; i++) this.counts[i] += counts[i];
  }

  sums(breakdown: Breakdown, cell: number): RateSums {
    const part = this.parts[this.model.breakdowns.indexOf(breakdown)];
    const [lost, won, pairsLost, pairsSplit, pairsWon] = part.subarray(cell * Cell.Width);
    return {
      wins: won,
      n: won + lost,
      winsSquared: won + 2 * pairsWon,
      winsTimesN: won + 2 * pairsWon + pairsSplit,
      nSquared: won + lost + 2 * (pairsWon + pairsSplit + pairsLost),
    };
  }
}

/** Joint tables count in 32 bits. */
const MOST_UNFLUSHED = 2 ** 29;

/** Turns records into a tally. Only one at a time may hold counts that have not been taken. */
export class Scorekeeper {
  private readonly tally: Tally;
  private readonly tables: JointTable[] = [];
  /** The indices of the breakdowns that no joint table fits. */
  private readonly direct: number[] = [];
  private unflushed = 0;

  constructor(model: Model) {
    this.tally = new Tally(model);
    for (const [i, breakdown] of model.breakdowns.entries()) {
      const table = new JointTable(breakdown, this.tally.parts[i], this.tables.at(-1)?.end ?? 0);
      if (table.fits) this.tables.push(table);
      else this.direct.push(i);
    }
  }

  /** Counts the first `trials` records. */
  add(trials: number): void {
    const { counts, parts, model } = this.tally;
    const { width, breakdowns } = model;
    const end = trials * width;
    for (let at = 0; at < end; at += width) counts[records[at]]++;
    countJointly(this.tables, end, width);
    for (const i of this.direct) countDirectly(parts[i], breakdowns[i], end, width);
    this.unflushed += trials;
    if (this.unflushed > MOST_UNFLUSHED) this.flush();
  }

  private flush(): void {
    for (const table of this.tables) table.flush();
    this.unflushed = 0;
  }

  /** Returns the counts so far, and starts again. */
  take(): Float64Array {
    this.flush();
    const taken = this.tally.counts.slice();
    this.tally.counts.fill(0);
    return taken;
  }
}
