import { holds, lowestBit } from "../../../bits.js";
import { Deed, Role } from "./layout.js";
import { bandOf, camps, Field, field, frontOf, rule, tell, units, unitsOf } from "./state.js";

/** The front and the rear. */

/** The camps that hold one front row with this one. */
function lineOf(camp: number): number {
  return rule["alliance.sharedFront"] ? bandOf(camp) : 1 << camp;
}

/** Nothing may take the last unit out of a front row. */
export function mayWithdraw(unit: number): boolean {
  return (frontOf(lineOf(units.camp[unit])) & ~(1 << unit)) !== 0;
}

export function changeRow(unit: number): void {
  field[Field.Front] ^= 1 << unit;
  tell(Deed.RowChange, unit, +holds(field[Field.Front], unit));
}

/** Leaving spirit form is free, and the Servant appears in its usual row. */
export function materialise(unit: number): void {
  field[Field.Spirit] &= ~(1 << unit);
  field[Field.Present] |= 1 << unit;
  field[Field.Front] |= (1 << unit) & ~field[Field.StartInRear];
  tell(Deed.Materialise, unit);
}

/** The sturdiest of some units, and a Master only if there is no other. */
function sturdiest(among: number): number {
  let best = lowestBit(among);
  for (let rest = among; rest !== 0; rest &= rest - 1) {
    const unit = lowestBit(rest);
    const isMaster = +(units.role[unit] === Role.Master) - +(units.role[best] === Role.Master);
    if (isMaster < 0 || (isMaster === 0 && units.hp[unit] > units.hp[best])) best = unit;
  }
  return best;
}

/** An empty front row is filled at once from the rear, or else from spirit form. A camp with nobody left drops out. */
export function holdFronts(): void {
  for (let rest = field[Field.Engaged]; rest !== 0; rest &= rest - 1) {
    const camp = lowestBit(rest);
    if ((camps.units[camp] & field[Field.Front]) !== 0) continue;
    if ((camps.units[camp] & (field[Field.Present] | field[Field.Spirit])) === 0) {
      field[Field.Engaged] &= ~(1 << camp);
      continue;
    }
    const line = unitsOf(lineOf(camp));
    if ((line & field[Field.Present]) === 0) materialise(lowestBit(line & field[Field.Spirit]));
    if ((line & field[Field.Front]) !== 0) continue;
    const unit = sturdiest(line & field[Field.Present]);
    field[Field.Front] |= 1 << unit;
    tell(Deed.ForcedAdvance, unit);
  }
}

export function leaveField(someUnits: number): void {
  field[Field.Present] &= ~someUnits;
  field[Field.Front] &= ~someUnits;
}

export function disengage(camp: number): void {
  leaveField(camps.units[camp]);
  field[Field.Engaged] &= ~(1 << camp);
  holdFronts();
}
