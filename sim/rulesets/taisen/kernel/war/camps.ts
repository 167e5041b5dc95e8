import { holds } from "../../../../engine/kernel/bits";
import { count, narrate } from "../../../../engine/kernel/events";
import { addressOf, clear } from "../../../../engine/kernel/memory";
import { deficitPenalty, restored } from "../mana";
import { fourOf, setFour, starved, subsShare } from "../power";
import { rules } from "../rules";
import { MapEffects, scenario } from "../scenario";
import { Camp, Fighter, state, war } from "../state";
import { Event, Often, Parameter, Position } from "../terms";
import { Strength } from "./beliefs";

/** Camps between fights: who sides with whom, their members' numbers, and their mana. */

/** The first of a set of camps. @inline */
export function firstCamp(camps: i32): Camp {
  return state.camps[ctz(camps)];
}

/** The camp is still in a war that is still on. @inline */
export function isActive(camp: Camp): bool {
  return !war.isOver && (war.alive & camp.bit) !== 0;
}

export function friendsOf(camp: Camp): i32 {
  return (camp.comrades | camp.allies) & war.alive & ~camp.bit;
}

export function enemiesOf(camp: Camp): i32 {
  return war.alive & ~(camp.comrades | camp.allies);
}

/** Of some camps, which must not be none, the one that comes first in today's order. */
export function firstInOrder(among: i32): Camp {
  let first = firstCamp(among);
  for (let rest = among; rest !== 0; rest &= rest - 1) if (firstCamp(rest).turn < first.turn) first = firstCamp(rest);
  return first;
}

export function fallsToday(often: Often): bool {
  return often + (~war.day & 1) >= Often.Always;
}

function neediestOfSeveral(camp: Camp): Fighter {
  let servant = camp.lead;
  for (let i = 0; i < camp.size; i++)
    if (camp.member(i).isLivingServant && camp.member(i).mana < servant.mana) servant = camp.member(i);
  return servant;
}

/** Its Servant with the least mana. @inline */
export function neediest(camp: Camp): Fighter {
  return camp.servants < 2 ? camp.lead : neediestOfSeveral(camp);
}

/** A parameter as any deficit leaves it. */
export function parameterNow(servant: Fighter, parameter: Parameter): i32 {
  if (servant.mana >= 0) return servant.parameters[parameter];
  return i32x4.extract_lane(starved(servant, 4 * parameter, deficitPenalty(servant.mana)), 0);
}

/** Works out its lead, its traits and its skills from the members that remain, of whom one must be a Servant. */
export function reviewMembers(camp: Camp): void {
  const total = camp.skills;
  clear(addressOf(total), offsetof<MapEffects>());
  for (let i = camp.size - 1; i >= 0; i--) {
    const member = camp.member(i);
    if (member.goneOn !== 0) continue;
    if (member.isServant) camp.lead = member;
    for (let slot = 0; slot < member.skillCount; slot++) {
      const skill = member.skillIn(slot);
      member.helps = member.helps || holds(skill.positions, Position.Outside);
      total.worth += skill.onMap.worth;
      total.snipe += skill.onMap.snipe;
      total.strike += skill.onMap.strike;
      total.craft += skill.onMap.craft;
      total.conceals += skill.onMap.conceals;
      total.seizes += skill.onMap.seizes;
    }
  }
  camp.traits = scenario.classes[camp.lead.servantClass];
}

const lined = changetype<Strength>(memory.data(offsetof<Strength>(), 16));

/** @inline */
function addToLine(member: Fighter, first: v128, second: v128): void {
  const penalty = deficitPenalty(member.mana);
  setFour(lined.power, 0, i32x4.add(first, starved(member, 0, penalty)));
  setFour(lined.power, 16, i32x4.add(second, starved(member, 16, penalty)));
}

function lineUpSeveral(main: Fighter, party: i32): void {
  clear(lined.power.address, 4 * Parameter.Row);
  let room = rules.battleMaxFighters - 1;
  for (let rest = party; rest !== 0; rest &= rest - 1) {
    const camp = firstCamp(rest);
    for (let i = 0; i < camp.size && room > 0; i++) {
      const sub = camp.member(i);
      if (sub === main || !sub.fights || sub.goneOn !== 0) continue;
      room--;
      lined.level = max(lined.level, sub.level);
      addToLine(sub, fourOf(lined.power, 0), fourOf(lined.power, 16));
    }
  }
  addToLine(main, subsShare(fourOf(lined.power, 0)), subsShare(fourOf(lined.power, 16)));
}

/** What these camps would field, with the leader's Servant as the main. It holds until the next call. @inline */
export function lineUp(leader: Camp, party: i32): Strength {
  lined.level = leader.lead.level;
  if (party === leader.bit && leader.size === 1) addToLine(leader.lead, i32x4.splat(0), i32x4.splat(0));
  else lineUpSeveral(leader.lead, party);
  return lined;
}

/** A double contract pays more for everything while either Servant is in deficit. @inline */
export function costFactor(camp: Camp): i32 {
  if (camp.servants < 2 || neediest(camp).mana > rules.manaDoubleContractFrom) return 1;
  count(Event.DoubledCost);
  return rules.manaDoubleContractFactor;
}

/** @inline */
export function setMana(servant: Fighter, mana: i32): void {
  const before = servant.mana;
  servant.mana = mana;
  if (mana !== before) narrate(Event.Mana, servant.camp.id, servant.id, before);
}

export function restoreServant(servant: Fighter, gain: i32): void {
  setMana(servant, restored(servant, servant.mana, gain));
}

export function restoreCamp(camp: Camp, gain: i32): void {
  for (let i = 0; i < camp.size; i++) if (camp.member(i).isLivingServant) restoreServant(camp.member(i), gain);
}

/** Each Servant pays. None vanishes before the end of the day, or of a fight. */
export function chargeCamp(camp: Camp, cost: i32): void {
  const bill = cost * costFactor(camp);
  for (let i = 0; i < camp.size; i++)
    if (camp.member(i).isLivingServant) setMana(camp.member(i), camp.member(i).mana - bill);
}
