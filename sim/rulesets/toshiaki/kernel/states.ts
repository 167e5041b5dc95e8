import { holds } from "../../../bits.js";
import { Clause, Deed, Flag, Gift, Nothing, type Stat } from "./layout.js";
import { clauses, Field, field, rule, states, statSlot, tell, units } from "./state.js";

/** Timed states. A duration of one round runs from its user's turn to that user's next. */

export function isImmune(unit: number): boolean {
  return (units.gifts[unit] & Gift.Immune) !== 0;
}

export function stateIndex(unit: number, row: number): number {
  for (let i = 0; i < field[Field.StateCount]; i++) if (states.unit[i] === unit && states.row[i] === row) return i;
  return Nothing.None;
}

/** A state that is in force already starts afresh, and does not stack. A starting state has no `user`. */
export function beginState(unit: number, row: number, user: number): void {
  const running = stateIndex(unit, row);
  if (running === Nothing.None && field[Field.StateCount] === states.row.length) return;
  const i = running === Nothing.None ? field[Field.StateCount]++ : running;
  states.row[i] = row;
  states.unit[i] = unit;
  states.clock[i] = rule["durations.from"] === "user" && user !== Nothing.None ? user : units.camp[unit];
  // Outside its clock's turn, its first round has yet to begin.
  const rounds = clauses[row + Clause.Rounds];
  states.roundsLeft[i] = rounds === 0 ? 0 : rounds + +(states.clock[i] !== user);
  tell(Deed.StateBegan, unit, row);
}

/** Immunity stops it, unless it comes from a class skill. */
export function inflict(unit: number, row: number, user: number): void {
  if (!isImmune(unit) || clauses[row + Clause.Pierces]) beginState(unit, row, user);
  else tell(Deed.Immune, unit, row);
}

function removeState(i: number): void {
  const last = --field[Field.StateCount];
  states.row[i] = states.row[last];
  states.unit[i] = states.unit[last];
  states.clock[i] = states.clock[last];
  states.roundsLeft[i] = states.roundsLeft[last];
}

/** At the start of a camp's turn. */
export function countDown(camp: number): void {
  for (let i = field[Field.StateCount] - 1; i >= 0; i--) {
    if (states.clock[i] !== camp || --states.roundsLeft[i] !== 0) continue;
    if (holds(field[Field.Present], states.unit[i])) tell(Deed.StateEnded, states.unit[i], states.row[i]);
    removeState(i);
  }
}

export function endStates(someUnits: number): void {
  for (let i = field[Field.StateCount] - 1; i >= 0; i--) if (holds(someUnits, states.unit[i])) removeState(i);
}

/** The total of one column over a unit's states. */
export function stateTotal(unit: number, column: number): number {
  let total = 0;
  for (let i = 0; i < field[Field.StateCount]; i++)
    if (states.unit[i] === unit) total += clauses[states.row[i] + column];
  return total;
}

export function statOf(unit: number, stat: Stat): number {
  const written = units.stats[statSlot(unit, stat)];
  return field[Field.StateCount] === 0 ? written : Math.max(0, written + stateTotal(unit, Clause.Stats + stat));
}

export function isStunned(unit: number): boolean {
  for (let i = 0; i < field[Field.StateCount]; i++) {
    if (states.unit[i] === unit && clauses[states.row[i] + Clause.Flags] & Flag.Stuns) return true;
  }
  return false;
}
