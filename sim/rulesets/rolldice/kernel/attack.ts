import { lowestBit } from "../../../bits.js";
import type { Dice } from "../../../random/dice.js";
import { answerHit, pressAttack, wantsNoblePhantasm } from "../strategy/spending.js";
import { poolOf, release, rollPool } from "./checks.js";
import { Action, Camp, Cause, Check, Deed, Nothing, Role, Status, Unit } from "./layout.js";
import { canPay, pay } from "./mana.js";
import { campOf, Field, has, of, ofCamp, roleOf, rule, state, tell, today, unitOf, unitsOf } from "./state.js";
import { contest, outwit, reveal } from "./stealth.js";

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

/** On its turn in combat, poison hurts it by its strength. Then both statuses ease. */
export function sufferStatuses(unit: number): void {
  const poison = state[of(unit, Unit.Suffers + Status.Poison)];
  const weakness = state[of(unit, Unit.Suffers + Status.Weakness)];
  if ((poison | weakness) === 0) return;
  state[of(unit, Unit.Suffers + Status.Poison)] = Math.max(0, poison - rule["status.decay"]);
  state[of(unit, Unit.Suffers + Status.Weakness)] = Math.max(0, weakness - rule["status.decay"]);
  if (poison > 0) hurt(unit, poison, Nothing.None, false);
}

function insight(unit: number, other: number): number {
  return state[ofCamp(campOf(unit), Camp.Named)] & (1 << campOf(other)) && roleOf(other) === Role.Servant
    ? rule["identify.bonus"]
    : 0;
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

function releasesNoblePhantasm(unit: number, target: number): boolean {
  if (state[of(unit, Unit.NpPool)] === 0 || !canPay(unit, state[of(unit, Unit.NpCost)]) || !wantsNoblePhantasm(target))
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

/** From stealth, on anyone. The target's side can cover only if its watch came to 1 or more. */
export function ambush(dice: Dice, unit: number, target: number): void {
  tell(Action.Ambush, unit, target);
  const guard = unitOf(campOf(target), Role.Servant);
  const watcher = has(Field.Present, guard) && state[ofCamp(campOf(target), Camp.Alarm)] === 0 ? guard : target;
  const edge = outwit(dice, unit, Check.Stealth, has(Field.Asleep, target) ? watcher : target);
  reveal(unit);
  strike(dice, unit, contest.watch >= 1 ? covered(target) : target, edge);
}
