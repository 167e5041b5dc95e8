import { narrate, tell } from "../../../engine/kernel/events";
import { assign } from "../../../engine/kernel/memory";
import { NONE } from "../../../engine/kernel/terms";
import { Camp, Unit } from "./camps";
import { TimedState } from "./effects";
import { CountedFrom, rules } from "./scenario";
import { state } from "./state";
import { Event, Limit, Stat } from "./terms";

/** Timed states. A duration of one round runs from its user's turn to that user's next. */

export function placeOfState(unit: Unit, effect: TimedState): i32 {
  for (let i = 0; i < state.runningCount; i++)
    if (state.running[i].unit === unit && state.running[i].effect === effect) return i;
  return NONE;
}

function noteWhoIsAffected(): void {
  state.affected = 0;
  state.stunned = 0;
  for (let i = 0; i < state.runningCount; i++) {
    const running = state.running[i];
    state.affected |= running.unit.bit;
    if (running.effect.stuns) state.stunned |= running.unit.bit;
  }
}

/** One that is in force already starts afresh, and does not stack. A starting state has no `user`. */
export function beginState(unit: Unit, effect: TimedState, user: Camp | null): void {
  const place = placeOfState(unit, effect);
  if (place === NONE && state.runningCount === Limit.TimedStates) return;
  const running = state.running[place === NONE ? state.runningCount++ : place];
  running.effect = effect;
  running.unit = unit;
  running.clock = user && rules.durationsFrom === CountedFrom.User ? user : unit.camp;
  // Outside its clock's turn, its first round has yet to begin.
  running.roundsLeft = effect.rounds === 0 ? 0 : effect.rounds + i32(running.clock !== user);
  noteWhoIsAffected();
  tell(Event.StateBegan, unit.id, effect.label);
}

/** Immunity stops it, unless it comes from a class skill. */
export function inflict(unit: Unit, effect: TimedState, user: Camp): void {
  if (unit.immunity === 0 || effect.pierces) beginState(unit, effect, user);
  else narrate(Event.Immune, unit.id, effect.label);
}

function removeState(place: i32): void {
  assign(state.running[place], state.running[--state.runningCount]);
  noteWhoIsAffected();
}

/** At the start of a camp's turn. */
export function countDown(camp: Camp): void {
  for (let i = state.runningCount - 1; i >= 0; i--) {
    const running = state.running[i];
    if (running.clock !== camp || --running.roundsLeft !== 0) continue;
    if (running.unit.isIn(state.present)) narrate(Event.StateEnded, running.unit.id, running.effect.label);
    removeState(i);
  }
}

export function endStates(camps: i32): void {
  for (let i = state.runningCount - 1; i >= 0; i--) if (state.running[i].unit.camp.isIn(camps)) removeState(i);
}

/** What its states take from it each round. */
export function damageByStates(unit: Unit): i32 {
  let damage = 0;
  for (let i = 0; i < state.runningCount; i++)
    if (state.running[i].unit === unit) damage += state.running[i].effect.damage;
  return damage;
}

function statUnderStates(unit: Unit, stat: Stat): i32 {
  let value = unit.stats[stat];
  for (let i = 0; i < state.runningCount; i++)
    if (state.running[i].unit === unit) value += state.running[i].effect.stats[stat];
  return max(0, value);
}

/** @inline */
export function statOf(unit: Unit, stat: Stat): i32 {
  return unit.isIn(state.affected) ? statUnderStates(unit, stat) : unit.stats[stat];
}
