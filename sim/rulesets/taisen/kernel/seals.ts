import { restoreMana } from "./mana.js";
import { refreshPower } from "./power.js";
import { type Battle, Camp, Fighter, Happening, Position, SealUse, Side, sideOf } from "./state.js";

/** What each use of a command seal does. When to make one is for `seal-play.ts`. */

export function spendSeals(battle: Battle, camp: number, use: SealUse, seals: number): void {
  const { state } = battle;
  const side = state[camp + Camp.Side];
  state[camp + Camp.Seals] -= seals;
  state[side + Side.SealsSpent] += seals;
  state[side + Side.UsesMade] |= 1 << use;
  battle.narrator?.(Happening.Seal, camp, use, seals);
}

/** How many more times these seals can pay for a use on this side. */
export function usesAffordable({ state, rules }: Battle, side: number, use: SealUse, seals: number): number {
  const affordable = (seals / rules.sealPrice[use]) | 0;
  return rules.sealsRepeat ? affordable : Math.min(affordable, state[side + Side.UsesMade] & (1 << use) ? 0 : 1);
}

export function canUseSeal(battle: Battle, fighter: number, use: SealUse): boolean {
  const { state } = battle;
  const camp = state[fighter + Fighter.Camp];
  return usesAffordable(battle, state[camp + Camp.Side], use, state[camp + Camp.Seals]) > 0;
}

function payFor(battle: Battle, fighter: number, use: SealUse): void {
  spendSeals(battle, battle.state[fighter + Fighter.Camp], use, battle.rules.sealPrice[use]);
}

function addChance(battle: Battle, side: number, points: number): void {
  battle.state[side + Side.Modifier] += points;
  battle.narrator?.(Happening.SealChance, side, points, 0);
}

export function boostOf({ state, rules }: Battle, servant: number): number {
  return state[servant + Fighter.Position] === Position.Main ? rules.mainBoost : rules.subBoost;
}

export function boost(battle: Battle, servant: number): void {
  payFor(battle, servant, SealUse.Boost);
  addChance(battle, sideOf(battle.state, servant), boostOf(battle, servant));
}

export function raiseParameters(battle: Battle, servant: number): void {
  payFor(battle, servant, SealUse.Stats);
  battle.state[servant + Fighter.SealBonus] += battle.rules.statsBonus;
  refreshPower(battle, sideOf(battle.state, servant));
}

export function refill(battle: Battle, servant: number): void {
  restoreMana(battle, servant, battle.rules.refillMana);
  payFor(battle, servant, SealUse.Refill);
}

/** Only a side's first reroll adds to its chance. */
export function rerollBonus({ state, rules }: Battle, side: number): number {
  return state[side + Side.Rerolls] === 0 ? rules.rerollChance : 0;
}

export function payForReroll(battle: Battle, fighter: number): void {
  const side = sideOf(battle.state, fighter);
  payFor(battle, fighter, SealUse.Reroll);
  addChance(battle, side, rerollBonus(battle, side));
  battle.state[side + Side.Rerolls]++;
}
