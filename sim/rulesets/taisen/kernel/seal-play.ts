import type { Dice } from "../../../random/dice.js";
import { deficitPenalty, manaAfterFight, useGem } from "./mana.js";
import { lookAhead } from "./outlook.js";
import { claimant, rollThird, takenByBoth } from "./picks.js";
import { chanceFor, chanceNow, clampChance } from "./power.js";
import {
  boost,
  boostOf,
  canUseSeal,
  payForReroll,
  raiseParameters,
  refill,
  rerollBonus,
  usesAffordable,
} from "./seals.js";
import { type Battle, Camp, Fight, Fighter, isServant, Nothing, SealUse, Sheet, Side } from "./state.js";
import { leadServant, scales } from "./weighing.js";

/** The seal policies: at each moment when a seal or a gem may be used, whether one is. */

/** The first Servant in the fight, from `first` on, whose camp can pay for a use. */
function servantAbleTo(battle: Battle, side: number, use: SealUse, first: number): number {
  const { state } = battle;
  for (let fighter = first; fighter < state[side + Side.FightersEnd]; fighter += Fighter.Width) {
    if (isServant(state, fighter) && canUseSeal(battle, fighter, use)) return fighter;
  }
  return Nothing.None;
}

/** A refill is worth a seal if it lifts more than a boost would add, or would be needed after the fight anyway. */
function refillPays(battle: Battle, servant: number): boolean {
  const { state, rules } = battle;
  const penalty = deficitPenalty(rules, state[servant + Sheet.Mana]);
  return penalty > 0 && (3 * penalty > rules.mainBoost || manaAfterFight(battle, servant, 0) <= rules.vanishAt);
}

/** Before the fight: gems lift a deficit's penalty, and so may a seal. */
export function topUp(battle: Battle, side: number, servant: number): void {
  const { state, rules } = battle;
  const camp = state[servant + Fighter.Camp];
  const policy = battle.tactics(side).seals;
  if (policy.refills > 0 && state[side + Side.FollowsPlan] && servant === leadServant(state, side)) {
    for (let left = policy.refills; left > 0 && canUseSeal(battle, servant, SealUse.Refill); left--)
      refill(battle, servant);
  }
  if (state[servant + Sheet.Mana] >= 0) return;
  while (state[camp + Camp.Gems] > 0 && deficitPenalty(rules, state[servant + Sheet.Mana]) > 0) useGem(battle, servant);
  if (policy.weighs && refillPays(battle, servant) && canUseSeal(battle, servant, SealUse.Refill))
    refill(battle, servant);
}

/** After the fight: saves a Servant from vanishing, with gems if they are enough. Nothing is spent in vain. */
export function rescue(battle: Battle, side: number, servant: number): void {
  const { state, rules } = battle;
  const camp = state[servant + Fighter.Camp];
  const withGems = state[camp + Camp.Gems] * rules.gemMana;
  const refills = battle.tactics(side).seals.retreats
    ? usesAffordable(battle, side, SealUse.Refill, state[camp + Camp.Seals])
    : 0;
  if (state[servant + Sheet.Mana] + withGems + refills * rules.refillMana <= rules.vanishAt) return;
  while (state[servant + Sheet.Mana] + withGems <= rules.vanishAt) refill(battle, servant);
  while (state[servant + Sheet.Mana] <= rules.vanishAt) useGem(battle, servant);
}

/** What a chance is worth to a side that has yet to boost, after spending `spent` seals. */
function prospect(battle: Battle, side: number, chance: number, spent: number): number {
  const policy = battle.tactics(side).seals;
  if (policy.weighs) return scales.weigh(battle, side, chance, spent, false);
  return clampChance(chance + policy.boosts * battle.rules.mainBoost);
}

function rerollPays(battle: Battle, side: number): boolean {
  const { state, rules, outlook } = battle;
  const taken = takenByBoth(state);
  lookAhead(battle, side);
  const now = chanceFor(side, outlook[taken | (1 << state[Fight.Third])]);
  const bonus = rerollBonus(battle, side);
  const others = Nothing.AllParameters & ~taken;
  if (battle.tactics(side).seals.weighs) {
    // Unless some other parameter would beat a boost, a boost is the better use of the seal.
    let best = now;
    for (let rest = others; rest !== 0; rest &= rest - 1)
      best = Math.max(best, chanceFor(side, outlook[taken | (rest & -rest)]));
    if (now >= 100 || best + bonus - now <= boostOf(battle, leadServant(state, side))) return false;
  }
  let margin = 0;
  const keep = prospect(battle, side, now, 0);
  for (let rest = others; rest !== 0; rest &= rest - 1) {
    const chance = chanceFor(side, outlook[taken | (rest & -rest)]) + bonus;
    margin += prospect(battle, side, chance, rules.sealPrice[SealUse.Reroll]) - keep;
  }
  return margin > 0;
}

/** Straight after the die: a side rerolls the third parameter for as long as that is likely to help. */
export function offerRerolls(battle: Battle, dice: Dice, side: number): void {
  const { state, rules } = battle;
  const policy = battle.tactics(side).seals;
  const most = Math.min(
    rules.maxRerolls,
    policy.weighs ? rules.maxRerolls : policy.rerolls * state[side + Side.FollowsPlan],
  );
  if (most === 0 || claimant(state, takenByBoth(state)) !== Nothing.None) return;
  while (state[side + Side.Rerolls] < most) {
    const payer = servantAbleTo(battle, side, SealUse.Reroll, state[side + Side.Main]);
    if (payer === Nothing.None || !rerollPays(battle, side)) return;
    payForReroll(battle, payer);
    battle.outlookOf = Nothing.None;
    rollThird(battle, dice);
  }
}

function raiseUpTo(battle: Battle, lead: number, times: number): void {
  for (let left = times; left > 0 && canUseSeal(battle, lead, SealUse.Stats); left--) raiseParameters(battle, lead);
}

function boostUpTo(battle: Battle, side: number, first: number, times: number): void {
  for (let left = times; left > 0; left--) {
    const servant = servantAbleTo(battle, side, SealUse.Boost, first);
    if (servant === Nothing.None) return;
    boost(battle, servant);
  }
}

/** Where the parameter rise must be declared in setup, only a fixed plan makes it: there is no chance yet to weigh. */
export function offerSetupSeals(battle: Battle, side: number): void {
  const lead = leadServant(battle.state, side);
  if (lead !== Nothing.None)
    raiseUpTo(battle, lead, battle.tactics(side).seals.stats * battle.state[side + Side.FollowsPlan]);
}

export function offerCleanupSeals(battle: Battle, side: number): void {
  const { state, rules } = battle;
  const policy = battle.tactics(side).seals;
  const lead = leadServant(state, side);
  if (lead === Nothing.None) return;
  if (policy.weighs) {
    scales.weigh(battle, side, chanceFor(side, chanceNow(battle)), 0, !rules.statsAtSetup);
    raiseUpTo(battle, lead, scales.stats);
    boostUpTo(battle, side, lead, scales.boosts);
  } else if (state[side + Side.FollowsPlan]) {
    if (!rules.statsAtSetup) raiseUpTo(battle, lead, policy.stats);
    boostUpTo(battle, side, lead, policy.boosts);
    boostUpTo(battle, side, lead + Fighter.Width, policy.subBoosts);
  }
}
