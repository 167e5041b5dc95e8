import { skillbook } from "../../../effects/kernel/skills";
import { Span } from "../../../effects/kernel/terms";
import { isAwaited } from "../../../effects/kernel/triggers";
import { narrate } from "../../../engine/kernel/events";
import { trial } from "../../../engine/kernel/trial";
import { Camp } from "./camps";
import { hasLostMaster, refit, vanish } from "./harm";
import { rollInitiative, tryToEscape } from "./initiative";
import { raiseFor } from "./moments";
import { clearField, holdFronts, takeField } from "./rows";
import { PassingEnds, rules } from "./scenario";
import { endSpanFor } from "./skills";
import { firstCamp, firstUnit, foesOf, isOneSide, state, unitsOf } from "./state";
import { Decision, Event, Moment, Trigger } from "./terms";
import { countDown, ROUND_CLOCK, tidyStates } from "./timed-states";
import { isHeldBack, sufferStates, takeTurn } from "./turn";

/** An engagement, from the declaring of rows to its last round. */

/** As many rounds as players. @inline */
export function roundsFor(camps: i32): i32 {
  let rounds = 0;
  for (let rest = camps; rest !== 0; rest &= rest - 1) rounds += firstCamp(rest).rounds;
  return max(1, rounds);
}

/** @inline */
export function faceOff(camps: i32): void {
  takeField(camps);
  state.round = 0;
  state.rounds = roundsFor(camps);
}

/** @inline */
function isOver(): bool {
  return isOneSide(state.engaged);
}

/** @inline */
function haveAllPassed(): bool {
  return (state.engaged & ~state.passed) === 0;
}

/** @inline */
function open(camps: i32): void {
  faceOff(camps);
  state.passed = 0;
  state.waiting = 0;
  state.orderCount = 0;
  narrate(Event.Engagement, camps, state.rounds);
  holdFronts();
  if (isAwaited(Trigger.EngagementStart)) {
    raiseFor(Trigger.EngagementStart, state.present);
    if (isOver()) return;
  }
  rollInitiative(state.engaged, 0);
  for (let i = 0; i < state.orderCount && !isOver(); i++) {
    const camp = state.camps[state.order[i]];
    const runners = camp.units & state.front;
    if (runners === 0 || foesOf(camp) === 0 || !camp.agent.wants(Decision.FleeAtInitiative, camp.lead.id)) continue;
    if (!tryToEscape(camp, runners, Moment.EscapeAtInitiative) && rules.escapeCostsTurn) state.waiting |= camp.bit;
  }
}

/**
 * Returns false once the engagement is over. A broken turn sends it back through the order, which may have changed. That
 * must end, since a pair can ally and part only once. @inline
 */
function playRound(): bool {
  let last: Camp | null = null;
  for (let place = 0; place < state.orderCount; place++) {
    const camp = state.camps[state.order[place]];
    if (camp.isIn(state.done)) continue;
    if (camp !== last && camp.isIn(state.engaged)) narrate(Event.Turn, camp.id);
    last = camp;
    const isNew = !camp.isIn(state.begun);
    state.begun |= camp.bit;
    if (isNew && (state.affected | skillbook().standing) !== 0) sufferStates(camp);
    if (isOver()) return false;
    if (camp.isIn(state.engaged & state.waiting)) {
      narrate(Event.Waits, camp.id);
      state.passed = 0;
    } else if (camp.isIn(state.engaged)) {
      if (!takeTurn(camp)) {
        place = -1;
        continue;
      }
      state.passed = camp.isIn(state.active) || isHeldBack(camp) ? 0 : state.passed | camp.bit;
    }
    state.done |= camp.bit;
    if (isOver()) return false;
    if (!haveAllPassed()) continue;
    narrate(Event.AllPassed);
    return false;
  }
  return true;
}

/** An assist that no attack took is lost. @inline */
function endAssists(): void {
  for (let rest = state.assisted; rest !== 0; rest &= rest - 1) firstUnit(rest).helpers = 0;
  state.assisted = 0;
}

/** @inline */
function beginRound(camps: i32): void {
  state.roundsPlayed++;
  state.acted = 0;
  state.begun = 0;
  state.active = 0;
  state.done = 0;
  narrate(Event.Round, ++state.round);
  if (state.round === 1) return;
  state.waiting = 0;
  if (rules.passingEnds === PassingEnds.Round) state.passed = 0;
  endAssists();
  if (!rules.initiativeEachRound) return;
  // Those who have left get no place in the new order, and what they began must still run out.
  for (let rest = camps & ~state.engaged; rest !== 0; rest &= rest - 1) countDown(ctz(rest));
  state.orderCount = 0;
  rollInitiative(state.engaged, 0);
}

function endRound(camps: i32): void {
  if (state.affected !== 0) countDown(ROUND_CLOCK);
  endSpanFor(Span.Round, unitsOf(camps));
  if (!isOver()) raiseFor(Trigger.RoundEnd, state.present);
}

function endStates(camps: i32): void {
  endSpanFor(Span.Fight, unitsOf(camps));
  tidyStates();
}

/** After any fighting, states end, uses and EX rerolls come back, and the masterless vanish. @inline */
export function windUp(camps: i32): void {
  clearField();
  if (state.skilled !== 0) endStates(camps);
  endAssists();
  for (let rest = state.rerolled; rest !== 0; rest &= rest - 1) firstUnit(rest).rerollsSpent = 0;
  state.rerolled = 0;
  for (let rest = camps; rest !== 0; rest &= rest - 1) {
    const camp = firstCamp(rest);
    camp.hasField = false;
    if (hasLostMaster(camp)) vanish(camp);
  }
  refit(state.alive);
}

/** @inline */
function close(camps: i32): void {
  raiseFor(Trigger.EngagementEnd, state.present);
  for (let rest = camps; rest !== 0; rest &= rest - 1) {
    firstCamp(rest).parted = 0;
    firstCamp(rest).soulModifier = 0;
  }
  windUp(camps);
}

/** Returns whether it ended because all passed. */
export function engage(camps: i32): bool {
  open(camps);
  while (!isOver() && state.round < (rules.roundsRecount ? roundsFor(state.engaged) : state.rounds)) {
    beginRound(camps);
    raiseFor(Trigger.RoundStart, state.present);
    if (!playRound() || trial.isEndless) break;
    if (state.skilled !== 0) endRound(camps);
  }
  const allPassed = !isOver() && haveAllPassed();
  close(camps);
  return allPassed;
}
