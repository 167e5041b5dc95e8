import type { KeyPath } from "../../problem.js";
import type { Dice } from "../../random/dice.js";
import { text } from "../../text.js";
import { requireSeals } from "../common/camps.js";
import { SEVEN_CLASS_IDS } from "../common/classes.js";
import { ClassDealer, type Dealer, type Deck } from "../common/deck.js";
import { type NamedCamp, sealsAtCreation } from "./character.js";
import type { Game } from "./game.js";
import type { Handicap } from "./handicap.js";
import { addSkill, beginSheet, buySkills, buyStats, pointsAllowed, pointsSpent } from "./kernel/builds.js";
import { Nothing, Role, Sheet, Skill } from "./kernel/layout.js";
import { enrol } from "./kernel/muster.js";
import { CLASS_SKILLS, MASTER_SKILLS } from "./library.js";
import type { Population, SideDefinition } from "./schema.js";
import { CLASSES } from "./terms.js";

/** Fills a side's camps afresh in each trial. */
export interface Recruiter {
  readonly dealer: Dealer;
  /** What can turn up: the skills, the most that one camp holds, and the greatest stat. */
  readonly skills: readonly number[];
  readonly mostSkills: number;
  readonly greatestStat: number;
  /** Enrols a camp's characters, and returns its seals. */
  recruit(dice: Dice, camp: number, handicap: Handicap | undefined): number;
}

export function skillsOf({ characters }: NamedCamp): number[] {
  return characters.flatMap(({ sheet }) =>
    Array.from(sheet.subarray(Sheet.Skills, Sheet.Skills + sheet[Sheet.SkillCount]), (row) => row / Skill.Width),
  );
}

export function greatestStatOf({ characters }: NamedCamp): number {
  return Math.max(...characters.flatMap(({ sheet }) => [...sheet.subarray(Sheet.Stats, Sheet.SkillCount)]));
}

export function rosterRecruiter(
  roster: readonly NamedCamp[],
  deck: Deck,
  draw: NonNullable<SideDefinition["draw"]>,
  path: KeyPath,
): Recruiter {
  const dealer = deck.dealer(draw, path);
  const pool = dealer.pool.map((entry) => roster[entry]);
  return {
    dealer,
    skills: pool.flatMap(skillsOf),
    mostSkills: Math.max(...pool.map((camp) => skillsOf(camp).length)),
    greatestStat: Math.max(...pool.map(greatestStatOf)),
    recruit(dice, camp, handicap) {
      const { characters, seals, fullSeals } = roster[dealer.deal(dice)];
      for (let i = 0; i < characters.length; i++) {
        const { sheet } = characters[i];
        enrol(camp, handicap && sheet[Sheet.Role] === Role.Servant ? handicap.applyTo(sheet) : sheet);
      }
      return seals ?? fullSeals;
    },
  };
}

/** Legal builds: skills first, at random among those affordable, and then stats with the points that are left. */
export function generator(game: Game, population: Population, path: KeyPath): Recruiter {
  const { catalogue, rules } = game;
  const {
    classes: names = SEVEN_CLASS_IDS,
    eachClass = false,
    sealsGivenUp = 0,
    classSkills,
    skills = 0,
    noblePhantasms = 0,
    master,
  } = population;
  requireSeals(game, sealsGivenUp, [...path, "sealsGivenUp"]);
  const classes = names.map((name, i) => catalogue.findClass(name, [...path, "classes", i]));
  const rowOf = (id: string | undefined): number =>
    classSkills && id ? catalogue.findSkill(id, path) * Skill.Width : Nothing.None;
  const innate = classes.map((index) => rowOf(CLASSES[index].skill));
  const poolOf = (count: number, fits: (id: string, isNoblePhantasm: boolean) => boolean): Int32Array =>
    Int32Array.from(
      catalogue.skills.flatMap(({ id, definition }, i) =>
        count > 0 && fits(id, definition.noblePhantasm ?? false) ? i * Skill.Width : [],
      ),
    );
  const masterSkills = typeof master === "object" ? master.skills : 0;
  const own = poolOf(
    skills,
    (id, isNoblePhantasm) => !isNoblePhantasm && !Object.hasOwn(CLASS_SKILLS, id) && !Object.hasOwn(MASTER_SKILLS, id),
  );
  const trumps = poolOf(noblePhantasms, (_, isNoblePhantasm) => isNoblePhantasm);
  const masters = poolOf(masterSkills, (id) => Object.hasOwn(MASTER_SKILLS, id));
  const dealer = new ClassDealer(classes.length, eachClass);
  const sheet = new Int32Array(Sheet.Width);
  for (const [place, skill] of innate.entries()) {
    beginSheet(sheet, Role.Servant, classes[place]);
    if (skill !== Nothing.None) addSkill(sheet, skill);
    if (pointsSpent(sheet) <= pointsAllowed(sheet, sealsGivenUp)) continue;
    const { en, ja } = CLASSES[classes[place]].label;
    game.warnings.push({
      message: text(`even the cheapest ${en} is over its budget`, `${ja}は最低限の構成でも英雄点を超えます`),
      path,
    });
  }
  return {
    dealer,
    skills: [...innate.filter((row) => row >= 0), ...own, ...trumps, ...masters].map((row) => row / Skill.Width),
    mostSkills: +(classSkills ?? false) + skills + noblePhantasms + masterSkills,
    greatestStat: Math.max(rules["ranks.EX"], rules["ranks.E"]),
    recruit(dice, camp, handicap) {
      const place = dealer.deal(dice);
      beginSheet(sheet, Role.Servant, classes[place]);
      if (innate[place] !== Nothing.None) addSkill(sheet, innate[place]);
      buySkills(dice, sheet, own, skills, sealsGivenUp);
      buySkills(dice, sheet, trumps, noblePhantasms, sealsGivenUp);
      buyStats(dice, sheet, sealsGivenUp);
      enrol(camp, handicap?.applyTo(sheet) ?? sheet);
      const seals = sealsAtCreation(rules["seals.max"], sheet, sealsGivenUp);
      if (!master) return seals;
      beginSheet(sheet, Role.Master, Nothing.None);
      buySkills(dice, sheet, masters, masterSkills, 0);
      buyStats(dice, sheet, 0);
      enrol(camp, sheet);
      return seals;
    },
  };
}
