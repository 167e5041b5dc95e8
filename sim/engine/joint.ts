import { membersOf } from "../bits.js";
import type { KeyedBreakdown } from "../ruleset.js";
import { Sum } from "./kernel/terms.js";

/** For two slots and few keys, a trial adds one to a table of both slots' keys and results. That is summed here. */

const MOST_KEYS = 100;

export function credit(sums: Float64Array, cell: number, w: number, n: number, trials: number): void {
  const at = cell * Sum.Width;
  sums[at + Sum.W] += w * trials;
  sums[at + Sum.N] += n * trials;
  sums[at + Sum.WSquared] += w * w * trials;
  sums[at + Sum.WTimesN] += w * n * trials;
  sums[at + Sum.NSquared] += n * n * trials;
}

/** The keys that a slot can hold, of which the first means that nothing appeared. */
function keysOf({ cells, keysAreSets }: KeyedBreakdown): number {
  return keysAreSets ? 2 ** cells.length : cells.length + 1;
}

export function countsJointly(breakdown: KeyedBreakdown): boolean {
  return breakdown.slots.length === 2 && breakdown.metric.measure !== "mean" && keysOf(breakdown) <= MOST_KEYS;
}

/** The kernel's `JointTable`, but for where its counts go. */
export function jointTable(breakdown: KeyedBreakdown) {
  const { slots, keysAreSets, firstKey = 0 } = breakdown;
  const [{ key, success }, { key: otherKey, success: otherSuccess }] = slots;
  return {
    key,
    success,
    otherKey,
    otherSuccess,
    lowest: 2 * (keysAreSets ? firstKey : firstKey - 1),
    marks: 2 * keysOf(breakdown),
  };
}

export function sumJoint(breakdown: KeyedBreakdown, table: Int32Array, sums: Float64Array): void {
  const marks = 2 * keysOf(breakdown);
  for (let at = 0; at < table.length; at++) {
    const trials = table[at];
    if (trials === 0) continue;
    const one = Math.floor(at / marks);
    const other = at % marks;
    const key = one >> 1;
    const otherKey = other >> 1;
    if (breakdown.keysAreSets) {
      for (const cell of membersOf(key | otherKey)) {
        const [inOne, inOther] = [(key >> cell) & 1, (otherKey >> cell) & 1];
        credit(sums, cell, (inOne & one) + (inOther & other), inOne + inOther, trials);
      }
    } else if (key === otherKey) {
      if (key > 0) credit(sums, key - 1, (one & 1) + (other & 1), 2, trials);
    } else {
      if (key > 0) credit(sums, key - 1, one & 1, 1, trials);
      if (otherKey > 0) credit(sums, otherKey - 1, other & 1, 1, trials);
    }
  }
}
