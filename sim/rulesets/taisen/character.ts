import { fold, isNearMiss, type KeyPath, quote, refuse } from "../../problem.js";
import { text } from "../../text.js";
import { isMaster } from "../common/camps.js";
import { MASTER } from "../common/classes.js";
import { known } from "../common/lookup.js";
import type { Game } from "./game.js";
import { Nothing, Sheet } from "./kernel/layout.js";
import { learn, Skill } from "./kernel/skill-row.js";
import { type FighterDefinition, RANK } from "./schema.js";
import { PARAMETERS, type Parameter, parameterLabel } from "./terms.js";

/** A named character, read into the sheet that the kernel uses. */
export interface Character {
  readonly definition: FighterDefinition;
  readonly path: KeyPath;
  readonly sheet: Int32Array;
}

export function rankValue({ setting }: Pick<Game, "setting">, rank: string): number {
  const [, letter, marks] = RANK.exec(rank) ?? [];
  const base = setting(`ranks.${letter as "EX" | "A" | "B" | "C" | "D" | "E"}`);
  return Math.max(0, base + setting("ranks.plus") * (marks === "-" ? -1 : marks.length));
}

/** Those who stay outside the fight need no numbers, and a Master has no NP unless given one. */
export function writtenValue(
  game: Game,
  definition: FighterDefinition,
  parameter: Parameter,
  path: KeyPath,
  fights: boolean,
): number {
  const optional = !fights || (isMaster(definition) && parameter === "np");
  const value = known(definition[parameter] === undefined && optional ? 0 : definition[parameter], [
    ...path,
    parameter,
  ]);
  return typeof value === "number" ? value : rankValue(game, value);
}

function classOf(game: Game, definition: FighterDefinition, path: KeyPath): number {
  if ([MASTER.en, MASTER.ja].map(fold).includes(fold(definition.class ?? ""))) {
    refuse(
      text(
        "a Master has no class. Write role: master",
        "マスターはクラスではありません。role: master と書いてください",
      ),
      { path: [...path, "class"] },
    );
  }
  if (!isMaster(definition))
    return game.catalogue.findClass(known(definition.class, [...path, "class"]), [...path, "class"]);
  for (const key of ["class", "classBonus", "mana"] as const) {
    if (definition[key] !== undefined)
      refuse(text("is for Servants, and this is a Master", "はサーヴァント専用で、マスターには書けません"), {
        path: [...path, key],
      });
  }
  return Nothing.None;
}

function warnOverBudget(
  { setting, warnings }: Game,
  { name }: FighterDefinition,
  level: number,
  bought: number[],
  path: KeyPath,
): void {
  const total = bought.reduce((sum, value) => sum + value);
  const budget = setting("build.points") + setting("build.perLevel") * level;
  const cap = setting("build.cap");
  if (total > budget) {
    const message = text(
      `${name} has ${total} points before the class bonus, over the assumed budget of ${budget} (build.points)`,
      `${name}のクラス補正前の合計は${total}点で、想定の配分点${budget}（build.points）を超えています`,
    );
    warnings.push({ message, path });
  }
  for (const parameter of PARAMETERS.filter((_, i) => bought[i] > cap)) {
    const { en, ja } = parameterLabel(parameter);
    const message = text(
      `${name}'s ${en} is over the cap of ${cap} (build.cap)`,
      `${name}の【${ja}】が上限${cap}（build.cap）を超えています`,
    );
    warnings.push({ message, path: [...path, parameter] });
  }
}

function warnOfMisspeltTags({ catalogue, warnings }: Game, { tags = [] }: FighterDefinition, path: KeyPath): void {
  for (const tag of tags.filter((one) => catalogue.tagBits([one]) === 0)) {
    const meant = catalogue.tags.find((wanted) => isNearMiss(tag, wanted));
    const message = text(
      `no skill looks for the tag ${quote(tag)}. Did you mean "${meant}"?`,
      `タグ ${quote(tag)} を参照するスキルはありません。"${meant}" のことですか？`,
    );
    if (meant) warnings.push({ message, path: [...path, "tags"] });
  }
}

