import { text } from "../../../text.js";
import type { ClauseDefinition, SkillDefinition } from "./skill-schema.js";

type Traits = Omit<SkillDefinition, "name" | "effects">;

function skill(en: string, ja: string, traits: Traits, ...effects: ClauseDefinition[]): SkillDefinition {
  return { name: text(en, ja), ...traits, effects };
}

const ofClass = (cost: number, more: Traits = {}): Traits => ({ cost, classSkill: true, ...more });
const NP: Traits = { noblePhantasm: true };
const once = (period: "round" | "engagement" | "war", cost: number): Traits => ({
  cost,
  uses: { [period]: 1 } as Traits["uses"],
});

/** The starter skills, in the form that users write their own. */
export const CLASS_SKILLS: Readonly<Record<string, SkillDefinition>> = {
  "magic-resistance": skill(
    "Magic Resistance",
    "対魔力",
    ofClass(5),
    { heroPoints: 5 },
    { on: ["magic-defence"], modifier: 5 },
  ),
  "independent-action": skill(
    "Independent Action",
    "単独行動",
    ofClass(5, { uses: { war: 1 } }),
    { lingers: 1, ranged: true, scouts: true },
    { on: ["initiative"], modifier: 5 },
  ),
  riding: skill("Riding", "騎乗", ofClass(10), {
    on: ["turn"],
    summon: { name: text("mount", "乗騎"), str: 4, end: 3, agi: 5, mag: 3, luk: 3, mount: true },
  }),
  "territory-creation": skill(
    "Territory Creation",
    "陣地作成",
    ofClass(10),
    { builds: true },
    { on: ["magic-attack", "defence"], when: { territory: true }, modifier: 5 },
  ),
  "presence-concealment": skill(
    "Presence Concealment",
    "気配遮断",
    ofClass(10),
    { surprise: true },
    { on: ["initiative"], modifier: 5 },
  ),
  "mad-enhancement": skill(
    "Mad Enhancement",
    "狂化",
    ofClass(10),
    { sealsLost: 1 },
    { on: ["physical-attack", "magic-attack", "physical-defence", "magic-defence"], modifier: 5 },
  ),
  "self-field-defence": skill(
    "Self-Field Defence",
    "自陣防御",
    ofClass(5, { uses: { round: 1 } }),
    { maxHp: 15 },
    { on: ["targeted"], redirect: true },
  ),
  "outer-being": skill(
    "Outer Being",
    "領域外の生命",
    ofClass(5),
    { surprise: true },
    { on: ["attack", "defence"], nullifies: "class-skill" },
  ),
};

