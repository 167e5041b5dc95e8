import { learn, learnHouseRules } from "../../../effects/kernel/bearers";
import { agentOf } from "../../../engine/kernel/decisions";
import { buildDice, policyDice } from "../../../engine/kernel/dice";
import { addressOf, clear } from "../../../engine/kernel/memory";
import { NONE } from "../../../engine/kernel/terms";
import { Pair, Sheet, scenario } from "./scenario";
import { Camp, putAt, state, Unit } from "./state";
import { Role } from "./terms";

/** Putting the scenario's characters in the state. */

export function equip(unit: Unit): void {
  const skills = unit.sheet.skills;
  unit.bearer.forget();
  for (let i = 0; i < skills.length; i++) learn(unit.bearer, skills[i].skill, skills[i].level);
  learnHouseRules(unit.bearer, unit.role === Role.Servant, unit === unit.camp.lead);
}

/** It starts as its sheet says, whoever had its place before. */
export function enter(unit: Unit, sheet: Sheet): void {
  putAt(unit, 0);
  clear(addressOf(unit) + offsetof<Unit>("sheet"), offsetof<Unit>() - offsetof<Unit>("sheet"));
  unit.sheet = sheet;
  unit.bearer.servantClass = sheet.servantClass;
  unit.bearer.tags = sheet.tags;
  unit.hp = sheet.hp;
  unit.mp = sheet.mp;
  unit.items = sheet.items;
  state.alive |= unit.bit;
  state.hidden &= ~unit.bit;
  if (sheet.inRear) state.inRear |= unit.bit;
}

function seat(camp: Camp, pair: Pair): void {
  const servant = pair.servant;
  const master = pair.master;
  if (servant) enter(camp.servant, servant);
  if (master) enter(camp.master, master);
  camp.pair = pair;
  camp.lead = servant ? camp.servant : camp.master;
  camp.seals = pair.seals;
}

function membersOf(camp: i32): i32 {
  return 0b111 << (4 * camp);
}

/** Lays out all that is the same in every trial. */
export function setUpCamps(): void {
  const entrants = scenario.entrants;
  for (let id = 0; id < entrants.length; id++) {
    const camp = state.camps[id];
    camp.id = id;
    camp.bit = 1 << id;
    camp.side = entrants[id].side;
    camp.agent = agentOf(id);
    camp.script = entrants[id].scripts[0];
    camp.members = membersOf(id);
    camp.territory = NONE;
    state.standing |= camp.bit;
    for (let other = 0; other < entrants.length; other++) {
      if (entrants[other].side !== camp.side) continue;
      camp.comrades |= 1 << other;
      camp.band |= membersOf(other);
    }
    for (let role = 0; role < Role.Count; role++) {
      const unit = camp.units[role];
      unit.id = 4 * id + role;
      unit.bit = 1 << unit.id;
      unit.role = role;
      unit.camp = camp;
      unit.bearer = state.bearers[unit.id];
      unit.bearer.id = unit.id;
      unit.bearer.camp = id;
    }
    if (!entrants[id].dealer) seat(camp, entrants[id].pairs[0]);
  }
}

export function drawCamps(): void {
  const entrants = scenario.entrants;
  for (let id = 0; id < entrants.length; id++) {
    const dealer = entrants[id].dealer;
    if (dealer) dealer.gatherIn();
  }
  for (let id = 0; id < entrants.length; id++) {
    const entrant = entrants[id];
    const dealer = entrant.dealer;
    if (dealer) seat(state.camps[id], entrant.pairs[dealer.deal()]);
    if (entrant.scripts.length > 1) state.camps[id].script = entrant.scripts[policyDice.below(entrant.scripts.length)];
  }
}

export function scatterCamps(places: i32): void {
  for (let id = 0; id < scenario.entrants.length; id++) {
    const place = buildDice.below(places);
    putAt(state.camps[id].servant, place);
    putAt(state.camps[id].master, place);
  }
}
