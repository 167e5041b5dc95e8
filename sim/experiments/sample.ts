import { playBatch } from "../pool/executor.js";
import type { Definition, MetricId, SampledOdds } from "../ruleset.js";
import { compile } from "../rulesets/index.js";
import { estimateRate, type Rate } from "../stats/rate.js";
import { Tally } from "../stats/tally.js";

/** A fight's odds from trials played on this thread. They are the same trials that a run of this seed begins with. */
export function sampleOdds(definition: Definition, seed: string, trials: number): SampledOdds {
  const model = compile(definition);
  const tally = new Tally(model);
  tally.merge(playBatch({ definition, seed, first: 0, trials }));
  const rates = (id: MetricId): [string, Rate][] =>
    model.breakdowns
      .filter(({ metric }) => metric.id === id)
      .flatMap((breakdown) =>
        breakdown.cells.map(({ key }, cell): [string, Rate] => [key.id, estimateRate(tally.sums(breakdown, cell))]),
      );
  const survival = rates("survivalBySide");
  return {
    exact: false,
    seed,
    trials,
    bySide: Object.fromEntries(
      rates("bySide").map(([side, rate], i) => [side, { ...rate, survival: survival[i][1].rate }]),
    ),
    outcomes: Object.fromEntries(model.outcomes.map(({ id }, i) => [id, tally.outcomes[i] / trials])),
    policies: model.policies,
  };
}
