import { holds } from "../../../engine/kernel/bits";
import { Observation, Sheet, Unit } from "../kernel/observation";
import { Action, Check } from "../kernel/terms";

/** A policy knows an enemy's numbers once its Master has seen the Servant, and its Noble Phantasm once it has its true name. */

export function may(view: Observation, action: i32): bool {
  return (view.script.may & action) !== 0;
}

/** Chooses an action, and notes whom or what it is for. */
export function intend(view: Observation, action: Action, intent: i32): Action {
  view.notes.intent = intent;
  return action;
}

export function meanOf(sheet: Sheet, check: Check): f64 {
  return sheet.pools[check].mean;
}

export function hpBelow(unit: Unit, percent: i32): bool {
  return 100 * unit.hp < percent * unit.sheet.maxHp;
}

export function mpBelow(unit: Unit, percent: i32): bool {
  return 100 * unit.mp < percent * unit.sheet.maxMp;
}

export function hasSeen(view: Observation, unit: i32): bool {
  return holds(view.camp.seen, unit >> 2);
}

/** A rough figure for the damage of one attack, from the means. */
export function meanDamage(attacker: Sheet, target: Sheet, edge: i32): f64 {
  const lead = meanOf(attacker, Check.Attack) + f64(edge) - meanOf(target, Check.Defence);
  const hits = max(0.05, min(1.0, 0.45 + lead / 6));
  return hits * max(0.5, max(1.5, lead) + f64(attacker.weapon.power) - f64(target.armour));
}

/** The rounds that it would last against another, over those that it needs. One that it has not seen is taken to be its match. */
export function advantage(view: Observation, unit: Unit, other: i32): f64 {
  const own = unit.sheet;
  if (!hasSeen(view, other)) return f64(unit.hp) / f64(own.maxHp);
  const theirs = view.peekSheet(other);
  const isNamed = holds(view.camp.named, other >> 2);
  const master = view.camp.master;
  const canEverPay = own.noblePhantasm.cost <= own.maxMp + (master.isIn(view.alive) ? master.sheet.maxMp : 0);
  const ownPower = canEverPay ? own.noblePhantasm.power : 0;
  const edge = isNamed ? view.rules.identifyBonus : 0;
  const lasts =
    f64(max(1, unit.hp - (isNamed ? theirs.noblePhantasm.power : ownPower))) / meanDamage(theirs, own, -edge);
  const needs = f64(max(1, i32(view.camp.seenHp[other >> 2]) - ownPower)) / meanDamage(own, theirs, edge);
  return lasts / needs;
}
