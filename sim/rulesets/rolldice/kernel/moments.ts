import { Bearer, endSpan } from "../../../effects/kernel/bearers";
import { Span } from "../../../effects/kernel/terms";
import { isAwaited, isAwaitedBy, raise } from "../../../effects/kernel/triggers";
import { firstUnit, state, Unit, unitsAt } from "./state";
import { visible } from "./stealth";
import { SERVANTS, Trigger } from "./terms";

/** Triggers and spans that come to many units at once. */

/** Where a trigger has no other party, the enemy is the first that the unit can see, and a Servant before a Master. */
export function nearestEnemy(unit: Unit): Bearer | null {
  const foes = visible((unit.isIn(state.present) ? state.present : unitsAt(unit.place)) & ~unit.camp.band);
  return foes === 0 ? null : firstUnit(foes & SERVANTS || foes).bearer;
}

/** @inline */
export function raiseFor(trigger: Trigger, units: i32): void {
  for (let rest = isAwaited(trigger) ? units : 0; rest !== 0; rest &= rest - 1) {
    const unit = firstUnit(rest);
    if (unit.isIn(state.alive) && isAwaitedBy(unit.bearer, trigger)) raise(trigger, unit.bearer, nearestEnemy(unit));
  }
}

export function endSpanFor(span: Span, units: i32): void {
  for (let rest = units & state.alive; rest !== 0; rest &= rest - 1) endSpan(firstUnit(rest).bearer, span);
}
