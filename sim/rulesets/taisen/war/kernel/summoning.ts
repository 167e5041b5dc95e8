import { lowestBit } from "../../../../bits.js";
import type { Dice, TrialDice } from "../../../../random/dice.js";
import { skills, state } from "../../kernel/arena.js";
import type { Span } from "../../kernel/builds.js";
import { Nothing, Position, Sheet } from "../../kernel/layout.js";
import type { Recruiter } from "../../kernel/recruits.js";
import { Skill } from "../../kernel/skill-row.js";
import { Deed } from "./deeds.js";
import { firstServant, reviewStandings } from "./fate.js";
import { learn } from "./knowledge.js";
import { anySquare, emptySquare, Tries } from "./map.js";
import { Parameter } from "./servants.js";
import { ally } from "./social.js";
import { campState, camps, deeds, knows, leyGrades, leySquares, Member, members, rule, tell, war } from "./world.js";

/** A camp whose first Servant is drawn or generated in each war. */
export interface Vacancy {
  readonly camp: number;
  readonly recruiter: Recruiter;
  readonly masterMag: Span;
}

/** How a war begins. Squares that the scenario leaves open are `Nothing.None` in `campState`. */
export interface Opening {
  readonly campState: Int32Array;
  readonly members: Int32Array;
  readonly campCount: number;
  readonly firstDay: number;
  readonly protagonist: number;
  readonly vacancies: readonly Vacancy[];
  /** The MAG that a generated sheet's mana was reckoned with, and by `Sheet.Identity` that of a drawn Servant's Master. */
  readonly usualMag: number;
  readonly rosterMags: readonly number[];
  readonly planChoices: readonly (readonly number[])[];
  readonly leyLines: readonly (readonly [square: number, grade: number])[] | undefined;
  readonly alliances: readonly (readonly [camp: number, newcomer: number])[];
  readonly lessons: readonly (readonly [observer: number, target: number, lesson: number])[];
}

function summon(dice: Dice, { usualMag, rosterMags }: Opening, { camp, recruiter, masterMag }: Vacancy): void {
  const servant = camps.first[camp];
  for (let field = 0; field < Sheet.Skills; field++) state[field] = 0;
  state[Sheet.Identity] = Nothing.None;
  recruiter.recruit(dice, 0);
  for (let field = Sheet.Skills + state[Sheet.SkillCount] - 1; field >= 0; field--)
    members[servant + field] = state[field];
  const isDrawn = state[Sheet.Identity] !== Nothing.None;
  const mag = isDrawn
    ? rosterMags[state[Sheet.Identity]]
    : masterMag[0] + masterMag[1] * (masterMag[2] > 1 ? dice.below(masterMag[2]) : 0);
  camps.masterMag[camp] = mag;
  if (!isDrawn) {
    members[servant + Sheet.Mana] += mag - usualMag;
    members[servant + Sheet.ManaCap] += mag - usualMag;
  }
  // Its stand-in Master, if Masters always fight.
  if (servant + Member.Width < camps.end[camp])
    members[servant + Member.Width + Sheet.Parameters + Parameter.Mag] = mag;
}

function noteHelpers(camp: number): void {
  for (let member = camps.first[camp]; member < camps.end[camp]; member += Member.Width) {
    for (let slot = 0; slot < members[member + Sheet.SkillCount]; slot++) {
      members[member + Member.Helps] |=
        skills[members[member + Sheet.Skills + slot] + Skill.Positions] & (1 << Position.Outside);
    }
  }
}

function addLeyLine(square: number, grade: number): void {
  if (leyGrades[square] === 0) leySquares[war.leyLines++] = square;
  leyGrades[square] = grade;
}

function layLeyLines(dice: Dice, { leyLines }: Opening): void {
  while (war.leyLines > 0) leyGrades[leySquares[--war.leyLines]] = 0;
  for (let i = 0; leyLines && i < leyLines.length; i++) addLeyLine(leyLines[i][0], leyLines[i][1]);
  for (let i = 0; !leyLines && i < rule["map.leyLines"]; i++) {
    let square = anySquare(dice);
    for (let tries = 1; tries < Tries.ForFreeSquare && leyGrades[square] > 0; tries++) square = anySquare(dice);
    addLeyLine(square, 1 + (i % rule["map.grades"]));
  }
}

const SWEEP_STARTS = 1 << 16;

export function beginWar(dice: TrialDice, opening: Opening): void {
  const { campCount, vacancies, planChoices, alliances, lessons } = opening;
  campState.set(opening.campState);
  members.set(opening.members);
  deeds.fill(0);
  war.day = opening.firstDay - 1;
  war.alive = (1 << campCount) - 1;
  war.over = false;
  war.protagonist = opening.protagonist === Nothing.None ? (dice.trial % campCount) | 0 : opening.protagonist;
  for (let i = 0; i < vacancies.length; i++) summon(dice.builds, opening, vacancies[i]);
  layLeyLines(dice.builds, opening);
  for (let camp = 0; camp < campCount; camp++) {
    const plans = planChoices[camp];
    camps.lead[camp] = firstServant(camp);
    noteHelpers(camp);
    if (camps.base[camp] === Nothing.None) {
      camps.base[camp] = emptySquare(dice.builds);
      camps.at[camp] = camps.base[camp];
    }
    camps.plan[camp] = plans[plans.length > 1 ? dice.policy.below(plans.length) : 0];
    knows.sweeps[camp] = dice.policy.below(SWEEP_STARTS);
    knows.army[camp] = Nothing.None;
    knows.hint[camp] = Nothing.None;
    camps.quarry[camp] = Nothing.None;
  }
  for (let i = 0; i < alliances.length; i++) ally(alliances[i][0], alliances[i][1]);
  for (let i = 0; i < lessons.length; i++) learn(lessons[i][0], lessons[i][1], lessons[i][2]);
  for (let rest = war.alive; rest !== 0; rest &= rest - 1) tell(Deed.Summoned, lowestBit(rest));
  reviewStandings();
}
