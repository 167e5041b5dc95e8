import { lowestBit } from "../bits.js";
import { records } from "../records.js";
import type { FlaggedBreakdown, KeyedBreakdown, Slot, TotalledBreakdown } from "../ruleset.js";

/** Four ways to count a breakdown, each over a chunk of records at a time. */

/** What a cell sums over trials, where a trial has a total w from n appearances. */
export const enum Cell {
  W,
  N,
  WSquared,
  WTimesN,
  NSquared,
  Width,
}

function credit(counts: Float64Array, cell: number, w: number, n: number, trials: number): void {
  const at = cell * Cell.Width;
  counts[at + Cell.W] += w * trials;
  counts[at + Cell.N] += n * trials;
  counts[at + Cell.WSquared] += w * w * trials;
  counts[at + Cell.WTimesN] += w * n * trials;
  counts[at + Cell.NSquared] += n * n * trials;
}

export interface Counter {
  count(end: number, width: number): void;
}

/** Scratch for one trial of one breakdown: by cell its total and appearances, and the cells that have any. */
const MOST_CELLS = 1 << 14;
const trialTotals = new Int32Array(MOST_CELLS);
const trialAppearances = new Int32Array(MOST_CELLS);
const touchedCells = new Int32Array(MOST_CELLS);

/** Gathers each trial's appearances by key, and then credits the cells that it touched. */
export class SlotCounter implements Counter {
  /** Each slot's key column, and then its success column. */
  private readonly columns: Int32Array;

  constructor(
    private readonly breakdown: KeyedBreakdown,
    private readonly counts: Float64Array,
  ) {
    if (breakdown.cells.length > MOST_CELLS) throw new Error(`${breakdown.metric.id} has too many cells to count`);
    this.columns = Int32Array.from(breakdown.slots.flatMap(({ key, success }) => [key, success]));
  }

  count(end: number, width: number): void {
    const { columns, counts } = this;
    const { keysAreSets = false, firstKey = 0 } = this.breakdown;
    const source = records;
    const totals = trialTotals;
    const appearances = trialAppearances;
    const touched = touchedCells;
    for (let at = 0; at < end; at += width) {
      let touches = 0;
      for (let slot = 0; slot < columns.length; slot += 2) {
        const key = (source[(at + columns[slot]) | 0] - firstKey) | 0;
        const success = source[(at + columns[slot + 1]) | 0];
        for (let rest = keysAreSets === true ? key : +(key >= 0); rest !== 0; rest &= rest - 1) {
          const cell = keysAreSets === true ? lowestBit(rest) : key;
          if (appearances[cell]++ === 0) touched[touches++] = cell;
          totals[cell] += success;
        }
      }
      while (touches > 0) {
        const cell = touched[--touches];
        credit(counts, cell, totals[cell], appearances[cell], 1);
        totals[cell] = 0;
        appearances[cell] = 0;
      }
    }
  }
}

/** For records that hold each cell's total already. */
export class TotalCounter implements Counter {
  private readonly totals: Int32Array;
  /** -1 where a cell appears once in every trial. */
  private readonly appearances: Int32Array;

  constructor(
    { cells }: TotalledBreakdown,
    private readonly counts: Float64Array,
  ) {
    this.totals = Int32Array.from(cells, ({ total }) => total);
    this.appearances = Int32Array.from(cells, ({ appearances = -1 }) => appearances);
  }

  count(end: number, width: number): void {
    const source = records;
    const { totals, appearances, counts } = this;
    for (let cell = 0; cell < totals.length; cell++) {
      const total = totals[cell];
      const appearance = appearances[cell];
      let sumW = 0;
      let sumN = 0;
      let sumWSquared = 0;
      let sumWTimesN = 0;
      let sumNSquared = 0;
      for (let at = 0; at < end; at = (at + width) | 0) {
        const w = source[(at + total) | 0];
        const n = appearance < 0 ? 1 : source[(at + appearance) | 0];
        sumN += n;
        sumNSquared += Math.imul(n, n);
        if (w === 0) continue;
        sumW += w;
        sumWSquared += w * w;
        sumWTimesN += w * n;
      }
      const at = cell * Cell.Width;
      counts[at + Cell.W] += sumW;
      counts[at + Cell.N] += sumN;
      counts[at + Cell.WSquared] += sumWSquared;
      counts[at + Cell.WTimesN] += sumWTimesN;
      counts[at + Cell.NSquared] += sumNSquared;
    }
  }
}

const FLAGS_IN_COLUMN = 32;

