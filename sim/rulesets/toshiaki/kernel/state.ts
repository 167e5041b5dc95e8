import { lowestBit } from "../../../bits.js";
import { valuesInForce } from "../../../settings.js";
import type { Policy, SealStyle } from "../policies.js";
import { SETTINGS } from "../settings.js";
import { LIMITS } from "../terms.js";
import { Clause, type Deed, type Narrator, Skill, type Stat } from "./layout.js";

/**
 * A thread plays one trial at a time, in these arrays. They are constants, where arguments might be expected, because
 * V8 then compiles their addresses and lengths into the kernel.
 */

const UNITS = 32;
const MOST_ENTRIES = LIMITS.characters * LIMITS.skillsHeld * LIMITS.clauses;

/** Every column below, so that one copy resets them. */
export const state = new Int32Array(4096);
let columnsEnd = 0;

function column(length: number): Int32Array {
  columnsEnd += length;
  return state.subarray(columnsEnd - length, columnsEnd);
}

export const enum Field {
  /** Bit sets of units: those alive, those of them in the engagement, and those in its front rows. */
  Alive,
  Present,
  Front,
  Spirit,
  StartInRear,
  /** They have used their action this round. */
  Acted,
  /** Bit sets of camps: those still in the trial, and those in the engagement. */
  Standing,
  Engaged,
  /** This round: those whose turn has begun, who have acted in it, and whose turn is over. */
  Begun,
  Active,
  Done,
  /** They lose their turn this round. */
  Waiting,
  Passes,
  Fled,
  CampCount,
  UnitCount,
  EntryCount,
  StateCount,
  OrderCount,
  Round,
  Rounds,
  /** Rounds played in the whole trial, and the day of a war. */
  Length,
  Day,
  /** Bit sets of areas. */
  Open,
  Eaten,
  /** A bit for each `Deed` that has happened. */
  Deeds,
  Width = Deeds + 3,
}

export const field = column(Field.Width);

export const camps = {
  side: column(LIMITS.camps),
  /** Its side's camps, and those with its allies. Both hold itself. */
  comrades: column(LIMITS.camps),
  group: column(LIMITS.camps),
  /** Those that it has parted from in this engagement. */
  barred: column(LIMITS.camps),
  units: column(LIMITS.camps),
  /** Its first Servant, or its Master if it has none. */
  lead: column(LIMITS.camps),
  master: column(LIMITS.camps),
  isNpc: column(LIMITS.camps),
  plan: column(LIMITS.camps),
  seals: column(LIMITS.camps),
  /** Its part of `entries`, and all the moments that they work at. */
  firstEntry: column(LIMITS.camps),
  entriesEnd: column(LIMITS.camps),
  moments: column(LIMITS.camps),
  area: column(LIMITS.camps),
  territory: column(LIMITS.camps),
  /** The modifier that soul eating left it. */
  feast: column(LIMITS.camps),
  hasBounty: column(LIMITS.camps),
  /** Bit sets of camps: those that it has met, and whose true names it knows. */
  met: column(LIMITS.camps),
  named: column(LIMITS.camps),
  /** The area where all last heard of it. */
  rumoured: column(LIMITS.camps),
  sealsSpent: column(LIMITS.camps),
  sealUses: column(LIMITS.camps),
  damageDealt: column(LIMITS.camps),
  fellOn: column(LIMITS.camps),
  cause: column(LIMITS.camps),
};

/** The engaged camps, in the order of their turns. Allies are next to each other. */
export const order = column(LIMITS.camps);

export const units = {
  camp: column(UNITS),
  role: column(UNITS),
  servantClass: column(UNITS),
  /** A character's `Sheet.Identity`, or the key of the skill that summoned it. */
  identity: column(UNITS),
  hp: column(UNITS),
  maxHp: column(UNITS),
  /** By `statSlot`. */
  stats: column(5 * UNITS),
  exStats: column(UNITS),
  rerolls: column(UNITS),
  tags: column(UNITS),
  gifts: column(UNITS),
  lingers: column(UNITS),
  attack: column(UNITS),
  /** Those who have assisted its next attack. */
  helpers: column(UNITS),
  skillCount: column(UNITS),
};

/** A held skill's key is its unit times 8, plus its slot. By key: */
export const held = {
  skill: column(8 * LIMITS.characters),
  used: column(8 * LIMITS.characters),
  firings: column(8 * LIMITS.characters),
  /** The camps that have seen it. */
  seenBy: column(8 * LIMITS.characters),
};

/** Timed states in force. */
export const states = {
  row: column(LIMITS.states),
  unit: column(LIMITS.states),
  /** The camp whose turns count it down. */
  clock: column(LIMITS.states),
  roundsLeft: column(LIMITS.states),
};

/** Every clause that a camp's characters hold: its row times 256, plus its skill's key. These come last in `state`. */
export const entriesStart = columnsEnd;
export const entries = column(MOST_ENTRIES);

export const skills = new Int32Array(LIMITS.skillsDefined * Skill.Width);
export const clauses = new Int32Array((4 * LIMITS.skillsDefined * LIMITS.clauses + 100) * Clause.Width);
export const rule = valuesInForce(SETTINGS, {});

/** How a camp plays. */
export interface Plan extends Policy {
  readonly seals: SealStyle;
}

interface Table {
  plans: readonly Plan[];
  narrator: Narrator | undefined;
  /** The pool of the check that is being told, as the dice bot takes it. */
  formula: readonly number[];
}

export const table: Table = { plans: [], narrator: undefined, formula: [] };

export function tell(deed: Deed, subject = 0, detail = 0, more = 0): void {
  field[Field.Deeds + (deed >> 5)] |= 1 << deed;
  table.narrator?.(deed, subject, detail, more);
}

export function planOf(camp: number): Plan {
  return table.plans[camps.plan[camp]];
}

export function statSlot(unit: number, stat: Stat): number {
  return (stat << 5) + unit;
}

export function unitsOf(someCamps: number): number {
  let all = 0;
  for (let rest = someCamps; rest !== 0; rest &= rest - 1) all |= camps.units[lowestBit(rest)];
  return all;
}

/** The engaged camps that are neither comrades nor allies. */
export function foesOf(camp: number): number {
  return field[Field.Engaged] & ~camps.group[camp];
}

/** It and its engaged comrades and allies. */
export function bandOf(camp: number): number {
  return field[Field.Engaged] & camps.group[camp];
}

export function frontOf(someCamps: number): number {
  return field[Field.Front] & unitsOf(someCamps);
}

/** How far round the table one camp sits from another. Ties that are broken by it favour no seat. */
export function seatsBetween(from: number, to: number): number {
  return to >= from ? to - from : to - from + field[Field.CampCount];
}

export function isOneSide(someCamps: number): boolean {
  return someCamps === 0 || (someCamps & ~camps.comrades[lowestBit(someCamps)]) === 0;
}
