import type { Dice } from "../../../random/dice.js";
import { wantsReroll } from "../strategy/rerolling.js";
import { afterReroll, totalsOf } from "./dice.js";
import type { Hand } from "./hands.js";
import { Deed, Nothing } from "./layout.js";
import { fire, hasUseLeft } from "./skills.js";
import { tell, units } from "./state.js";

export function rollPool(dice: Dice, unit: number, pool: number): number {
  const total = dice.draw(totalsOf(pool));
  tell(Deed.Rolled, unit, pool, total);
  return total;
}

/**
 * Rolls a check, and rerolls the whole of it while its policy wishes: once by a skill, and then by its EX stats unless
 * it keeps those. `enough` is a total that it could not better.
 */
export function rollCheck(dice: Dice, hand: Hand, pool: number, enough: number, keepsEx = false): number {
  const { unit } = hand;
  let skill = hand.reroll !== Nothing.None && hasUseLeft(hand.reroll) ? hand.reroll : Nothing.None;
  let total = rollPool(dice, unit, pool);
  while ((skill !== Nothing.None || (units.rerolls[unit] > 0 && !keepsEx)) && wantsReroll(pool, total, enough)) {
    if (skill === Nothing.None) {
      units.rerolls[unit]--;
      tell(Deed.ExReroll, unit);
    } else fire(skill);
    skill = Nothing.None;
    total = afterReroll(total, rollPool(dice, unit, pool));
  }
  return total;
}

export const enum Total {
  Unbounded = 1 << 20,
}
