import { isServant, rules, state, tacticsOf } from "./arena.js";
import { Camp, Fighter, SealUse, Side } from "./layout.js";
import { manaAfterFight } from "./mana.js";
import { usesAffordable } from "./seals.js";

/** What it will take to stop a Servant vanishing, which policies must not spend on anything else. */

function refillsBeside(gems: number, mana: number): number {
  const shortfall = rules.vanishAt + 1 - mana - gems * rules.gemMana;
  return shortfall <= 0 ? 0 : ((shortfall + rules.refillMana - 1) / rules.refillMana) | 0;
}

/** The refills that a Servant at this mana needs, once its camp's gems are used up. */
export function refillsNeeded(servant: number, mana: number): number {
  return refillsBeside(state[state[servant + Fighter.Camp] + Camp.Gems], mana);
}

/** The refills that a camp has the seals and the will to make. */
export function refillsAvailable(camp: number): number {
  const side = state[camp + Camp.Side];
  return tacticsOf(side).seals.retreats ? usesAffordable(side, SealUse.Refill, state[camp + Camp.Seals]) : 0;
}

/** A camp's seals, less those that will save its Servants after the fight. None are held for one past saving. */
export function spareSeals(camp: number): number {
  const side = state[camp + Camp.Side];
  let held = 0;
  let gems = state[camp + Camp.Gems];
  for (let fighter = state[side + Side.Main]; fighter < state[side + Side.HelpersEnd]; fighter += Fighter.Width) {
    if (state[fighter + Fighter.Camp] !== camp || !isServant(fighter)) continue;
    const mana = manaAfterFight(fighter, 0);
    if (mana > rules.vanishAt) continue;
    const needed = refillsBeside(gems, mana);
    if (held + needed > refillsAvailable(camp)) continue;
    held += needed;
    gems -= Math.max(0, Math.ceil((rules.vanishAt + 1 - mana - needed * rules.refillMana) / rules.gemMana));
  }
  return state[camp + Camp.Seals] - held * rules.sealPrice[SealUse.Refill];
}
