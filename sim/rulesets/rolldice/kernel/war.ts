import { lowestBit } from "../../../bits.js";
import { anyOf, type Dice, type TrialDice } from "../../../random/dice.js";
import { choice } from "../strategy/fighting.js";
import {
  chooseDestination,
  chooseMainAction,
  chooseOpening,
  longAction,
  takeFreeActions,
} from "../strategy/planning.js";
import { easeStatuses } from "./attack.js";
import { actAnywhere, fight } from "./combat.js";
import { gather, identify, intercept, leadOf, trailOf } from "./intelligence.js";
import { Action, Camp, Deed, Nothing, Role, Unit } from "./layout.js";
import { advance, eatSouls, setAlarm, setTrap, springTrap, trapSlot, wake } from "./preparing.js";
import {
  campOf,
  enemyCamps,
  Field,
  has,
  isDecided,
  of,
  ofCamp,
  roleOf,
  rule,
  state,
  tell,
  unitsAt,
  unitsOf,
} from "./state.js";
import { checkStatus, decay, senseSpirit, visible, watch } from "./stealth.js";

/** A war: four turns a day, each of one move and one main action for every character. */

const TURNS_A_DAY = 4;

function enemiesHere(unit: number): number {
  return unitsAt(state[of(unit, Unit.Place)]) & unitsOf(enemyCamps(campOf(unit)));
}

/** All of a camp who are awake go together. The enemies' traps there attack the first of them. */
export function move(dice: Dice, camp: number, place: number): void {
  let first: number = Nothing.None;
  for (let rest = unitsOf(1 << camp) & ~state[Field.Asleep]; rest !== 0; rest &= rest - 1) {
    if (state[of(lowestBit(rest), Unit.Place)] === place) continue;
    state[of(lowestBit(rest), Unit.Place)] = place;
    if (first === Nothing.None) first = lowestBit(rest);
  }
  if (first === Nothing.None) return;
  tell(Deed.Moved, first, place);
  for (let rest = enemyCamps(camp); rest !== 0 && has(Field.Alive, first); rest &= rest - 1) {
    if (state[trapSlot(lowestBit(rest), place)] !== 0) springTrap(dice, lowestBit(rest), first);
  }
}

/** Where enemies share a place: stealth decays, spirits may be sensed, each keeps watch, and Masters read what they see. */
export function encounter(dice: Dice, here: number): void {
  for (let rest = here; rest !== 0; rest &= rest - 1) {
    const unit = lowestBit(rest);
    if (has(Field.Hidden, unit)) decay(dice, unit);
    else if (has(Field.Spirit, unit)) senseSpirit(dice, unit, here & unitsOf(enemyCamps(campOf(unit))));
  }
  for (let rest = here; rest !== 0; rest &= rest - 1)
    watch(dice, lowestBit(rest), here & unitsOf(enemyCamps(campOf(lowestBit(rest)))));
  for (let rest = here; rest !== 0; rest &= rest - 1) {
    if (roleOf(lowestBit(rest)) === Role.Master)
      checkStatus(lowestBit(rest), here & unitsOf(enemyCamps(campOf(lowestBit(rest)))));
  }
}

/** A camp knows who is in sight, and that any other trail to this place has gone cold. */
function lookAround(camp: number, here: number): void {
  const place = state[of(leadOf(camp), Unit.Place)];
  for (let rest = enemyCamps(camp); rest !== 0; rest &= rest - 1) {
    const other = lowestBit(rest);
    if (visible(here & unitsOf(rest & -rest)) !== 0) state[ofCamp(camp, Camp.Trails + other)] = place;
    else if (trailOf(camp, other) === place) state[ofCamp(camp, Camp.Trails + other)] = Nothing.None;
  }
}

/** A main action out of combat, other than those that take the whole turn. */
export function act(dice: TrialDice, unit: number, action: Action, subject: number): void {
  state[Field.Spent] |= 1 << unit;
  if (action === Action.Nothing) return;
  if (action === Action.StartCombat || action === Action.Ambush) {
    if (action === Action.StartCombat) tell(action, unit, subject);
    const parties = state[ofCamp(campOf(unit), Camp.Comrades)] | state[ofCamp(campOf(subject), Camp.Comrades)];
    fight(
      dice,
      unitsAt(state[of(unit, Unit.Place)]) & unitsOf(parties),
      rule["war.rounds"],
      action === Action.Ambush ? unit : Nothing.None,
      subject,
    );
  } else if (action < Action.Gather) actAnywhere(dice.events, unit, action, subject, enemiesHere(unit));
  else {
    tell(action, unit, subject);
    if (action === Action.Gather) gather(dice.events, unit);
    else if (action === Action.Identify) identify(dice.events, unit, subject);
    else if (action === Action.Intercept) intercept(dice.events, unit, subject);
    else if (action === Action.SetTrap) setTrap(dice.events, unit, subject);
    else if (action === Action.SetAlarm) setAlarm(dice.events, unit);
    else eatSouls(dice.events, unit);
  }
}

