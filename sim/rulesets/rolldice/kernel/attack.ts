import { lowestBit } from "../../../bits.js";
import type { Dice } from "../../../random/dice.js";
import { answerHit, pressAttack, wantsNoblePhantasm } from "../strategy/spending.js";
import { poolOf, release, rollPool } from "./checks.js";
import { Action, Camp, Cause, Check, Deed, Nothing, Role, Status, Unit } from "./layout.js";
import { canPay, pay } from "./mana.js";
import { resultsOf } from "./pools.js";
import { campOf, Field, half, has, of, ofCamp, roleOf, rule, state, tell, today, unitOf, unitsOf } from "./state.js";
import { alarmOf, contest, outwit, reveal } from "./stealth.js";

/** Attacks, ambushes, damage and bad statuses. */

/** The attack that is being resolved, for a policy to weigh what it spends. */
export const blow = { margin: 0, power: 0, factor: 1, extra: 0 };

/** The defender wins ties. A hit does its margin and the power, less the armour. */
export function damageOf(target: number, margin: number): number {
  return margin <= 0
    ? 0
    : Math.max(0, Math.imul(margin, blow.factor) + blow.extra + blow.power - state[of(target, Unit.Armour)]);
}

/** A camp falls with its Servant or its Master. */
function fall(unit: number, cause: Cause): void {
  const camp = campOf(unit);
  const gone = roleOf(unit) === Role.Fake ? 1 << unit : unitsOf(1 << camp);
  tell(Deed.Fell, unit);
  state[Field.Alive] &= ~gone;
  state[Field.Present] &= ~gone;
  if (roleOf(unit) === Role.Fake) return;
  state[Field.Standing] &= ~(1 << camp);
  state[ofCamp(camp, Camp.FellOn)] = today();
  state[ofCamp(camp, Camp.Cause)] = cause;
  tell(Deed.Out, unit);
}

/** `by` is a camp, or none. */
export function hurt(unit: number, damage: number, by: number, isTrap: boolean): void {
  const lost = Math.min(damage, state[of(unit, Unit.Hp)]);
  state[of(unit, Unit.Hp)] -= lost;
  if (by !== Nothing.None) state[ofCamp(by, Camp.DamageDealt)] += lost;
  tell(Deed.Hit, unit, damage);
  if (state[of(unit, Unit.Hp)] === 0)
    fall(unit, isTrap ? Cause.Trap : roleOf(unit) === Role.Master ? Cause.MasterFell : Cause.ServantFell);
}

/** The stronger of two like statuses stands. */
export function afflict(unit: number, status: Status, strength: number): void {
  if (strength <= state[of(unit, Unit.Suffers + status)] || !has(Field.Alive, unit)) return;
  state[of(unit, Unit.Suffers + status)] = strength;
  tell(Deed.Afflicted, unit, status, strength);
}

/** Both statuses ease with each turn, of a combat or of the day. */
export function easeStatuses(unit: number): void {
  for (let at = of(unit, Unit.Suffers); at <= of(unit, Unit.Suffers + Status.Weakness); at++)
    state[at] = Math.max(0, state[at] - rule["status.decay"]);
}

/** On its turn in combat, poison hurts it by its strength. */
export function sufferStatuses(unit: number): void {
  const poison = state[of(unit, Unit.Suffers + Status.Poison)];
  if ((poison | state[of(unit, Unit.Suffers + Status.Weakness)]) === 0) return;
  easeStatuses(unit);
  if (poison === 0) return;
  tell(Deed.Poisoned, unit);
  hurt(unit, poison, Nothing.None, false);
}

function insight(unit: number, other: number): number {
  if (!(state[ofCamp(campOf(unit), Camp.Named)] & (1 << campOf(other))) || roleOf(other) !== Role.Servant) return 0;
  tell(Deed.Insight, unit, rule["identify.bonus"]);
  return rule["identify.bonus"];
}

/** A Master aboard its Servant's mount defends with the Servant's dice. */
export function defend(dice: Dice, target: number): number {
  const isCarried = roleOf(target) === Role.Master && has(Field.Aboard, campOf(target));
  const boost = release(dice, target, Check.Defence);
  return (
    boost +
    rollPool(
      dice,
      target,
      Check.Defence,
      poolOf(isCarried ? unitOf(campOf(target), Role.Servant) : target, Check.Defence),
    )
  );
}