const SERVANT_SKILLS: Readonly<Record<string, SkillDefinition>> = {
  "heavy-blow": skill("Heavy Blow", "剛撃", { cost: 5 }, { on: ["physical-attack"], modifier: 4 }),
  "swift-verse": skill("Swift Verse", "早詠み", { cost: 5 }, { on: ["magic-attack"], modifier: 4 }),
  "blind-side": skill(
    "Blind Side",
    "死角取り",
    { cost: 5 },
    { on: ["surprise-attack"], modifier: 4 },
    { on: ["escape"], modifier: 2 },
  ),
  "measured-force": skill("Measured Force", "力加減", { cost: 5 }, { on: ["attack"], upTo: 3 }),
  "iron-hide": skill("Iron Hide", "鉄の肌", { cost: 5 }, { on: ["physical-defence"], modifier: 5 }),
  wariness: skill("Wariness", "用心", { cost: 5 }, { on: ["defence"], modifier: 2 }),
  "deep-roots": skill("Deep Roots", "根深き命", { cost: 3 }, { maxHp: 10 }),
  "first-light": skill("First Light", "先駆け", { cost: 3 }, { on: ["initiative"], modifier: 4 }),
  "back-door": skill("Back Door", "抜け道", { cost: 3 }, { on: ["escape"], modifier: 5 }),
  "keen-edge": skill("Keen Edge", "冴え", { cost: 5 }, { on: ["attack"], faces: 1 }),
  "second-thought": skill("Second Thought", "思い直し", once("engagement", 3), {
    on: ["attack", "defence"],
    reroll: true,
  }),
  "cold-stare": skill("Cold Stare", "凍てつく眼", { cost: 5 }, { on: ["defence"], enemyModifier: -2 }),
  "guard-breaker": skill("Guard Breaker", "構え崩し", once("engagement", 5), { on: ["attack"], nullifies: "plus" }),
  "clear-mind": skill("Clear Mind", "澄んだ心", { cost: 3 }, { immune: true }),
  "standard-bearer": skill(
    "Standard Bearer",
    "旗持ち",
    { cost: 5 },
    { on: ["targeted"], redirect: true },
    { on: ["defence"], for: "allies", modifier: 1 },
  ),
  "true-aim": skill("True Aim", "一点狙い", { cost: 4 }, { on: ["attack"], modifier: 2, ignoresRedirect: true }),
  "not-yet": skill("Not Yet", "まだ倒れぬ", once("war", 5), { on: ["lethal"], survives: 10 }),
  cornered: skill("Cornered", "窮鼠", { cost: 4 }, { on: ["attack", "defence"], when: { hpAtMost: 50 }, modifier: 3 }),
  "giant-slayer": skill(
    "Giant Slayer",
    "巨獣狩り",
    { cost: 3 },
    { on: ["attack"], when: { enemyTag: ["giant"] }, modifier: 5 },
  ),
  venom: skill("Venom", "毒刃", { cost: 5 }, { on: ["attack"], inflicts: { rounds: 2, damage: 4 } }),
  "rising-tide": skill("Rising Tide", "昂り", once("engagement", 5), {
    on: ["turn"],
    grants: { rounds: 1, stats: { str: 3, mag: 3 } },
  }),
  "paper-soldier": skill("Paper Soldier", "紙の兵", once("engagement", 5), {
    on: ["turn"],
    summon: { name: text("paper soldier", "紙の兵"), str: 2, end: 1, agi: 2, mag: 2, luk: 2 },
  }),
};

export const MASTER_SKILLS: Readonly<Record<string, SkillDefinition>> = {
  tempering: skill("Tempering", "焼き入れ", {}, { on: ["physical-attack"], for: "servant", modifier: 3 }),
  "spare-circuit": skill(
    "Spare Circuit",
    "予備回路",
    {},
    { on: ["magic-attack", "surprise-attack"], for: "servant", modifier: 3 },
  ),
  "warding-charm": skill(
    "Warding Charm",
    "守り札",
    { uses: { round: 1 } },
    { on: ["defence"], for: "servant", modifier: 2 },
  ),
  "first-aid": skill(
    "First Aid",
    "応急手当",
    { uses: { engagement: 1 } },
    { on: ["turn"], for: "servant", heal: 8, action: true },
  ),
  hex: skill(
    "Hex",
    "呪い打ち",
    { uses: { engagement: 1 } },
    { on: ["turn"], inflicts: { rounds: 1, modifier: -2 }, action: true },
  ),
};

const NOBLE_PHANTASMS: Readonly<Record<string, SkillDefinition>> = {
  "sky-splitter": skill("Sky Splitter", "天割り", NP, { on: ["attack"], modifier: 10, breaksTerritory: true }),
  "long-thunder": skill("Long Thunder", "遠雷の帳", NP, { on: ["attack"], modifier: 5, wholeRow: true }),
  "unfallen-wall": skill("Unfallen Wall", "落ちぬ城壁", NP, { on: ["defence"], modifier: 10 }),
  "stilled-hour": skill("Stilled Hour", "止まりし刻", NP, {
    on: ["attack"],
    modifier: 4,
    inflicts: { rounds: 1, stuns: true },
  }),
};

export const LIBRARY = { ...CLASS_SKILLS, ...SERVANT_SKILLS, ...MASTER_SKILLS, ...NOBLE_PHANTASMS };
