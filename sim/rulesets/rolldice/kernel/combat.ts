import { lowestBit } from "../../../bits.js";
import type { Dice, TrialDice } from "../../../random/dice.js";
import { choice, chooseCombatAction, mendFreely, wantsMatchedIv, wantsTeleport } from "../strategy/fighting.js";
import { heal, support } from "./aid.js";
import { ambush, attack, sufferStatuses } from "./attack.js";
import { chant } from "./checks.js";
import { Action, Camp, Check, Deed, Nothing, Role, SealUse, Unit } from "./layout.js";
import { spendSeals, supply } from "./mana.js";
import { campOf, enemyCamps, Field, has, of, ofCamp, roleOf, rule, state, tell, unitOf, unitsOf } from "./state.js";
import { checkStatus, hide, visible, watch } from "./stealth.js";

/** A combat: rows, the order of IV, and each unit's action. */

export function foesOf(unit: number): number {
  return state[Field.Present] & unitsOf(enemyCamps(campOf(unit)));
}

/** Those in sight who are in front. Where a side shows nobody in front, its rear must stand there. */
export function targetsAmong(foes: number): number {
  const inSight = visible(foes);
  if ((inSight & (inSight - 1)) === 0) return inSight;
  let front = 0;
  for (let rest = inSight; rest !== 0; rest &= rest - 1)
    if (!state[of(lowestBit(rest), Unit.InRear)]) front |= rest & -rest;
  let targets = front;
  for (let rest = inSight & ~front; rest !== 0; rest &= rest - 1) {
    if ((unitsOf(state[ofCamp(campOf(lowestBit(rest)), Camp.Comrades)]) & front) === 0) targets |= rest & -rest;
  }
  return targets;
}

/** The actions that can be taken both in combat and out of it. */
export function actAnywhere(dice: Dice, unit: number, action: Action, subject: number, foes: number): void {
  tell(action, unit, subject);
  if (action === Action.Hide) hide(dice, unit, foes & ~state[Field.Asleep]);
  else if (action === Action.Watch) watch(dice, unit, foes);
  else if (action === Action.Support) support(dice, unit);
  else if (action === Action.Chant) chant(dice, unit, Check.Attack);
  else if (action === Action.Supply) supply(unitOf(campOf(unit), Role.Servant), subject);
  else if (action === Action.Board) state[Field.Aboard] |= 1 << campOf(unit);
  else heal(dice, unit, subject, action === Action.HealFully);
}

/** A seal takes a Servant out of the fight, and its camp with it. */
function teleport(dice: Dice, servant: number): void {
  const place = (state[of(servant, Unit.Place)] + 1 + dice.below(rule["war.places"] - 1)) % rule["war.places"];
  const leaving = unitsOf(1 << campOf(servant)) & state[Field.Present];
  spendSeals(servant, SealUse.Teleport, 1);
  for (let rest = leaving; rest !== 0; rest &= rest - 1) state[of(lowestBit(rest), Unit.Place)] = place;
  state[Field.Present] &= ~leaving;
  tell(Deed.Moved, servant, place);
}

function takeTurn(dice: TrialDice, unit: number, foes: number): void {
  sufferStatuses(unit);
  if (!has(Field.Present, unit)) return;
  if (wantsTeleport(unit, foes)) {
    teleport(dice.events, unit);
    return;
  }
  mendFreely(unit);
  const action = chooseCombatAction(dice.policy, unit, foes);
  if (action === Action.Attack) attack(dice.combat, unit, choice.subject);
  else if (action === Action.Ambush) ambush(dice.combat, unit, choice.subject);
  else if (action !== Action.Nothing) actAnywhere(dice.combat, unit, action, choice.subject, foes);
}

/** A pair that matches its IV acts at the lower. */
function ivOf(unit: number): number {
  const own = state[of(unit, Unit.Iv)];
  if (!has(Field.MatchedIv, campOf(unit)) || roleOf(unit) === Role.Fake) return own;
  return Math.min(own, state[of(unit ^ 1, Unit.Iv)]);
}

const order = new Int32Array(32);

/** The highest IV first. Equals are shuffled, once for the whole combat. Returns how many there are. */
function lineUp(dice: Dice): number {
  let count = 0;
  for (let rest = state[Field.Present]; rest !== 0; rest &= rest - 1) {
    const unit = lowestBit(rest);
    let faster = 0;
    let equal = 0;
    for (let i = 0; i < count; i++) {
      faster += +(ivOf(order[i]) > ivOf(unit));
      equal += +(ivOf(order[i]) === ivOf(unit));
    }
    const place = faster + (equal === 0 ? 0 : dice.below(equal + 1));
    for (let i = count++; i > place; i--) order[i] = order[i - 1];
    order[place] = unit;
  }
  return count;
}

/** Returns whether the combat goes on. Whoever is hidden may ambush at any IV, and so goes first. */
function playRound(dice: TrialDice, count: number): boolean {
  const lurking = state[Field.Hidden] & state[Field.Present];
  for (let i = lurking === 0 ? count : 0; i < 2 * count; i++) {
    const unit = order[i < count ? i : i - count];
    if (!has(Field.Present, unit) || i < count !== ((lurking & (1 << unit)) !== 0)) continue;
    const foes = foesOf(unit);
    if (foes === 0) return false;
    state[of(unit, Unit.Covers)] = 0;
    takeTurn(dice, unit, foes);
  }
  return state[Field.Present] !== 0 && foesOf(lowestBit(state[Field.Present])) !== 0;
}

/** It interrupts sleep and long actions, and spends everyone's main action. It may open with an ambush on `victim`. */
export function fight(dice: TrialDice, units: number, rounds: number, ambusher: number, victim: number): void {
  state[Field.Present] = units;
  state[Field.Spirit] &= ~units;
  state[Field.MatchedIv] = 0;
  tell(Deed.Combat, units);
  for (let rest = units; rest !== 0; rest &= rest - 1) {
    const unit = lowestBit(rest);
    state[of(unit, Unit.Covers)] = 0;
    if (roleOf(unit) === Role.Master && units & (1 << (unit - 1)) && wantsMatchedIv(unit - 1))
      state[Field.MatchedIv] |= 1 << campOf(unit);
  }
  if (ambusher !== Nothing.None) ambush(dice.combat, ambusher, victim);
  state[Field.Asleep] &= ~units;
  for (let rest = state[Field.Present]; rest !== 0; rest &= rest - 1) {
    const unit = lowestBit(rest);
    const declared = state[of(unit, Unit.Order)];
    if (declared === Action.Sleep || declared === Action.Work) tell(Deed.Interrupted, unit);
    state[of(unit, Unit.Order)] = Action.Nothing;
    if (roleOf(unit) === Role.Master) checkStatus(unit, foesOf(unit));
  }
  const count = lineUp(dice.combat);
  for (
    let round = 1;
    round <= rounds && state[Field.Present] !== 0 && foesOf(lowestBit(state[Field.Present])) !== 0;
    round++
  ) {
    state[Field.Rounds]++;
    tell(Deed.Round, round);
    if (!playRound(dice, count)) break;
  }
  for (let rest = state[Field.IsWar] ? state[Field.Present] : 0; rest !== 0; rest &= rest - 1)
    if (roleOf(lowestBit(rest)) === Role.Master) checkStatus(lowestBit(rest), foesOf(lowestBit(rest)));
  for (let rest = rule["support.lasts"] ? 0 : units; rest !== 0; rest &= rest - 1)
    state[of(lowestBit(rest), Unit.Support)] = 0;
  state[Field.Spent] |= units;
  state[Field.Present] = 0;
}
