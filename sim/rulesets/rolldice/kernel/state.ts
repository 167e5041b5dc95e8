import { lowestBit } from "../../../bits.js";
import { valuesInForce } from "../../../settings.js";
import type { Policy, SealStyle } from "../policies.js";
import { SETTINGS } from "../settings.js";
import { type Action, Camp, type Deed, type Narrator, type Role, Unit } from "./layout.js";

/** A thread plays one trial at a time, in this array, which is a constant so that V8 compiles its address in. */

export const enum Field {
  /** Bit sets of units. Those that are `Present` are in the combat. */
  Alive,
  Present,
  Hidden,
  Spirit,
  Asleep,
  /** Their main action this turn is over, or was interrupted. */
  Spent,
  /** Bit sets of camps. */
  Standing,
  Aboard,
  MatchedIv,
  CampCount,
  Rounds,
  /** Turns played, four to a day. */
  Turn,
  IsWar,
  Deeds,
  Width = Deeds + 3,
}

export const enum Start {
  Camps = 16,
  Units = 432,
  End = 2480,
}

export const state = new Int32Array(Start.End);
export const rule = valuesInForce(SETTINGS, {});

export interface Plan extends Policy {
  readonly seals: SealStyle;
}

interface Table {
  plans: readonly Plan[];
  /** The sheet of a fake Servant. */
  fake: Int32Array;
  narrator: Narrator | undefined;
}

export const table: Table = { plans: [], fake: new Int32Array(Unit.Width), narrator: undefined };

/** Where one of a unit's numbers is in `state`. */
export function of(unit: number, column: number): number {
  return Start.Units + ((unit & 31) << 6) + column;
}

export function ofCamp(camp: number, column: number): number {
  return Start.Camps + (camp & 7) * Camp.Width + column;
}

export function campOf(unit: number): number {
  return unit >> 2;
}

export function roleOf(unit: number): Role {
  return unit & 3;
}

export function unitOf(camp: number, role: Role): number {
  return (camp << 2) | role;
}

export function has(set: Field, member: number): boolean {
  return (state[set] & (1 << member)) !== 0;
}

export function planOf(unit: number): Plan {
  return table.plans[state[ofCamp(campOf(unit), Camp.Plan)]];
}

export function unitsOf(camps: number): number {
  let units = 0;
  for (let rest = camps; rest !== 0; rest &= rest - 1) units |= 7 << (lowestBit(rest) << 2);
  return units & state[Field.Alive];
}

export function enemyCamps(camp: number): number {
  return state[Field.Standing] & ~state[ofCamp(camp, Camp.Comrades)];
}

export function unitsAt(place: number): number {
  let here = 0;
  for (let rest = state[Field.Alive]; rest !== 0; rest &= rest - 1)
    if (state[of(lowestBit(rest), Unit.Place)] === place) here |= rest & -rest;
  return here;
}

export function isDecided(): boolean {
  return state[Field.Standing] === 0 || enemyCamps(lowestBit(state[Field.Standing])) === 0;
}

export function today(): number {
  return (state[Field.Turn] + 3) >> 2;
}

export function tell(deed: Deed | Action, subject = 0, detail = 0, more = 0): void {
  state[Field.Deeds + (deed >> 5)] |= 1 << deed;
  table.narrator?.(deed, subject, detail, more);
}

export function half(value: number): number {
  return (value + (rule["dice.roundsUp"] ? 1 : 0)) >> 1;
}
