import { rangeOf } from "../../../effects/bytecode.js";
import type { Effect } from "../../../effects/skill.js";
import { inEachLanguage, listOf, signed, type Text, text } from "../../../text.js";
import { LIMITS, PARAMETERS, type Parameter, parameterLabel } from "./terms.js";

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

function describeEffect({ id, amount, key = text("", ""), path = [], argument = 0 }: Effect): Text[] {
  const [value] = rangeOf(amount);
  const said = (what: Text, unit = ""): Text[] => [
    inEachLanguage((language) => `${what[language]} ${signed(value)}${unit}`),
  ];
  if (id === "forbid") return [text(`the enemy may not pick ${key.en}`, `敵は${key.ja}を選べない`)];
  if (id === "third")
    return argument === PARAMETERS.length
      ? [text("chooses the third parameter", "3つ目を自分で選ぶ")]
      : [text(`makes ${key.en} the third parameter`, `3つ目を${key.ja}にする`)];
  if (!Object.hasOwn(TARGETS, id)) return value === 0 ? [] : said(NUMBERS[id][0], id === "chance" ? "%" : "");
  const parameter = path[0] as Parameter | "all";
  return parameter === "all" && argument > 0 ? [] : said(shiftedParameter(id as keyof typeof TARGETS, parameter));
}

/** The one clause of a plain skill, in a few words. */
export function describeEffects(effects: readonly Effect[]): Text {
  const order = ["self", "main", "enemy", "chance", "mana", "enemyMana", "retreat", "enemyRetreat", "forbid", "third"];
  const parts = order.flatMap((id) => effects.filter((effect) => effect.id === id).flatMap(describeEffect));
  return parts.length > 0 ? listOf(parts) : text("no effect in a fight", "戦闘中の効果なし");
}
