import type { Provenance } from "../reports/result.js";
import type { Scenario } from "../scenarios/scenario.js";
import { locating } from "../scenarios/validate.js";
import { sampleOdds } from "../sim/experiments/sample.js";
import { refuse } from "../sim/problem.js";
import type { WorkedOdds } from "../sim/ruleset.js";
import { kindOf, type RulesetOdds } from "../sim/rulesets/index.js";
import { text } from "../sim/text.js";
import { provenanceOf, seedFor } from "./provenance.js";
import { type SamplingOptions, samplingOf } from "./sampling.js";

/** A ruleset adds fields of its own. A test such as `"cases" in result` narrows the type to them. */
export type OddsResult = RulesetOdds & Provenance;

/** These matter only where the odds must be sampled. */
export type OddsOptions = SamplingOptions;

const DEFAULT_TRIALS = 50_000;

export function workedOdds(
  scenario: Scenario,
  options: OddsOptions = {},
): Omit<WorkedOdds, "odds"> & { readonly result: OddsResult } {
  const { definition } = scenario;
  const sampling = samplingOf(scenario, options, DEFAULT_TRIALS);
  const seed = seedFor(scenario, options.seed);
  const noOdds = text(
    "odds is for battles. For a war, use `seihai run`",
    "odds は戦闘用です。戦争には `seihai run` を使ってください",
  );
  const { odds, ...worked } = locating(
    scenario.locate,
    () =>
      kindOf(definition).odds?.(definition, (own) => sampleOdds(own, seed, sampling)) ??
      refuse(noOdds, { path: ["kind"] }),
  );
  return { result: { ...provenanceOf(scenario), ...(odds as RulesetOdds) }, ...worked };
}

/** The odds of a fight between named fighters: exact if the ruleset can solve it, and else sampled on this thread. */
export function odds(scenario: Scenario, options: OddsOptions = {}): OddsResult {
  return workedOdds(scenario, options).result;
}
