import { records } from "../records.js";
import type { Breakdown, Model } from "../ruleset.js";
import { Cell, type Counter, countJointly, FlagCounter, JointTable, SlotCounter, TotalCounter } from "./counter.js";
import type { RateSums } from "./rate.js";

/**
 * Whole-number counts of a model's records: the outcomes, the lengths, and each breakdown's cells. They are exact up to
 * 2^53, and merge in any order.
 */
export class Tally {
  readonly counts: Float64Array;
  /** The rest are parts of `counts`. */
  readonly outcomes: Float64Array;
  /** By length, the trials that lasted so long. */
  readonly lengths: Float64Array;
  readonly parts: readonly Float64Array[];
  /** By length, one more than the index of the first such trial. These alone merge by taking the earlier. */
  readonly firstTrials: Float64Array;

  constructor(readonly model: Model) {
    const lengths = model.duration ? model.duration.longest + 1 : 0;
    const cells = model.breakdowns.map((breakdown) => breakdown.cells.length * Cell.Width);
    const sizes = [lengths, model.outcomes.length, lengths, ...cells];
    this.counts = new Float64Array(sizes.reduce((sum, size) => sum + size));
    let end = 0;
    [this.firstTrials, this.outcomes, this.lengths, ...this.parts] = sizes.map((size) => {
      end += size;
      return this.counts.subarray(end - size, end);
    });
  }

  get trials(): number {
    return this.outcomes.reduce((sum, count) => sum + count, 0);
  }

  merge(counts: Float64Array): void {
    const { firstTrials } = this;
    for (let i = 0; i < firstTrials.length; i++)
      firstTrials[i] = Math.min(firstTrials[i] || counts[i], counts[i] || firstTrials[i]);
    for (let i = firstTrials.length; i < this.counts.length; i++) {
      this.counts[i] += counts[i];
      if (this.counts[i] > Number.MAX_SAFE_INTEGER) throw new Error("a sum is past exact counting. Play fewer trials");
    }
  }

  lengthSums(): RateSums {
    const moment = (power: number): number =>
      this.lengths.reduce((sum, count, length) => sum + count * length ** power, 0);
    return { wins: moment(1), n: this.trials, winsSquared: moment(2), winsTimesN: moment(1), nSquared: this.trials };
  }

  sums(breakdown: Breakdown, cell: number): RateSums {
    const part = this.parts[this.model.breakdowns.indexOf(breakdown)];
    const [wins, n, winsSquared, winsTimesN, nSquared] = part.subarray(cell * Cell.Width, (cell + 1) * Cell.Width);
    return { wins, n, winsSquared, winsTimesN, nSquared };
  }
}

/** Joint tables count in 32 bits. */
const MOST_UNFLUSHED = 2 ** 29;

/** Turns records into a tally. Only one at a time may hold counts that have not been taken. */
export class Scorekeeper {
  private readonly tally: Tally;
  private readonly tables: JointTable[] = [];
  private readonly counters: Counter[] = [];
  private unflushed = 0;

  constructor(model: Model) {
    this.tally = new Tally(model);
    for (const [i, breakdown] of model.breakdowns.entries()) {
      const counts = this.tally.parts[i];
      if (!("slots" in breakdown)) {
        this.counters.push(
          "flags" in breakdown ? new FlagCounter(breakdown, counts) : new TotalCounter(breakdown, counts),
        );
        continue;
      }
      const table = new JointTable(breakdown, counts, this.tables.at(-1)?.end ?? 0);
      if (table.fits) this.tables.push(table);
      else this.counters.push(new SlotCounter(breakdown, counts));
    }
  }

  /** Counts the first `trials` records, which are those of trial `first` on. */
  add(first: number, trials: number): void {
    const { outcomes, lengths, firstTrials, model } = this.tally;
    const { width, duration } = model;
    const end = trials * width;
    for (let at = 0; at < end; at += width) outcomes[records[at]]++;
    for (let i = 0; duration && i < trials; i++) {
      const length = records[i * width + duration.column];
      if (lengths[length]++ === 0) firstTrials[length] = first + i + 1;
    }
    countJointly(this.tables, end, width);
    for (const counter of this.counters) counter.count(end, width);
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
