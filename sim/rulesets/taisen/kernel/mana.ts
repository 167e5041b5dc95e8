import { arena, rules, state } from "./arena.js";
import { Camp, Fighter, Happening, Sheet } from "./layout.js";

/** What a Servant at this mana loses from every parameter. */
export function deficitPenalty(mana: number): number {
  return mana >= 0 ? 0 : (((rules.deficitRounding - mana) / rules.deficitStep) | 0) * rules.deficitPenalty;
}

export function restored(mana: number, gain: number, cap: number): number {
  return rules.capsRefills ? Math.min(cap, mana + gain) : mana + gain;
}

export function restoreMana(fighter: number, gain: number): void {
  state[fighter + Sheet.Mana] = restored(state[fighter + Sheet.Mana], gain, state[fighter + Sheet.ManaCap]);
}

export function useGem(fighter: number): void {
  state[state[fighter + Fighter.Camp] + Camp.Gems]--;
  restoreMana(fighter, rules.gemMana);
  arena.narrator?.(Happening.Gem, fighter, 0, 0);
}

/** A Servant in deficit is weakened. In a double contract it also multiplies the costs of both Servants. */
export function sufferDeficit(servant: number): void {
  const mana = state[servant + Sheet.Mana];
  const camp = state[servant + Fighter.Camp];
  state[servant + Fighter.Penalty] = deficitPenalty(mana);
  if (state[camp + Camp.Shared] && mana <= rules.contractStrainAt) state[camp + Camp.CostFactor] = rules.contractFactor;
}

/** A Servant's mana once the fight is paid for, were it to owe `extra` more than it does. */
export function manaAfterFight(fighter: number, extra: number): number {
  const forLevel = ((state[fighter + Sheet.Level] * rules.levelCost[state[fighter + Fighter.Position]]) / 100) | 0;
  const bill =
    (forLevel + state[fighter + Fighter.Owed] + extra) * state[state[fighter + Fighter.Camp] + Camp.CostFactor];
  return restored(
    state[fighter + Sheet.Mana] - bill,
    state[fighter + Fighter.ManaShift],
    state[fighter + Sheet.ManaCap],
  );
}
