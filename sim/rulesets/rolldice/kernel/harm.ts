import { narrate, tell } from "../../../engine/kernel/events";
import { rules } from "./scenario";
import { Camp, state, today, Unit } from "./state";
import { Cause, Event, Role, Status } from "./terms";

/** Damage, bad statuses and falling. */

/** The defender wins ties. A hit does its margin and the power, less the armour. */
export function damageOf(target: Unit, margin: i32): i32 {
  const blow = state.blow;
  return margin <= 0 ? 0 : max(0, margin * blow.factor + blow.extra + blow.power - target.sheet.armour);
}

/** A camp falls with its Servant or its Master. */
function fall(unit: Unit, isTrapped: bool): void {
  const camp = unit.camp;
  const gone = unit.role === Role.Fake ? unit.bit : camp.members;
  narrate(Event.Fell, unit.id);
  state.alive &= ~gone;
  state.present &= ~gone;
  if (unit.role === Role.Fake) return;
  state.standing &= ~camp.bit;
  camp.fellOn = today();
  camp.cause = isTrapped ? Cause.Trap : unit.role === Role.Master ? Cause.MasterFell : Cause.ServantFell;
  narrate(Event.Out, unit.id);
}

/** @inline */
export function hurt(unit: Unit, damage: i32, by: Camp | null, isTrapped: bool): void {
  const lost = min(damage, unit.hp);
  unit.hp -= lost;
  if (by) by.damageDealt += lost;
  narrate(Event.Hit, unit.id, damage);
  if (unit.hp === 0) fall(unit, isTrapped);
}

/** The stronger of two like statuses stands. */
export function afflict(unit: Unit, status: Status, strength: i32): void {
  if (strength <= (status === Status.Poison ? unit.poison : unit.weakness) || !unit.isIn(state.alive)) return;
  if (status === Status.Poison) unit.poison = strength;
  else unit.weakness = strength;
  tell(Event.Afflicted, unit.id, status, strength);
}

/** Both statuses ease with each turn, of a combat or of the day. */
export function easeStatuses(unit: Unit): void {
  unit.poison = max(0, unit.poison - rules.statusDecay);
  unit.weakness = max(0, unit.weakness - rules.statusDecay);
}

/** On its turn in combat, poison hurts it by its strength. */
export function sufferStatuses(unit: Unit): void {
  const poison = unit.poison;
  if ((poison | unit.weakness) === 0) return;
  easeStatuses(unit);
  if (poison === 0) return;
  narrate(Event.Poisoned, unit.id);
  hurt(unit, poison, null, false);
}
