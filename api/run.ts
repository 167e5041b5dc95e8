import type { Report } from "../reports/report.js";
import type { RunResult } from "../reports/result.js";
import { type Scenario, trialsSchema } from "../scenarios/scenario.js";
import { locating, validate } from "../scenarios/validate.js";
import { simulate } from "../sim/experiments/simulate.js";
import type { Executor } from "../sim/pool/executor.js";
import type { Definition, Model } from "../sim/ruleset.js";
import { compile, kindOf, rulesetNamed } from "../sim/rulesets/index.js";
import { lengthOf } from "../sim/stats/length.js";
import type { Language } from "../sim/text.js";
import { provenanceOf, seedFor } from "./provenance.js";

export interface RunOptions {
  /** By default the scenario's, or else its ruleset's. */
  readonly trials?: number;
  /** By default the scenario's, or else "seihai". */
  readonly seed?: string;
  /** Trials in a batch. It never changes the result. */
  readonly batchSize?: number;
  readonly signal?: AbortSignal;
  readonly onProgress?: (done: number, total: number) => void;
}

function assumptionsOf({ ruleset, rules, body }: Definition, model: Model): RunResult["assumptions"] {
  const settings = rulesetNamed(ruleset).settings(body);
  const guessed = model.settingsInForce.filter((path) => settings[path].origin !== "printed" && !(path in rules));
  return Object.fromEntries(
    guessed.map((path) => [path, { value: settings[path].default, origin: settings[path].origin }]),
  );
}

export async function runOn(executor: Executor, scenario: Scenario, options: RunOptions): Promise<RunResult> {
  const { definition } = scenario;
  const { signal, onProgress } = options;
  const trials = validate(trialsSchema, options.trials ?? scenario.trials ?? kindOf(definition).defaultTrials, [
    "trials",
  ]);
  const batchSize = validate(trialsSchema.optional(), options.batchSize, ["batchSize"]);
  const seed = seedFor(scenario, options.seed);
  const model = locating(scenario.locate, () => compile(definition));
  onProgress?.(0, trials);
  const [tally, { aggregate }] = await Promise.all([
    simulate(definition, {
      trials,
      seed,
      executor,
      batchSize,
      signal,
      onProgress: (done) => onProgress?.(done, trials),
    }),
    import("../reports/aggregate.js"),
  ]);
  return {
    ...provenanceOf(scenario),
    seed,
    trials,
    outcomes: Object.fromEntries(model.outcomes.map(({ id }, i) => [id, tally.outcomes[i]])),
    ...(model.duration && { length: lengthOf(tally, model.duration.unit.id) }),
    ...aggregate(tally),
    policies: model.policies,
    assumptions: assumptionsOf(definition, model),
  } as RunResult;
}

export interface LanguageOption {
  /** English by default. */
  readonly lang?: Language;
}

/** A run's findings, tables and Vega-Lite specs, as data. */
export async function buildReport(
  scenario: Scenario,
  result: RunResult,
  { lang = "en" }: LanguageOption = {},
): Promise<Report> {
  const { composeReport } = await import("../reports/report.js");
  return composeReport(scenario, result, lang);
}
