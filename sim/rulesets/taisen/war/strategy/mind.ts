import { lowestBit } from "../../../../bits.js";
import { type Dice, succeeds } from "../../../../random/dice.js";
import { Nothing, Sheet } from "../../kernel/layout.js";
import { whereabouts } from "../kernel/knowledge.js";
import { distance } from "../kernel/map.js";
import { neediest } from "../kernel/servants.js";
import { camps, members, planOf } from "../kernel/world.js";
import type { Leanings } from "./strategies.js";

/**
 * A strategy may read its own camp and its friends', what `knows` and `lore` hold for it, and what is public: the day,
 * the ley lines, who is left, and who sides with whom. A test changes all else and checks that no choice changes.
 */

export function leaningsOf(camp: number): Leanings {
  return planOf(camp).leanings;
}

export function actsOnWhim(dice: Dice, camp: number): boolean {
  return succeeds(dice, leaningsOf(camp).whim);
}

export function tossUp(dice: Dice): boolean {
  return dice.below(2) === 0;
}

export function needsRest(camp: number): boolean {
  const servant = neediest(camp);
  return members[servant + Sheet.Mana] < Math.min(leaningsOf(camp).restBelow, members[servant + Sheet.ManaCap]);
}

/** A score for choosing among camps, in which ties go by today's order and so favour no seat. */
export function withTieBreak(score: number, other: number): number {
  return (score << 5) + camps.turn[other];
}

/** Of some camps whose whereabouts it knows, the nearest. */
export function nearestOf(camp: number, among: number): number {
  let nearest: number = Nothing.None;
  let best = 0;
  for (let rest = among; rest !== 0; rest &= rest - 1) {
    const score = withTieBreak(100 - distance(camps.at[camp], whereabouts(camp, lowestBit(rest))), lowestBit(rest));
    if (score <= best) continue;
    best = score;
    nearest = lowestBit(rest);
  }
  return nearest;
}