/** A Servant takes an attack that was meant for its Master. If it was hidden, that reveals it. */
function covered(target: number): number {
  const servant = unitOf(campOf(target), Role.Servant);
  if (
    roleOf(target) !== Role.Master ||
    !has(Field.Present, servant) ||
    state[of(servant, Unit.Covers)] >= rule["combat.covers"]
  )
    return target;
  state[of(servant, Unit.Covers)]++;
  tell(Deed.Cover, servant, target);
  if (!has(Field.Hidden, target)) reveal(servant);
  return servant;
}

/** It keeps the MP to release a chant, which would otherwise weigh on it for good. */
function releasesNoblePhantasm(unit: number, target: number): boolean {
  if (
    state[of(unit, Unit.NpPool)] === 0 ||
    !canPay(unit, state[of(unit, Unit.NpCost)] + half(state[of(unit, Unit.Chant)])) ||
    !wantsNoblePhantasm(target)
  )
    return false;
  tell(Deed.NoblePhantasm, unit);
  pay(unit, state[of(unit, Unit.NpCost)]);
  for (let rest = state[Field.Present]; rest !== 0; rest &= rest - 1)
    state[ofCamp(campOf(lowestBit(rest)), Camp.SeenNp)] |= 1 << campOf(unit);
  return true;
}

/** `edge` is an ambush's margin, which goes to the attack if it is above 0 and else to the defence. */
function strike(dice: Dice, unit: number, target: number, edge: number): void {
  const usesNp = releasesNoblePhantasm(unit, target);
  const boost = release(dice, unit, Check.Attack);
  const attack =
    rollPool(dice, unit, Check.Attack, state[of(unit, usesNp ? Unit.NpPool : Unit.Pools + Check.Attack)]) +
    boost +
    insight(unit, target);
  const doublesAll = rule["ambush.doubles"] === "attack";
  blow.margin = attack + edge - defend(dice, target) - insight(target, unit);
  blow.power = state[of(unit, usesNp ? Unit.NpPower : Unit.Power)];
  blow.factor = edge > 0 && doublesAll ? rule["ambush.factor"] : 1;
  blow.extra = edge > 0 && !doublesAll ? edge * (rule["ambush.factor"] - 1) : 0;
  pressAttack(unit, target);
  if (blow.margin > 0) answerHit(target);
  if (blow.margin <= 0) {
    tell(Deed.Missed, target);
    return;
  }
  hurt(target, damageOf(target, blow.margin), campOf(unit), false);
  const inflicts = of(unit, usesNp ? Unit.NpInflicts : Unit.Inflicts);
  if (state[inflicts + Status.Poison] > 0) afflict(target, Status.Poison, state[inflicts + Status.Poison]);
  if (state[inflicts + Status.Weakness] > 0) afflict(target, Status.Weakness, state[inflicts + Status.Weakness]);
}

export function attack(dice: Dice, unit: number, target: number): void {
  tell(Action.Attack, unit, target);
  strike(dice, unit, covered(target), 0);
}

/** A Servant who is there watches for its Master, if it does so better than the Master or a sleeper's alarm. */
function watcherFor(target: number): number {
  const servant = unitOf(campOf(target), Role.Servant);
  const isAsleep = has(Field.Asleep, target);
  if (!has(Field.Present, servant) || (!isAsleep && rule["ambush.watchedBy"] === "target")) return target;
  const own = isAsleep ? alarmOf(target) : resultsOf(poolOf(target, Check.Watch)).mean;
  return own > resultsOf(poolOf(servant, Check.Watch)).mean ? target : servant;
}

/** From stealth, on anyone. The target's side can cover only if its watch came to 1 or more. */
export function ambush(dice: Dice, unit: number, target: number): void {
  tell(Action.Ambush, unit, target);
  const edge = outwit(dice, unit, Check.Stealth, watcherFor(target));
  reveal(unit);
  if (edge !== 0) tell(edge > 0 ? Deed.Surprised : Deed.Forewarned, Math.abs(edge), rule["ambush.factor"]);
  strike(dice, unit, contest.watch >= 1 ? covered(target) : target, edge);
}
