import { refuse, unknownName } from "../problem.js";
import type { Definition, Kind, Model, Ruleset } from "../ruleset.js";
import { text } from "../text.js";
import type { KnownOdds, OddsRange } from "./taisen/exact.js";
import { taisen } from "./taisen/index.js";

export const RULESETS: readonly Ruleset[] = [taisen];

/** All that the rulesets' `odds` can give. */
export type RulesetOdds = KnownOdds | OddsRange;

export function rulesetNamed(id: string): Ruleset {
  const ids = RULESETS.map((ruleset) => ruleset.id);
  return RULESETS[ids.indexOf(id)] ?? refuse(unknownName(text("ruleset", "ルールセット"), id, ids));
}

export function kindOf(definition: Definition): Kind {
  return rulesetNamed(definition.ruleset).kinds[definition.kind];
}

export function compile(definition: Definition): Model {
  return kindOf(definition).compile(definition);
}
