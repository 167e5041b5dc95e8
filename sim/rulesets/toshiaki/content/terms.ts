import { EffectLimit } from "../../../effects/kernel/terms.js";
import type { Field, Key } from "../../../ruleset.js";
import { text } from "../../../text.js";
import { CLASS_KEYS } from "../../common/classes.js";
import { Limit, SKILLS_HELD } from "../kernel/terms.js";

export const LIMITS = {
  camps: Limit.Camps,
  /** Those listed, drawn or generated. Summons fill the rest of the 31 places. */
  characters: Limit.Camps * Limit.CampSize,
  campSize: Limit.CampSize,
  stat: Limit.Stat,
  hp: 9999,
  modifier: 99,
  dice: Limit.Dice,
  seals: 9,
  uses: 99,
  skillsHeld: SKILLS_HELD,
  skillsDefined: 500,
  clauses: EffectLimit.Clauses,
  items: Limit.Items,
  classes: 31,
  tags: 31,
  roster: 500,
  engagements: 100,
  areas: Limit.Areas,
  days: 100,
} as const;

export const STATS = ["str", "end", "agi", "mag", "luk"] as const;
export type StatId = (typeof STATS)[number];

export const STAT_FIELDS: readonly Field[] = [
  ["STR", "筋力", "strength"],
  ["END", "耐久", "endurance"],
  ["AGI", "敏捷", "agility"],
  ["MAG", "魔力", "magic"],
  ["LUK", "幸運", "luck"],
].map(([en, ja, long], i) => ({
  id: STATS[i],
  label: text(en, ja),
  aliases: [ja, ja === "幸運" ? "運" : ja[0], long],
  min: 1,
  max: LIMITS.stat,
}));

export const RANKS = ["E", "E+", "D", "D+", "C", "C+", "B", "B+", "A", "A+", "A++", "EX"] as const;

/** Each with the id of its class skill. */
export const CLASSES: readonly (Key & { readonly skill?: string })[] = [
  ...CLASS_KEYS.map((key, i) => ({
    ...key,
    skill: [
      "magic-resistance",
      "independent-action",
      "magic-resistance",
      "riding",
      "territory-creation",
      "presence-concealment",
      "mad-enhancement",
    ][i],
  })),
  { id: "shielder", label: text("Shielder", "シールダー"), skill: "self-field-defence" },
  { id: "foreigner", label: text("Foreigner", "フォーリナー"), skill: "outer-being" },
  { id: "ruler", label: text("Ruler", "ルーラー"), skill: "magic-resistance" },
  { id: "avenger", label: text("Avenger", "アヴェンジャー") },
];

/** These lists are in the order of the kernel's enums. */
export const ATTACKS = [
  { id: "physical", label: text("physical", "物理") },
  { id: "magic", label: text("magic", "魔術") },
  { id: "surprise", label: text("surprise", "奇襲") },
] as const;

export const CHECKS: readonly Key[] = [
  ...ATTACKS.map(({ id, label }) => ({ id: `${id}-attack`, label: text(`${label.en} attack`, `${label.ja}攻撃`) })),
  ...ATTACKS.map(({ id, label }) => ({ id: `${id}-defence`, label: text(`${label.en} defence`, `${label.ja}防御`) })),
  { id: "initiative", label: text("initiative", "先手判定") },
  { id: "escape", label: text("escape", "逃走判定") },
];

export const SEAL_USES: readonly Key[] = [
  { id: "reroll", label: text("A reroll", "振り直し") },
  { id: "modifier", label: text("A modifier", "補正値") },
  { id: "faces", label: text("Larger dice", "面数の増加") },
  { id: "redirect", label: text("Redirecting an attack", "攻撃対象の変更") },
  { id: "row", label: text("Changing row", "前衛・後衛の移動") },
  { id: "heal", label: text("Healing", "回復") },
  { id: "restore", label: text("Restoring a Noble Phantasm", "宝具の回数回復") },
  { id: "leave", label: text("Leaving an encounter", "遭遇からの離脱") },
  { id: "skill", label: text("Paying for a skill", "スキルのコスト") },
];
