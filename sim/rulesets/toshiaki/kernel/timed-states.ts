import { Holding, remove } from "../../../effects/kernel/bearers";
import { gain, resists, standing } from "../../../effects/kernel/clauses";
import { Skill, skillbook } from "../../../effects/kernel/skills";
import { Span } from "../../../effects/kernel/terms";
import { holds, only } from "../../../engine/kernel/bits";
import { count, narrate } from "../../../engine/kernel/events";
import { Camp, Unit } from "./camps";
import { CountedFrom, rules } from "./scenario";
import { firstUnit, state } from "./state";
import { EffectKind, Event, Limit, Moment, Trigger } from "./terms";

/** States. A duration of one round runs from its user's turn to that user's next. */

/** The clock of what is given before a round's first turn or after its last, which lasts whole rounds. */
export const ROUND_CLOCK = Limit.Camps;

/** Keeps the sets of units that the rules would otherwise search for. @inline */
export function noteHoldings(unit: Unit): void {
  state.stunning |= only(unit.id, holds(unit.bearer.standing, EffectKind.Stuns));
  state.withTurnSkills |= only(unit.id, holds(unit.bearer.triggers, Trigger.Moment + Moment.Turn));
}

/** Puts what a unit has just gained on a camp's clock, which `Holding.giver` then names. */
export function setClock(unit: Unit, holding: Holding): void {
  const user = i32(holding.giver);
  state.affected |= unit.bit;
  state.skilled |= unit.bit;
  noteHoldings(unit);
  count(Event.StateBegan);
  if (holding.leftIn !== Span.Round) return;
  const clock = state.isBetweenTurns ? ROUND_CLOCK : rules.durationsFrom === CountedFrom.User ? user : unit.campId;
  holding.giver = u8(clock);
  // Outside its user's turn, its first round has yet to begin.
  holding.left += u8(clock !== user && clock !== ROUND_CLOCK);
}

/** An inline state. One that is in force already starts afresh, and does not stack. */
export function beginState(unit: Unit, effect: Skill, user: Camp): void {
  narrate(Event.StateBegan, unit.id, effect.index);
  gain(unit.bearer, effect, 1, effect.lasts, user.id);
}

/** A state on the sheet runs from its bearer's first turn. */
export function startUnder(unit: Unit, effect: Skill): void {
  beginState(unit, effect, unit.camp);
  if (effect.lasts.span === Span.Round) unit.bearer.holdings[unit.bearer.count - 1].left++;
}

/** Immunity stops it, unless it comes from a class skill. */
export function inflict(unit: Unit, effect: Skill, user: Camp): void {
  if (!resists(unit.bearer, effect)) beginState(unit, effect, user);
}

/** At the start of a camp's turn, or for `ROUND_CLOCK` at the end of a round. */
export function countDown(clock: i32): void {
  for (let rest = state.affected; rest !== 0; rest &= rest - 1) {
    const unit = firstUnit(rest);
    const bearer = unit.bearer;
    for (let i = popcnt(unit.skills); i < bearer.count; i++) {
      const holding = bearer.holdings[i];
      const isTimed = holding.stacks > 0 && holding.leftIn === Span.Round && i32(holding.giver) === clock;
      if (isTimed && --holding.left === 0) remove(bearer, holding);
    }
  }
}

/** Those who are back to their sheets need no more looking at. */
export function tidyStates(): void {
  for (let rest = state.affected; rest !== 0; rest &= rest - 1) {
    const unit = firstUnit(rest);
    const bearer = unit.bearer;
    while (bearer.count > popcnt(unit.skills) && bearer.holdings[bearer.count - 1].stacks === 0) bearer.count--;
    if (bearer.count === popcnt(unit.skills)) state.affected &= ~unit.bit;
  }
}

function findStunned(units: i32): i32 {
  let stunned = 0;
  for (let rest = units; rest !== 0; rest &= rest - 1)
    stunned |= only(ctz(rest), standing(firstUnit(rest).bearer, EffectKind.Stuns) > 0);
  return stunned;
}

/** Only a unit that holds a stun itself can be under one, unless some stun reaches others. @inline */
export function stunnedAmong(units: i32): i32 {
  const suspects = holds(skillbook().shared, EffectKind.Stuns) ? units : units & state.stunning;
  return suspects === 0 ? 0 : findStunned(suspects);
}
