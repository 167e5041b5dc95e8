import type { Definition } from "../ruleset.js";
import { compile } from "../rulesets/index.js";
import { type Counted, countedIn, MAIN_TABLES, nameOf, type Table } from "../stats/cells.js";
import { zFor } from "../stats/normal.js";
import { effectiveCount, wilson, Z_95 } from "../stats/rate.js";
import { Tally } from "../stats/tally.js";
import { looksUpTo, type Sampling } from "./sampling.js";
import type { Session } from "./session.js";

/** The statistics of the gate. A tolerance is a fraction here. */

/** A rate, and the number of independent trials that it is worth. */
export interface Reading {
  readonly rate: number;
  readonly n: number;
}

/** By table, then by key. */
export type Readings = Readonly<Record<string, Readonly<Record<string, Reading>>>>;

export type Verdict = "pass" | "drift" | "undecided";

/** The chance that a check is wrong, and again that it is undecided when nothing has changed. */
const RISK = 0.0005;
/** A check may play this many times its baseline's trials. Its looks halve from there, two to a halving. */
export const BUDGET_FACTOR = 4;
const LOOKS = 11;
/** A cell is surely absent from a run in which it should have appeared this often. */
const SURELY_MISSED = 20;

function zOfGate(cells: number): number {
  return zFor(RISK / (2 * cells * LOOKS));
}

/**
 * The standard error that a baseline needs. At a check's last look the two errors together, taken once for its interval
 * and once for its bad luck, must fit in the tolerance. A tenth is spared, for several baselines in one call.
 */
function errorAllowed(tolerance: number, cells: number): number {
  const badLuck = zFor(RISK / (2 * cells));
  return (0.9 * tolerance) / ((zOfGate(cells) + badLuck) * Math.sqrt(1 + 1 / BUDGET_FACTOR));
}

export function isMainCell(name: string): boolean {
  return MAIN_TABLES.includes(name.split(".")[0]);
}

export function readingOf({ sums }: Counted): Reading {
  return { rate: sums.wins / sums.n, n: effectiveCount(sums) };
}

/** `gate` holds tables' ids, or the names of cells or their groups. */
function gatedIn(tally: Tally, gate: readonly string[]): Counted[] {
  const isUnder = (name: string, heading: string): boolean => name === heading || name.startsWith(`${heading}.`);
  const isWanted = ({ id }: Table): boolean => gate.some((wanted) => isUnder(wanted, id));
  return countedIn(tally, isWanted).filter((cell) => gate.some((wanted) => isUnder(nameOf(cell), wanted)));
}

export interface Survey {
  readonly trials: number;
  readonly gated: readonly Counted[];
  /** Opt-in cells that would need more trials than the cap. */
  readonly tooRare: readonly Counted[];
  /** False if the cap came before a main table was precise enough. */
  readonly isPrecise: boolean;
}

/** Samples until each cell's error is small beside the tolerance. */
export async function survey(
  session: Session,
  definition: Definition,
  gate: readonly string[],
  tolerance: number,
  sampling: Sampling,
): Promise<Survey> {
  const tally = new Tally(compile(definition));
  const take = (): Survey => {
    const cells = gatedIn(tally, gate);
    const z = zOfGate(cells.length);
    const allowed = Math.min(errorAllowed(tolerance, cells.length), (sampling.precision ?? 1) / Z_95);
    const shortfall = (cell: Counted): number => {
      const { low, high } = wilson(readingOf(cell), z);
      return ((high - low) / (2 * z * allowed)) ** 2;
    };
    const isTooRare = (cell: Counted): boolean => {
      const { rate, n } = readingOf(cell);
      const atCap = wilson({ rate, n: (n * sampling.trials) / tally.trials }, z);
      return !MAIN_TABLES.includes(cell.table.id) && atCap.high - atCap.low > 2 * z * allowed;
    };
    const gated = cells.filter((cell) => !isTooRare(cell));
    return {
      trials: tally.trials,
      gated,
      tooRare: cells.filter(isTooRare),
      isPrecise: gated.every((cell) => shortfall(cell) <= 1),
    };
  };
  for (const look of looksUpTo(sampling.trials)) {
    await session.play({ definition }, tally, look);
    if (take().isPrecise) break;
  }
  return take();
}

