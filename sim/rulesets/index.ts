import { refuse, unknownName } from "../problem.js";
import type { Definition, Kind, Model, Ruleset, SampledOdds } from "../ruleset.js";
import { text } from "../text.js";
import type { OddsBetween } from "./common/sampled.js";
import type { PlainOdds } from "./rolldice/exact.js";
import { rolldice } from "./rolldice/index.js";
import type { KnownOdds, OddsRange } from "./taisen/exact.js";
import { taisen } from "./taisen/index.js";
import type { DuelOdds } from "./toshiaki/exact.js";
import { toshiaki } from "./toshiaki/index.js";

export const RULESETS: readonly Ruleset[] = [taisen, toshiaki, rolldice];

/** All that the rulesets' `odds` can give. */
export type RulesetOdds = KnownOdds | OddsRange | DuelOdds | PlainOdds | SampledOdds | OddsBetween;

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
