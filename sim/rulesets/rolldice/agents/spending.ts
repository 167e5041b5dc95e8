import { holds } from "../../../engine/kernel/bits";
import { Observation, Unit } from "../kernel/observation";
import { Role, SealStyle, Source } from "../kernel/terms";
import { hpBelow } from "./judgement";

/** When to spend a reserve, a consumable or a seal. */

/** A Noble Phantasm or a seal is not wasted on a fake. */
export function isWorthIt(target: i32): bool {
  return (target & 3) !== Role.Fake;
}

/** Its whole reserve, if that makes or keeps a hit. */
export function reserveToAttack(view: Observation, reserve: i32, target: i32): i32 {
  return view.margin + reserve > 0 && !view.peekFells(target, view.margin) ? reserve : 0;
}

/** A seal, if that makes a kill. @inline */
export function sealsToAttack(view: Observation, target: i32): i32 {
  if (view.script.seals !== SealStyle.Timed || !isWorthIt(target)) return 0;
  return i32(view.peekFells(target, view.margin + view.rules.sealsBoost) && !view.peekFells(target, view.margin));
}

/** Its reserve, if that turns the hit aside. */
export function reserveToDefend(view: Observation, most: i32): i32 {
  return most === view.margin ? most : 0;
}

/** @inline */
export function needsSaving(view: Observation, unit: Unit): bool {
  return view.script.seals !== SealStyle.Never && view.damageTaken(unit, view.margin) >= unit.hp;
}

/** As few as will save it, if any will. @inline */
export function sealsToDefend(view: Observation, unit: Unit, most: i32): i32 {
  if (!needsSaving(view, unit)) return 0;
  for (let seals = 1; seals <= most; seals++)
    if (view.damageTaken(unit, view.margin - seals * view.rules.sealsBoost) < unit.hp) return seals;
  return 0;
}

export function chooseItem(view: Observation, unit: Unit, sources: i32): Source {
  if (view.script.may === 0 || unit.sheet.maxHp - unit.hp < view.rules.itemsPotion || !hpBelow(unit, 60))
    return Source.Nobody;
  return holds(sources, Source.Own) ? Source.Own : Source.Master;
}

export function wantsHp(view: Observation, servant: Unit): bool {
  return view.script.seals !== SealStyle.Never && hpBelow(servant, 30);
}

/** A refill that pays for two Noble Phantasms does more than a boost. */
export function wantsMp(view: Observation, servant: Unit): bool {
  const cost = servant.sheet.noblePhantasm.cost;
  const isDry = cost > servant.mp && servant.sheet.maxMp >= 2 * cost;
  return view.script.seals === SealStyle.Timed && isDry && view.camp.seals === view.rules.sealsMax;
}
