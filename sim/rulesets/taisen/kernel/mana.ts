import type { Rules } from "../rules.js";
import { type Battle, Camp, Fighter, Happening, isServant, Sheet, Side } from "./state.js";

/** What a Servant at this mana loses from every parameter. */
export function deficitPenalty(rules: Rules, mana: number): number {
  return mana >= 0 ? 0 : (((rules.deficitRounding - mana) / rules.deficitStep) | 0) * rules.deficitPenalty;
}

export function restored(rules: Rules, mana: number, gain: number, cap: number): number {
  return rules.capsRefills ? Math.min(cap, mana + gain) : mana + gain;
}

export function restoreMana({ state, rules }: Battle, fighter: number, gain: number): void {
  state[fighter + Sheet.Mana] = restored(rules, state[fighter + Sheet.Mana], gain, state[fighter + Sheet.ManaCap]);
}

export function useGem(battle: Battle, fighter: number): void {
  const { state, rules } = battle;
  state[state[fighter + Fighter.Camp] + Camp.Gems]--;
  restoreMana(battle, fighter, rules.gemMana);
  battle.narrator?.(Happening.Gem, fighter, 0, 0);
}

/** A double contract with either Servant in deficit multiplies the costs of both. */
export function strainContracts({ state, rules }: Battle, side: number): void {
  for (let fighter = state[side + Side.Main]; fighter < state[side + Side.HelpersEnd]; fighter += Fighter.Width) {
    const camp = state[fighter + Fighter.Camp];
    if (
      state[camp + Camp.Shared] &&
      isServant(state, fighter) &&
      state[fighter + Sheet.Mana] <= rules.contractStrainAt
    ) {
      state[camp + Camp.CostFactor] = rules.contractFactor;
    }
  }
}

/** A Servant's mana once the fight is paid for, were it to owe `extra` more than it does. */
export function manaAfterFight({ state, rules }: Battle, fighter: number, extra: number): number {
  const forLevel = ((state[fighter + Sheet.Level] * rules.levelCost[state[fighter + Fighter.Position]]) / 100) | 0;
  const bill =
    (forLevel + state[fighter + Fighter.Owed] + extra) * state[state[fighter + Fighter.Camp] + Camp.CostFactor];
  return restored(
    rules,
    state[fighter + Sheet.Mana] - bill,
    state[fighter + Fighter.ManaShift],
    state[fighter + Sheet.ManaCap],
  );
}
