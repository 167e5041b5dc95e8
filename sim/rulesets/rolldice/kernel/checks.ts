import type { Dice } from "../../../random/dice.js";
import { Camp, type Check, Deed, Role, Status, Unit } from "./layout.js";
import { canPay, pay } from "./mana.js";
import { resultsOf } from "./pools.js";
import { campOf, Field, half, has, of, ofCamp, roleOf, rule, state, tell } from "./state.js";

/** Checks, and what bears on their results. */

export function poolOf(unit: number, check: Check): number {
  return state[of(unit, Unit.Pools + check)];
}

/** What its territory adds, less what weakness, fatigue and a held chant take. */
function shiftOf(unit: number): number {
  const camp = campOf(unit);
  const atHome = state[ofCamp(camp, Camp.Territory)] === state[of(unit, Unit.Place)] ? rule["territory.bonus"] : 0;
  const fatigue = roleOf(unit) === Role.Master ? state[ofCamp(camp, Camp.Fatigue)] : 0;
  return atHome - fatigue - state[of(unit, Unit.Suffers + Status.Weakness)] - half(state[of(unit, Unit.Chant)]);
}

/** A sleeper makes no check, and so gets nothing. */
export function rollPool(dice: Dice, unit: number, check: Check, pool: number): number {
  if (has(Field.Asleep, unit)) return 0;
  const shift = shiftOf(unit);
  const result = Math.max(0, dice.draw(resultsOf(pool)) + shift);
  tell(Deed.Rolled, unit, check, result);
  if (shift !== 0) tell(Deed.Shifted, shift);
  return result;
}

export function roll(dice: Dice, unit: number, check: Check): number {
  return rollPool(dice, unit, check, poolOf(unit, check));
}

/** It banks the result of the check that it means to boost. */
export function chant(dice: Dice, unit: number, check: Check): void {
  if (state[of(unit, Unit.ChantFor)] !== check) state[of(unit, Unit.Chant)] = 0;
  state[of(unit, Unit.ChantFor)] = check;
  state[of(unit, Unit.Chant)] += roll(dice, unit, check);
  tell(Deed.Banked, unit, state[of(unit, Unit.Chant)]);
}

/**
 * Releases a chant that is held for this check, if half of it can be paid in MP. That takes the same check against half
 * the pool, and the pool is gone either way. Returns what it adds.
 */
export function release(dice: Dice, unit: number, check: Check): number {
  const pool = state[of(unit, Unit.Chant)];
  if (pool === 0 || state[of(unit, Unit.ChantFor)] !== check || !canPay(unit, half(pool))) return 0;
  if (!rule["chant.penalisesRelease"]) state[of(unit, Unit.Chant)] = 0;
  tell(Deed.Difficulty, half(pool));
  const isReleased = roll(dice, unit, check) >= half(pool);
  state[of(unit, Unit.Chant)] = 0;
  tell(isReleased ? Deed.Released : Deed.ChantLost, unit, pool);
  if (isReleased) pay(unit, half(pool));
  return isReleased ? pool : 0;
}

/** What it could add to a result after rolling, from its support pool and its stored MP. */
export function reserveOf(unit: number): number {
  const stored = state[of(unit, Unit.StoredMp)];
  return state[of(unit, Unit.Support)] + (stored === 0 ? 0 : (stored / rule["soulEating.storedPerPoint"]) | 0);
}

export function spendReserve(unit: number, points: number): void {
  const supported = Math.min(points, state[of(unit, Unit.Support)]);
  state[of(unit, Unit.Support)] -= supported;
  state[of(unit, Unit.StoredMp)] -= (points - supported) * rule["soulEating.storedPerPoint"];
  if (supported > 0) tell(Deed.SpentSupport, unit, supported);
  if (points > supported) tell(Deed.SpentStored, unit, points - supported);
}

/** A check against a difficulty, which meeting is enough. It spends its reserve where that makes the difference. */
export function passes(dice: Dice, unit: number, check: Check, difficulty: number): boolean {
  tell(Deed.Difficulty, difficulty);
  const boost = release(dice, unit, check);
  const short = difficulty - boost - roll(dice, unit, check);
  if (short > reserveOf(unit)) return false;
  if (short > 0) spendReserve(unit, short);
  return true;
}
