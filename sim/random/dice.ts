/** Kernels ask for whole results, so that a stream, a script or an enumeration can stand behind them. */
export interface Dice {
  /** One of 0 to `count` - 1, all equally likely. */
  below(count: number): number;
  /** A d100, 1 to 100. The caller may ask of it only whether it is at most `target`. */
  percentile(target: number): number;
}

/** Each purpose has its own dice, so that one more roll for one of them does not shift the others. */
export interface TrialDice {
  readonly builds: Dice;
  readonly events: Dice;
  readonly combat: Dice;
  readonly policy: Dice;
}

export function succeeds(dice: Dice, percent: number): boolean {
  return percent >= 100 || (percent > 0 && dice.percentile(percent) <= percent);
}
