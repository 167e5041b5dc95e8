import { type ClauseSpec, type SkillSpec, WRITTEN_AT } from "../../../effects/schema.js";
import { Skillbook } from "../../../effects/skillbook.js";
import { InputError, type KeyPath, refuse } from "../../../problem.js";
import type { RuleChanges } from "../../../settings.js";
import { text } from "../../../text.js";
import type { Catalogue, SkillInForce } from "../content/catalogue.js";
import type { Content } from "../content/schema.js";
import { BATTLE_SETTINGS } from "../content/settings.js";
import type { Conditions } from "../content/skill-schema.js";
import { VOCABULARY } from "../content/vocabulary.js";
import { WAR_SETTINGS } from "../content/war/settings.js";

/** Turns this game's short keys (`timing`, `cost`, `war`, a `when` of keys) into the effect machine's own. */

export const TIMINGS = ["setup", "main", "cleanup"];

const SETTINGS = { ...BATTLE_SETTINGS, ...WAR_SETTINGS };

function lowerConditions(when: Conditions): string[][] {
  const anyOf = (name: string, words: readonly string[] = []) => words.map((one) => `${name}(${JSON.stringify(one)})`);
  const bound = (test: string, limit?: number | string) => (limit === undefined ? [] : [`${test} (${limit})`]);
  return [
    anyOf("picked", when.picked),
    bound("openingChance >=", when.chanceAtLeast),
    bound("openingChance <=", when.chanceAtMost),
    anyOf("position", when.position),
    anyOf("ahead", when.ahead),
    anyOf("behind", when.behind),
    when.seat ? [when.seat === "player" ? "attacking" : "!attacking"] : [],
    anyOf("faces", when.enemyClass),
    anyOf("facesTag", when.enemyTag),
    bound("enemy.topLevel - topLevel >=", when.levelBehind),
    when.outnumbered === undefined ? [] : [`enemy.fighters ${when.outnumbered ? ">" : "<="} fighters`],
    bound("mana >=", when.manaAtLeast),
    bound("mana <=", when.manaAtMost),
    bound("seals <=", when.sealsAtMost),
  ].filter((any) => any.length > 0);
}

function checkTiming({ id, definition }: SkillInForce): void {
  const { timing, when, sealCost, effects } = definition;
  const keys = typeof when === "object" ? when : {};
  const needsPicks = (keys.picked ?? keys.chanceAtLeast ?? keys.chanceAtMost) !== undefined;
  if (timing === "setup" && needsPicks) {
    const message = text(
      "setup comes before the picks, so a setup skill cannot depend on them or on the chance. Use timing: main",
      "セットアップはパラメーター決定より前なので、使用パラメーターや勝率は条件にできません。timing: main にしてください",
    );
    refuse(message, { path: ["skills", id, "when"] });
  }
  const binding = "on" in effects ? undefined : ["forbid", "third"].find((key) => key in effects);
  if (binding && (needsPicks || timing === "main" || timing === "cleanup")) {
    const message = text(
      "this skill fires after the picks, so it cannot change them. Use timing: setup",
      "このスキルはパラメーター決定の後に発動するため、選択には干渉できません。timing: setup にしてください",
    );
    refuse(message, { path: ["skills", id, "effects", binding] });
  }
  if (timing === "always" && sealCost) {
    refuse(text("an always-on skill cannot cost seals", "常時スキルに令呪のコストは付けられません"), {
      path: ["skills", id, "sealCost"],
    });
  }
}

function lower(skill: SkillInForce, catalogue: Catalogue): SkillSpec {
  const { timing = "always", cost, sealCost, when, war, effects, modes, pay, ...rest } = skill.definition;
  checkTiming(skill);
  if (typeof when === "object")
    when.enemyClass?.forEach(
      (name, i) => void catalogue.findClass(name, ["skills", skill.id, "when", "enemyClass", i]),
    );
  const timed = (clause: ClauseSpec): ClauseSpec => ({ ...clause, on: clause.on ?? [timing] });
  const clauses: ClauseSpec[] = Array.isArray(effects)
    ? effects.map(timed)
    : Object.keys(effects).length > 0 || !modes
      ? [{ ...timed(effects), [WRITTEN_AT]: (key) => ["effects", key] }]
      : [];
  const ways = modes?.map((mode) => ({ ...mode, effects: mode.effects.map(timed) }));
  const triggers = [...clauses, ...(ways ?? []).flatMap((mode) => mode.effects)].flatMap(({ on = [] }) => on);
  const costs = { ...pay, ...(cost && { mana: cost }), ...(sealCost && { seals: sealCost }) };
  return {
    ...rest,
    optional: rest.optional ?? (triggers.some((id) => TIMINGS.includes(id)) || undefined),
    when: typeof when === "object" ? lowerConditions(when) : when,
    pay: Object.keys(costs).length > 0 ? costs : undefined,
    effects: [...clauses, ...(war ? [{ ...war, on: ["map"], [WRITTEN_AT]: (key: string) => ["war", key] }] : [])],
    modes: ways,
  };
}

/** A mistake in a cost is shown at the key that was written. */
function asWritten({ skills = {} }: Content, path: KeyPath): KeyPath {
  const [list, id, key, resource] = path;
  const short = resource === "mana" ? "cost" : resource === "seals" ? "sealCost" : undefined;
  return list === "skills" && key === "pay" && short && skills[id]?.[short] ? [list, id, short] : path;
}

export function skillbookOf(catalogue: Catalogue, content: Content, rules: RuleChanges): Skillbook {
  const context = { vocabulary: VOCABULARY, settings: SETTINGS, rules, classes: catalogue.classes };
  try {
    return new Skillbook(
      context,
      catalogue.skills.map((skill) => ({ id: skill.id, label: skill.label, spec: lower(skill, catalogue) })),
      content,
    );
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(error.problems.map((one) => ({ ...one, path: one.path && asWritten(content, one.path) })));
  }
}
