import { countBits, lowestBit } from "../../../../bits.js";
import { anyOf, type Dice, succeeds } from "../../../../random/dice.js";
import { rules } from "../../kernel/arena.js";
import { Nothing } from "../../kernel/layout.js";
import { camps, enemiesOf } from "../kernel/world.js";
import { actsOnWhim, leaningsOf, tossUp } from "./mind.js";

/** How a camp treats its friends. */

/** It makes no alliance that it would leave at once. */
export function wantsAlly(dice: Dice, camp: number): boolean {
  if (actsOnWhim(dice, camp)) return tossUp(dice);
  const { allies, partsAt } = leaningsOf(camp);
  return succeeds(dice, allies) && countBits(enemiesOf(camp)) - 1 > partsAt;
}

export function wantsToPart(dice: Dice, camp: number): boolean {
  return actsOnWhim(dice, camp) ? tossUp(dice) : countBits(enemiesOf(camp)) <= leaningsOf(camp).partsAt;
}

/** It gives a seal that it does not need to retreat, to a friend who is one short. */
export function chooseSealGift(dice: Dice, camp: number, takers: number): number {
  if (actsOnWhim(dice, camp)) return tossUp(dice) ? anyOf(dice, takers) : Nothing.None;
  if (!leaningsOf(camp).givesSeals || camps.seals[camp] <= rules.retreatAlone) return Nothing.None;
  let short = 0;
  for (let rest = takers; rest !== 0; rest &= rest - 1) {
    if (camps.seals[lowestBit(rest)] === rules.retreatAlone - 1) short |= rest & -rest;
  }
  return short === 0 ? Nothing.None : anyOf(dice, short);
}
