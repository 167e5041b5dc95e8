import { playBatch } from "../pool/executor.js";
import type { Definition, SampledOdds } from "../ruleset.js";
import { compile } from "../rulesets/index.js";
import { countedIn } from "../stats/cells.js";
import { estimateRate } from "../stats/rate.js";
import { Tally } from "../stats/tally.js";
import { looksOf, type Sampling, widestHeadline } from "./sampling.js";

/** A fight's odds from trials played on this thread. They are the same trials that a run of this seed begins with. */
export function sampleOdds(definition: Definition, seed: string, sampling: Sampling): SampledOdds {
  const tally = new Tally(compile(definition));
  for (const look of looksOf(sampling)) {
    tally.merge(playBatch({ definition, seed, first: tally.trials, trials: look - tally.trials }));
    if (widestHeadline(tally) <= (sampling.precision ?? 0)) break;
  }
  return oddsIn(tally, seed);
}

export function oddsIn(tally: Tally, seed: string): SampledOdds {
  const { model } = tally;
  const [wins, survival] = ["bySide", "survivalBySide"].map((table) => countedIn(tally, ({ id }) => id === table));
  return {
    exact: false,
    seed,
    trials: tally.trials,
    bySide: Object.fromEntries(
      wins.map(({ key, sums }, i) => [
        key.id,
        { ...estimateRate(sums), survival: estimateRate(survival[i].sums).rate },
      ]),
    ),
    outcomes: Object.fromEntries(model.outcomes.map(({ id }, i) => [id, tally.outcomes[i] / tally.trials])),
    policies: model.policies,
  };
}
