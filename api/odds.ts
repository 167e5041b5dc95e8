import type { Provenance } from "../reports/result.js";
import type { Scenario } from "../scenarios/scenario.js";
import { locating } from "../scenarios/validate.js";
import { refuse } from "../sim/problem.js";
import type { Odds } from "../sim/ruleset.js";
import { kindOf } from "../sim/rulesets/index.js";
import { type Block, text } from "../sim/text.js";
import { provenanceOf } from "./provenance.js";

export interface OddsResult extends Odds, Provenance {}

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
  return { result: { ...provenanceOf(scenario), ...odds }, working };
}

/** The odds of a fight between named fighters. A ruleset adds fields of its own, such as those of `TaisenOdds`. */
export function odds<Own extends Odds = Odds>(scenario: Scenario): OddsResult & Own {
  return workedOdds(scenario).result as OddsResult & Own;
}
