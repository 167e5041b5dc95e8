import type { Field, Key } from "../../../ruleset.js";
import { text } from "../../../text.js";
import { Limit } from "../kernel/terms.js";

export const LIMITS = {
  camps: Limit.Camps,
  rank: 12,
  points: Limit.Points,
  amount: 99,
  seals: 9,
  skillsHeld: 12,
  skillsDefined: 520,
  roster: 500,
  classes: 24,
  places: Limit.Places,
  days: 50,
  rounds: 500,
} as const;

/** A level is its place here, from 1. */
export const LEVELS = ["E", "D", "C", "B", "A", "EX"] as const;

export const STATS = ["str", "end", "agi", "mag", "luk", "np", "soc"] as const;
export type StatId = (typeof STATS)[number];

export const STAT_FIELDS: readonly (Field & { readonly id: StatId })[] = [
  ["STR", "筋力"],
  ["END", "耐久"],
  ["AGI", "敏捷"],
  ["MAG", "魔力"],
  ["LUK", "幸運"],
  ["NP", "宝具"],
  ["SOC", "社会"],
].map(([en, ja], i) => ({ id: STATS[i], label: text(en, ja), aliases: [ja], min: 1, max: LEVELS.length }));

export const SERVANT_FIELDS = STAT_FIELDS.filter(({ id }) => id !== "soc");

/** In the order of the kernel's `Check`, each with what it may be rolled on. A character takes the best. */
export const CHECKS = [
  { id: "attack", label: text("attack", "攻撃"), stats: ["str", "agi"] },
  { id: "defence", label: text("defence", "防御"), stats: ["end", "agi"] },
  { id: "stealth", label: text("stealth", "隠密"), stats: ["agi", "mag"] },
  { id: "spirit", label: text("spirit form", "霊体化"), stats: ["mag"] },
  { id: "watch", label: text("watch", "警戒"), stats: ["luk", "mag", "rank"] },
  { id: "gather", label: text("gathering", "情報収集"), stats: ["soc", "mag", "luk"] },
  { id: "heal", label: text("healing", "回復"), stats: ["mag"] },
  { id: "support", label: text("support", "支援"), stats: ["mag"] },
  { id: "identify", label: text("identification", "正体看破"), stats: ["soc", "mag", "rank"] },
  { id: "trap", label: text("trap", "トラップ"), stats: ["rank", "agi", "mag"] },
  { id: "alarm", label: text("alarm", "警戒用トラップ"), stats: ["rank", "agi", "mag"] },
  { id: "cover-up", label: text("cover-up", "隠蔽"), stats: ["mag", "soc"] },
  { id: "telepathy", label: text("telepathy", "念話"), stats: ["mag"] },
] as const;

/** These too are in the order of the kernel's enums. */
export const GIFTS = ["magic", "heals", "sabotage", "crafts", "builds", "summons", "rides"] as const;

export const GIFT_KEYS: readonly Key[] = [
  text("magic attacks and chants", "魔術攻撃と長期詠唱"),
  text("healing", "回復行動"),
  text("traps", "トラップの設置"),
  text("making items", "道具作成"),
  text("building a territory", "陣地作成"),
  text("summoning a fake Servant", "フェイクサーヴァントの召喚"),
  text("carrying its Master", "マスターの同乗"),
].map((label, i) => ({ id: GIFTS[i], label }));

export const STATUSES = [
  { id: "poison", label: text("poison", "毒") },
  { id: "weakness", label: text("weakness", "衰弱") },
] as const;

export const WORKS: readonly Key[] = [
  { id: "item", label: text("an item", "道具作成") },
  { id: "territory", label: text("a territory", "陣地作成") },
  { id: "fake", label: text("a fake Servant", "フェイクサーヴァントの召喚") },
];

export const TRAPS: readonly Key[] = [
  { id: "damage", label: text("a damage trap", "ダメージのトラップ") },
  { id: "mixed", label: text("a mixed trap", "複合トラップ") },
  { id: "status", label: text("a status trap", "バッドステータスのトラップ") },
];

export const SEAL_USES: readonly Key[] = [
  { id: "boost", label: text("Raising a result", "達成値の増加") },
  { id: "hp", label: text("Refilling HP", "HPの全回復") },
  { id: "mp", label: text("Refilling MP", "MPの全回復") },
  { id: "teleport", label: text("Teleporting", "空間転移") },
  { id: "negate", label: text("Negating an attack", "攻撃の無効化") },
  { id: "skill", label: text("A skill or house rule", "スキル・ハウスルール") },
];
