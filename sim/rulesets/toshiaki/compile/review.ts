import type { KeyPath, Problem } from "../../../problem.js";
import { text } from "../../../text.js";
import { isMaster } from "../../common/camps.js";
import { Role } from "../kernel/terms.js";
import type { Game } from "./game.js";
import type { Character, Party } from "./sheet.js";

/** What is legal to play, and yet is likely to be a slip. */

export function warnIf(isSo: boolean, path: KeyPath, en: string, ja: string): Problem[] {
  return isSo ? [{ message: text(en, ja), path }] : [];
}

/** A build over its budget is only a warning: GMs make bosses. */
function reviewBudget(game: Game, { sheet, definition: { name, sealsGivenUp }, path }: Character): Problem[] {
  const { spent, allowed } = game.budgetOf(sheet.role, sheet.stats, sheet.skills, sealsGivenUp);
  return [
    ...warnIf(
      spent > allowed,
      path,
      `${name} costs ${spent} hero points, and has ${allowed}. A seal given up (sealsGivenUp) buys more`,
      `${name}の英雄点は${spent}点で、使える${allowed}点を超えています（令呪を消費した場合は sealsGivenUp を書いてください）`,
    ),
    ...warnIf(
      Math.max(...sheet.stats) > game.kernel.highestStat(sheet.role),
      path,
      `${name} has a stat above what its role allows`,
      `${name}のステータスが上限を超えています`,
    ),
  ];
}

/** A Master in the rear never attacks. */
function reviewMasterSkills(game: Game, { sheet, definition: { name, skills = [] }, path }: Character): Problem[] {
  if (sheet.role !== Role.Master || !sheet.inRear) return [];
  return skills.flatMap((skill, i) =>
    warnIf(
      game.catalogue.skills[sheet.skills[i].index].definition.effects?.some(
        ({ on = [], of, for: whom = of ?? "self", fullDamage }) =>
          whom === "self" && !fullDamage && on.some((moment) => moment.endsWith("attack")),
      ) ?? false,
      [...path, "skills", i],
      `${skill} helps only ${name}'s own attacks. To help the Servant, it needs for: servant`,
      `${skill} は${name}自身の攻撃にしか働きません。サーヴァントに働かせるには for: servant が必要です`,
    ),
  );
}

export function reviewParty(game: Game, { characters, seals = 0 }: Party, hasBudget: boolean): Problem[] {
  const [{ definition, path }] = characters;
  const left = game.kernel.sealsAtCreation(characters.reduce((lost, { sheet }) => lost + sheet.sealsLost, 0));
  return [
    ...characters.flatMap((one) => [...(hasBudget ? reviewBudget(game, one) : []), ...reviewMasterSkills(game, one)]),
    ...warnIf(
      seals > left,
      path,
      `has ${seals} seals, and creation left it ${left}`,
      `令呪が${seals}画ありますが、作成時に残るのは${left}画です`,
    ),
    ...warnIf(
      definition.camp !== undefined && characters.every((one) => isMaster(one.definition)),
      [...path, "camp"],
      "names no Servant's camp, so this Master fights alone",
      "に該当するサーヴァントがいないため、このマスターは単独で戦います",
    ),
  ];
}
