import type { Distribution } from "./distribution.js";

/** Dice that the host rolls for a traced kernel: a test's script, or the walk through every roll. */
export interface Dice {
  /** One of 0 to `count` - 1, all equally likely. */
  below(count: number): number;
  /** A d100, 1 to 100. The caller may ask of it only whether it is at most `target`. */
  percentile(target: number): number;
  /** The whole result of a roll of many dice. */
  draw(distribution: Pick<Distribution, "least" | "most">): number;
}

/** By the kernel's `Purpose`. */
export interface TrialDice {
  /** The trial's index, for what is taken in turn and not by chance. */
  readonly trial: number;
  readonly builds: Dice;
  readonly events: Dice;
  readonly combat: Dice;
  readonly policy: Dice;
}

/** All that a search on the host needs. */
export type Picker = Pick<Dice, "below">;
