import { lowestBit } from "../../../bits.js";
import { anyOf, type Dice } from "../../../random/dice.js";
import { leadOf, lostEnemies, trailOf } from "../kernel/intelligence.js";
import { Action, Camp, Check, Deed, Gift, Nothing, Role, Unit, Work } from "../kernel/layout.js";
import { masterOf, missing, pointsOnOffer, supply } from "../kernel/mana.js";
import { trapSlot } from "../kernel/preparing.js";
import {
  campOf,
  enemyCamps,
  Field,
  has,
  of,
  ofCamp,
  planOf,
  roleOf,
  rule,
  state,
  tell,
  today,
  unitOf,
} from "../kernel/state.js";
import { visible } from "../kernel/stealth.js";
import { May } from "../policies.js";
import { choose, chooseHealing, chooseVictim, hasGift, mayChant } from "./fighting.js";
import { advantage, isBelow, may, meanOf } from "./mind.js";

/** What a camp does with a turn of the day. */

/** The advantage that it asks before it starts a fight, which falls to nothing by half of the war. */
function bar(): number {
  return 1.3 * (1 - (2 * (today() - 1)) / rule["war.days"]);
}

function dares(unit: number, other: number): boolean {
  const surprise = has(Field.Hidden, unit) ? 1.5 : 1;
  return !may(unit, May.Judge) || surprise * advantage(unit, leadOf(campOf(other))) >= bar();
}

function placeOf(unit: number): number {
  return state[of(unit, Unit.Place)];
}

function isBedtime(master: number): boolean {
  const slept = state[ofCamp(campOf(master), Camp.HasSlept)];
  return state[Field.Turn] % 4 === 0 ? !slept : planOf(master).may !== 0 && isBelow(master, Unit.Mp, 20);
}

/** Out of combat these are free: mana supply, spirit form, and boarding a mount. */
export function takeFreeActions(camp: number): void {
  const servant = unitOf(camp, Role.Servant);
  const master = unitOf(camp, Role.Master);
  if (!has(Field.Alive, servant) || planOf(servant).may === 0) return;
  // A Master who is about to sleep gives all that it has.
  const spare = pointsOnOffer(servant) >> +!isBedtime(master);
  const points = may(servant, May.Supply) ? Math.min(spare, missing(servant, Unit.Hp) + missing(servant, Unit.Mp)) : 0;
  if (points > 0) {
    tell(Action.Supply, master, points);
    supply(servant, points);
  }
  if (!has(Field.Hidden, servant) && !has(Field.Spirit, servant)) {
    state[Field.Spirit] |= 1 << servant;
    tell(Deed.Spirit, servant);
  }
  const rides = hasGift(servant, Gift.Rides) && has(Field.Alive, master) && !isBedtime(master);
  if (rides && !has(Field.Aboard, camp)) tell(Action.Board, master, servant);
  state[Field.Aboard] = (state[Field.Aboard] & ~(1 << camp)) | (+rides << camp);
}

/** Sleep, a long action, or nothing. It builds and summons early in the war, and crafts while it has nothing. */
export function longAction(unit: number): Action {
  const camp = campOf(unit);
  if (roleOf(unit) === Role.Master && isBedtime(unit)) return Action.Sleep;
  if (!may(unit, May.Work) || 3 * today() > rule["war.days"] + 2) return Action.Nothing;
  if (hasGift(unit, Gift.Builds) && state[ofCamp(camp, Camp.Territory)] === Nothing.None)
    return choose(Action.Work, Work.Territory);
  if (hasGift(unit, Gift.Summons) && !has(Field.Alive, unitOf(camp, Role.Fake))) return choose(Action.Work, Work.Fake);
  return hasGift(unit, Gift.Crafts) && state[of(unit, Unit.Items)] < 2
    ? choose(Action.Work, Work.Item)
    : Action.Nothing;
}

/** It hunts a camp that it has a trail of and dares to fight. Otherwise it stays, unless its time is running out. */
export function chooseDestination(dice: Dice, camp: number): number {
  const lead = leadOf(camp);
  const master = masterOf(lead);
  const home = has(Field.Alive, master) ? placeOf(master) : placeOf(lead);
  if (state[of(lead, Unit.Order)] !== Action.Nothing) return placeOf(lead);
  if (planOf(lead).may === 0) return dice.below(rule["war.places"]);
  const isLate = bar() <= 0;
  const isDugIn =
    state[ofCamp(camp, Camp.Territory)] === home || (planOf(lead).insists && state[trapSlot(camp, home)] !== 0);
  // A Servant leaves its sleeping Master only from hiding.
  if ((isDugIn && !isLate) || (has(Field.Asleep, master) && !has(Field.Hidden, lead))) return home;
  let prey = 0;
  for (let rest = enemyCamps(camp) & ~lostEnemies(camp); rest !== 0; rest &= rest - 1)
    if (dares(lead, leadOf(lowestBit(rest)))) prey |= rest & -rest;
  if (prey !== 0) return trailOf(camp, anyOf(dice, prey));
  return may(lead, May.Gather) && !isLate ? home : dice.below(rule["war.places"]);
}