/** Sleep and long actions are declared first, and count only if nothing interrupts them. */
export function declare(unit: number, action: Action, subject: number): void {
  state[of(unit, Unit.Order)] = action;
  state[of(unit, Unit.Subject)] = subject;
  if (action === Action.Nothing) return;
  state[Field.Spent] |= 1 << unit;
  if (action === Action.Sleep) state[Field.Asleep] |= 1 << unit;
  tell(action, unit, subject);
}

export function endTurn(dice: Dice): void {
  state[Field.Asleep] = 0;
  for (let rest = state[Field.Alive]; rest !== 0; rest &= rest - 1) {
    const unit = lowestBit(rest);
    if (!has(Field.Alive, unit)) continue;
    easeStatuses(unit);
    if (state[of(unit, Unit.Order)] === Action.Sleep) wake(dice, unit);
    else if (state[of(unit, Unit.Order)] === Action.Work) advance(unit, state[of(unit, Unit.Subject)]);
    state[of(unit, Unit.Order)] = Action.Nothing;
  }
  for (let rest = state[Field.Turn] % TURNS_A_DAY === 0 ? state[Field.Standing] : 0; rest !== 0; rest &= rest - 1) {
    const camp = lowestBit(rest);
    state[ofCamp(camp, Camp.Fatigue)] = state[ofCamp(camp, Camp.HasSlept)] ? 0 : rule["sleep.fatigue"];
    state[ofCamp(camp, Camp.HasSlept)] = 0;
  }
}

function movePhase(dice: TrialDice): void {
  for (let waiting = state[Field.Standing]; waiting !== 0 && !isDecided(); ) {
    const camp = anyOf(dice.events, waiting);
    waiting &= ~(1 << camp);
    takeFreeActions(camp);
    for (let rest = unitsOf(1 << camp); rest !== 0; rest &= rest - 1) {
      const action = longAction(lowestBit(rest));
      declare(lowestBit(rest), action, choice.subject);
    }
    move(dice.events, camp, chooseDestination(dice.policy, camp));
  }
}

function meetings(dice: Dice): void {
  for (let waiting = state[Field.Alive]; waiting !== 0; ) {
    const first = lowestBit(waiting);
    const here = unitsAt(state[of(first, Unit.Place)]);
    waiting &= ~here;
    if ((here & unitsOf(enemyCamps(campOf(first)))) !== 0) encounter(dice, here);
    for (let rest = here; rest !== 0; rest &= rest - 1)
      if (lowestBit(rest) === leadOf(campOf(lowestBit(rest)))) lookAround(campOf(lowestBit(rest)), here);
  }
}

/** Each camp in a random order: a fight if it wants one, and else its characters' other main actions. */
function actionPhase(dice: TrialDice): void {
  for (let waiting = state[Field.Standing]; waiting !== 0 && !isDecided(); waiting &= state[Field.Standing]) {
    const camp = anyOf(dice.events, waiting);
    const lead = leadOf(camp);
    waiting &= ~(1 << camp);
    const opening = has(Field.Spent, lead) ? Action.Nothing : chooseOpening(dice.policy, lead, enemiesHere(lead));
    if (opening !== Action.Nothing) act(dice, lead, opening, choice.subject);
    for (let rest = unitsOf(1 << camp) & ~state[Field.Spent]; rest !== 0; rest &= rest - 1) {
      const action = chooseMainAction(dice.policy, lowestBit(rest));
      act(dice, lowestBit(rest), action, choice.subject);
    }
  }
}

export function playTurn(dice: TrialDice): void {
  tell(Deed.Turn, ++state[Field.Turn]);
  state[Field.Spent] = 0;
  movePhase(dice);
  if (!isDecided()) meetings(dice.events);
  actionPhase(dice);
  if (!isDecided()) endTurn(dice.events);
}

export function fightWar(dice: TrialDice): void {
  state[Field.IsWar] = 1;
  for (let camp = 0; camp < state[Field.CampCount]; camp++) {
    const place = dice.builds.below(rule["war.places"]);
    for (let rest = unitsOf(1 << camp); rest !== 0; rest &= rest - 1) state[of(lowestBit(rest), Unit.Place)] = place;
  }
  while (!isDecided() && state[Field.Turn] < TURNS_A_DAY * rule["war.days"]) playTurn(dice);
}
