import { Bearer } from "../../../effects/kernel/bearers";
import { isAwaited, raise } from "../../../effects/kernel/triggers";
import { Unit } from "./camps";
import { campsIn, firstUnit, state, unitsOf } from "./state";
import { Trigger } from "./terms";

/** Triggers that come to many units at once. */

/** Everyone on the field with it, or else in its area. One that has left the field has nobody near. @inline */
export function around(unit: Unit): i32 {
  if (unit.isIn(state.present)) return state.present;
  if (unit.camp.isIn(state.gathered)) return unit.isIn(state.alive) ? unit.bit : state.present;
  return unitsOf(campsIn(unit.camp.area) & ~state.gathered) & state.alive & (state.servants | state.masters);
}

/** Where a trigger has no other party, the enemy is the first that is near, a Servant and then the front before others. */
export function nearestEnemy(unit: Unit): Bearer | null {
  const foes = around(unit) & ~unit.camp.friendlyUnits;
  return foes === 0 ? null : firstUnit(foes & state.servants || foes & state.front || foes).bearer;
}

function raiseForEach(trigger: Trigger, units: i32): void {
  state.isBetweenTurns = true;
  for (let rest = units & state.alive; rest !== 0; rest &= (rest - 1) & state.alive)
    raise(trigger, firstUnit(rest).bearer, nearestEnemy(firstUnit(rest)));
  state.isBetweenTurns = false;
}

/** @inline */
export function raiseFor(trigger: Trigger, units: i32): void {
  if (isAwaited(trigger)) raiseForEach(trigger, units);
}