/** An ambush or an open attack on one in sight that it dares to fight, or nothing. */
export function chooseOpening(dice: Dice, unit: number, enemies: number): Action {
  let prey = 0;
  for (let rest = visible(enemies); rest !== 0; rest &= rest - 1)
    if (dares(unit, lowestBit(rest))) prey |= rest & -rest;
  if (prey === 0) return Action.Nothing;
  return has(Field.Hidden, unit)
    ? choose(Action.Ambush, chooseVictim(dice, prey))
    : choose(Action.StartCombat, anyOf(dice, prey));
}

/** What anyone can do to learn more, or to make its place dangerous. */
function chooseChore(dice: Dice, unit: number): Action {
  const camp = campOf(unit);
  const lost = lostEnemies(camp);
  if (may(unit, May.Trap) && hasGift(unit, Gift.Sabotage)) {
    if (state[trapSlot(camp, placeOf(unit))] === 0) return choose(Action.SetTrap, dice.below(3));
    const isGuarded = state[ofCamp(camp, Camp.Alarm)] > 0 && state[ofCamp(camp, Camp.AlarmAt)] === placeOf(unit);
    if (!isGuarded && state[Field.Turn] % 4 === 3) return Action.SetAlarm;
  }
  const overheard = enemyCamps(camp) & ~lost & ~state[ofCamp(camp, Camp.Named)];
  if (may(unit, May.Intercept) && overheard !== 0 && meanOf(unit, Check.Telepathy) >= 8)
    return choose(Action.Intercept, leadOf(anyOf(dice, overheard)));
  return may(unit, May.Gather) && lost !== 0 ? Action.Gather : Action.Nothing;
}

function chooseForMaster(dice: Dice, master: number, servant: number): Action {
  const camp = campOf(master);
  const isTogether = has(Field.Alive, servant) && placeOf(servant) === placeOf(master);
  const strangers = enemyCamps(camp) & state[ofCamp(camp, Camp.Seen)] & ~state[ofCamp(camp, Camp.Named)];
  if (may(master, May.Heal) && hasGift(master, Gift.Heals) && isTogether && isBelow(servant, Unit.Hp, 90))
    return chooseHealing(master, servant);
  if (may(master, May.Identify) && strangers !== 0) return choose(Action.Identify, leadOf(anyOf(dice, strangers)));
  const supports =
    may(master, May.Support) && isTogether && state[of(servant, Unit.Support)] < 12 && !isBelow(master, Unit.Mp, 50);
  return supports ? choose(Action.Support, servant) : chooseChore(dice, master);
}

export function chooseMainAction(dice: Dice, unit: number): Action {
  const { may: actions, insists } = planOf(unit);
  if (actions === 0 || roleOf(unit) === Role.Fake) return Action.Nothing;
  if (roleOf(unit) === Role.Master) return chooseForMaster(dice, unit, unitOf(campOf(unit), Role.Servant));
  if (may(unit, May.Heal) && hasGift(unit, Gift.Heals) && isBelow(unit, Unit.Hp, 80))
    return choose(Action.HealFreely, unit);
  // With no seal left, the overseer has nothing to take.
  const isFree = state[ofCamp(campOf(unit), Camp.Seals)] === 0;
  if (may(unit, May.EatSouls) && (isBelow(unit, Unit.Hp, 40) || (isFree && state[of(unit, Unit.StoredMp)] < 30)))
    return Action.EatSouls;
  if (may(unit, May.Ambush) && !has(Field.Hidden, unit) && (insists || meanOf(unit, Check.Stealth) >= 5))
    return Action.Hide;
  const chants = may(unit, May.Chant) && mayChant(unit) && !has(Field.Hidden, unit);
  return chants && (insists || lostEnemies(campOf(unit)) !== enemyCamps(campOf(unit)))
    ? Action.Chant
    : chooseChore(dice, unit);
}
