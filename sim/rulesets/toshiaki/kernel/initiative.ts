import { isAwaited } from "../../../effects/kernel/triggers";
import { combatDice } from "../../../engine/kernel/dice";
import { narrate, tell } from "../../../engine/kernel/events";
import { Camp, Unit } from "./camps";
import { chooseOrDecline, rollCheck, setPool } from "./checks";
import { addDebuffs, clearHand, foresee, gather, playable } from "./hands";
import { twiceMean } from "./pools";
import { disengage } from "./rows";
import { firstCamp, firstUnit, foesOf, Hand, state } from "./state";
import { DECLINE, Decision, Event, Moment, Trigger, UNOPPOSED } from "./terms";

/** The checks of speed: initiative and escape. */

/** Two who roll no dice tie for ever, so after this many a coin decides. */
const MOST_TIES = 20;

function swiftestOfSeveral(units: i32, check: Moment): Unit {
  const hand = state.defence;
  let best = 0;
  let bestMean = -1;
  for (let rest = units; rest !== 0; rest &= rest - 1) {
    const unit = firstUnit(rest);
    foresee(hand, unit, check, null, DECLINE, unit.camp);
    setPool(hand, state.emptyHand);
    const mean = twiceMean(hand.pool);
    if (mean > bestMean) best = 0;
    if (mean >= bestMean) best |= unit.bit;
    bestMean = max(bestMean, mean);
  }
  return state.units[combatDice.anyOf(best)];
}

/** Of some front-liners, the one with the best dice for a check of speed. @inline */
function swiftest(units: i32, check: Moment): Unit {
  return (units & (units - 1)) === 0 ? firstUnit(units) : swiftestOfSeveral(units, check);
}

/** @inline */
function gatherSpeed(hand: Hand, unit: Unit, check: Moment, foe: Unit | null): void {
  gather(hand, unit, check, foe, chooseOrDecline(unit, Decision.SpeedSkill, playable(unit, check, foe)));
}

/** Within a band, the camp that rolled goes first, and the others follow round the table. Returns the next place. @inline */
function seat(band: i32, first: i32, place: i32): i32 {
  let next = place;
  for (let rest = rotr(band, first); rest !== 0; rest &= rest - 1) state.order[next++] = (ctz(rest) + first) & 31;
  return next;
}

/** Puts bands in order from `place` on, the highest roll first. Those who tie roll again. Returns the next place. */
function rank(bands: i32, among: i32, place: i32, ties: i32): i32 {
  const hands = state.initiative;
  let next = place;
  for (let rest = bands; rest !== 0; rest &= rest - 1) rollCheck(hands[ctz(rest)], UNOPPOSED);
  for (let left = bands; left !== 0; ) {
    let best = -1;
    let tied = 0;
    for (let rest = left; rest !== 0; rest &= rest - 1) {
      const total = hands[ctz(rest)].total;
      tied = (tied & -i32(total <= best)) | (i32(total >= best) << ctz(rest));
      best = max(best, total);
    }
    if (ties === MOST_TIES) tied = 1 << combatDice.anyOf(tied);
    left &= ~tied;
    if (tied & (tied - 1)) next = rank(tied, among, next, ties + 1);
    else next = seat(firstCamp(tied).friends & among, hands[ctz(tied)].unit.campId, next);
  }
  return next;
}

function debuffsOf(bands: i32): Hand {
  const all = state.defence;
  clearHand(all);
  for (let rest = bands; rest !== 0; rest &= rest - 1) addDebuffs(all, state.initiative[ctz(rest)]);
  return all;
}

/** Gathers the hand of each band's best front-liner, under the others' debuffs. Returns the bands. @inline */
export function setUpInitiative(among: i32): i32 {
  const hands = state.initiative;
  // A band is known by its first camp.
  let bands = 0;
  for (let rest = among; rest !== 0; rest &= ~firstCamp(rest).friends) {
    // A skill on an earlier band's roll can have emptied this one's front.
    const roller = swiftest(state.front & firstCamp(rest).friendlyUnits || firstCamp(rest).lead.bit, Moment.Initiative);
    bands |= rest & -rest;
    gatherSpeed(hands[ctz(rest)], roller, Moment.Initiative, null);
  }
  const mayWeaken = isAwaited(Trigger.Moment + Moment.Initiative);
  for (let rest = bands; rest !== 0; rest &= rest - 1)
    setPool(hands[ctz(rest)], mayWeaken ? debuffsOf(bands & ~(rest & -rest)) : state.emptyHand);
  return bands;
}

/** Each band rolls once. They are ordered from `place` on. */
export function rollInitiative(among: i32, place: i32): void {
  rank(setUpInitiative(among), among, place, 0);
  state.orderCount = max(state.orderCount, place + popcnt(among));
}

function outruns(runner: Unit, chaser: Unit, check: Moment): bool {
  const flight = state.attack;
  const chase = state.defence;
  gatherSpeed(chase, chaser, check, runner);
  for (let ties = 0; ties < MOST_TIES; ties++) {
    setPool(chase, flight);
    rollCheck(chase, UNOPPOSED);
    setPool(flight, chase);
    if (rollCheck(flight, chase.total + 1) !== chase.total) return flight.total > chase.total;
  }
  return combatDice.below(2) === 0;
}

/**
 * A front-liner must outrun one of each hostile band that does not let it go, and then its camp is out of the
 * engagement. Returns whether it got away.
 */
export function tryToEscape(camp: Camp, runners: i32, check: Moment): bool {
  const runner = swiftest(runners, check);
  tell(check === Moment.Escape ? Event.EscapeOnTurn : Event.EscapeAtInitiative, runner.id);
  let isReady = false;
  for (let rest = foesOf(camp); rest !== 0; rest &= ~firstCamp(rest).friends) {
    const foe = firstCamp(rest);
    if ((state.front & foe.friendlyUnits) === 0) continue;
    if (foe.agent.wants(Decision.LetGo, foe.lead.id, camp.id)) {
      narrate(Event.LetGo, foe.id);
      continue;
    }
    const chaser = swiftest(state.front & foe.friendlyUnits, check);
    if (!isReady) gatherSpeed(state.attack, runner, check, chaser);
    isReady = true;
    if (outruns(runner, chaser, check)) continue;
    narrate(Event.Caught, camp.id);
    return false;
  }
  tell(Event.Escaped, camp.id);
  state.fled |= camp.bit;
  disengage(camp);
  return true;
}
