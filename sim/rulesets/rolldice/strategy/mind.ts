import { poolOf } from "../kernel/checks.js";
import { Camp, Check, Unit } from "../kernel/layout.js";
import { resultsOf } from "../kernel/pools.js";
import { campOf, of, ofCamp, planOf, rule, state } from "../kernel/state.js";
import type { May } from "../policies.js";

/** A policy knows an enemy's numbers once its Master has seen the Servant, and its Noble Phantasm once it has its true name. */

export function may(unit: number, action: May): boolean {
  return (planOf(unit).may & action) !== 0;
}

export function meanOf(unit: number, check: Check): number {
  return resultsOf(poolOf(unit, check)).mean;
}

export function isBelow(unit: number, points: Unit.Hp | Unit.Mp, percent: number): boolean {
  return 100 * state[of(unit, points)] < percent * state[of(unit, points + Unit.MaxHp)];
}

export function knows(unit: number, what: Camp.Seen | Camp.Named, other: number): boolean {
  return (state[ofCamp(campOf(unit), what)] & (1 << campOf(other))) !== 0;
}

/** A rough figure for the damage of one attack, from the means. */
export function meanDamage(unit: number, target: number, edge: number): number {
  const lead = meanOf(unit, Check.Attack) + edge - meanOf(target, Check.Defence);
  const hits = Math.max(0.05, Math.min(1, 0.45 + lead / 6));
  return hits * Math.max(0.5, Math.max(1.5, lead) + state[of(unit, Unit.Power)] - state[of(target, Unit.Armour)]);
}

/** The rounds that it would last against another, over those that it needs. One that it has not seen is taken to be its match. */
export function advantage(unit: number, other: number): number {
  const health = state[of(unit, Unit.Hp)];
  if (!knows(unit, Camp.Seen, other)) return health / state[of(unit, Unit.MaxHp)];
  const isNamed = knows(unit, Camp.Named, other);
  const edge = isNamed ? rule["identify.bonus"] : 0;
  const feared = isNamed ? state[of(other, Unit.NpPower)] : state[of(unit, Unit.NpPower)];
  const lasts = Math.max(1, health - feared) / meanDamage(other, unit, -edge);
  return (
    lasts /
    (Math.max(1, state[ofCamp(campOf(unit), Camp.SeenHp + campOf(other))] - state[of(unit, Unit.NpPower)]) /
      meanDamage(unit, other, edge))
  );
}
