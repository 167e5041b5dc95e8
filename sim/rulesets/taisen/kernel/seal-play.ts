import type { Dice } from "../../../random/dice.js";
import type { SealPolicy } from "../policies.js";
import { arena, isServant, outlook, rules, state, tacticsOf } from "./arena.js";
import { hasSkillsIn, useSkills } from "./effects.js";
import { Camp, Fight, Fighter, handle, Nothing, Phase, SealUse, Seat, Sheet, Side } from "./layout.js";
import { deficitPenalty, manaAfterFight, useGem } from "./mana.js";
import { beginSupposing, endSupposing, lookAhead } from "./outlook.js";
import { claimant, rollThird, takenByBoth } from "./picks.js";
import { chanceFor, chanceNow, clampChance } from "./power.js";
import { refillsAvailable, refillsNeeded, spareSeals } from "./reserve.js";
import { retreatFunds, retreatPrice } from "./retreat.js";
import { boost, boostOf, canUseSeal, payForReroll, raiseParameters, refill, rerollBonus } from "./seals.js";
import { scales } from "./weighing.js";

/** The seal policies: at each moment when a seal or a gem may be used, whether one is. */

/** A fixed plan spends what it says. A weighing side keeps what its Servants will need. */
function willPay(side: number, fighter: number, use: SealUse): boolean {
  if (!canUseSeal(fighter, use)) return false;
  return !tacticsOf(side).seals.weighs || spareSeals(state[fighter + Fighter.Camp]) >= rules.sealPrice[use];
}

function rerollPayer(side: number): number {
  for (let fighter = state[side + Side.Main]; fighter < state[side + Side.FightersEnd]; fighter += Fighter.Width) {
    if (willPay(side, fighter, SealUse.Reroll)) return fighter;
  }
  return Nothing.None;
}

/**
 * A refill is worth a seal if it would be needed after the fight anyway, or if it lifts more than a boost would add.
 * The chance is not known yet, so a side that values its retreat does not give that up.
 */
function refillPays(side: number, servant: number): boolean {
  const penalty = deficitPenalty(state[servant + Sheet.Mana]);
  if (penalty === 0) return false;
  const fundsLeft = retreatFunds(state[servant + Fighter.Camp]) - retreatPrice(side);
  const costsRetreat =
    tacticsOf(side).seals.retreatWorth > 0 && fundsLeft >= 0 && fundsLeft < rules.sealPrice[SealUse.Refill];
  return refillsNeeded(servant, manaAfterFight(servant, 0)) > 0 || (3 * penalty > rules.mainBoost && !costsRetreat);
}

/** Before the fight: a plan may refill the first Servant, in need or not. */
export function refillByPlan(side: number): void {
  const lead = state[side + Side.Lead];
  const refills = lead === Nothing.None ? 0 : tacticsOf(side).seals.refills * state[side + Side.FollowsPlan];
  for (let left = refills; left > 0 && canUseSeal(lead, SealUse.Refill); left--) refill(lead);
}

/** Before the fight: gems lift a deficit's penalty, and so may a seal. */
export function topUp(side: number, servant: number): void {
  const camp = state[servant + Fighter.Camp];
  while (state[camp + Camp.Gems] > 0 && deficitPenalty(state[servant + Sheet.Mana]) > 0) useGem(servant);
  if (tacticsOf(side).seals.weighs && refillPays(side, servant) && canUseSeal(servant, SealUse.Refill)) refill(servant);
}

/** After the fight: saves a Servant from vanishing, with gems if they are enough. Nothing is spent in vain. */
export function rescue(servant: number): void {
  const refills = refillsNeeded(servant, state[servant + Sheet.Mana]);
  if (refills > refillsAvailable(state[servant + Fighter.Camp])) return;
  for (let made = 0; made < refills; made++) refill(servant);
  while (state[servant + Sheet.Mana] <= rules.vanishAt) useGem(servant);
}

/** What a chance is worth to a side that has yet to boost, after spending `spent` seals. */
function prospect(side: number, chance: number, spent: number): number {
  const policy = tacticsOf(side).seals;
  if (policy.weighs) return scales.weigh(side, chance, spent, false);
  return clampChance(chance + policy.boosts * rules.mainBoost);
}

