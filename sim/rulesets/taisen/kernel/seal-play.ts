import { lowestBit } from "../../../bits.js";
import type { Dice } from "../../../random/dice.js";
import { PickStyle, type SealPolicy } from "../policies.js";
import { arena, isServant, outlook, rules, state, tacticsOf } from "./arena.js";
import { useSkills } from "./effects.js";
import { Camp, Count, Fight, Fighter, handle, Nothing, Phase, SealUse, Seat, Sheet, Side } from "./layout.js";
import { deficitPenalty, manaAfterFight, useGem } from "./mana.js";
import { beginSupposing, endSupposing, lookAhead } from "./outlook.js";
import { claimant, rollThird, takenByBoth } from "./picks.js";
import { chanceFor, chanceNow, chanceOn, clampChance } from "./power.js";
import { refillsAvailable, refillsNeeded, spareSeals } from "./reserve.js";
import { retreatFunds, retreatPrice } from "./retreat.js";
import { boost, boostOf, canUseSeal, payForReroll, raiseParameters, refill, rerollBonus } from "./seals.js";
import { listAnswers, listOwnOptions, scales, weigh } from "./weighing.js";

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

/** What a chance is worth to a side that has yet to boost. A weighing side's options must have been listed. */
function prospect(side: number, chance: number): number {
  const policy = tacticsOf(side).seals;
  return policy.weighs ? weigh(side, chance) : clampChance(chance + policy.boosts * rules.mainBoost);
}

/** Only a side that searches for its picks looks ahead to the skills. Others go by the numbers as they stand. */
function chanceWithThird(side: number, third: number): number {
  if (tacticsOf(side).picks !== PickStyle.Best)
    return chanceFor(side, chanceOn(state[Fight.PlayerPick], state[Fight.GmPick], third, 0));
  lookAhead(side);
  return chanceFor(side, outlook[takenByBoth() | (1 << third)]);
}

/** By parameter, the side's chance if a reroll gave it. */
const rerolled = new Int32Array(Count.Parameters);

function rerollPays(side: number): boolean {
  const { weighs } = tacticsOf(side).seals;
  const now = chanceWithThird(side, state[Fight.Third]);
  if (weighs && now >= 100) return false;
  const others = Nothing.AllParameters & ~takenByBoth();
  let best = now;
  for (let rest = others; rest !== 0; rest &= rest - 1) {
    const third = lowestBit(rest);
    rerolled[third] = rerollBonus(side) + (third === state[Fight.Third] ? now : chanceWithThird(side, third));
    best = Math.max(best, rerolled[third]);
  }
  if (weighs) {
    // Unless some other parameter would beat a boost, a boost is the better use of the seal.
    const lead = state[side + Side.Lead];
    if (best - now <= (lead === Nothing.None ? 0 : boostOf(lead))) return false;
    listAnswers(side, false);
    listOwnOptions(side, 0, false);
  }
  const keep = prospect(side, now);
  if (weighs) listOwnOptions(side, rules.sealPrice[SealUse.Reroll], false);
  let margin = 0;
  for (let rest = others; rest !== 0; rest &= rest - 1) margin += prospect(side, rerolled[lowestBit(rest)]) - keep;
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

function hasCleanupSkills(side: number): boolean {
  for (let fighter = state[side + Side.Main]; fighter < state[side + Side.HelpersEnd]; fighter += Fighter.Width) {
    if (state[fighter + Sheet.SlotsByPhase + Phase.Cleanup] !== 0) return true;
  }
  return false;
}

/** A GM who knows the player's cleanup skills weighs as if they had been used. */
function spendAsWeighed(side: number, lead: number): void {
  if (spareSeals(state[lead + Fighter.Camp]) === 0 && lead + Fighter.Width === state[side + Side.FightersEnd]) return;
  if (side === Seat.Player && chanceNow() >= 100) return;
  const foresees = side === Seat.Gm && state[side + Side.Informed] && hasCleanupSkills(Seat.Player);
  if (foresees) {
    beginSupposing();
    useSkills(Seat.Player, Phase.Cleanup);
  }
  listOwnOptions(side, 0, !rules.statsAtSetup);
  listAnswers(side, !rules.statsAtSetup);
  weigh(side, chanceFor(side, chanceNow()));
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
