import { narrate } from "../../../engine/kernel/events";
import { addressOf } from "../../../engine/kernel/memory";
import { NONE } from "../../../engine/kernel/terms";
import { keepAsStart, restart, trial } from "../../../engine/kernel/trial";
import { Line } from "../../common/kernel/scoreboard";
import { drawCamps, setUpCamps } from "./cast";
import { fight } from "./combat";
import { rules, scenario } from "./scenario";
import { Camp, firstCamp, isDecided, state, today } from "./state";
import { Event, Role } from "./terms";
import { fightWar } from "./war";

export function prepare(): void {
  setUpCamps();
  keepAsStart(state);
}

export function begin(): void {
  restart(addressOf(state), state.camps.address + scenario.entrants.length * offsetof<Camp>());
  if (scenario.draws) drawCamps();
  narrate(Event.Entered);
}

export function winningSide(): i32 {
  return state.standing !== 0 && isDecided() ? firstCamp(state.standing).side : NONE;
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
  if (scenario.isWar) fightWar();
  else fight(state.alive, rules.combatRounds);
  trial.outcome = isDecided() ? i32(state.standing === 0) : 2;
  trial.length = scenario.isWar ? today() : state.rounds;
  const scoreboard = scenario.scoreboard;
  const winner = winningSide();
  for (let id = 0; id < scoreboard.camps; id++) writeLine(scoreboard.lines[id], state.camps[id], winner);
  scoreboard.complete();
}
