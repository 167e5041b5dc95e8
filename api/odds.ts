import type { Provenance } from "../reports/result.js";
import type { Scenario } from "../scenarios/scenario.js";
import { locating } from "../scenarios/validate.js";
import { refuse } from "../sim/problem.js";
import { kindOf, type RulesetOdds } from "../sim/rulesets/index.js";
import { type Block, text } from "../sim/text.js";
import { provenanceOf } from "./provenance.js";

/** A ruleset adds fields of its own. A test such as `"cases" in result` narrows the type to them. */
export type OddsResult = RulesetOdds & Provenance;

export function workedOdds(scenario: Scenario): { readonly result: OddsResult; readonly working: readonly Block[] } {
  const { definition } = scenario;
  const noOdds = text(
    `a ${definition.kind} has no exact odds. Use \`seihai run\``,
    `${definition.kind} の厳密な勝率は出せません。\`seihai run\` を使ってください`,
  );
  const { odds, working } = locating(
    scenario.locate,
    () => kindOf(definition).odds?.(definition) ?? refuse(noOdds, { path: ["kind"] }),
  );
  return { result: { ...provenanceOf(scenario), ...(odds as RulesetOdds) }, working };
}

/** The odds of a fight between named fighters. */
export function odds(scenario: Scenario): OddsResult {
  return workedOdds(scenario).result;
}
