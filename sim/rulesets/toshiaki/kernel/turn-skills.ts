import { holds, lowestBit } from "../../../bits.js";
import { chooseCursed, isWorthUsing } from "../strategy/supporting.js";
import { heal } from "./harm.js";
import { Clause, Flag, Nothing, On } from "./layout.js";
import { maySummon, summon } from "./muster.js";
import { fire, hasUseLeft, holderOf, keyOf, rowOf, worksOn } from "./skills.js";
import { bandOf, camps, clauses, entries, Field, field, unitsOf } from "./state.js";
import { beginState, inflict, isStunned } from "./states.js";

/** The skills that are used on one's own turn: healing, states and summons. */

function subjectsOf(entry: number, camp: number, foe: number): number {
  let subjects = 0;
  for (let rest = unitsOf(bandOf(camp)) & field[Field.Present]; rest !== 0; rest &= rest - 1) {
    if (worksOn(entry, lowestBit(rest), foe)) subjects |= rest & -rest;
  }
  return subjects;
}

function apply(entry: number, camp: number, subjects: number, foe: number): void {
  const row = rowOf(entry);
  for (let rest = subjects; rest !== 0; rest &= rest - 1) {
    heal(lowestBit(rest), clauses[row + Clause.Hp]);
    if (clauses[row + Clause.Grants]) beginState(lowestBit(rest), clauses[row + Clause.Grants], camp);
  }
  if (foe !== Nothing.None) inflict(foe, clauses[row + Clause.Inflicts], camp);
  if (clauses[row + Clause.Summons] && maySummon(keyOf(entry))) summon(keyOf(entry), clauses[row + Clause.Summons]);
}

/** Each skill is used at most once a turn, and freely unless it says that it takes the action. Returns whether any was. */
export function useTurnSkills(camp: number, onlyHealing: boolean): boolean {
  let fired: number = Nothing.None;
  for (let i = camps.firstEntry[camp]; i < camps.entriesEnd[camp]; i++) {
    const entry = entries[i];
    const row = rowOf(entry);
    if (!(clauses[row + Clause.On] & On.Turn) || (onlyHealing && clauses[row + Clause.Hp] === 0)) continue;
    const key = keyOf(entry);
    const holder = holderOf(key);
    const usesAction = (clauses[row + Clause.Flags] & Flag.UsesAction) !== 0;
    if (key !== fired && (!hasUseLeft(key) || isStunned(holder) || (usesAction && holds(field[Field.Acted], holder))))
      continue;
    const foe = clauses[row + Clause.Inflicts] ? chooseCursed(camp, clauses[row + Clause.Inflicts]) : Nothing.None;
    const subjects = subjectsOf(entry, camp, foe);
    if (subjects === 0 || (key !== fired && !isWorthUsing(entry, subjects, foe))) continue;
    if (key !== fired) fire(key);
    fired = key;
    if (usesAction) field[Field.Acted] |= 1 << holder;
    apply(entry, camp, subjects, foe);
  }
  return fired !== Nothing.None;
}
