import { count } from "../../../../engine/kernel/events";
import { Row } from "../../../../engine/kernel/memory";
import { addCamp, addFighter, beginSide } from "../muster";
import { countUses } from "../recruits";
import { rules } from "../rules";
import { Camp, Fighter, Side, state, war } from "../state";
import { Cause, Decision, Event, Fate, Limit } from "../terms";
import { enemiesOf } from "./camps";
import { fall, vanish } from "./fate";
import { enterSeals } from "./ledger";

/** Bringing camps to a fight, and what becomes of them after it. */

/** Those of a side's members who help from outside, in the order that they are called. */
const helpers = changetype<Row<Fighter>>(memory.data(4 * Limit.Helpers));

/** The other members of the first `camps`: subs while there is room, and then helpers. */
function addOthers(side: Side, camps: i32): void {
  let waiting = 0;
  for (let place = 0; place < camps; place++) {
    const camp = side.camps[place];
    for (let i = 0; i < camp.size; i++) {
      const member = camp.member(i);
      if (member === camp.lead || member.goneOn !== 0) continue;
      if (member.fights && side.fighting < rules.battleMaxFighters) addFighter(side, member, true);
      else if (waiting < Limit.Helpers && (member.helps || member.isServant)) helpers[waiting++] = member;
    }
  }
  for (let i = 0; i < waiting; i++) addFighter(side, helpers[i], false);
}

/**
 * Lays out one side, and returns the camps that fight. The leader does, and its party in today's order while there is
 * room. The rest help from outside, if they have a skill for it. A stranger thrown in beside the leader pools no seals.
 */
export function takeField(side: Side, leader: Camp, party: i32): i32 {
  beginSide(side, leader.agent, leader.script);
  addCamp(side, leader, !leader.betrays);
  if (party === leader.bit && leader.size === 1) {
    addFighter(side, leader.lead, true);
    return party;
  }
  let fighting = leader.bit;
  for (let i = 0; party !== fighting && i < war.turns; i++) {
    const camp = war.order[i];
    if (camp === leader || !(party & camp.bit)) continue;
    if (side.campCount < rules.battleMaxFighters) fighting |= camp.bit;
    else if (side.campCount === rules.battleMaxFighters + Limit.Helpers || !camp.lead.helps) continue;
    addCamp(side, camp, !camp.betrays && !(enemiesOf(leader) & camp.bit));
  }
  const inFight = popcnt(fighting);
  const main = state.camps[leader.agent.choose(Decision.Main, fighting)];
  addFighter(side, main.lead, true);
  for (let i = 0; i < inFight; i++) if (side.camps[i] !== main) addFighter(side, side.camps[i].lead, true);
  addOthers(side, inFight);
  for (let i = inFight; i < side.campCount && side.size - side.fighting < Limit.Helpers; i++)
    addFighter(side, side.camps[i].lead, false);
  return fighting;
}

/** Counts the seals that a side has spent, and the uses of its skills. */
export function leaveField(side: Side): void {
  for (let place = 0; place < side.campCount; place++) {
    const camp = side.camps[place];
    for (let uses = side.sealUses; uses !== 0; uses &= uses - 1)
      if (camp.spentOn[ctz(uses)] > 0) enterSeals(camp, ctz(uses), camp.spentOn[ctz(uses)]);
  }
  for (let place = 0; place < side.size; place++) {
    const fighter = side.fighters[place];
    for (let slots = fighter.fired & fighter.limited; slots !== 0; slots &= slots - 1)
      countUses(fighter, ctz(slots), 1);
    if (place >= side.fighting && fighter.fired !== 0) count(Event.HelpedFromOutside);
  }
}

/** Whoever the fight put out falls, and so does a camp whose last Servant has run out of mana. */
export function buryFallen(side: Side, cause: Cause, victors: i32): void {
  for (let place = 0; place < side.campCount; place++)
    if (side.camps[place].fate === Fate.Eliminated) fall(side.camps[place], Cause.Defeat, victors);
  for (let place = 0; place < side.size; place++) {
    const fighter = side.fighters[place];
    if (fighter.mana <= rules.manaVanishAt && fighter.camp.fate !== Fate.Eliminated) vanish(fighter, cause, victors);
  }
}
