import { clearCounts, countHolder } from "../../../effects/kernel/bearers";
import { narrate } from "../../../engine/kernel/events";
import { addressOf } from "../../../engine/kernel/memory";
import { NONE } from "../../../engine/kernel/terms";
import { keepAsStart, restart, trial } from "../../../engine/kernel/trial";
import { Line } from "../../common/kernel/scoreboard";
import { drawCamps, equip, setUpCamps } from "./cast";
import { fight } from "./combat";
import { rules, scenario } from "./scenario";
import { Camp, firstCamp, firstUnit, isDecided, state, today } from "./state";
import { Event, Role } from "./terms";
import { fightWar } from "./war";

export function prepare(): void {
  setUpCamps();
  keepAsStart(state);
}

export function begin(): void {
  restart(addressOf(state), state.camps.address + scenario.entrants.length * offsetof<Camp>());
  if (scenario.draws) drawCamps();
  for (let rest = scenario.hasSkills ? state.alive : 0; rest !== 0; rest &= rest - 1) equip(firstUnit(rest));
  narrate(Event.Entered);
}

export function winningSide(): i32 {
  if (trial.isEndless) return NONE;
  if (state.victors !== 0) return firstCamp(state.victors).side;
  return state.standing !== 0 && isDecided() ? firstCamp(state.standing).side : NONE;
}

/** A winner, mutual destruction, no decision, or an endless chain of skills. */
function outcome(): i32 {
  if (trial.isEndless) return 3;
  return state.victors !== 0 ? 0 : isDecided() ? i32(state.standing === 0) : 2;
}

function writeLine(line: Line, camp: Camp, winner: i32): void {
  const sheet = camp.lead.sheet;
  const skills = camp.pair.skills;
  line.side = camp.side;
  line.servantClass = sheet.servantClass;
  line.fighter = sheet.identity;
  line.policy = camp.script.policy;
  line.won = i32(camp.side === winner);
  line.survived = i32((state.standing & camp.bit) !== 0);
  line.seals = camp.sealsSpent;
  line.sealUses = camp.sealUses;
  line.damage = camp.damageDealt;
  line.fellOn = camp.fellOn;
  line.cause = camp.cause;
  for (let stat = 0; stat < 6; stat++) line.fields[stat] = camp.lead.role === Role.Servant ? sheet.stats[stat] : 0;
  for (let slot = 0; slot < scenario.scoreboard.skillSlots; slot++)
    line.skills[slot] = slot < skills.length ? skills[slot] : NONE;
}

export function playTrial(): void {
  begin();
  clearCounts();
  for (let rest = scenario.hasSkills ? state.alive : 0; rest !== 0; rest &= rest - 1)
    countHolder(firstUnit(rest).bearer);
  if (scenario.isWar) fightWar();
  else fight(state.alive, rules.combatRounds);
  trial.outcome = outcome();
  trial.length = scenario.isWar ? today() : state.rounds;
  const scoreboard = scenario.scoreboard;
  const winner = winningSide();
  for (let id = 0; id < scoreboard.camps; id++) writeLine(scoreboard.lines[id], state.camps[id], winner);
  scoreboard.complete();
}
