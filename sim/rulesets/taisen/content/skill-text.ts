import { inEachLanguage, listOf, signed, type Text, text } from "../../../text.js";
import type { SkillDefinition } from "./skill-schema.js";
import { LIMITS, type Parameter, parameterLabel } from "./terms.js";

/** Skills in words. */

type Range = [number, number];
const SIGNED: Range = [-LIMITS.effect, LIMITS.effect];
const SEAL_SHIFT: Range = [-LIMITS.seals, LIMITS.seals];

const NUMBERS: Readonly<Record<string, readonly [Text, Range]>> = {
  cost: [text("mana cost", "消費魔力"), [0, LIMITS.effect]],
  sealCost: [text("cost in seals", "必要な令呪"), [0, LIMITS.seals]],
  uses: [text("uses in a war", "使用回数"), [1, LIMITS.items]],
  chanceAtMost: [text("highest chance at which it fires", "発動する勝率の上限"), [0, 100]],
  levelBehind: [text("level gap that it needs", "発動に必要なレベル差"), [1, LIMITS.level]],
  sealsAtMost: [text("most seals at which it applies", "発動する令呪の残数の上限"), [0, LIMITS.seals]],
  chance: [text("chance", "勝率"), SIGNED],
  strike: [text("chance added to a strike", "暗殺への補正"), SIGNED],
  mana: [text("own mana", "自身の魔力"), SIGNED],
  enemyMana: [text("enemy main's mana", "敵メインの魔力"), SIGNED],
  retreat: [text("seals to retreat", "撤退に必要な令呪"), SEAL_SHIFT],
  enemyRetreat: [text("enemy's seals to retreat", "敵の撤退に必要な令呪"), SEAL_SHIFT],
};

const TARGETS = {
  self: text("own", "自身の"),
  main: text("own main's", "味方メインの"),
  enemy: text("enemy main's", "敵メインの"),
};

function shiftedParameter(target: keyof typeof TARGETS, parameter: Parameter | "all"): Text {
  const label = parameter === "all" ? text("parameters", "全パラメーター") : parameterLabel(parameter);
  return text(`${TARGETS[target].en} ${label.en}`, `${TARGETS[target].ja}${label.ja}`);
}

/** The meaning and range of a number in a library skill, given the keys that lead to it. */
export function describeSkillNumber(skill: Text, keys: readonly string[]): { meaning: Text; range: Range } {
  const [what, range] =
    keys.length === 3
      ? [shiftedParameter(keys[1] as keyof typeof TARGETS, keys[2] as Parameter | "all"), SIGNED]
      : NUMBERS[keys[keys.length - 1]];
  return { meaning: text(`${skill.en}: ${what.en}`, `${skill.ja}：${what.ja}`), range };
}

export function describeEffects({ effects }: SkillDefinition): Text {
  const parts: Text[] = [];
  const add = (what: Text, amount: string): number =>
    parts.push(inEachLanguage((language) => `${what[language]} ${amount}`));
  for (const target of ["self", "main", "enemy"] as const) {
    for (const [parameter, amount] of Object.entries(effects[target] ?? {})) {
      add(shiftedParameter(target, parameter as Parameter | "all"), signed(amount));
    }
  }
  for (const key of ["chance", "mana", "enemyMana", "retreat", "enemyRetreat"] as const) {
    const amount = effects[key];
    if (amount) add(NUMBERS[key][0], signed(amount) + (key === "chance" ? "%" : ""));
  }
  if (effects.forbid) {
    const { en, ja } = listOf(effects.forbid.map(parameterLabel));
    parts.push(text(`the enemy may not pick ${en}`, `敵は${ja}を選べない`));
  }
  if (effects.third === "choose") parts.push(text("chooses the third parameter", "3つ目を自分で選ぶ"));
  else if (effects.third) {
    const { en, ja } = parameterLabel(effects.third);
    parts.push(text(`makes ${en} the third parameter`, `3つ目を${ja}にする`));
  }
  return parts.length > 0 ? listOf(parts) : text("no effect in a fight", "戦闘中の効果なし");
}
