import type { Problem } from "../../problem.js";
import type { Definition } from "../../ruleset.js";
import { settingReader } from "../../settings.js";
import { Catalogue } from "./content.js";
import { type BattleSetting, compileRules, type Rules } from "./rules.js";
import type { Content } from "./schema.js";
import { BATTLE_SETTINGS } from "./settings.js";
import { compileSkills } from "./skill-table.js";

/** The game as one scenario has it, and the warnings gathered while its characters are read. */
export interface Game {
  readonly setting: BattleSetting;
  readonly rules: Rules;
  readonly catalogue: Catalogue;
  readonly skills: Int32Array;
  readonly warnings: Problem[];
}

export function gameOf({ rules: changes, body }: Definition<Content>): Game {
  const catalogue = new Catalogue(body, changes);
  return {
    setting: settingReader(BATTLE_SETTINGS, changes),
    rules: compileRules(
      changes,
      catalogue.classes.map(({ chance }) => chance),
    ),
    catalogue,
    skills: compileSkills(catalogue),
    warnings: [],
  };
}
