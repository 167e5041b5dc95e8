import { narrate } from "../../../engine/kernel/events";
import { addressOf } from "../../../engine/kernel/memory";
import { NONE } from "../../../engine/kernel/terms";
import { keepAsStart, restart, trial } from "../../../engine/kernel/trial";
import { Line } from "../../common/kernel/scoreboard";
import { Camp, HeldSkill, Unit } from "./camps";
import { drawCamps, setUpCamps } from "./cast";
import { fightBattle } from "./encounter";
import { scenario } from "./scenario";
import { firstCamp, isOneSide, RunningState, state } from "./state";
import { Event, Role, Stat } from "./terms";
import { fightWar } from "./war";

export function prepare(): void {
  setUpCamps();
  keepAsStart(state);
}

/** Puts back only what is in use as a trial starts. @inline */
export function begin(): void {
  restart(addressOf(state), state.units.address);
  if (state.unitCount > 0) restart(state.units.address, state.units.address + state.unitCount * offsetof<Unit>());
  if (state.runningCount > 0)
    restart(state.running.address, state.running.address + state.runningCount * offsetof<RunningState>());
  for (let id = 0; id < state.campCount; id++) {
    const camp = state.camps[id];
    restart(addressOf(camp), camp.skills.address + camp.skillCount * offsetof<HeldSkill>());
  }
  if (scenario.draws) drawCamps();
  narrate(Event.Entered);
}

/** @inline */
export function winningSide(): i32 {
  return state.standing !== 0 && isOneSide(state.standing) ? firstCamp(state.standing).side : NONE;
}

/** @inline */
function writeLine(line: Line, camp: Camp, winner: i32): void {
  const lead = camp.lead;
  line.side = camp.side;
  line.servantClass = lead.servantClass;
  line.fighter = lead.identity;
  line.policy = camp.script.policy;
  line.won = i32(camp.side === winner);
  line.survived = i32(camp.isIn(state.standing));
  line.seals = min(scenario.mostSeals, camp.sealsSpent);
  line.sealUses = camp.sealUses;
  line.damage = camp.damageDealt;
  line.fellOn = camp.fellOn;
  line.cause = camp.cause;
  const greatest = lead.role === Role.Servant ? scenario.greatestStat : 0;
  for (let stat = 0; stat < Stat.Count; stat++) line.fields[stat] = min(greatest, lead.stats[stat]);
  for (let slot = 0; slot < scenario.scoreboard.skillSlots; slot++) {
    line.skills[slot] = slot < camp.skillCount ? camp.skills[slot].skill.index : NONE;
    line.firings[slot] = slot < camp.skillCount ? camp.skills[slot].firings : 0;
  }
}

export function playTrial(): void {
  begin();
  if (scenario.engagements > 0) {
    trial.outcome = fightBattle(scenario.engagements);
    trial.length = state.roundsPlayed;
  } else {
    fightWar();
    trial.outcome = isOneSide(state.standing) ? i32(state.standing === 0) : 2;
    trial.length = state.day;
  }
  const scoreboard = scenario.scoreboard;
  const winner = winningSide();
  for (let id = 0; id < scoreboard.camps; id++) writeLine(scoreboard.lines[id], state.camps[id], winner);
  scoreboard.complete();
}
