import { learnHouseRules } from "../../../../effects/kernel/bearers";
import { isAwaited } from "../../../../effects/kernel/triggers";
import { only } from "../../../../engine/kernel/bits";
import { agentOf } from "../../../../engine/kernel/decisions";
import { buildDice, policyDice } from "../../../../engine/kernel/dice";
import { narrate } from "../../../../engine/kernel/events";
import { addressOf, clear, copy, List } from "../../../../engine/kernel/memory";
import { NONE } from "../../../../engine/kernel/terms";
import { restart, trial } from "../../../../engine/kernel/trial";
import { Intentions } from "../notes";
import { gatherIn, recruit } from "../recruits";
import { rules } from "../rules";
import { Member, Script, scenario } from "../scenario";
import { Trigger } from "../skills/terms";
import { restartHoldings, restartSheets } from "../snapshot";
import { Camp, state, war } from "../state";
import { Event, Limit, Parameter } from "../terms";
import { reviewSkills } from "./appraisal";
import { reviewMembers } from "./camps";
import { reviewStandings } from "./fate";
import { learn } from "./knowledge";
import { anySquare, emptySquare, MOST_TRIES } from "./map";
import { raiseIn } from "./moments";
import { ally } from "./social";

/** How a war begins. */

const SWEEP_STARTS = 1 << 16;

function addLeyLine(square: i32, grade: i32): void {
  if (war.leyGrades[square] === 0) war.leyLines[war.leyLineCount++] = u8(square);
  war.leyGrades[square] = u8(grade);
}

/** Lays out all that is the same in every war. Until one begins, only the camps that have a square are `alive`. */
export function layOutWar(): void {
  const entrants = scenario.entrants;
  const situation = scenario.situation;
  war.day = situation.firstDay - 1;
  war.army = NONE;
  for (let i = 0; i < situation.leyLines.length; i++)
    addLeyLine(situation.leyLines[i].square, situation.leyLines[i].grade);
  for (let id = 0; id < entrants.length; id++) {
    const entrant = entrants[id];
    const camp = state.camps[id];
    camp.agent = agentOf(id);
    camp.faction = entrant.side;
    camp.masterMag = entrant.masterMag.min;

    camp.at = entrant.at;
    camp.base = entrant.base;
    camp.knows.army = NONE;
    camp.knows.hint = NONE;
    war.alive |= only(id, entrant.base !== NONE);
    for (let other = 0; other < entrants.length; other++)
      camp.comrades |= only(other, entrants[other].side === entrant.side);
  }
}

/** A drawn Servant brings its Master's MAG. A generated one's is rolled, and its mana follows. */
function summon(member: Member): void {
  const sheet = recruit(member);
  const generator = member.generator;
  const camp = state.camps[member.camp];
  if (sheet) camp.masterMag = sheet.masterMag;
  else if (generator) {
    const span = scenario.entrants[camp.id].masterMag;
    camp.masterMag = span.min + (span.count > 1 ? span.step * buildDice.below(span.count) : 0);
    camp.first.mana += camp.masterMag - generator.masterMag;
    camp.first.manaCap += camp.masterMag - generator.masterMag;
  }
  // Its stand-in Master, if Masters always fight.
  if (camp.size > 1) camp.member(1).parameters[Parameter.Mag] = camp.masterMag;
}

function scatterLeyLines(): void {
  for (let i = 0; i < rules.mapLeyLines; i++) {
    let square = anySquare(buildDice);
    for (let tries = 1; tries < MOST_TRIES && war.leyGrades[square] > 0; tries++) square = anySquare(buildDice);
    addLeyLine(square, 1 + (i % rules.mapGrades));
  }
}

function settleIn(camp: Camp, scripts: List<Script>): void {
  reviewMembers(camp);
  for (let i = 0; scenario.gainsSkills && i < camp.size; i++)
    learnHouseRules(camp.member(i).bearer, camp.member(i).isServant, camp.member(i) === camp.lead);
  for (let i = 0; i < camp.size; i++)
    copy(camp.member(i).summonedWith.address, camp.member(i).parameters.address, 4 * Parameter.Row);
  if (!(war.alive & camp.bit)) {
    camp.base = emptySquare(buildDice);
    camp.at = camp.base;
    war.alive |= camp.bit;
  }
  camp.script = scripts[scripts.length > 1 ? policyDice.below(scripts.length) : 0];
  camp.strategy = camp.script.strategy;
  camp.knows.sweeps = policyDice.below(SWEEP_STARTS);
}

export function beginWar(): void {
  const situation = scenario.situation;
  const camps = scenario.entrants.length;
  restart(addressOf(war), addressOf(state.camps[camps - 1]) + offsetof<Camp>());
  restartSheets();
  if (scenario.changesSheets) restartHoldings();
  if (scenario.hasEffects) clear(state.leyShiftsEnd.address, 2 * Limit.MapSide * Limit.MapSide);
  clear(state.notes.intentions.address, camps * offsetof<Intentions>());
  war.protagonist = situation.protagonist === NONE ? i32(trial.index % camps) : situation.protagonist;
  gatherIn();
  for (let i = 0; i < scenario.vacancies.length; i++) summon(scenario.vacancies[i]);
  if (situation.leyLinesAreRandom) scatterLeyLines();
  for (let id = 0; id < camps; id++) settleIn(state.camps[id], scenario.entrants[id].scripts);
  for (let id = 0; id < camps; id++) reviewSkills(state.camps[id]);
  for (let i = 0; i < situation.alliances.length; i++)
    ally(state.camps[situation.alliances[i].camp], state.camps[situation.alliances[i].other]);
  for (let i = 0; i < situation.lessons.length; i++) {
    const tie = situation.lessons[i];
    learn(state.camps[tie.camp], state.camps[tie.other], tie.lesson);
  }
  narrate(Event.Summoned);
  for (let id = 0; isAwaited(Trigger.Summoned) && id < camps; id++) {
    raiseIn(state.camps[id], Trigger.Summoned);
    reviewSkills(state.camps[id]);
  }
  reviewStandings();
}
