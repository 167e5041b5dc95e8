import { lowestBit } from "../../../bits.js";
import type { Dice } from "../../../random/dice.js";
import { sumOfDice } from "../../../random/distribution.js";
import { answerHit } from "../strategy/spending.js";
import { afflict, blow, damageOf, defend, hurt } from "./attack.js";
import { passes, roll } from "./checks.js";
import { locate } from "./intelligence.js";
import { Camp, Check, Deed, Role, Status, Trap, Unit, Work } from "./layout.js";
import { masterOf, missing, restore, restoreBoth } from "./mana.js";
import { campOf, enemyCamps, Field, half, has, of, ofCamp, rule, state, table, tell, unitOf } from "./state.js";

/** What is done between fights: traps, sleep, soul eating and long actions. */

export function trapSlot(camp: number, place: number): number {
  return ofCamp(camp, Camp.Traps + place);
}

/** It keeps the result for its attack. A camp has one trap in a place. */
export function setTrap(dice: Dice, unit: number, kind: Trap): void {
  state[trapSlot(campOf(unit), state[of(unit, Unit.Place)])] =
    (roll(dice, unit, Check.Trap) << 6) | (state[of(unit, Unit.Sabotage)] << 2) | kind;
}

/** Its power and its status are each the level of Sabotage, or half of it if it has both. It works once. */
export function springTrap(dice: Dice, owner: number, victim: number): void {
  const slot = trapSlot(owner, state[of(victim, Unit.Place)]);
  const kind: Trap = state[slot] & 3;
  const level = (state[slot] >> 2) & 15;
  const strength = kind === Trap.Mixed ? half(level) : level;
  tell(Deed.TrapSprung + kind, victim, kind, state[slot] >> 6);
  blow.margin = (state[slot] >> 6) - defend(dice, victim);
  blow.power = strength;
  blow.factor = 1;
  blow.extra = 0;
  state[slot] = 0;
  if (blow.margin > 0 && kind !== Trap.Status) answerHit(victim);
  if (blow.margin <= 0) tell(Deed.Missed, victim);
  else {
    if (kind !== Trap.Status) hurt(victim, damageOf(victim, blow.margin), owner, true);
    if (kind !== Trap.Damage) afflict(victim, Status.Weakness, strength);
  }
}

export function setAlarm(dice: Dice, unit: number): void {
  state[ofCamp(campOf(unit), Camp.Alarm)] = roll(dice, unit, Check.Alarm);
  state[ofCamp(campOf(unit), Camp.AlarmAt)] = state[of(unit, Unit.Place)];
}

export function wake(dice: Dice, master: number): void {
  state[ofCamp(campOf(master), Camp.HasSlept)] = 1;
  restore(master, Unit.Hp, dice.draw(sumOfDice(rule["sleep.dice"], 6)));
  restore(master, Unit.Mp, missing(master, Unit.Mp));
}

function expose(eater: number): void {
  const camp = campOf(eater);
  const fine = Math.min(rule["soulEating.penalty"], state[ofCamp(camp, Camp.Seals)]);
  tell(Deed.Exposed, eater);
  for (let rest = enemyCamps(camp); rest !== 0; rest &= rest - 1) locate(lowestBit(rest), camp);
  state[ofCamp(camp, Camp.Seals)] -= fine;
  if (fine > 0) tell(Deed.Fined, eater, fine);
}

/** An attack's result heals HP and MP, and half of what is left is stored. Then it must be covered up, against that result. */
export function eatSouls(dice: Dice, servant: number): void {
  const result = roll(dice, servant, Check.Attack);
  const master = masterOf(servant);
  state[of(servant, Unit.StoredMp)] += half(restoreBoth(servant, result));
  if (!passes(dice, has(Field.Alive, master) && !has(Field.Asleep, master) ? master : servant, Check.CoverUp, result))
    expose(servant);
}

function turnsFor(work: Work): number {
  return work === Work.Item
    ? rule["works.item"]
    : work === Work.Territory
      ? rule["works.territory"]
      : rule["works.fake"];
}

/** A turn that was not interrupted counts, whenever the others were. */
export function advance(unit: number, work: Work): void {
  if (++state[of(unit, Unit.Progress + work)] < turnsFor(work)) return;
  const place = state[of(unit, Unit.Place)];
  const fake = unitOf(campOf(unit), Role.Fake);
  state[of(unit, Unit.Progress + work)] = 0;
  tell(Deed.WorkDone + work, unit, work);
  if (work === Work.Item) state[of(unit, Unit.Items)]++;
  else if (work === Work.Territory) state[ofCamp(campOf(unit), Camp.Territory)] = place;
  else {
    state.set(table.fake, of(fake, 0));
    state[of(fake, Unit.Place)] = place;
    state[Field.Alive] |= 1 << fake;
  }
}
