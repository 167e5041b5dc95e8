import { Observation, UnitInSight } from "../kernel/observation";
import { planBareAttack } from "./attacking";

/** How a fight looks to a camp. These spoil the best attack in the notes. */

/** The share of its HP that a unit would lose in a round to those of some others who are in front. */
function lossRate(view: Observation, target: UnitInSight, attackers: i32): f64 {
  let damage: f64 = 0;
  for (let rest = attackers & view.front & ~view.masters; rest !== 0; rest &= rest - 1) {
    planBareAttack(view, view.firstUnit(rest), target.bit);
    damage += view.notes.best.damage;
  }
  return damage / f64(max(1, target.hp));
}

/** That share for its own Servant, against some camps. */
export function peril(view: Observation, camps: i32): f64 {
  return lossRate(view, view.camp.lead, view.unitsOf(camps));
}

/** That share for whichever foe its band would wear down fastest. */
export function bestProspect(view: Observation): f64 {
  let best: f64 = 0;
  for (let rest = view.foes & view.standing; rest !== 0; rest &= rest - 1)
    best = max(best, lossRate(view, view.leadOf(ctz(rest)), view.camp.friendlyUnits));
  return best;
}
