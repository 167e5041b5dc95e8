import { countBits, lowestBit } from "../bits.js";
import type { Distribution } from "./distribution.js";

/** Kernels ask for whole results, so that a stream, a script or an enumeration can stand behind them. */
export interface Dice {
  /** One of 0 to `count` - 1, all equally likely. */
  below(count: number): number;
  /** A d100, 1 to 100. The caller may ask of it only whether it is at most `target`. */
  percentile(target: number): number;
  /** The whole result of a roll of many dice. */
  draw(distribution: Pick<Distribution, "least" | "most">): number;
}

/** Each purpose has its own dice, so that one more roll for one of them does not shift the others. */
export interface TrialDice {
  /** The trial's index, for what is taken in turn and not by chance. */
  readonly trial: number;
  readonly builds: Dice;
  readonly events: Dice;
  readonly combat: Dice;
  readonly policy: Dice;
}

export function succeeds(dice: Dice, percent: number): boolean {
  return percent >= 100 || (percent > 0 && dice.percentile(percent) <= percent);
}

/** One member of a bit set that is not empty. A set of one needs no roll. */
export function anyOf(dice: Dice, bits: number): number {
  let rest = bits;
  if (rest & (rest - 1)) for (let skip = dice.below(countBits(bits)); skip > 0; skip--) rest &= rest - 1;
  return lowestBit(rest);
}
