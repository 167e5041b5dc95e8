import { blow, damageOf } from "../kernel/attack.js";
import { reserveOf, spendReserve } from "../kernel/checks.js";
import { Role, SealUse, Unit } from "../kernel/layout.js";
import { sealsFor, spendSeals } from "../kernel/mana.js";
import { of, planOf, roleOf, rule, state } from "../kernel/state.js";
import { SealStyle } from "../policies.js";

/** What each side adds once both rolls are seen. The attacker declares first. */

/** It is kept for a Servant or a Master, and not wasted on a fake. */
export function wantsNoblePhantasm(target: number): boolean {
  return roleOf(target) !== Role.Fake;
}

/** Its whole reserve, if that makes or keeps a hit; and then a seal, if that makes a kill. */
export function pressAttack(unit: number, target: number): void {
  const reserve = reserveOf(unit);
  const hp = state[of(target, Unit.Hp)];
  if (reserve > 0 && blow.margin + reserve > 0 && damageOf(target, blow.margin) < hp) {
    spendReserve(unit, reserve);
    blow.margin += reserve;
  }
  if (planOf(unit).seals !== SealStyle.Timed || roleOf(target) === Role.Fake || sealsFor(unit, SealUse.Boost) === 0)
    return;
  if (damageOf(target, blow.margin) >= hp || damageOf(target, blow.margin + rule["seals.boost"]) < hp) return;
  spendSeals(unit, SealUse.Boost, 1);
  blow.margin += rule["seals.boost"];
}

/** Its reserve, if that turns the hit aside; and then seals, if the hit would be the end of it. */
export function answerHit(target: number): void {
  if (blow.margin <= reserveOf(target)) {
    spendReserve(target, blow.margin);
    blow.margin = 0;
  }
  const hp = state[of(target, Unit.Hp)];
  if (damageOf(target, blow.margin) < hp || planOf(target).seals === SealStyle.Never) return;
  if (sealsFor(target, SealUse.Negate) > 0) {
    spendSeals(target, SealUse.Negate, 1);
    blow.margin = 0;
    return;
  }
  for (let seals = 1; seals <= sealsFor(target, SealUse.Boost); seals++) {
    if (damageOf(target, blow.margin - seals * rule["seals.boost"]) >= hp) continue;
    spendSeals(target, SealUse.Boost, seals);
    blow.margin -= seals * rule["seals.boost"];
    return;
  }
}
