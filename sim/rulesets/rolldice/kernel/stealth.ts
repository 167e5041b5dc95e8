import { lowestBit } from "../../../bits.js";
import type { Dice } from "../../../random/dice.js";
import { roll } from "./checks.js";
import { Camp, Check, Deed, Role, Unit } from "./layout.js";
import { campOf, Field, has, of, ofCamp, roleOf, rule, state, tell } from "./state.js";

/** Stealth and spirit form, and being found. */

const enum Ties {
  /** Two flat results can tie for ever, so after this many the watcher wins. */
  Most = 20,
}

/** What the last contest's watch came to. */
export const contest = { watch: 0 };

/** The result of its camp's alarm trap, if that is where it is. */
export function alarmOf(unit: number): number {
  const camp = campOf(unit);
  return state[ofCamp(camp, Camp.AlarmAt)] === state[of(unit, Unit.Place)] ? state[ofCamp(camp, Camp.Alarm)] : 0;
}

/** A sleeper's alarm trap watches for it. */
function watchOf(dice: Dice, watcher: number): number {
  if (!has(Field.Asleep, watcher)) return roll(dice, watcher, Check.Watch);
  if (alarmOf(watcher) > 0) tell(Deed.AlarmRang, watcher, alarmOf(watcher));
  return alarmOf(watcher);
}

/** The hider's margin over a watcher, with ties rolled again. It leaves the hider's result in its `Unit.Stealth`. */
export function outwit(dice: Dice, hider: number, check: Check, watcher: number): number {
  for (let ties = 0; ties < Ties.Most; ties++) {
    state[of(hider, Unit.Stealth)] = roll(dice, hider, check);
    contest.watch = watchOf(dice, watcher);
    if (state[of(hider, Unit.Stealth)] !== contest.watch) break;
  }
  return state[of(hider, Unit.Stealth)] - contest.watch;
}

export function reveal(unit: number): void {
  if (has(Field.Hidden, unit) || has(Field.Spirit, unit)) tell(Deed.Spotted, unit);
  state[Field.Hidden] &= ~(1 << unit);
  state[Field.Spirit] &= ~(1 << unit);
}

/** It must outwit each who is looking on. Alone, it needs only a result above 0. It must have a body to hide. */
export function hide(dice: Dice, unit: number, observers: number): void {
  let isHidden = true;
  state[Field.Spirit] &= ~(1 << unit);
  if (observers === 0) state[of(unit, Unit.Stealth)] = roll(dice, unit, Check.Stealth);
  for (let rest = observers; rest !== 0 && isHidden; rest &= rest - 1)
    isHidden = outwit(dice, unit, Check.Stealth, lowestBit(rest)) > 0;
  isHidden &&= state[of(unit, Unit.Stealth)] > 0;
  state[Field.Hidden] = (state[Field.Hidden] & ~(1 << unit)) | (+isHidden << unit);
  tell(isHidden ? Deed.Hidden : Deed.Failed, unit, state[of(unit, Unit.Stealth)]);
}

/** A declared watch finds whoever's stealth result it meets. */
export function watch(dice: Dice, watcher: number, among: number): void {
  if ((among & state[Field.Hidden]) === 0 || has(Field.Asleep, watcher)) return;
  const result = roll(dice, watcher, Check.Watch);
  for (let rest = among & state[Field.Hidden]; rest !== 0; rest &= rest - 1) {
    if (result >= state[of(lowestBit(rest), Unit.Stealth)]) reveal(lowestBit(rest));
  }
}

/** At each encounter stealth is rolled again, and only ever falls. At 0 it ends. */
export function decay(dice: Dice, unit: number): void {
  state[of(unit, Unit.Stealth)] = Math.min(state[of(unit, Unit.Stealth)], roll(dice, unit, Check.Stealth));
  if (state[of(unit, Unit.Stealth)] === 0) reveal(unit);
}

/** Spirit form is free, rolls without AGI, and gives no ambush. Servants nearby may sense it, and Masters if they suspect. */
export function senseSpirit(dice: Dice, servant: number, others: number): void {
  for (let rest = others & ~state[Field.Asleep]; rest !== 0 && has(Field.Spirit, servant); rest &= rest - 1) {
    if (roleOf(lowestBit(rest)) === Role.Master && !rule["spirit.mastersSuspect"]) continue;
    if (outwit(dice, servant, Check.Spirit, lowestBit(rest)) <= 0) reveal(servant);
  }
}

export function visible(units: number): number {
  return units & ~state[Field.Hidden] & ~state[Field.Spirit];
}

/** A Master who sees a Servant reads its numbers, for free. */
export function checkStatus(master: number, others: number): void {
  const seen = ofCamp(campOf(master), Camp.Seen);
  for (let rest = has(Field.Asleep, master) ? 0 : visible(others); rest !== 0; rest &= rest - 1) {
    const unit = lowestBit(rest);
    if (roleOf(unit) !== Role.Servant) continue;
    state[ofCamp(campOf(master), Camp.SeenHp + campOf(unit))] = state[of(unit, Unit.Hp)];
    if (state[seen] & (1 << campOf(unit))) continue;
    state[seen] |= 1 << campOf(unit);
    tell(Deed.StatusCheck, master, unit);
  }
}
