import { holds } from "../../../../bits.js";
import { Nothing } from "../../kernel/layout.js";
import type { Tactics } from "../../policies.js";
import { compileWarRules, type WarRules } from "../rules.js";
import { WAR_LIMITS } from "../settings.js";
import type { Leanings } from "../strategy/strategies.js";
import { type Chronicler, Deed } from "./deeds.js";

/**
 * A thread plays one war at a time, in these arrays, which are constants for the same reason as the arena's. A camp
 * is an index, and several camps are a bit set.
 */

export const enum Item {
  Gem,
  Charm,
  Crystal,
  Whip,
  Glasses,
  Count,
}

export const enum Trait {
  SecondMove,
  SecondSearch,
  Snipe,
  Strike,
  Craft,
  Workshop,
  Disobeys,
  Width,
}

export const enum Often {
  Never,
  EvenDays,
  Always,
}

/** A `Sheet`, and after it what only a war keeps. A member is known by where it starts in `members`. */
export const enum Member {
  Camp = 37,
  /** The day that it left the war, or 0. */
  GoneOn,
  /** It takes the field if there is room. */
  Fights,
  /** It has a skill that works from outside a fight. */
  Helps,
  TimesUsed,
  Width = TimesUsed + 16,
}

const ROOM = 32;
/** Every column of `camps` and `knows`, so that one copy resets them. */
export const campState = new Int32Array(40 * ROOM);
let columnsEnd = 0;

function column(count = 1): Int32Array {
  columnsEnd += count * ROOM;
  return campState.subarray(columnsEnd - count * ROOM, columnsEnd);
}

export const camps = {
  side: column(),
  /** Its side's camps, itself among them; and its allies, who are of other sides. */
  comrades: column(),
  allies: column(),
  plan: column(),
  /** Its members lie from `first` to `end`, and `lead` is the first Servant that remains. */
  first: column(),
  end: column(),
  lead: column(),
  masterMag: column(),
  betrays: column(),
  at: column(),
  base: column(),
  workshop: column(),
  seals: column(),
  /** By `itemSlot`. */
  items: column(Item.Count),
  /** Its place in today's order, which also breaks ties so that no seat is favoured. */
  turn: column(),
  /** The enemy that it means to attack today. */
  quarry: column(),
  sealsLost: column(),
  sealPurposes: column(),
  /** Enemy camps that it helped to put out. */
  victims: column(),
  fellOn: column(),
  cause: column(),
};

/** By camp, the camps of which it knows each thing. What it believes of them is in `lore`, and may be out of date. */
export const knows = {
  numbers: column(),
  skills: column(),
  base: column(),
  /** It has searched that base deeply. */
  deep: column(),
  /** Where it stood, as seen today or yesterday; and those seen today. */
  place: column(),
  placeToday: column(),
  /** It has worked out its chances against them, which `lore` keeps. */
  judged: column(),
  /** What it has yet to tell its friends. */
  news: column(),
  baseNews: column(),
  /** The rest are not sets. The army's square today, and the middle of an area that hides a base, or none. */
  army: column(),
  hint: column(),
  /** Searches made of that area, and of the map at large. */
  hintSearches: column(),
  sweeps: column(),
  /** An enemy has shown that it knows this camp's base. */
  found: column(),
};

export const enum Lore {
  Power,
  Level = Power + 6,
  Seals,
  Punch,
  Base,
  Place,
  /** The line-ups that it last judged, and its chance then on each third parameter, before charms and seals. */
  JudgedFor,
  Chances,
  Width = Chances + 4,
}

export const lore = new Int32Array(ROOM * ROOM * Lore.Width);
export const members = new Int32Array(WAR_LIMITS.camps * WAR_LIMITS.campSize * Member.Width);
/** Grades by square, and the squares that have one. */
export const leyGrades = new Int32Array(WAR_LIMITS.mapSide ** 2);
export const leySquares = new Int32Array(WAR_LIMITS.mapSide ** 2);
/** The camps in today's order. */
export const order = new Int32Array(ROOM);
/** How often each deed has happened in this war, and the seals lost today by purpose. */
export const deeds = new Int32Array(Deed.Count);
export const sealsToday = new Int32Array(Deed.SealsGiven - Deed.SealsBoost + 1);

/** How a camp plays. */
export interface Plan {
  readonly leanings: Leanings;
  readonly tactics: Tactics;
}

interface War {
  day: number;
  alive: number;
  over: boolean;
  protagonist: number;
  army: number;
  leyLines: number;
  /** The length of `order`. */
  turns: number;
  /** The camps that have done these things today. */
  fought: number;
  rested: number;
  searchedTwice: number;
  plans: readonly Plan[];
  chronicler: Chronicler | undefined;
}

export const war: War = {
  day: 0,
  alive: 0,
  over: false,
  protagonist: Nothing.None,
  army: Nothing.None,
  leyLines: 0,
  turns: 0,
  fought: 0,
  rested: 0,
  searchedTwice: 0,
  plans: [],
  chronicler: undefined,
};

export const { rule, tables, traits }: WarRules = compileWarRules({}, []);

export function tell(deed: Deed, camp: number, subject = 0, detail = 0): void {
  deeds[deed]++;
  war.chronicler?.(deed, camp, subject, detail);
}

export function itemSlot(camp: number, item: Item): number {
  return (item << 5) + camp;
}

/** A row is 16 wide. The mask changes nothing, but shows V8 that the result is small. */
export function loreOf(observer: number, target: number): number {
  return (((observer << 5) + target) << 4) & 0x3ff0;
}

export function planOf(camp: number): Plan {
  return war.plans[camps.plan[camp]];
}

/** The camp is still in a war that is still on. */
export function isActive(camp: number): boolean {
  return war.over === false && holds(war.alive, camp);
}

export function friendsOf(camp: number): number {
  return (camps.comrades[camp] | camps.allies[camp]) & war.alive & ~(1 << camp);
}

export function enemiesOf(camp: number): number {
  return war.alive & ~(camps.comrades[camp] | camps.allies[camp]);
}
