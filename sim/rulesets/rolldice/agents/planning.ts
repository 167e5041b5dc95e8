import { holds } from "../../../engine/kernel/bits";
import { policyDice } from "../../../engine/kernel/dice";
import { NONE } from "../../../engine/kernel/terms";
import { Observation, Unit } from "../kernel/observation";
import { Action, Check, Gift, May, Role, Work } from "../kernel/terms";
import { chooseHealing, chooseVictim, mayChant } from "./fighting";
import { advantage, hpBelow, intend, may, meanOf, mpBelow } from "./judgement";

/** What a camp does with a turn of the day. */

/** The advantage that it asks before it starts a fight, which falls to nothing by half of the war. */
function bar(view: Observation): f64 {
  return 1.3 * (1 - f64(2 * (view.day - 1)) / f64(view.rules.warDays));
}

function dares(view: Observation, lead: Unit, camp: i32): bool {
  const surprise = lead.isIn(view.hidden) ? 1.5 : 1.0;
  return !may(view, May.Judge) || surprise * advantage(view, lead, view.leadOf(camp)) >= bar(view);
}

export function isBedtime(view: Observation): bool {
  return (view.turn & 3) === 0 ? !view.camp.hasSlept : view.script.may !== 0 && mpBelow(view.camp.master, 20);
}

/** A Master who is about to sleep gives all that it has, and otherwise half. */
export function pointsToSupply(view: Observation, most: i32): i32 {
  return may(view, May.Supply) ? min(most, view.pointsOnOffer >> i32(!isBedtime(view))) : 0;
}

/** Sleep, a long action, or nothing. It builds and summons early in the war, and crafts while it has little. */
export function chooseLongAction(view: Observation, unit: Unit, options: i32): Action {
  if (holds(options, Action.Sleep) && isBedtime(view)) return Action.Sleep;
  if (!holds(options, Action.Work) || !may(view, May.Work) || 3 * view.day > view.rules.warDays + 2)
    return Action.Nothing;
  if (unit.has(Gift.Builds) && view.camp.territory === NONE) return intend(view, Action.Work, Work.Territory);
  if (unit.has(Gift.Summons) && !view.camp.units[Role.Fake].isIn(view.alive))
    return intend(view, Action.Work, Work.Fake);
  return unit.has(Gift.Crafts) && unit.items < 2 ? intend(view, Action.Work, Work.Item) : Action.Nothing;
}

/** It hunts a camp that it has a trail of and dares to fight. Otherwise it stays, unless its time is running out. */
export function chooseDestination(view: Observation, lead: Unit): i32 {
  const camp = view.camp;
  if (view.script.may === 0) return policyDice.below(view.rules.warPlaces);
  const home = camp.master.isIn(view.alive) ? camp.master.place : lead.place;
  const isLate = 2 * (view.day - 1) >= view.rules.warDays;
  const isDugIn = camp.territory === home || (view.script.insists && camp.traps[home].isSet);
  // A Servant leaves its sleeping Master only from hiding.
  if ((isDugIn && !isLate) || (camp.master.isIn(view.asleep) && !lead.isIn(view.hidden))) return home;
  let prey = 0;
  for (let rest = view.enemies & camp.tracked; rest !== 0; rest &= rest - 1)
    if (dares(view, lead, ctz(rest))) prey |= rest & -rest;
  if (prey !== 0) return camp.trails[policyDice.anyOf(prey)];
  return may(view, May.Gather) && !isLate ? home : policyDice.below(view.rules.warPlaces);
}

/** An ambush or an open attack on one in sight that it dares to fight, or nothing. */
export function chooseOpening(view: Observation, lead: Unit, options: i32): Action {
  let prey = 0;
  for (let rest = view.enemiesInSight; rest !== 0; rest &= rest - 1)
    if (dares(view, lead, ctz(rest) >> 2)) prey |= rest & -rest;
  if (prey === 0) return Action.Nothing;
  return holds(options, Action.Ambush)
    ? intend(view, Action.Ambush, chooseVictim(prey))
    : intend(view, Action.StartCombat, policyDice.anyOf(prey));
}

/** What anyone can do to learn more, or to make its place dangerous. */
function chooseChore(view: Observation, unit: Unit, options: i32): Action {
  const camp = view.camp;
  if (may(view, May.Trap) && holds(options, Action.SetTrap)) {
    if (!camp.traps[unit.place].isSet) return Action.SetTrap;
    if (!(camp.alarm > 0 && camp.alarmAt === unit.place) && (view.turn & 3) === 3) return Action.SetAlarm;
  }
  if (may(view, May.Intercept) && holds(options, Action.Intercept) && meanOf(unit.sheet, Check.Telepathy) >= 8)
    return Action.Intercept;
  return may(view, May.Gather) && (view.enemies & ~camp.tracked) !== 0 ? Action.Gather : Action.Nothing;
}

function chooseForMaster(view: Observation, master: Unit, options: i32): Action {
  const servant = view.camp.servant;
  const isTogether = holds(options, Action.Support);
  if (may(view, May.Heal) && master.has(Gift.Heals) && isTogether && hpBelow(servant, 90))
    return chooseHealing(view, master, servant);
  if (may(view, May.Identify) && holds(options, Action.Identify)) return Action.Identify;
  const supports = may(view, May.Support) && isTogether && servant.support < 12 && !mpBelow(master, 50);
  return supports ? Action.Support : chooseChore(view, master, options);
}

export function chooseMainAction(view: Observation, unit: Unit, options: i32): Action {
  const insists = view.script.insists;
  if (view.script.may === 0 || unit.role === Role.Fake) return Action.Nothing;
  if (unit.role === Role.Master) return chooseForMaster(view, unit, options);
  if (may(view, May.Heal) && unit.has(Gift.Heals) && hpBelow(unit, 80)) return intend(view, Action.HealFreely, unit.id);
  // With no seal left, the overseer has nothing to take.
  const isFree = view.camp.seals === 0;
  if (may(view, May.EatSouls) && (hpBelow(unit, 40) || (isFree && unit.storedMp < 30))) return Action.EatSouls;
  const isInSight = holds(options, Action.Hide);
  if (may(view, May.Ambush) && isInSight && (insists || meanOf(unit.sheet, Check.Stealth) >= 5)) return Action.Hide;
  const chants = mayChant(view, unit) && isInSight && (insists || (view.enemies & view.camp.tracked) !== 0);
  return chants ? Action.Chant : chooseChore(view, unit, options);
}