function writeSkills(
  game: Game,
  sheet: Int32Array,
  { skills = [], used = {} }: FighterDefinition,
  path: KeyPath,
): void {
  const rows = skills.map((name, i) => game.catalogue.findSkill(name, [...path, "skills", i]) * Skill.Width);
  for (const [i, row] of rows.entries()) {
    if (!learn(sheet, 0, game.skills, row)) {
      refuse(text(`${quote(skills[i])} is listed twice`, `${quote(skills[i])} が重複しています`), {
        path: [...path, "skills", i],
      });
    }
  }
  for (const [name, times] of Object.entries(used)) {
    const row = game.catalogue.findSkill(name, [...path, "used", name]) * Skill.Width;
    const uses = game.skills[row + Skill.Uses];
    if (!rows.includes(row) || uses === 0) {
      const message = text(
        "is not a skill of this character with limited uses",
        "はこのキャラクターの回数制限つきスキルではありません",
      );
      refuse(message, { path: [...path, "used", name] });
    }
    if (times >= uses) sheet[Sheet.Exhausted] |= 1 << rows.indexOf(row);
  }
}

function writeMana(
  game: Game,
  sheet: Int32Array,
  definition: FighterDefinition,
  path: KeyPath,
  masterMag: number,
): void {
  const cap = game.setting("mana.cap") + masterMag + sheet[Sheet.Level];
  const mana = definition.mana === undefined ? cap : known(definition.mana, [...path, "mana"]);
  if (mana <= game.rules.vanishAt) {
    const message = text(
      `a Servant at ${game.rules.vanishAt} mana has vanished already (mana.vanishAt)`,
      `魔力${game.rules.vanishAt}以下のサーヴァントはすでに消滅しています（mana.vanishAt）`,
    );
    refuse(message, { path: [...path, "mana"] });
  }
  sheet[Sheet.Mana] = mana;
  // A sheet with more mana than we reckon has a stronger Master than we were told of.
  sheet[Sheet.ManaCap] = Math.max(cap, mana);
}

export interface Placement {
  readonly path: KeyPath;
  readonly fights: boolean;
  readonly masterMag: number;
}

export function readCharacter(
  game: Game,
  definition: FighterDefinition,
  { path, fights, masterMag }: Placement,
): Character {
  const sheet = new Int32Array(Sheet.Width);
  const classIndex = classOf(game, definition, path);
  const servantClass = game.catalogue.classes[classIndex];
  const included = definition.classBonus === "add" ? {} : (servantClass?.bonus ?? {});
  const bought = PARAMETERS.map(
    (parameter) => writtenValue(game, definition, parameter, path, fights) - (included[parameter] ?? 0),
  );
  sheet.set(
    bought.map((value, i) => Math.max(0, value + (servantClass?.bonusNow[i] ?? 0))),
    Sheet.Parameters,
  );
  const needsLevel = fights || !isMaster(definition);
  sheet[Sheet.Level] = known(definition.level === undefined && !needsLevel ? 1 : definition.level, [...path, "level"]);
  sheet[Sheet.Class] = classIndex;
  sheet[Sheet.Tags] = game.catalogue.tagBits(definition.tags);
  warnOfMisspeltTags(game, definition, path);
  if (servantClass) writeMana(game, sheet, definition, path, masterMag);
  writeSkills(game, sheet, definition, path);
  if (fights) warnOverBudget(game, definition, sheet[Sheet.Level], bought, path);
  return { definition, path, sheet };
}

/** The skills on a sheet, as indices into the catalogue. */
export function skillsOn(sheets: Int32Array, sheet: number): number[] {
  const start = sheet + Sheet.Skills;
  return Array.from(sheets.subarray(start, start + sheets[sheet + Sheet.SkillCount]), (row) => row / Skill.Width);
}
