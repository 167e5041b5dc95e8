import { lowestBit } from "../../../bits.js";
import { anyOf, type Dice } from "../../../random/dice.js";
import { passes, roll } from "./checks.js";
import { Camp, Check, Deed, Nothing, Role, Unit } from "./layout.js";
import { campOf, enemyCamps, Field, has, of, ofCamp, rule, state, tell, unitOf } from "./state.js";

/** Finding camps, and learning who they are. */

export function leadOf(camp: number): number {
  return state[ofCamp(camp, Camp.Lead)];
}

/** Where a camp believes another to be, or none. */
export function trailOf(camp: number, other: number): number {
  return state[ofCamp(camp, Camp.Trails + other)];
}

export function locate(camp: number, other: number): void {
  state[ofCamp(camp, Camp.Trails + other)] = state[of(leadOf(other), Unit.Place)];
}

export function lostEnemies(camp: number): number {
  let lost = 0;
  for (let rest = enemyCamps(camp); rest !== 0; rest &= rest - 1)
    if (trailOf(camp, lowestBit(rest)) === Nothing.None) lost |= rest & -rest;
  return lost;
}

/** It looks for an enemy that it has no trail of. One that is hiding opposes the check, and wins ties. */
export function gather(dice: Dice, unit: number): void {
  const camp = campOf(unit);
  const other = anyOf(dice, lostEnemies(camp) || enemyCamps(camp));
  const difficulty = has(Field.Hidden, leadOf(other))
    ? roll(dice, leadOf(other), Check.Stealth) + 1
    : rule["gather.difficulty"];
  if (passes(dice, unit, Check.Gather, difficulty)) {
    locate(camp, other);
    tell(Deed.Located, unit, leadOf(other), trailOf(camp, other));
  } else tell(Deed.Failed, unit);
}

/** The base, less half the rank level, the Noble Phantasms seen, its fame and looks, and the GM's modifier. */
export function identifyDifficulty(base: number, renown: number, npsSeen: number): number {
  return Math.max(0, base - renown - npsSeen);
}

function learnTrueName(unit: number, other: number): void {
  state[ofCamp(campOf(unit), Camp.Named)] |= 1 << other;
  tell(Deed.Named, unit, leadOf(other));
}

/** For a Master, of a Servant that it has seen. */
export function identify(dice: Dice, master: number, servant: number): void {
  const npsSeen = (state[ofCamp(campOf(master), Camp.SeenNp)] >> campOf(servant)) & 1;
  const difficulty = identifyDifficulty(rule["identify.difficulty"], state[of(servant, Unit.Renown)], npsSeen);
  if (passes(dice, master, Check.Identify, difficulty)) learnTrueName(master, campOf(servant));
  else tell(Deed.Failed, master);
}

/** Against the sum of both speakers' checks, so both must be awake. What it overhears gives away their place. */
export function intercept(dice: Dice, unit: number, servant: number): void {
  const master = unitOf(campOf(servant), Role.Master);
  const areTalking = master !== servant && has(Field.Alive, master) && !has(Field.Asleep, master);
  if (
    areTalking &&
    passes(dice, unit, Check.Telepathy, roll(dice, servant, Check.Telepathy) + roll(dice, master, Check.Telepathy))
  ) {
    locate(campOf(unit), campOf(servant));
    if (rule["intercept.givesName"]) learnTrueName(unit, campOf(servant));
    else tell(Deed.Located, unit, servant, trailOf(campOf(unit), campOf(servant)));
  } else tell(Deed.Failed, unit);
}
