import type { Problem } from "../../../problem.js";
import type { Definition } from "../../../ruleset.js";
import { settingReader } from "../../../settings.js";
import { Catalogue } from "../content/catalogue.js";
import type { Content } from "../content/schema.js";
import { BATTLE_SETTINGS } from "../content/settings.js";
import { type BattleSetting, compileRules, type Rules } from "./rules.js";
import { compileSkills } from "./skills.js";

/** The game as one scenario has it, and the warnings gathered while its characters are read. */
export interface Game {
  readonly setting: BattleSetting;
  readonly rules: Rules;
  readonly catalogue: Catalogue;
  readonly skills: ReturnType<typeof compileSkills>;
  readonly warnings: Problem[];
}

let latest: { readonly key: string; readonly game: Omit<Game, "warnings"> } | undefined;

/** Odds and sweeps compile many casts under the same rules, so the latest are kept. */
export function gameOf({ rules: changes, body }: Definition<Content>): Game {
  const key = JSON.stringify([changes, body.skills, body.extraClasses]);
  if (latest?.key !== key) {
    const catalogue = new Catalogue(body, changes);
    const setting = settingReader(BATTLE_SETTINGS, { ...changes });
    const skills = compileSkills(catalogue, setting("mana.perSkill"));
    latest = { key, game: { setting, rules: compileRules(changes), catalogue, skills } };
  }
  return { ...latest.game, warnings: [] };
}

/** The part of the kernel's `Scenario` that every kind has. Of the skills, only those that can turn up are packed. */
export function contentOf({ catalogue, skills }: Game, varieties: readonly { readonly skills: readonly number[] }[]) {
  const held = new Set(varieties.flatMap((variety) => variety.skills));
  return {
    skills: skills.map((skill, index) => (held.has(index) ? skill : undefined)) as typeof skills,
    classCount: catalogue.classes.length,
    classes: catalogue.classes.map(({ bonusNow, chance }) => ({ bonus: bonusNow, chance })),
  };
}
