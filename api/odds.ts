import type { Provenance } from "../reports/result.js";
import type { Scenario } from "../scenarios/scenario.js";
import { locating } from "../scenarios/validate.js";
import { oddsIn, sampleOdds } from "../sim/experiments/sample.js";
import { simulate } from "../sim/experiments/sampling.js";
import { Session } from "../sim/experiments/session.js";
import type { Executor } from "../sim/pool/executor.js";
import { refuse } from "../sim/problem.js";
import type { Definition, SampledOdds, WorkedOdds } from "../sim/ruleset.js";
import { kindOf, type RulesetOdds } from "../sim/rulesets/index.js";
import { text } from "../sim/text.js";
import { provenanceOf, seedFor } from "./provenance.js";
import { type SamplingOptions, samplingOf } from "./sampling.js";

/** A ruleset adds fields of its own. A test such as `"cases" in result` narrows the type to them. */
export type OddsResult = RulesetOdds & Provenance;

/** These matter only where the odds must be sampled. */
export type OddsOptions = SamplingOptions;

const DEFAULT_TRIALS = 50_000;

type Worked = Omit<WorkedOdds, "odds"> & { readonly result: OddsResult };

function solve(scenario: Scenario, sample: (definition: Definition) => SampledOdds): Worked {
  const { definition } = scenario;
  const noOdds = text(
    "odds is for battles. For a war, use `seihai run`",
    "odds は戦闘用です。戦争には `seihai run` を使ってください",
  );
  const { odds, ...worked } = locating(
    scenario.locate,
    () => kindOf(definition).odds?.(definition, sample) ?? refuse(noOdds, { path: ["kind"] }),
  );
  return { result: { ...provenanceOf(scenario), ...(odds as RulesetOdds) }, ...worked };
}

export function workedOdds(scenario: Scenario, options: OddsOptions = {}): Worked {
  const sampling = samplingOf(scenario, options, DEFAULT_TRIALS);
  const seed = seedFor(scenario, options.seed);
  return solve(scenario, (definition) => sampleOdds(definition, seed, sampling));
}

/** The same, with any trials played on an executor. A first pass of one trial each finds out which fights those are. */
export async function workedOddsOn(executor: Executor, scenario: Scenario, options: OddsOptions): Promise<Worked> {
  const sampling = samplingOf(scenario, options, DEFAULT_TRIALS);
  const seed = seedFor(scenario, options.seed);
  const wanted: Definition[] = [];
  solve(scenario, (definition) => {
    wanted.push(definition);
    return sampleOdds(definition, seed, { trials: 1 });
  });
  const session = new Session({ executor, seed });
  const sampled = await Promise.all(
    wanted.map(async (definition) => oddsIn(await simulate(session, definition, sampling), seed)),
  );
  let next = 0;
  return solve(scenario, () => sampled[next++]);
}

/** The odds of a fight between named fighters: exact if the ruleset can solve it, and else sampled on this thread. */
export function odds(scenario: Scenario, options: OddsOptions = {}): OddsResult {
  return workedOdds(scenario, options).result;
}
