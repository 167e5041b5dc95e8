import { lowestBit } from "../../../bits.js";
import { Role, Stat } from "../kernel/layout.js";
import { bandOf, camps, Field, field, frontOf, statSlot, units, unitsOf } from "../kernel/state.js";
import { chooseBareAttack } from "./attacking.js";
import { choice } from "./choice.js";

/** How a fight looks to one camp. These leave `choice` spoiled. */

/** The damage that some camps' front-liners would do to one unit in a round, as `viewer` foresees it. */
function damageTo(target: number, someCamps: number, viewer: number): number {
  let damage = 0;
  for (let rest = frontOf(someCamps); rest !== 0; rest &= rest - 1) {
    const unit = lowestBit(rest);
    if (units.role[unit] === Role.Master) continue;
    chooseBareAttack(unit, 1 << target, viewer, false);
    damage += choice.damage;
  }
  return damage;
}

/** The share of its HP that a camp's Servant would lose in a round to some others. */
export function peril(camp: number, from: number, viewer: number): number {
  return damageTo(camps.lead[camp], from, viewer) / Math.max(1, units.hp[camps.lead[camp]]);
}

/** The same share, for whichever of some camps its band would wear down fastest. */
export function bestProspect(camp: number, among: number): number {
  let best = 0;
  for (let rest = among & field[Field.Standing]; rest !== 0; rest &= rest - 1)
    best = Math.max(best, peril(lowestBit(rest), bandOf(camp), camp));
  return best;
}

/** A rough public measure of some camps: their fighters' HP times their better attacking stat. */
export function mightOf(someCamps: number): number {
  let might = 0;
  for (let rest = unitsOf(someCamps & field[Field.Standing]) & field[Field.Alive]; rest !== 0; rest &= rest - 1) {
    const unit = lowestBit(rest);
    if (units.role[unit] !== Role.Master)
      might += units.hp[unit] * Math.max(units.stats[statSlot(unit, Stat.Str)], units.stats[statSlot(unit, Stat.Mag)]);
  }
  return might;
}
