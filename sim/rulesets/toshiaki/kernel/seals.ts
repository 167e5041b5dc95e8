import { holds } from "../../../bits.js";
import { hasLostMaster, heal } from "./harm.js";
import { Deed, Role, SealUse } from "./layout.js";
import { restoreUse } from "./skills.js";
import { camps, Field, field, rule, tell, units } from "./state.js";

/** Command seals. They work on a Master's own Servant alone: not on mounts, nor on others' Servants. */

export function sealsFor(unit: number): number {
  const camp = units.camp[unit];
  return camps.seals[camp] > 0 &&
    units.role[unit] === Role.Servant &&
    holds(field[Field.Alive], unit) &&
    !hasLostMaster(camp)
    ? camps.seals[camp]
    : 0;
}

export function spendSeals(servant: number, use: SealUse): void {
  const camp = units.camp[servant];
  const seals = use === SealUse.Restore ? rule["seals.restore"] : 1;
  camps.seals[camp] -= seals;
  camps.sealsSpent[camp] += seals;
  camps.sealUses[camp] |= 1 << use;
  tell(Deed.Seal + use, camp, seals, use);
}

export function healBySeal(servant: number): void {
  spendSeals(servant, SealUse.Heal);
  heal(servant, rule["seals.heal"]);
}

export function restoreBySeals(servant: number, key: number): void {
  spendSeals(servant, SealUse.Restore);
  restoreUse(key);
}
