import { only } from "../../../engine/kernel/bits";
import { eventDice } from "../../../engine/kernel/dice";
import { narrate, tell } from "../../../engine/kernel/events";
import { chooseTarget, commonActions, takeCommonAction } from "./actions";
import { ambush } from "./attack";
import { scatterCamps } from "./cast";
import { fightOut, openCombat } from "./combat";
import { easeStatuses } from "./harm";
import { gather, identify, intercept } from "./intelligence";
import { meet, takeMove } from "./moving";
import { advance, eatSouls, setAlarm, setTrap, wake } from "./preparing";
import { rules } from "./scenario";
import { Camp, enemyCamps, firstCamp, firstUnit, isDecided, state, Unit, unitsAt } from "./state";
import { visible } from "./stealth";
import { Action, Decision, Event, Gift, Role, TrapKind } from "./terms";

/** A war: four turns a day, each of one move and one main action for every character. */

const TURNS_A_DAY = 4;

/** Both sides' units in that place join in. */
export function startCombat(unit: Unit, action: Action, target: Unit): void {
  const units = unitsAt(unit.place) & (unit.camp.band | target.camp.band);
  if (action === Action.StartCombat) tell(action, unit.id, target.id);
  openCombat(units);
  if (action === Action.Ambush) ambush(unit, target);
  fightOut(units, rules.warRounds);
}

/** A camp's lead can attack an enemy in sight, by ambush if it is hidden. @inline */
function offerOpening(lead: Unit): void {
  const inSight = visible(unitsAt(lead.place) & ~lead.camp.band);
  const opening = only(lead.isIn(state.hidden) ? Action.Ambush : Action.StartCombat, inSight !== 0);
  const action = lead.camp.agent.choose(Decision.Opening, (1 << Action.Nothing) | opening, lead.handle);
  if (action !== Action.Nothing) startCombat(lead, action, chooseTarget(lead, action, inSight));
}

/** The enemies whose true name it lacks. */
function strangersTo(camp: Camp): i32 {
  return enemyCamps(camp) & ~camp.named;
}

function leadsOf(camps: i32): i32 {
  let leads = 0;
  for (let rest = camps; rest !== 0; rest &= rest - 1) leads |= firstCamp(rest).lead.bit;
  return leads;
}

function mainActions(unit: Unit): i32 {
  const camp = unit.camp;
  const isMaster = unit.role === Role.Master;
  if (unit.role === Role.Fake) return commonActions(unit);
  return (
    commonActions(unit) |
    only(Action.Support, isMaster && camp.servant.isIn(state.alive) && camp.servant.place === unit.place) |
    only(Action.Gather, enemyCamps(camp) !== 0) |
    only(Action.Identify, isMaster && (strangersTo(camp) & camp.seen) !== 0) |
    only(Action.Intercept, (strangersTo(camp) & camp.tracked) !== 0) |
    only(Action.SetTrap, unit.has(Gift.Sabotage)) |
    only(Action.SetAlarm, unit.has(Gift.Sabotage)) |
    only(Action.EatSouls, !isMaster)
  );
}

/** A main action out of combat, other than those that take the whole turn. @inline */
function takeMainAction(unit: Unit): void {
  const camp = unit.camp;
  const action = camp.agent.choose(Decision.MainAction, mainActions(unit), unit.handle);
  state.spent |= unit.bit;
  if (action === Action.Nothing) return;
  if (action < Action.Gather) takeCommonAction(eventDice, unit, action, unitsAt(unit.place));
  else if (action === Action.Identify || action === Action.Intercept) {
    const known = action === Action.Identify ? camp.seen : camp.tracked;
    const target = chooseTarget(unit, action, leadsOf(strangersTo(camp) & known));
    tell(action, unit.id, target.id);
    if (action === Action.Identify) identify(unit, target);
    else intercept(unit, target);
  } else if (action === Action.SetTrap) {
    const kind = camp.agent.howMany(Decision.Trap, TrapKind.Status, unit.handle);
    tell(action, unit.id, kind);
    setTrap(unit, kind);
  } else {
    tell(action, unit.id);
    if (action === Action.Gather) gather(unit);
    else if (action === Action.SetAlarm) setAlarm(unit);
    else eatSouls(unit);
  }
}

export function endTurn(): void {
  state.asleep = 0;
  for (let rest = state.alive; rest !== 0; rest &= rest - 1) {
    const unit = firstUnit(rest);
    easeStatuses(unit);
    if (unit.declared === Action.Sleep) wake(unit);
    else if (unit.declared === Action.Work) advance(unit, unit.work);
    unit.declared = Action.Nothing;
  }
  for (let rest = state.turn % TURNS_A_DAY === 0 ? state.standing : 0; rest !== 0; rest &= rest - 1) {
    const camp = firstCamp(rest);
    camp.fatigue = camp.hasSlept ? 0 : rules.sleepFatigue;
    camp.hasSlept = false;
  }
}

/** The camps move in a random order, and then act in another: a fight if one wants it, and else its other main actions. */
export function playTurn(): void {
  narrate(Event.Turn, ++state.turn);
  state.spent = 0;
  for (let waiting = state.standing; waiting !== 0 && !isDecided(); ) {
    const camp = state.camps[eventDice.anyOf(waiting)];
    waiting &= ~camp.bit;
    takeMove(camp);
  }
  if (!isDecided()) meet();
  for (let waiting = state.standing; waiting !== 0 && !isDecided(); waiting &= state.standing) {
    const camp = state.camps[eventDice.anyOf(waiting)];
    waiting &= ~camp.bit;
    if (!camp.lead.isIn(state.spent)) offerOpening(camp.lead);
    for (let rest = camp.members & state.alive & ~state.spent; rest !== 0; rest &= rest - 1)
      takeMainAction(camp.units[ctz(rest) & 3]);
  }
  if (!isDecided()) endTurn();
}

export function fightWar(): void {
  scatterCamps(rules.warPlaces);
  while (!isDecided() && state.turn < TURNS_A_DAY * rules.warDays) playTurn();
}
