import { eventDice } from "../../../engine/kernel/dice";
import { narrate } from "../../../engine/kernel/events";
import { passes, roll } from "./checks";
import { rules } from "./scenario";
import { Camp, enemyCamps, state, Unit } from "./state";
import { Check, Decision, Event } from "./terms";

/** Finding camps, and learning who they are. */

export function noteTrail(camp: Camp, other: Camp, place: i32): void {
  camp.tracked |= other.bit;
  camp.trails[other.id] = u8(place);
}

export function locate(camp: Camp, other: Camp): void {
  noteTrail(camp, other, other.lead.place);
}

/** It looks for an enemy camp. One that is hiding opposes the check, and wins ties. */
export function gather(unit: Unit): void {
  const other = state.camps[unit.camp.agent.choose(Decision.SearchFor, enemyCamps(unit.camp), unit.handle)];
  const lead = other.lead;
  const difficulty = lead.isIn(state.hidden) ? roll(eventDice, lead, Check.Stealth) + 1 : rules.gatherDifficulty;
  if (passes(eventDice, unit, Check.Gather, difficulty)) {
    locate(unit.camp, other);
    narrate(Event.Located, unit.id, lead.id, lead.place);
  } else narrate(Event.Failed, unit.id);
}

/** The base, less half the rank level, the Noble Phantasms seen, its fame and looks, and the GM's modifier. */
export function identifyDifficulty(base: i32, renown: i32, npsSeen: i32): i32 {
  return max(0, base - renown - npsSeen);
}

function learnTrueName(unit: Unit, servant: Unit): void {
  unit.camp.named |= servant.camp.bit;
  narrate(Event.Named, unit.id, servant.id);
}

/** For a Master, of a Servant that it has seen. */
export function identify(master: Unit, servant: Unit): void {
  const npsSeen = i32((master.camp.seenNp & servant.camp.bit) !== 0);
  const difficulty = identifyDifficulty(rules.identifyDifficulty, servant.sheet.renown, npsSeen);
  if (passes(eventDice, master, Check.Identify, difficulty)) learnTrueName(master, servant);
  else narrate(Event.Failed, master.id);
}

/** Against the sum of both speakers' checks, so both must be awake. What it overhears gives away their place. */
export function intercept(unit: Unit, servant: Unit): void {
  const master = servant.camp.master;
  const areTalking = master !== servant && master.isIn(state.alive & ~state.asleep);
  const difficulty = areTalking
    ? roll(eventDice, servant, Check.Telepathy) + roll(eventDice, master, Check.Telepathy)
    : 0;
  if (!areTalking || !passes(eventDice, unit, Check.Telepathy, difficulty)) {
    narrate(Event.Failed, unit.id);
    return;
  }
  locate(unit.camp, servant.camp);
  if (rules.interceptGivesName) learnTrueName(unit, servant);
  else narrate(Event.Located, unit.id, servant.id, servant.place);
}
