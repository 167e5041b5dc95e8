import { fold, type KeyPath, quote, refuse } from "../../problem.js";
import type { Key } from "../../ruleset.js";
import { toText } from "../../schema.js";
import { type RuleChanges, type Setting, type Settings, whole } from "../../settings.js";
import { text } from "../../text.js";
import { finder, mapNumbers } from "../shared/lookup.js";
import { LIBRARY } from "./library.js";
import type { Content } from "./schema.js";
import type { SkillDefinition } from "./skill-schema.js";
import { describeSkillNumber } from "./skill-text.js";
import { BUILT_IN_CLASSES, LIMITS, PARAMETERS, parameterLabel, SEVEN_CLASSES, type ServantClass } from "./terms.js";
import { traitSettings } from "./war/traits.js";

/** The classes and skills of a scenario: ours and its own, with the settings that their numbers give rise to. */

const SIGNED: [number, number] = [-LIMITS.effect, LIMITS.effect];

function classesOf(content: Content): ServantClass[] {
  const extras = Object.entries(content.extraClasses ?? {}).map(([id, { name, bonus = {}, skills = [] }]) => ({
    id,
    label: toText(name ?? id),
    bonus,
    skills,
  }));
  return [...BUILT_IN_CLASSES, ...extras];
}

export function classSettings(content: Content): Settings {
  const settings: Record<string, Setting> = {};
  for (const servantClass of classesOf(content)) {
    const { id, label, bonus } = servantClass;
    const origin = SEVEN_CLASSES.includes(servantClass) ? "printed" : "assumed";
    for (const parameter of PARAMETERS) {
      const { en, ja } = parameterLabel(parameter);
      const meaning = text(`${label.en}'s bonus to ${en}`, `${label.ja}の【${ja}】へのクラス補正`);
      settings[`classes.${id}.bonus.${parameter}`] = whole(bonus[parameter] ?? 0, SIGNED, origin, meaning);
    }
    const meaning = text(`Chance added when the main is ${label.en}`, `メインが${label.ja}のときの勝率補正`);
    settings[`classes.${id}.chance`] = whole(0, SIGNED, origin, meaning);
  }
  return settings;
}

export function classTraitSettings(content: Content): Settings {
  const each = classesOf(content).map(({ id, label }) => traitSettings(id, label, content.extraClasses?.[id]?.traits));
  return Object.assign({}, ...each);
}

function librarySkills(content: Content): [string, SkillDefinition][] {
  return Object.entries(LIBRARY).filter(([id]) => !Object.hasOwn(content.skills ?? {}, id));
}

export function skillSettings(content: Content): Settings {
  const settings: Record<string, Setting> = {};
  for (const [id, skill] of librarySkills(content)) {
    mapNumbers(skill, `skills.${id}`, (path, value) => {
      const { meaning, range } = describeSkillNumber(toText(skill.name ?? id), path.split(".").slice(2));
      settings[path] = whole(value, range, "assumed", meaning);
      return value;
    });
  }
  return settings;
}

export interface ClassInForce extends ServantClass {
  /** By parameter, the bonus after changed settings. */
  readonly bonusNow: readonly number[];
  readonly chance: number;
}

export interface SkillInForce extends Key {
  readonly definition: SkillDefinition;
}

function checkExtraClasses(content: Content): void {
  const ids = Object.keys(content.extraClasses ?? {});
  if (ids.length > LIMITS.extraClasses) {
    const limit = LIMITS.extraClasses;
    refuse(text(`at most ${limit} classes can be added`, `追加できるクラスは${limit}個までです`), {
      path: ["extraClasses"],
    });
  }
  const taken = new Set(BUILT_IN_CLASSES.map(({ id }) => id));
  for (const id of ids) {
    if (taken.has(fold(id))) {
      const message = text(
        `the class ${quote(id)} exists already. Change its numbers under rules.classes`,
        `クラス ${quote(id)} はすでにあります。数値は rules.classes で変更してください`,
      );
      refuse(message, { path: ["extraClasses", id] });
    }
    taken.add(fold(id));
  }
}

export class Catalogue {
  readonly classes: readonly ClassInForce[];
  readonly skills: readonly SkillInForce[];
  /** Each gives an index into the list above, or refuses the key at `path`. */
  readonly findClass: (spelling: string, path: KeyPath) => number;
  readonly findSkill: (spelling: string, path: KeyPath) => number;
  /** Those that some skill looks for. */
  readonly tags: readonly string[];

  constructor(content: Content, changes: RuleChanges) {
    checkExtraClasses(content);
    const changed = (path: string, value: number): number => Number(changes[path] ?? value);
    this.classes = classesOf(content).map((servantClass) => ({
      ...servantClass,
      bonusNow: PARAMETERS.map((parameter) =>
        changed(`classes.${servantClass.id}.bonus.${parameter}`, servantClass.bonus[parameter] ?? 0),
      ),
      chance: changed(`classes.${servantClass.id}.chance`, 0),
    }));
    const library = librarySkills(content).map(
      ([id, skill]) => [id, mapNumbers(skill, `skills.${id}`, changed)] as const,
    );
    this.skills = [...library, ...Object.entries(content.skills ?? {})].map(([id, definition]) => ({
      id,
      label: toText(definition.name ?? (Object.hasOwn(LIBRARY, id) ? LIBRARY[id].name : id) ?? id),
      definition,
    }));
    this.findClass = finder(text("class", "クラス"), this.classes);
    this.findSkill = finder(text("skill", "スキル"), this.skills);
    this.tags = [...new Set(this.skills.flatMap(({ definition }) => definition.when?.enemyTag ?? []).map(fold))];
    if (this.skills.length > LIMITS.skillsDefined || this.tags.length > LIMITS.tags) {
      const message = text(
        `at most ${LIMITS.skillsDefined} skills can be defined, and they can look for at most ${LIMITS.tags} tags`,
        `定義できるスキルは${LIMITS.skillsDefined}個まで、参照できるタグは${LIMITS.tags}種類までです`,
      );
      refuse(message, { path: ["skills"] });
    }
  }

  /** A bit for each tag that some skill looks for. */
  tagBits(tags: readonly string[] = []): number {
    return tags
      .map((tag) => this.tags.indexOf(fold(tag)))
      .reduce((bits, bit) => (bit < 0 ? bits : bits | (1 << bit)), 0);
  }

  classSkills(classIndex: number): number[] {
    const { id, skills } = this.classes[classIndex];
    return skills.map((skill, i) => this.findSkill(skill, ["extraClasses", id, "skills", i]));
  }
}
