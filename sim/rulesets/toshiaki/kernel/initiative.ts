import { countBits, lowestBit } from "../../../bits.js";
import { anyOf, type Dice } from "../../../random/dice.js";
import { firstTrump } from "../strategy/attacking.js";
import { letsGo } from "../strategy/fleeing.js";
import { rollCheck, Total } from "./checks.js";
import { twiceMean } from "./dice.js";
import { attacking, defending, emptyHand, gather, Hand, poolAgainst, View } from "./hands.js";
import { Check, Deed, Nothing } from "./layout.js";
import { disengage } from "./rows.js";
import { bandOf, camps, Field, field, foesOf, frontOf, order, table, tell, units } from "./state.js";

/** The checks of speed: initiative and escape. */

const enum Ties {
  /** Two who roll no dice tie for ever, so after this many a coin decides. */
  Most = 20,
}

/** Of some front-liners, the one with the best dice for a check of speed. */
function swiftest(dice: Dice, among: number, checks: number): number {
  if ((among & (among - 1)) === 0) return lowestBit(among);
  let best = 0;
  let bestMean = -1;
  for (let rest = among; rest !== 0; rest &= rest - 1) {
    gather(defending, lowestBit(rest), checks, Nothing.None, Nothing.None, units.camp[lowestBit(rest)]);
    const mean = twiceMean(poolAgainst(defending, emptyHand, 0, 0));
    if (mean > bestMean) best = 0;
    if (mean >= bestMean) best |= rest & -rest;
    bestMean = Math.max(bestMean, mean);
  }
  return anyOf(dice, best);
}

function gatherSpeed(hand: Hand, unit: number, checks: number, foe: number): void {
  gather(hand, unit, checks, foe, firstTrump(unit, checks, foe), View.ForReal);
}

/** By the first camp of each band: who rolls and what, its formula for a narrator, and its total at each depth of ties. */
const rollers = Array.from({ length: 8 }, () => new Hand());
const pools = new Int32Array(8);
const formulas: (readonly number[])[] = [];
const totals = new Int32Array(8 * (Ties.Most + 1));

/** Within a band, the camp that rolled goes first, and the others follow round the table. */
function seat(band: number, first: number, place: number): number {
  let next = place;
  for (let rest = band & (-1 << first); rest !== 0; rest &= rest - 1) order[next++] = lowestBit(rest);
  for (let rest = band & ~(-1 << first); rest !== 0; rest &= rest - 1) order[next++] = lowestBit(rest);
  return next;
}

/** Puts bands in `order` from `place` on, the highest roll first. Those who tie roll again. Returns the next place. */
function rank(dice: Dice, leaders: number, among: number, place: number, depth: number): number {
  let next = place;
  for (let rest = leaders; rest !== 0; rest &= rest - 1) {
    const leader = lowestBit(rest);
    if (table.narrator !== undefined) table.formula = formulas[leader];
    totals[8 * depth + leader] = rollCheck(dice, rollers[leader], pools[leader], Total.Unbounded, true);
  }
  for (let left = leaders; left !== 0; ) {
    let best = -1;
    let tied = 0;
    for (let rest = left; rest !== 0; rest &= rest - 1) {
      const total = totals[8 * depth + lowestBit(rest)];
      if (total > best) tied = 0;
      if (total >= best) tied |= rest & -rest;
      best = Math.max(best, total);
    }
    if (depth === Ties.Most) tied = 1 << anyOf(dice, tied);
    left &= ~tied;
    if (tied & (tied - 1)) next = rank(dice, tied, among, next, depth + 1);
    else next = seat(camps.group[lowestBit(tied)] & among, units.camp[rollers[lowestBit(tied)].unit], next);
  }
  return next;
}

/** Each band among some camps rolls once, by its best front-liner, under all the others' debuffs. They fill `order` from `place` on. */
export function rollInitiative(dice: Dice, among: number, place: number): void {
  let leaders = 0;
  for (let rest = among; rest !== 0; rest &= ~camps.group[lowestBit(rest)]) {
    const leader = lowestBit(rest);
    leaders |= 1 << leader;
    const roller = swiftest(dice, frontOf(bandOf(leader)), 1 << Check.Initiative);
    gatherSpeed(rollers[leader], roller, 1 << Check.Initiative, Nothing.None);
  }
  for (let rest = leaders; rest !== 0; rest &= rest - 1) {
    const leader = lowestBit(rest);
    defending.begin(0, 0);
    for (let rivals = leaders & ~(1 << leader); rivals !== 0; rivals &= rivals - 1)
      defending.addDebuffsOf(rollers[lowestBit(rivals)]);
    pools[leader] = poolAgainst(rollers[leader], defending, 0, 0);
    if (table.narrator !== undefined) formulas[leader] = table.formula;
  }
  field[Field.OrderCount] = Math.max(field[Field.OrderCount], place + countBits(among));
  rank(dice, leaders, among, place, 0);
}

function outruns(dice: Dice, runner: number, chaser: number, checks: number): boolean {
  gatherSpeed(defending, chaser, checks, runner);
  for (let ties = 0; ties < Ties.Most; ties++) {
    const chase = rollCheck(dice, defending, poolAgainst(defending, attacking, 0, 0), Total.Unbounded, true);
    const flight = rollCheck(dice, attacking, poolAgainst(attacking, defending, 0, 0), chase + 1);
    if (flight !== chase) return flight > chase;
  }
  return dice.below(2) === 0;
}

/**
 * A front-liner must outrun one of each hostile band that does not let it go, and then its camp is out of the
 * engagement. At initiative the skills for that count too. Returns whether it got away.
 */
export function tryToEscape(dice: Dice, camp: number, runners: number, atInitiative: boolean): boolean {
  const checks = (1 << Check.Escape) | (+atInitiative << Check.Initiative);
  const runner = swiftest(dice, runners, checks);
  tell(atInitiative ? Deed.EscapeAtInitiative : Deed.EscapeOnTurn, runner);
  let isReady = false;
  for (let rest = foesOf(camp); rest !== 0; rest &= ~camps.group[lowestBit(rest)]) {
    const foe = lowestBit(rest);
    if (letsGo(foe)) {
      tell(Deed.LetGo, foe);
      continue;
    }
    const chaser = swiftest(dice, frontOf(bandOf(foe)), checks);
    if (!isReady) gatherSpeed(attacking, runner, checks, chaser);
    isReady = true;
    if (outruns(dice, runner, chaser, checks)) continue;
    tell(Deed.Caught, camp);
    return false;
  }
  tell(Deed.Escaped, camp);
  field[Field.Fled] |= 1 << camp;
  disengage(camp);
  return true;
}
