import { tableFor } from "../../../engine/kernel/cache";
import { Distribution } from "../../../engine/kernel/dice";
import { List } from "../../../engine/kernel/memory";
import { UnitInSight } from "./camps";
import { Keeps, Rounding, rules } from "./scenario";
import { Limit, Pool, Role } from "./terms";

/** The arithmetic of checks and damage. */

/** Modifiers add dice, and not points. Plus and minus are totalled apart, since each also changes the faces. @inline */
export function poolOf(stat: i32, plus: i32, minus: i32, extraFaces: i32): i32 {
  const penalty = plus > rules.dicePenaltyEvery ? plus / rules.dicePenaltyEvery : 0;
  const relief = i32(minus >= rules.diceReliefAt) & (i32(penalty === 0) | i32(rules.diceReliefBesidePenalty));
  const faces = max(rules.diceLeastFaces, min(rules.diceMostFaces, rules.diceFaces - penalty + relief + extraFaces));
  return (max(0, min(Limit.Dice, stat + plus - minus)) << Pool.FaceBits) | faces;
}

/** @inline */
export function twiceMean(pool: i32): i32 {
  return (pool >> Pool.FaceBits) * ((pool & ((1 << Pool.FaceBits) - 1)) + 1);
}

@unmanaged
export class Totals extends Distribution {
  /** From the least total on, the chance of it or less. */
  cumulative: List<f64>;
}

/** @inline */
export function totalsOf(pool: i32): Totals {
  return tableFor<Totals>(pool);
}

/** The percent of its damage that counts. @inline */
export function shareOf(attacker: UnitInSight, target: UnitInSight): i32 {
  return attacker.role === Role.Master && target.role === Role.Servant ? rules.damageMasterShare : 100;
}

/** The attack less the defence. A Master's is halved against a Servant, after all else. @inline */
export function damageOf(attacker: UnitInSight, target: UnitInSight, lead: i32): i32 {
  const damage = max(rules.damageLeast, lead);
  const share = shareOf(attacker, target);
  return share === 100 ? damage : (damage * share + (rules.damageRounding === Rounding.Up ? 99 : 0)) / 100;
}

export function afterReroll(first: i32, second: i32): i32 {
  return rules.rerollKeeps === Keeps.Better ? max(first, second) : second;
}
