import { records } from "../records.js";
import type { Breakdown, Slot } from "../ruleset.js";

/** Two ways to count a breakdown, each a column of records at a time. */

/** What a cell counts. Pairs are two appearances in one trial: the squares and cross-products follow from them. */
export const enum Cell {
  Lost,
  Won,
  PairsLost,
  PairsSplit,
  PairsWon,
  Width,
}

/** Adds `trials` to one count of the cell with this key, or of each cell in this set. */
function credit(counts: Float64Array, isSet: boolean, key: number, count: number, trials: number): void {
  if (isSet)
    for (let rest = key; rest !== 0; rest &= rest - 1)
      counts[(31 - Math.clz32(rest & -rest)) * Cell.Width + count] += trials;
  else if (key >= 0) counts[key * Cell.Width + count] += trials;
}

function shared(isSet: boolean, one: number, other: number): number {
  return isSet ? one & other : one === other ? one : -1;
}

function countSlot(
  counts: Float64Array,
  { keysAreSets = false, firstKey = 0 }: Breakdown,
  slot: Slot,
  end: number,
  width: number,
): void {
  const { key, success } = slot;
  for (let at = 0; at < end; at += width)
    credit(counts, keysAreSets, records[at + key] - firstKey, records[at + success], 1);
}

function countPair(
  counts: Float64Array,
  { keysAreSets = false, firstKey = 0 }: Breakdown,
  one: Slot,
  other: Slot,
  end: number,
  width: number,
): void {
  const { key } = one;
  const { key: otherKey } = other;
  for (let at = 0; at < end; at += width) {
    if (!keysAreSets && records[at + key] !== records[at + otherKey]) continue;
    const both = shared(keysAreSets, records[at + key] - firstKey, records[at + otherKey] - firstKey);
    credit(counts, keysAreSets, both, Cell.PairsLost + records[at + one.success] + records[at + other.success], 1);
  }
}

/** Counts every appearance, and every pair that shares a key. */
export function countDirectly(counts: Float64Array, breakdown: Breakdown, end: number, width: number): void {
  const { slots } = breakdown;
  for (let i = 0; i < slots.length; i++) {
    countSlot(counts, breakdown, slots[i], end, width);
    for (let j = 0; j < i; j++) countPair(counts, breakdown, slots[i], slots[j], end, width);
  }
}

/** Room for the joint tables. It is a constant for the same reason as `records`. */
const joint = new Int32Array(1 << 18);
const MOST_JOINT_KEYS = 100;

/** For two slots and few keys: one count a trial, in a table of both slots' keys and results, does the work of three. */
export class JointTable {
  /** A mark is twice the place of a key among the keys, plus the result. */
  readonly marks: number;
  readonly origin: number;
  readonly one: Slot;
  readonly other: Slot;
  private readonly lowestKey: number;
  readonly end: number;

  constructor(
    private readonly breakdown: Breakdown,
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
    return this.breakdown.slots.length === 2 && this.marks <= 2 * MOST_JOINT_KEYS && this.end <= joint.length;
  }

  /** Moves what the table holds into the counts. */
  flush(): void {
    const { counts, start, end, marks, lowestKey } = this;
    const isSet = this.breakdown.keysAreSets ?? false;
    for (let at = start; at < end; at++) {
      const trials = joint[at];
      if (trials === 0) continue;
      joint[at] = 0;
      const one = Math.floor((at - start) / marks);
      const other = (at - start) % marks;
      const key = lowestKey + (one >> 1);
      const otherKey = lowestKey + (other >> 1);
      credit(counts, isSet, key, one & 1, trials);
      credit(counts, isSet, otherKey, other & 1, trials);
      credit(counts, isSet, shared(isSet, key, otherKey), Cell.PairsLost + (one & 1) + (other & 1), trials);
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