/** A cell against its baseline. Its interval holds for all cells and looks at once. */
export interface Judgement {
  readonly verdict: Verdict;
  readonly before: number;
  readonly after: number;
  readonly delta: number;
  readonly low: number;
  readonly high: number;
}

/** Newcombe's interval, from the two Wilson intervals, so that the baseline's own error counts. */
function judge(before: Reading, after: Reading, tolerance: number, z: number): Judgement {
  const [then, now] = [wilson(before, z), wilson(after, z)];
  const delta = after.rate - before.rate;
  const low = delta - Math.hypot(after.rate - now.low, then.high - before.rate);
  const high = delta + Math.hypot(now.high - after.rate, before.rate - then.low);
  const verdict =
    low > tolerance || high < -tolerance ? "drift" : low > -tolerance && high < tolerance ? "pass" : "undecided";
  return { verdict, before: before.rate, after: after.rate, delta, low, high };
}

export function worstOf(verdicts: readonly Verdict[]): Verdict {
  return (["drift", "undecided"] as const).find((verdict) => verdicts.includes(verdict)) ?? "pass";
}

export interface Retest {
  readonly verdict: Verdict;
  readonly trials: number;
  readonly judged: readonly (Counted & Judgement)[];
  /** Cells that the baseline lacks, and the names of its cells that no longer appear. */
  readonly fresh: readonly Counted[];
  readonly gone: readonly string[];
}

/** Samples until every cell is decided, or the budget is spent. A main cell that comes or goes is drift. */
export async function retest(
  session: Session,
  definition: Definition,
  baseline: { readonly cells: Readings; readonly gate: readonly string[]; readonly trials: number },
  tolerance: number,
  budget: number,
): Promise<Retest> {
  const tally = new Tally(compile(definition));
  const known = new Map<string, Reading>(
    Object.entries(baseline.cells).flatMap(([table, keys]) =>
      Object.entries(keys).map(([key, reading]) => [`${table}.${key}`, reading] as const),
    ),
  );
  const take = (): Retest => {
    const cells = gatedIn(tally, baseline.gate);
    const names = new Set(cells.map(nameOf));
    const judged = cells.flatMap((cell) => {
      const before = known.get(nameOf(cell));
      return before ? { ...cell, ...judge(before, readingOf(cell), tolerance, zOfGate(known.size)) } : [];
    });
    const fresh = cells.filter((cell) => !known.has(nameOf(cell)));
    const gone = [...known.keys()].filter((name) => !names.has(name));
    const missed = [
      ...gone.filter(isMainCell).map((name) => ((known.get(name)?.n ?? 0) * tally.trials) / baseline.trials),
      ...fresh
        .filter(({ table }) => MAIN_TABLES.includes(table.id))
        .map(({ sums }) => (sums.n * baseline.trials) / tally.trials),
    ];
    const verdicts = [
      ...judged.map(({ verdict }) => verdict),
      ...missed.map((count): Verdict => (count < SURELY_MISSED ? "undecided" : "drift")),
    ];
    return { verdict: worstOf(verdicts), trials: tally.trials, judged, fresh, gone };
  };
  for (let look = 1; look <= LOOKS; look++) {
    const trials = Math.ceil(budget * 2 ** ((look - LOOKS) / 2));
    await session.play({ definition }, tally, trials);
    const { verdict, judged } = take();
    // Once one cell has drifted, the others get as many trials as the baseline had, so that they too can be named.
    const isSettled = verdict !== "undecided" && judged.every((cell) => cell.verdict !== "undecided");
    if (isSettled || (verdict === "drift" && trials * BUDGET_FACTOR >= budget)) break;
  }
  return take();
}
