import { certain, type Distribution, successes } from "../../../random/distribution.js";

/** `XanY` rolls X dice and counts those that show Y or less. A pool is a flat result, and then the X of each Y from 1 to 5. */
export type Pool = readonly number[];

const NO_DICE: Pool = [0, 0, 0, 0, 0, 0];

export function dicePool(count: number, atMost: number): Pool {
  return NO_DICE.with(atMost, count);
}

export function flatPool(result: number): Pool {
  return dicePool(result, 0);
}

/** A combined check. */
export function together(pools: readonly Pool[]): Pool {
  return NO_DICE.map((_, i) => pools.reduce((sum, pool) => sum + pool[i], 0));
}

function diceOf(pool: Pool): (readonly [count: number, atMost: number])[] {
  return [5, 4, 3, 2, 1].map((atMost) => [pool[atMost], atMost] as const).filter(([count]) => count > 0);
}

/** As the rulebook writes it. */
export function formulaOf(pool: Pool): string {
  const dice = diceOf(pool).map(([count, atMost]) => `${count}an${atMost}`);
  return [...dice, ...(pool[0] > 0 || dice.length === 0 ? [pool[0]] : [])].join("+");
}

const made = new Map<number, Distribution>();

export function resultsOf(pool: Pool): Distribution {
  const key = pool.reduce((sum, count) => sum * 128 + count);
  const results =
    made.get(key) ??
    diceOf(pool).reduce((sum, [count, atMost]) => sum.plus(successes(count, atMost)), certain(pool[0]));
  made.set(key, results);
  return results;
}
