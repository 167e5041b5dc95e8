import { type KeyPath, quote, refuse } from "../../problem.js";
import { text } from "../../text.js";
import { agreed, campName, isMaster, type Listed, requireSeals } from "../common/camps.js";
import { known } from "../common/lookup.js";
import type { Game } from "./game.js";
import { addSkill, beginSheet, highestStat, pointsAllowed, pointsSpent, skillTotal } from "./kernel/builds.js";
import { Attack, Gift, Nothing, Role, Sheet, Skill } from "./kernel/layout.js";
import type { FighterDefinition } from "./schema.js";
import { rankValue } from "./skill-table.js";
import { ATTACKS, LIMITS, STATS } from "./terms.js";

/** Reads named characters into sheets. The game must be in force. */

export interface Character extends Listed<FighterDefinition> {
  readonly sheet: Int32Array;
}

export interface NamedCamp {
  readonly name: string;
  readonly characters: readonly Character[];
  /** As its characters state them, and as creation leaves them. */
  readonly seals: number | undefined;
  readonly fullSeals: number;
}

function writeSkills(
  { catalogue }: Game,
  sheet: Int32Array,
  { definition: { skills = [], used = {} }, path }: Listed<FighterDefinition>,
): void {
  const indices = skills.map((name, i) => catalogue.findSkill(name, [...path, "skills", i]));
  for (const [i, index] of indices.entries()) {
    if (indices.indexOf(index) < i)
      refuse(text(`${quote(skills[i])} is listed twice`, `${quote(skills[i])} が重複しています`), {
        path: [...path, "skills", i],
      });
    addSkill(sheet, index * Skill.Width);
  }
  for (const [name, times] of Object.entries(used)) {
    const index = catalogue.findSkill(name, [...path, "used", name]);
    const { uses, noblePhantasm } = catalogue.skills[index].definition;
    if (!indices.includes(index) || !(uses || noblePhantasm)) {
      refuse(
        text(
          "is not a skill of this character with limited uses",
          "はこのキャラクターの回数制限つきスキルではありません",
        ),
        { path: [...path, "used", name] },
      );
    }
    const [most = 1] = Object.values(uses ?? {});
    if (times > most)
      refuse(text(`is above its ${most} uses`, `が使用回数（${most}回）を超えています`), {
        path: [...path, "used", name],
      });
    sheet[Sheet.Used + indices.indexOf(index)] = times;
  }
}

function maySurprise(game: Game, sheet: Int32Array): boolean {
  return sheet
    .subarray(Sheet.Skills, Sheet.Skills + sheet[Sheet.SkillCount])
    .some((skill) => game.table.skills[skill + Skill.Gifts] & Gift.Surprise);
}

function readCharacter(game: Game, one: Listed<FighterDefinition>): Character {
  const { definition, path } = one;
  const at = (key: string): KeyPath => [...path, key];
  const sheet = new Int32Array(Sheet.Width);
  if (isMaster(definition)) {
    for (const key of ["class", "spirit"] as const) {
      if (definition[key] !== undefined)
        refuse(text("is for Servants, and this is a Master", "はサーヴァント専用で、マスターには書けません"), {
          path: at(key),
        });
    }
    beginSheet(sheet, Role.Master, Nothing.None);
  } else beginSheet(sheet, Role.Servant, game.catalogue.findClass(known(definition.class, at("class")), at("class")));
  sheet.set(
    STATS.map((stat) => rankValue(game.rules, known(definition[stat], at(stat)))),
    Sheet.Stats,
  );
  sheet[Sheet.MaxHp] = definition.maxHp ?? 0;
  sheet[Sheet.Hp] = definition.hp === undefined ? 0 : known(definition.hp, at("hp"));
  sheet[Sheet.Tags] = game.catalogue.tagBits(definition.tags);
  sheet[Sheet.Attack] = ATTACKS.findIndex(({ id }) => id === definition.attack);
  sheet[Sheet.InSpirit] = +(definition.spirit ?? false);
  if (definition.row) sheet[Sheet.InRear] = +(definition.row === "rear");
  writeSkills(game, sheet, one);
  if (definition.maxHp !== undefined && sheet[Sheet.Hp] > definition.maxHp) {
    refuse(text(`is above maxHp, ${definition.maxHp}`, `が maxHp（${definition.maxHp}）を超えています`), {
      path: at("hp"),
    });
  }
  if (sheet[Sheet.Attack] === Attack.Surprise && !maySurprise(game, sheet)) {
    const message = text(
      "a surprise attack needs presence-concealment, or a skill like it",
      "奇襲攻撃には気配遮断（presence-concealment）か、それに類するスキルが必要です",
    );
    refuse(message, { path: at("attack") });
  }
  return { ...one, sheet };
}

