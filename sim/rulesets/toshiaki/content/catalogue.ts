import { refuse } from "../../../problem.js";
import type { Key } from "../../../ruleset.js";
import { type RuleChanges, type Settings, whole } from "../../../settings.js";
import { text } from "../../../text.js";
import { CLASS_KEYS } from "../../common/classes.js";
import { classesWith } from "../../common/extra-classes.js";
import { type Resolved, resolveSkills, starterSettings } from "../../common/library.js";
import { type Finder, finder } from "../../common/lookup.js";
import { LIBRARY } from "./library.js";
import type { Body } from "./schema.js";
import type { SkillDefinition } from "./skill-schema.js";
import { CLASSES, LIMITS, STAT_FIELDS } from "./terms.js";

/** The skills of a scenario, ours and its own, and the settings that our numbers give rise to. */

type Content = Pick<Body, "skills" | "extraClasses">;

const SIGNED: [number, number] = [-LIMITS.modifier, LIMITS.modifier];
const COUNT: [number, number] = [1, LIMITS.stat];

/** The numbers that the rulebook or players' sheets give. */
const SOURCED =
  /^skills\.((magic-resistance|mad-enhancement|presence-concealment|sky-splitter)\.|independent-action\.cost)/;

/** By a number's key, what it is and its range. Any other key is a stat. */
const NUMBERS: Readonly<Record<string, readonly [en: string, ja: string, range: [number, number]]>> = {
  cost: ["hero points that it costs", "英雄点のコスト", [0, 99]],
  war: ["uses in a war", "戦争中の使用回数", COUNT],
  engagement: ["uses in an engagement", "1交戦の使用回数", COUNT],
  round: ["uses in a round", "1巡の使用回数", COUNT],
  modifier: ["modifier", "補正値", SIGNED],
  upTo: ["most of its optional modifier", "任意の補正値の上限", [0, LIMITS.modifier]],
  enemyModifier: ["modifier to the enemy", "相手への補正値", [-LIMITS.modifier, 0]],
  faces: ["faces added", "面数の増加", [-8, 8]],
  hpAtMost: ["most HP, in percent, at which it works", "発動するHPの上限（％）", [0, 100]],
  heal: ["HP healed", "回復量", [1, LIMITS.hp]],
  survives: ["HP that it leaves", "耐えた後のHP", [1, LIMITS.hp]],
  damage: ["damage each turn", "手番ごとのダメージ", [0, LIMITS.hp]],
  rounds: ["rounds that it lasts", "持続する巡の数", COUNT],
  maxHp: ["HP added", "最大HPの増加", [0, LIMITS.hp]],
  heroPoints: ["hero points added", "得られる英雄点", [0, 99]],
  sealsLost: ["seals lost", "失う令呪", [0, LIMITS.seals]],
  lingers: ["engagements that it lasts without a Master", "マスターなしで残れる交戦の数", [0, 9]],
};

/** What a clause says besides its numbers, as a scenario would write it. */
function wordsOf(data: object): string[] {
  return Object.entries(data).flatMap(([key, value]) => {
    if (typeof value === "number" || key === "name") return [];
    if (value === true) return key;
    return typeof value === "object" && !Array.isArray(value) ? [key, ...wordsOf(value)] : `${key}: ${value}`;
  });
}

/** The clause that a number belongs to. A skill's other rows show those of its clauses that have no number. */
function clauseAt({ effects = [] }: SkillDefinition, path: string): string {
  const [, index] = /\.effects\.(\d+)/.exec(path) ?? [];
  const shown = index ? [effects[Number(index)]] : effects.filter((clause) => !/\d/.test(JSON.stringify(clause)));
  const words = shown.flatMap(wordsOf).join("; ");
  return words && ` (${words})`;
}

export function skillSettings(content: Content): Settings {
  return starterSettings(LIBRARY, content.skills, ({ label, definition }, path, value) => {
    const key = path.slice(path.lastIndexOf(".") + 1);
    const [en, ja, range] = NUMBERS[key] ?? [
      key.toUpperCase(),
      STAT_FIELDS.find((stat) => stat.id === key)?.label.ja ?? key,
      COUNT,
    ];
    const clause = clauseAt(definition, path);
    return whole(
      value,
      range,
      SOURCED.test(path) ? "sourced" : "assumed",
      text(`${label.en}: ${en}${clause}`, `${label.ja}：${ja}${clause}`),
    );
  });
}

export type SkillInForce = Resolved<SkillDefinition>;

export class Catalogue {
  readonly skills: readonly SkillInForce[];
  readonly findSkill: Finder;
  /** Ours, and then the scenario's. */
  readonly classes: readonly Key[];
  readonly findClass: Finder;
  /** By class, the indexes of its skills. */
  readonly classSkills: readonly (readonly number[])[];

  constructor({ skills, extraClasses = {} }: Content, changes: RuleChanges) {
    this.skills = resolveSkills(LIBRARY, skills, changes);
    const most = LIMITS.skillsDefined;
    if (this.skills.length > most)
      refuse(text(`at most ${most} can be defined`, `定義できるのは${most}個までです`), { path: ["skills"] });
    const taken = CLASSES.find(({ id }) => Object.hasOwn(extraClasses, id));
    if (taken)
      refuse(text("is one of our classes already", "は同梱のクラスと同じ名前です"), {
        path: ["extraClasses", taken.id],
      });
    this.findSkill = finder(text("skill", "スキル"), this.skills);
    this.classes = [...CLASSES, ...classesWith(extraClasses).slice(CLASS_KEYS.length)];
    this.findClass = finder(text("class", "クラス"), this.classes);
    this.classSkills = this.classes.map(({ id }, index) => {
      const names = index < CLASSES.length ? [CLASSES[index].skill ?? []].flat() : (extraClasses[id].skills ?? []);
      return [...new Set(names.map((name, i) => this.findSkill(name, ["extraClasses", id, "skills", i])))];
    });
  }
}
