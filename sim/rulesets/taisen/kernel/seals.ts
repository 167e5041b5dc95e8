import { arena, rules, sideOf, state } from "./arena.js";
import { Camp, Fighter, Happening, Nothing, Position, SealUse, Side } from "./layout.js";
import { restoreMana } from "./mana.js";
import { refreshPower } from "./power.js";

/** What each use of a command seal does. When to make one is for `seal-play.ts`. */

export function spendSeals(camp: number, use: SealUse, seals: number): void {
  const side = state[camp + Camp.Side];
  state[camp + Camp.Seals] -= seals;
  state[camp + Camp.SpentOn + use] += seals;
  state[side + Side.SealsSpent] += seals;
  state[side + Side.UsesMade] |= 1 << use;
  arena.narrator?.(Happening.Seal, camp, use, seals);
}

function wasMade(side: number, use: SealUse): boolean {
  return (state[side + Side.UsesMade] & (1 << use)) !== 0;
}

/** How many more times these seals can pay for a use on this side. */
export function usesAffordable(side: number, use: SealUse, seals: number): number {
  const affordable = (seals / rules.sealPrice[use]) | 0;
  return rules.sealsRepeat ? affordable : Math.min(affordable, +!wasMade(side, use));
}

export function canUseSeal(fighter: number, use: SealUse): boolean {
  const camp = state[fighter + Fighter.Camp];
  if (state[camp + Camp.Seals] < rules.sealPrice[use]) return false;
  return rules.sealsRepeat || !wasMade(state[camp + Camp.Side], use);
}

function payFor(fighter: number, use: SealUse): void {
  spendSeals(state[fighter + Fighter.Camp], use, rules.sealPrice[use]);
}

function addChance(side: number, points: number): void {
  state[side + Side.Modifier] += points;
  arena.narrator?.(Happening.SealChance, side, points, 0);
}

export function boostOf(servant: number): number {
  return state[servant + Fighter.Position] === Position.Main ? rules.mainBoost : rules.subBoost;
}

export function boost(side: number, servant: number): void {
  payFor(servant, SealUse.Boost);
  addChance(side, boostOf(servant));
}

export function raiseParameters(servant: number): void {
  payFor(servant, SealUse.Stats);
  state[servant + Fighter.SealBonus] += rules.statsBonus;
  refreshPower(sideOf(servant), Nothing.AllParameters);
}

export function refill(servant: number): void {
  restoreMana(servant, rules.refillMana);
  payFor(servant, SealUse.Refill);
  arena.narrator?.(Happening.Refilled, servant, 0, 0);
}

/** Only a side's first reroll adds to its chance. */
export function rerollBonus(side: number): number {
  return state[side + Side.Rerolls] === 0 ? rules.rerollChance : 0;
}

export function payForReroll(fighter: number): void {
  const side = sideOf(fighter);
  payFor(fighter, SealUse.Reroll);
  addChance(side, rerollBonus(side));
  state[side + Side.Rerolls]++;
}
