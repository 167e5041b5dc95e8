import { lowestBit } from "../../../bits.js";
import { anyOf, type Dice } from "../../../random/dice.js";
import { poolOf } from "../kernel/checks.js";
import { targetsAmong } from "../kernel/combat.js";
import { Action, Camp, Check, Gift, Role, SealUse, Unit } from "../kernel/layout.js";
import { masterOf, missing, pointsOnOffer, refill, sealsFor, useItem } from "../kernel/mana.js";
import { resultsOf } from "../kernel/pools.js";
import { campOf, Field, has, of, planOf, roleOf, rule, state, unitOf } from "../kernel/state.js";
import { visible } from "../kernel/stealth.js";
import { May, SealStyle } from "../policies.js";
import { isBelow, knows, may, meanDamage, meanOf } from "./mind.js";

/** What a unit does with a turn of combat. */

/** Whom or what the action that was last chosen is for. */
export const choice = { subject: 0 };

export function choose(action: Action, subject: number): Action {
  choice.subject = subject;
  return action;
}

export function hasGift(unit: number, gift: number): boolean {
  return (state[of(unit, Unit.Gifts)] & gift) !== 0;
}

const SERVANTS = 0x11111111;

/** An ambush goes for a Master, whose fall ends its camp as surely. */
export function chooseVictim(dice: Dice, foes: number): number {
  return anyOf(dice, foes & (SERVANTS << Role.Master) || foes);
}

/** Worth the action where its stealth should beat the watch by enough to make up for the attack that it skips. */
function hidingPays(unit: number, foe: number): boolean {
  const watch = meanOf(knows(unit, Camp.Seen, foe) ? foe : unit, Check.Watch);
  return planOf(unit).insists || meanOf(unit, Check.Stealth) >= watch + 3;
}

/** It holds one chant at a time, and only one that it could pay to release. */
export function mayChant(unit: number): boolean {
  return (
    hasGift(unit, Gift.Magic) &&
    state[of(unit, Unit.Chant)] === 0 &&
    2 * state[of(unit, Unit.Mp)] >= resultsOf(poolOf(unit, Check.Attack)).most + rule["territory.bonus"]
  );
}

/** Worth the action where its plain attack barely tells. */
function chantingPays(unit: number, foe: number): boolean {
  return mayChant(unit) && (planOf(unit).insists || (knows(unit, Camp.Seen, foe) && meanDamage(unit, foe, 0) < 1.5));
}

export function chooseHealing(healer: number, patient: number): Action {
  return choose(isBelow(healer, Unit.Mp, 40) ? Action.HealFreely : Action.HealFully, patient);
}

/** A Master behind its Servant keeps it standing, and else supports it. */
function chooseForMaster(master: number, servant: number): Action {
  if (may(master, May.Supply) && isBelow(servant, Unit.Hp, 50) && pointsOnOffer(servant) >= 8)
    return choose(Action.Supply, Math.min(pointsOnOffer(servant), missing(servant, Unit.Hp)));
  if (may(master, May.Heal) && hasGift(master, Gift.Heals) && isBelow(servant, Unit.Hp, 75))
    return chooseHealing(master, servant);
  if (may(master, May.Support) && !isBelow(master, Unit.Mp, 30)) return choose(Action.Support, servant);
  return planOf(master).may !== 0 && hasGift(servant, Gift.Rides) && !has(Field.Aboard, campOf(master))
    ? choose(Action.Board, servant)
    : Action.Nothing;
}

export function chooseCombatAction(dice: Dice, unit: number, foes: number): Action {
  const targets = targetsAmong(foes);
  if (targets === 0) return Action.Watch;
  if (has(Field.Hidden, unit)) return choose(Action.Ambush, chooseVictim(dice, visible(foes)));
  const servant = unitOf(campOf(unit), Role.Servant);
  if (roleOf(unit) === Role.Master && state[of(unit, Unit.InRear)] && has(Field.Present, servant))
    return chooseForMaster(unit, servant);
  if (planOf(unit).may === 0) return choose(Action.Attack, anyOf(dice, targets));
  const target = anyOf(dice, targets & (SERVANTS << Role.Master) || targets & SERVANTS || targets);
  if (may(unit, May.Ambush) && roleOf(unit) === Role.Servant && hidingPays(unit, target)) return Action.Hide;
  return may(unit, May.Chant) && chantingPays(unit, target) ? Action.Chant : choose(Action.Attack, target);
}

/** Consumables and seals, which take no action. */
export function mendFreely(unit: number): void {
  const { may: actions, seals } = planOf(unit);
  if (actions !== 0 && missing(unit, Unit.Hp) >= rule["items.potion"] && isBelow(unit, Unit.Hp, 60)) {
    const owner = state[of(unit, Unit.Items)] > 0 || !has(Field.Present, masterOf(unit)) ? unit : masterOf(unit);
    if (state[of(owner, Unit.Items)] > 0) useItem(owner, unit);
  }
  if (seals === SealStyle.Never || sealsFor(unit, SealUse.Hp) === 0) return;
  if (isBelow(unit, Unit.Hp, 30)) refill(unit, Unit.Hp);
  const cost = state[of(unit, Unit.NpCost)];
  // A refill that pays for two Noble Phantasms does more than a boost.
  const isDry = cost > state[of(unit, Unit.Mp)] && state[of(unit, Unit.MaxMp)] >= 2 * cost;
  if (seals === SealStyle.Timed && isDry && sealsFor(unit, SealUse.Mp) === rule["seals.max"]) refill(unit, Unit.Mp);
}

/** In a war, its last seal buys a way out of a fight that a refill would only prolong. */
export function wantsTeleport(unit: number, foes: number): boolean {
  if (
    state[Field.IsWar] === 0 ||
    !may(unit, May.Judge) ||
    planOf(unit).seals === SealStyle.Never ||
    rule["war.places"] === 1
  )
    return false;
  const foe = lowestBit(visible(foes) || foes);
  return (
    sealsFor(unit, SealUse.Teleport) === 1 &&
    isBelow(unit, Unit.Hp, 30) &&
    knows(unit, Camp.Seen, foe) &&
    meanDamage(foe, unit, 0) > 2 * meanDamage(unit, foe, 0)
  );
}

/** It slows to its Master's IV when only the two together can pay for its Noble Phantasm. */
export function wantsMatchedIv(servant: number): boolean {
  const short = state[of(servant, Unit.NpCost)] - state[of(servant, Unit.Mp)];
  return may(servant, May.Supply) && short > 0 && short <= pointsOnOffer(servant);
}
