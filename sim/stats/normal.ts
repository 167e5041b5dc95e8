import jStat from "jstat";

/** The number of standard errors that a normal estimate passes, on one side, with this chance. */
export function zFor(chance: number): number {
  return -jStat.normal.inv(chance, 0, 1);
}

/** For two-sided 95% intervals that hold for this many estimates at once. */
export function zForAll(estimates: number): number {
  return zFor(0.025 / Math.max(1, estimates));
}
