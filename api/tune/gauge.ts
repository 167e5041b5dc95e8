import type { TuneResult } from "../../reports/lab/results.js";
import type { Scenario } from "../../scenarios/scenario.js";
import { simulate } from "../../sim/experiments/sampling.js";
import type { Measurement } from "../../sim/experiments/tuning/problem.js";
import { countedIn, estimateOf, nameOf } from "../../sim/stats/cells.js";
import { centreOf, type Mean, type Rate, Z_95 } from "../../sim/stats/rate.js";
import type { Tally } from "../../sim/stats/tally.js";
import { modelOf, type Study } from "../sampling.js";
import { type Goal, missOf } from "./goal.js";
import { unlessForbidden, varied } from "./knobs.js";

export function estimatesIn(tally: Tally, { cells }: Goal): Record<string, Rate | Mean> {
  const names = new Set(cells.map(nameOf));
  const counted = countedIn(tally, ({ id }) => id === cells[0].table.id).filter((cell) => names.has(nameOf(cell)));
  return Object.fromEntries(counted.map((cell) => [nameOf(cell), estimateOf(cell)]));
}

type Settings = TuneResult["patch"];

/** Measures the goal's figures on the search's own dice. `names` are the goal's cells that appear at all. */
export class Gauge {
  spent = 0;

  constructor(
    private readonly study: Study,
    private readonly scenario: Scenario,
    readonly goal: Goal,
    private readonly names: readonly string[],
  ) {}

  /** By default on trials that no other measurement has played. */
  async measure(settings: Settings, trials: number, origin = this.spent): Promise<Measurement | undefined> {
    const { study, scenario, goal, names } = this;
    const definition = unlessForbidden(() => {
      const variant = varied(scenario, settings);
      return modelOf(variant) && variant.definition;
    });
    if (!definition) return undefined;
    const found = estimatesIn(await simulate(study.searchSession, definition, { trials }, { origin }), goal);
    this.spent += trials;
    if (!names.every((name) => name in found)) return undefined;
    const errors = names.map((name) => (found[name].high - found[name].low) / (2 * Z_95));
    return {
      values: names.map((name) => centreOf(found[name])),
      error: Math.hypot(...errors) / Math.sqrt(names.length),
    };
  }
}

/** The share of the search's trials that goes on taking changes back. */
export const TRIMMING_SHARE = 0.08;

/**
 * Takes back the whole change, or else each part of it, where the same trials show that it does nothing, does harm, or is
 * not needed. The search cannot see this of a value that the scenario leaves out, or has outside its range.
 */
export async function trimmed(gauge: Gauge, found: Settings, budget: number): Promise<Settings> {
  const { goal, spent: origin } = gauge;
  const paths = Object.keys(found);
  const trials = Math.floor(budget / (paths.length + 2));
  let kept = { settings: found, measured: await gauge.measure(found, trials, origin) };
  for (const dropped of [paths, ...paths.map((path) => [path])]) {
    if (!kept.measured || !dropped.some((path) => path in kept.settings)) continue;
    const settings = Object.fromEntries(Object.entries(kept.settings).filter(([path]) => !dropped.includes(path)));
    const measured = await gauge.measure(settings, trials, origin);
    if (!measured) continue;
    const atWorst = missOf(goal, measured.values) + Z_95 * measured.error;
    const isIdle = String(measured.values) === String(kept.measured.values);
    if (isIdle || atWorst < Math.max(missOf(goal, kept.measured.values), 0.7 * goal.tolerance))
      kept = { settings, measured };
  }
  return kept.settings;
}
