import { workedOdds } from "../../api/odds.js";
import { type ReplayResult, replay } from "../../api/replay.js";
import type { Mapping } from "../../scenarios/document.js";
import { parseScenario, type Scenario } from "../../scenarios/scenario.js";
import type { Problem } from "../../sim/problem.js";
import type { Odds, SealChoice, WorkedOdds } from "../../sim/ruleset.js";
import { policyLabel } from "../../sim/rulesets/common/policy-labels.js";
import { rulesetNamed } from "../../sim/rulesets/index.js";
import type { Language } from "../../sim/text.js";

/** All that the page shows of a fight. It runs in a worker. */

export interface FightQuestion {
  readonly data: Mapping;
  /** The side to advise. */
  readonly viewer: number;
  readonly trial: number;
  readonly lang: Language;
}

export interface Chance {
  readonly side: string;
  /** Null where a value is unknown. */
  readonly rate: number | null;
  readonly low?: number;
  readonly high?: number;
}

export interface FightAnswer extends Pick<WorkedOdds, "working" | "line" | "detailedLine"> {
  readonly exact: boolean;
  readonly chances: readonly Chance[];
  readonly choices: readonly SealChoice[];
  /** The trials behind each choice, if they were sampled. */
  readonly choiceTrials?: number;
  readonly story?: ReplayResult;
  readonly warnings: readonly Problem[];
}

const CHOICE_TRIALS = 10_000;

function survivalOf(own: Odds["bySide"][string]): number {
  return "survival" in own ? Number(own.survival) : 0;
}

/** Where a ruleset cannot solve for seals, each of its policies plays the same trials. */
function sampledChoices(scenario: Scenario, viewer: number, side: string): SealChoice[] {
  const tried = rulesetNamed(scenario.definition.ruleset).sealPolicies.map((policy) => {
    const { result } = workedOdds(scenario.with({ set: { [`sides.${viewer}.sealPolicy`]: policy } }), {
      trials: CHOICE_TRIALS,
    });
    const own = result.bySide[side];
    return { label: policyLabel(policy), rate: own.rate ?? 0, survival: survivalOf(own) };
  });
  const best = (field: "rate" | "survival") => tried.reduce((top, one) => (one[field] > top[field] ? one : top));
  return tried.map((one) => ({
    ...one,
    bestTo: (["win", "survive"] as const).filter((aim) => one === best(aim === "win" ? "rate" : "survival")),
  }));
}

export function answerFight({ data, viewer, trial, lang }: FightQuestion): FightAnswer {
  const scenario = parseScenario(data);
  const { result, working, line, detailedLine, sealChoices } = workedOdds(scenario);
  const sides = (scenario.definition.body as { sides: { name: string }[] }).sides.map(({ name }) => name);
  const chances = sides.map((side): Chance => ({ ...result.bySide[side], side }));
  const answer = { exact: result.exact, chances, working, line, detailedLine, warnings: scenario.warnings };
  if (chances[0].rate === null) return { ...answer, choices: [] };
  const story = replay(scenario, { trial, lang });
  if (sealChoices) return { ...answer, story, choices: new Map(Object.entries(sealChoices)).get(sides[viewer]) ?? [] };
  return { ...answer, story, choices: sampledChoices(scenario, viewer, sides[viewer]), choiceTrials: CHOICE_TRIALS };
}