export class FlagCounter implements Counter {
  private readonly times: Int32Array;

  constructor(
    private readonly breakdown: FlaggedBreakdown,
    private readonly counts: Float64Array,
  ) {
    const columns = Math.ceil(Math.max(0, ...breakdown.cells.map(({ flag }) => flag + 1)) / FLAGS_IN_COLUMN);
    this.times = new Int32Array(columns * FLAGS_IN_COLUMN);
  }

  count(end: number, width: number): void {
    const { times, counts } = this;
    const { flags, cells } = this.breakdown;
    for (let first = 0, column = flags; first < times.length; first += FLAGS_IN_COLUMN, column++) {
      for (let at = column; at < end; at += width)
        for (let rest = records[at]; rest !== 0; rest &= rest - 1) times[first + lowestBit(rest)]++;
    }
    for (let cell = 0; cell < cells.length; cell++) {
      credit(counts, cell, 1, 1, times[cells[cell].flag]);
      credit(counts, cell, 0, 1, end / width - times[cells[cell].flag]);
    }
    times.fill(0);
  }
}

/** Room for the joint tables. It is a constant for the same reason as `records`. */
const joint = new Int32Array(1 << 18);
const MOST_JOINT_KEYS = 100;

/** For two slots and few keys: a trial adds one to a table of both slots' keys and results. */
export class JointTable {
  /** A mark is twice the place of a key among the keys, plus the result. */
  readonly marks: number;
  readonly origin: number;
  readonly one: Slot;
  readonly other: Slot;
  private readonly lowestKey: number;
  readonly end: number;

  constructor(
    private readonly breakdown: KeyedBreakdown,
    private readonly counts: Float64Array,
    private readonly start: number,
  ) {
    const { cells, keysAreSets, firstKey = 0 } = breakdown;
    [this.one, this.other] = breakdown.slots.map(({ key, success }) => ({ key, success }));
    this.lowestKey = keysAreSets ? 0 : -1;
    this.marks = 2 * (keysAreSets ? 1 << Math.min(cells.length, 10) : cells.length + 1);
    this.origin = (start - 2 * (firstKey + this.lowestKey) * (this.marks + 1)) | 0;
    this.end = start + this.marks * this.marks;
  }

  get fits(): boolean {
    const { slots, metric } = this.breakdown;
    return (
      slots.length === 2 && metric.measure !== "mean" && this.marks <= 2 * MOST_JOINT_KEYS && this.end <= joint.length
    );
  }

  /** Moves what the table holds into the counts. */
  flush(): void {
    const { counts, start, end, marks, lowestKey } = this;
    for (let at = start; at < end; at++) {
      const trials = joint[at];
      if (trials === 0) continue;
      joint[at] = 0;
      const one = Math.floor((at - start) / marks);
      const other = (at - start) % marks;
      const key = lowestKey + (one >> 1);
      const otherKey = lowestKey + (other >> 1);
      if (this.breakdown.keysAreSets) {
        for (let rest = key | otherKey; rest !== 0; rest &= rest - 1) {
          const cell = lowestBit(rest);
          const inOne = (key >> cell) & 1;
          const inOther = (otherKey >> cell) & 1;
          credit(counts, cell, (inOne & one) + (inOther & other), inOne + inOther, trials);
        }
      } else if (key === otherKey) {
        if (key >= 0) credit(counts, key, (one & 1) + (other & 1), 2, trials);
      } else {
        if (key >= 0) credit(counts, key, one & 1, 1, trials);
        if (otherKey >= 0) credit(counts, otherKey, other & 1, 1, trials);
      }
    }
  }
}

export function countJointly(tables: readonly JointTable[], length: number, stride: number): void {
  // V8 sees that the arrays are constants only outside nested loops, and `| 0` spares it checks for overflow.
  const source = records;
  const target = joint;
  const end = length | 0;
  const width = stride | 0;
  for (let i = 0; i < tables.length; i++) {
    const table = tables[i];
    const key = table.one.key | 0;
    const success = table.one.success | 0;
    const otherKey = table.other.key | 0;
    const otherSuccess = table.other.success | 0;
    const marks = table.marks | 0;
    const origin = table.origin | 0;
    for (let at = 0; at < end; at = (at + width) | 0) {
      const one = (source[(at + key) | 0] << 1) + source[(at + success) | 0];
      const other = (source[(at + otherKey) | 0] << 1) + source[(at + otherSuccess) | 0];
      const cell = (Math.imul(one, marks) + other + origin) | 0;
      target[cell] = (target[cell] + 1) | 0;
    }
  }
}
