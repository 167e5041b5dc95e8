import { text } from "../../../text.js";
import type { SkillDefinition } from "./skill-schema.js";

/**
 * The starter skills, in the form that users write their own. The rules page names the seven class skills and gives
 * no skill any numbers, so every number here is an assumed setting.
 */
export const LIBRARY: Readonly<Record<string, SkillDefinition>> = {
  "magic-resistance": {
    name: text("Magic Resistance", "対魔力"),
    timing: "always",
    when: { picked: ["mag"] },
    effects: { self: { mag: 10 } },
  },
  riding: { name: text("Riding", "騎乗"), timing: "always", when: { picked: ["agi"] }, effects: { chance: 5 } },
  "independent-action": {
    name: text("Independent Action", "単独行動"),
    timing: "always",
    effects: { mana: 20, retreat: -1 },
  },
  "item-construction": {
    name: text("Item Construction", "道具作成"),
    timing: "setup",
    outside: true,
    effects: { chance: 10 },
  },
  "territory-creation": {
    name: text("Territory Creation", "陣地作成"),
    timing: "always",
    when: { seat: "gm" },
    effects: { self: { mag: 20 } },
  },
  "presence-concealment": {
    name: text("Presence Concealment", "気配遮断"),
    timing: "setup",
    when: { seat: "player" },
    effects: { chance: 25 },
    war: { strike: 10, conceals: true },
  },
  "mad-enhancement": {
    name: text("Mad Enhancement", "狂化"),
    timing: "always",
    cost: 30,
    effects: { self: { str: 10, end: 10 } },
  },

  "sixth-sense": { name: text("Sixth Sense", "虫の知らせ"), timing: "cleanup", effects: { chance: 10 } },
  "war-cry": { name: text("War Cry", "鬨の声"), timing: "setup", effects: { enemy: { str: -10, end: -5 } } },
  "mana-surge": {
    name: text("Mana Surge", "魔力奔流"),
    timing: "main",
    cost: 20,
    when: { picked: ["str", "mag"] },
    effects: { self: { str: 15, mag: 15 } },
  },
  "last-stand": {
    name: text("Last Stand", "背水の陣"),
    timing: "cleanup",
    when: { chanceAtMost: 30 },
    effects: { chance: 25 },
  },
  "giant-killer": {
    name: text("Giant Killer", "大物喰い"),
    timing: "main",
    when: { levelBehind: 5 },
    effects: { chance: 20 },
  },
  "lone-wall": {
    name: text("Lone Wall", "孤塁の守り"),
    timing: "always",
    when: { outnumbered: true },
    effects: { self: { all: 10 } },
  },
  feint: { name: text("Feint", "陽動"), timing: "setup", effects: { forbid: ["str"], chance: 5 } },
  "chosen-ground": { name: text("Chosen Ground", "地の利"), timing: "setup", cost: 30, effects: { third: "choose" } },
  "roll-the-bones": {
    name: text("Roll the Bones", "運試し"),
    timing: "setup",
    effects: { third: "luk", self: { luk: 10 } },
  },
  "life-drain": {
    name: text("Life Drain", "吸精"),
    timing: "main",
    when: { ahead: ["mag"] },
    effects: { chance: 5, mana: 30, enemyMana: -30 },
  },
  "smoke-screen": {
    name: text("Smoke Screen", "煙遁"),
    timing: "cleanup",
    outside: true,
    when: { chanceAtMost: 99 },
    effects: { retreat: -1 },
    war: { conceals: true },
  },
  "dogged-pursuit": {
    name: text("Dogged Pursuit", "追い討ち"),
    timing: "cleanup",
    when: { ahead: ["agi"] },
    effects: { chance: 5, enemyRetreat: 1 },
  },
  "covering-fire": {
    name: text("Covering Fire", "援護射撃"),
    timing: "main",
    outside: true,
    when: { position: ["sub", "outside"] },
    effects: { chance: 15 },
  },
  "battle-hymn": {
    name: text("Battle Hymn", "戦歌"),
    timing: "setup",
    outside: true,
    effects: { main: { end: 10, luk: 10 } },
  },
  "beast-hunter": {
    name: text("Beast Hunter", "獣狩り"),
    timing: "always",
    when: { enemyClass: ["berserker", "rider"] },
    effects: { chance: 20 },
  },
  unruly: {
    name: text("Unruly", "御しがたき者"),
    timing: "always",
    when: { sealsAtMost: 0 },
    effects: { chance: -20 },
  },

  "dawn-cleaver": {
    name: text("Dawn Cleaver", "暁断ち"),
    noblePhantasm: true,
    timing: "main",
    cost: 60,
    effects: { chance: 30 },
  },
  "thousand-gates": {
    name: text("Thousand Gates", "千重の城門"),
    noblePhantasm: true,
    timing: "setup",
    cost: 50,
    effects: { self: { end: 30 }, enemy: { np: -15 } },
  },
  "falling-star": {
    name: text("Falling Star", "星墜とし"),
    noblePhantasm: true,
    timing: "main",
    cost: 80,
    outside: true,
    when: { picked: ["np"] },
    effects: { chance: 55 },
  },
  "sealed-oath": {
    name: text("Sealed Oath", "封じられし誓約"),
    noblePhantasm: true,
    timing: "cleanup",
    cost: 40,
    sealCost: 1,
    uses: 1,
    when: { chanceAtMost: 50 },
    effects: { chance: 80 },
  },
};
