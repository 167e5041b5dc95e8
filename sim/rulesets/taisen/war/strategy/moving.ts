import { lowestBit } from "../../../../bits.js";
import type { Dice } from "../../../../random/dice.js";
import { Nothing } from "../../kernel/layout.js";
import { believedBase, whereabouts } from "../kernel/knowledge.js";
import { distance, squareNear, stepToward } from "../kernel/map.js";
import { rangeOf } from "../kernel/reach.js";
import { manaOf } from "../kernel/servants.js";
import { camps, enemiesOf, friendsOf, knows, leyGrades, leySquares, rule, war } from "../kernel/world.js";
import { huntingTrait, preyOf } from "./hunting.js";
import { actsOnWhim, leaningsOf, nearestOf, needsRest, tossUp, withTieBreak } from "./mind.js";

/** Where a camp goes. */

function approach(from: number, to: number, range: number): number {
  return distance(from, to) > range ? stepToward(from, to) : from;
}

/** Of its friends, the nearest that it could fight beside. */
function nearestFriend(camp: number): number {
  let nearest: number = Nothing.None;
  let best = 0;
  for (let rest = friendsOf(camp); rest !== 0; rest &= rest - 1) {
    const score = withTieBreak(100 - distance(camps.at[camp], camps.at[lowestBit(rest)]), lowestBit(rest));
    if (score <= best) continue;
    best = score;
    nearest = lowestBit(rest);
  }
  return nearest;
}

function intendedStep(camp: number): number {
  const at = camps.at[camp];
  if (needsRest(camp)) return leyGrades[at] >= leyGrades[camps.base[camp]] ? at : stepToward(at, camps.base[camp]);
  const prey = nearestOf(camp, preyOf(camp));
  if (prey !== Nothing.None) return approach(at, believedBase(camp, prey), rangeOf(huntingTrait(camp)));
  const quarry = camps.quarry[camp];
  if (quarry !== Nothing.None) return approach(at, whereabouts(camp, quarry), rule["raid.range.aimed"]);
  const friend = nearestFriend(camp);
  if (friend !== Nothing.None) return approach(at, camps.at[friend], rule["alliance.reach"]);
  return stepToward(at, camps.base[camp]);
}

/** A neighbouring square, or its own to stay. It keeps off the army's, if it knows where that is. */
export function chooseStep(dice: Dice, camp: number): number {
  const at = camps.at[camp];
  if (actsOnWhim(dice, camp)) return tossUp(dice) ? at : squareNear(dice, at, 1);
  const step = intendedStep(camp);
  if (step !== knows.army[camp]) return step;
  return step === at ? squareNear(dice, at, 1) : at;
}

function seemsTaken(camp: number, square: number): boolean {
  for (let rest = enemiesOf(camp) & knows.base[camp]; rest !== 0; rest &= rest - 1) {
    if (believedBase(camp, lowestBit(rest)) === square) return true;
  }
  for (let rest = friendsOf(camp) | (1 << camp); rest !== 0; rest &= rest - 1) {
    if (camps.base[lowestBit(rest)] === square) return true;
  }
  return false;
}

/** A ley line that it believes to be free, or none. Taking any one, and not the best, spares it most collisions. */
export function freeLeyLine(dice: Dice, camp: number): number {
  const start = war.leyLines > 1 ? dice.below(war.leyLines) : 0;
  for (let i = 0; i < war.leyLines; i++) {
    const square = leySquares[(start + i) % war.leyLines];
    if (!seemsTaken(camp, square)) return square;
  }
  return Nothing.None;
}

/** It pays rather than be moved, if it can spare the mana. */
export function paysPatrol(camp: number, mana: number): boolean {
  return manaOf(camp) - mana >= leaningsOf(camp).restBelow;
}