/** A build over its budget is only a warning: GMs make bosses. */
function checkBudget({ warnings }: Game, { sheet, definition: { name, sealsGivenUp = 0 }, path }: Character): void {
  const [spent, allowed] = [pointsSpent(sheet), pointsAllowed(sheet, sealsGivenUp)];
  if (spent > allowed) {
    const message = text(
      `${name} costs ${spent} hero points, and has ${allowed}. A seal given up (sealsGivenUp) buys more`,
      `${name}の英雄点は${spent}点で、使える${allowed}点を超えています（令呪を消費した場合は sealsGivenUp を書いてください）`,
    );
    warnings.push({ message, path });
  }
  if (sheet.subarray(Sheet.Stats, Sheet.SkillCount).some((value) => value > highestStat(sheet[Sheet.Role]))) {
    warnings.push({
      message: text(`${name} has a stat above what its role allows`, `${name}のステータスが上限を超えています`),
      path,
    });
  }
}

/** A Master's skill that helps only the Master's own attacks is nearly always a slip. */
function checkMasterSkills(
  { catalogue, warnings }: Game,
  { sheet, definition: { name, skills = [] }, path }: Character,
): void {
  if (sheet[Sheet.Role] !== Role.Master || !sheet[Sheet.InRear]) return;
  for (const [i, skill] of skills.entries()) {
    const { effects } = catalogue.skills[catalogue.findSkill(skill, path)].definition;
    if (
      !effects.some(
        ({ on = [], for: whom = "self" }) => whom === "self" && on.some((moment) => moment.endsWith("attack")),
      )
    )
      continue;
    const message = text(
      `${skill} helps only ${name}'s own attacks. To help the Servant, it needs for: servant`,
      `${skill} は${name}自身の攻撃にしか働きません。サーヴァントに働かせるには for: servant が必要です`,
    );
    warnings.push({ message, path: [...path, "skills", i] });
  }
}

/** Seals given up at creation, or lost to a skill, are gone from the start. */
export function sealsAtCreation(most: number, sheet: Int32Array, givenUp: number): number {
  return Math.max(0, most - givenUp - skillTotal(sheet, Skill.SealsLost));
}

export function readCamp(game: Game, members: readonly Listed<FighterDefinition>[], isNpc: boolean): NamedCamp {
  if (members.length > LIMITS.campSize) {
    refuse(
      text(`a camp has at most ${LIMITS.campSize} characters`, `1陣営のキャラクターは${LIMITS.campSize}人までです`),
      { path: members[LIMITS.campSize].path },
    );
  }
  const characters = members.map((one) => readCharacter(game, one));
  let fullSeals = game.rules["seals.max"];
  for (const character of characters) {
    const { sheet, definition, path } = character;
    if (!isNpc) checkBudget(game, character);
    checkMasterSkills(game, character);
    requireSeals(game, definition.seals, [...path, "seals"]);
    requireSeals(game, definition.sealsGivenUp, [...path, "sealsGivenUp"]);
    fullSeals = sealsAtCreation(fullSeals, sheet, definition.sealsGivenUp ?? 0);
  }
  const seals = agreed(members, "seals");
  const [{ definition, path }] = members;
  if (seals !== undefined && seals > fullSeals) {
    const message = text(
      `has ${seals} seals, and creation left it ${fullSeals}`,
      `令呪が${seals}画ありますが、作成時に残るのは${fullSeals}画です`,
    );
    game.warnings.push({ message, path });
  }
  if (definition.camp !== undefined && members.every((one) => isMaster(one.definition))) {
    const message = text(
      "names no Servant's camp, so this Master fights alone",
      "に該当するサーヴァントがいないため、このマスターは単独で戦います",
    );
    game.warnings.push({ message, path: [...path, "camp"] });
  }
  return { name: campName(members), characters, seals, fullSeals };
}
