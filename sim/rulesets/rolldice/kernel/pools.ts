import { certain, type Distribution, successes } from "../../../random/distribution.js";

/**
 * `XanY` rolls X dice and counts those that show Y or less. A pool holds the X of each Y from 1 to 5 in five bits, and
 * then a flat result, so that a combined check is a sum of pools.
 */

export const enum Level {
  Ex = 6,
}

const enum Packing {
  Bits = 5,
  Flat = 25,
}

export function dicePool(count: number, atMost: number): number {
  return count << (Packing.Bits * (atMost - 1));
}

export function flatPool(result: number): number {
  return result << Packing.Flat;
}

export function partsOf(pool: number): {
  readonly dice: readonly (readonly [count: number, atMost: number])[];
  readonly flat: number;
} {
  const dice = [5, 4, 3, 2, 1].map((atMost) => [(pool >> (Packing.Bits * (atMost - 1))) & 31, atMost] as const);
  return { dice: dice.filter(([count]) => count > 0), flat: pool >> Packing.Flat };
}

const made = new Map<number, Distribution>();

function make(pool: number): Distribution {
  const { dice, flat } = partsOf(pool);
  const results = dice.reduce((sum, [count, atMost]) => sum.plus(successes(count, atMost)), certain(flat));
  made.set(pool, results);
  return results;
}

/** The pools last asked for, each in the slot of its hash. It is several times quicker than the map. */
const recentPools = new Int32Array(256);
const recentResults = Array.from(recentPools, () => certain(0));

function recall(pool: number, slot: number): void {
  recentPools[slot] = pool;
  recentResults[slot] = made.get(pool) ?? make(pool);
}

export function resultsOf(pool: number): Distribution {
  const slot = Math.imul(pool, 0x2c1b3c6d) >>> 24;
  if (recentPools[slot] !== pool) recall(pool, slot);
  return recentResults[slot];
}
