import type { Dice, TrialDice } from "./dice.js";

/** One way that the dice can fall, with probability `ways / outOf`. */
export interface Path<Result> {
  readonly ways: number;
  readonly outOf: number;
  readonly result: Result;
}

/** Dice that walk the tree of all rolls, depth first, one leaf to each play. */
class TreeWalk implements Dice {
  ways = 1;
  outOf = 1;
  private readonly forks: { taken: number; readonly branches: number }[] = [];
  private depth = 0;

  below(count: number): number {
    this.outOf *= count;
    return this.fork(count);
  }

  percentile(target: number): number {
    const hit = this.fork(2) === 0;
    this.ways *= hit ? target : 100 - target;
    this.outOf *= 100;
    return hit ? 1 : 100;
  }

  draw(): number {
    throw new Error("a roll of many dice is summed over, and not walked");
  }

  /** Turns to the next leaf, if there is one. */
  advance(): boolean {
    this.ways = 1;
    this.outOf = 1;
    this.depth = 0;
    for (let last = this.forks.at(-1); last; last = this.forks.at(-1)) {
      if (++last.taken < last.branches) return true;
      this.forks.pop();
    }
    return false;
  }

  private fork(branches: number): number {
    if (this.depth === this.forks.length) this.forks.push({ taken: 0, branches });
    return this.forks[this.depth++].taken;
  }
}

/** Plays a kernel once for every way that its dice can fall. Exact odds thus need no second copy of the rules. */
export function enumerate<Result>(play: (dice: TrialDice) => Result): Path<Result>[] {
  return enumerateWithin(Number.POSITIVE_INFINITY, play) ?? [];
}

/** The same, unless there are more than `most` ways. */
export function enumerateWithin<Result>(most: number, play: (dice: TrialDice) => Result): Path<Result>[] | undefined {
  const walk = new TreeWalk();
  const dice = { trial: 0, builds: walk, events: walk, combat: walk, policy: walk };
  const paths: Path<Result>[] = [];
  do {
    if (paths.length === most) return undefined;
    const result = play(dice);
    paths.push({ ways: walk.ways, outOf: walk.outOf, result });
  } while (walk.advance());
  return paths;
}

function greatestCommonDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestCommonDivisor(b, a % b);
}

/** Sums over a common denominator and divides once, so that 65% comes out as 0.65 and certainty as 1. */
export function expectation<Result>(
  paths: readonly Path<Result>[],
  value: (result: Result) => number | boolean,
): number {
  const multiple = paths.reduce(
    (known, { outOf }) => (Number.isSafeInteger(known) ? (known / greatestCommonDivisor(known, outOf)) * outOf : known),
    1,
  );
  // Past the whole numbers that a float holds, fractions lose least.
  const common = Number.isSafeInteger(multiple) ? multiple : 1;
  return paths.reduce((sum, path) => sum + path.ways * (common / path.outOf) * Number(value(path.result)), 0) / common;
}
