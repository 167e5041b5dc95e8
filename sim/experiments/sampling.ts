import type { Definition } from "../ruleset.js";
import { compile } from "../rulesets/index.js";
import { countedIn, estimateOf, MAIN_TABLES } from "../stats/cells.js";
import { Tally } from "../stats/tally.js";
import type { Session } from "./session.js";

/** How long to play. Beside a `precision`, which is an interval's half-width, `trials` is the cap. */
export interface Sampling {
  readonly trials: number;
  readonly precision?: number;
}

const FIRST_LOOK = 1000;
const GROWTH = 1.25;

/** The trial counts at which a run may stop. They are fixed in advance, so that no worker count can change the stop. */
export function looksUpTo(cap: number): number[] {
  const looks = [];
  for (let look = FIRST_LOOK; look < cap; look *= GROWTH) looks.push(Math.round(look));
  return [...looks, cap];
}

export function looksOf({ trials, precision }: Sampling): number[] {
  return precision === undefined ? [trials] : looksUpTo(trials);
}

export function widestOf(intervals: readonly { readonly low: number; readonly high: number }[]): number {
  return intervals.reduce((widest, { low, high }) => Math.max(widest, (high - low) / 2), 0);
}

/** A longer table is not printed, and so is no headline. */
export const MOST_HEADLINE_ROWS = 30;

export function widestHeadline(tally: Tally): number {
  const cells = countedIn(tally, ({ id, isHeadline = false }) => isHeadline || MAIN_TABLES.includes(id));
  const isShown = (id: string): boolean => cells.filter(({ table }) => table.id === id).length <= MOST_HEADLINE_ROWS;
  const tables = [...new Set(cells.map(({ table }) => table.id))].filter(
    (id) => MAIN_TABLES.includes(id) || isShown(id),
  );
  return widestOf(cells.filter(({ table }) => tables.includes(table.id)).map(estimateOf));
}

/** Plays a scenario from trial `origin` on, and counts all of its tables. */
export async function simulate(
  session: Session,
  definition: Definition,
  sampling: Sampling,
  { origin = 0, widest = widestHeadline } = {},
): Promise<Tally> {
  const tally = new Tally(compile(definition));
  for (const look of looksOf(sampling)) {
    await session.play({ definition }, tally, look, origin);
    if (sampling.precision !== undefined && widest(tally) <= sampling.precision) break;
  }
  return tally;
}