function rerollPays(side: number): boolean {
  const taken = takenByBoth();
  lookAhead(side);
  const now = chanceFor(side, outlook[taken | (1 << state[Fight.Third])]);
  const bonus = rerollBonus(side);
  const others = Nothing.AllParameters & ~taken;
  if (tacticsOf(side).seals.weighs) {
    // Unless some other parameter would beat a boost, a boost is the better use of the seal.
    let best = now;
    for (let rest = others; rest !== 0; rest &= rest - 1)
      best = Math.max(best, chanceFor(side, outlook[taken | (rest & -rest)]));
    const lead = state[side + Side.Lead];
    if (now >= 100 || best + bonus - now <= (lead === Nothing.None ? 0 : boostOf(lead))) return false;
  }
  let margin = 0;
  const keep = prospect(side, now, 0);
  for (let rest = others; rest !== 0; rest &= rest - 1) {
    const chance = chanceFor(side, outlook[taken | (rest & -rest)]) + bonus;
    margin += prospect(side, chance, rules.sealPrice[SealUse.Reroll]) - keep;
  }
  return margin > 0;
}

export function mayReroll(policy: SealPolicy): boolean {
  return policy.weighs || policy.rerolls > 0;
}

/** Straight after the die: a side rerolls the third parameter for as long as that is likely to help. */
export function offerRerolls(dice: Dice, side: number): void {
  const policy = tacticsOf(side).seals;
  const most = Math.min(
    rules.maxRerolls,
    policy.weighs ? rules.maxRerolls : policy.rerolls * state[side + Side.FollowsPlan],
  );
  if (most === 0 || claimant(takenByBoth()) !== Nothing.None) return;
  while (state[side + Side.Rerolls] < most) {
    const payer = rerollPayer(side);
    if (payer === Nothing.None || !rerollPays(side)) return;
    payForReroll(payer);
    arena.outlookOf = Nothing.None;
    rollThird(dice);
  }
}

function raiseUpTo(lead: number, times: number): void {
  for (let left = times; left > 0 && canUseSeal(lead, SealUse.Stats); left--) raiseParameters(lead);
}

/** The Servants from `first` on are boosted in turn, each for as long as its camp will pay. */
function boostUpTo(seat: number, first: number, times: number): void {
  const side = handle(seat);
  let servant = handle(first);
  for (let left = times; left > 0 && servant < state[side + Side.FightersEnd]; ) {
    if (isServant(servant) && willPay(side, servant, SealUse.Boost)) {
      boost(side, servant);
      left--;
    } else servant = handle(servant + Fighter.Width);
  }
}

/** Where the parameter rise must be declared in setup, only a fixed plan makes it: there is no chance yet to weigh. */
export function offerSetupSeals(side: number): void {
  const lead = state[side + Side.Lead];
  if (lead !== Nothing.None) raiseUpTo(lead, tacticsOf(side).seals.stats * state[side + Side.FollowsPlan]);
}

/** A GM who knows the player's cleanup skills weighs as if they had been used. */
function spendAsWeighed(side: number, lead: number): void {
  const foresees = side === Seat.Gm && state[side + Side.Informed] && hasSkillsIn(Phase.Cleanup);
  if (foresees) {
    beginSupposing();
    useSkills(Seat.Player, Phase.Cleanup);
  }
  scales.weigh(side, chanceFor(side, chanceNow()), 0, !rules.statsAtSetup);
  if (foresees) endSupposing();
  raiseUpTo(lead, scales.stats);
  boostUpTo(side, lead, scales.boosts);
}

export function offerCleanupSeals(side: number): void {
  if (!state[side + Side.FollowsPlan]) return;
  const policy = tacticsOf(side).seals;
  const lead = state[side + Side.Lead];
  if (lead === Nothing.None) return;
  if (policy.weighs) {
    spendAsWeighed(side, lead);
    return;
  }
  if (policy.stats > 0 && !rules.statsAtSetup) raiseUpTo(lead, policy.stats);
  if (policy.boosts > 0) boostUpTo(side, lead, policy.boosts);
  if (policy.subBoosts > 0) boostUpTo(side, lead + Fighter.Width, policy.subBoosts);
}
