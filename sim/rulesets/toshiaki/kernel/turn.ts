import { holds, lowestBit } from "../../../bits.js";
import type { Dice } from "../../../random/dice.js";
import { Action, chooseAction, nextToAct } from "../strategy/acting.js";
import { choice } from "../strategy/choice.js";
import { chooseAlly, chooseTraitor, wantsToPart } from "../strategy/dealing.js";
import { wantsToFlee } from "../strategy/fleeing.js";
import { noblePhantasmToRestore, wantsSealHeal, wantsSealWithdrawal } from "../strategy/supporting.js";
import { alliesOf, allyInFight, betray, dissolveInFight } from "./alliance.js";
import { assist, attack } from "./attack.js";
import { hurt } from "./harm.js";
import { tryToEscape } from "./initiative.js";
import { Clause, Deed, Nothing, On, SealUse } from "./layout.js";
import { changeRow, materialise, mayWithdraw } from "./rows.js";
import { healBySeal, restoreBySeals, sealsFor, spendSeals } from "./seals.js";
import { camps, Field, field, foesOf, planOf, tell } from "./state.js";
import { countDown, isStunned, stateTotal } from "./states.js";
import { useTurnSkills } from "./turn-skills.js";

/** One camp's turn. */

/** Its units that can still take an action. */
function ableUnits(camp: number): number {
  let able = camps.units[camp] & field[Field.Present] & ~field[Field.Acted];
  for (let rest = field[Field.StateCount] > 0 ? able : 0; rest !== 0; rest &= rest - 1)
    if (isStunned(lowestBit(rest))) able ^= rest & -rest;
  return able;
}

/** A camp that is stunned has not chosen to pass. */
export function isHeldBack(camp: number): boolean {
  return (
    field[Field.StateCount] > 0 && ableUnits(camp) !== (camps.units[camp] & field[Field.Present] & ~field[Field.Acted])
  );
}

/** Once a round, whether or not it gets to act: the states that it began are counted down, and its own hurt it. */
export function beginTurn(camp: number): void {
  field[Field.Begun] |= 1 << camp;
  if (field[Field.StateCount] === 0) return;
  countDown(camp);
  for (let rest = camps.units[camp] & field[Field.Present]; rest !== 0; rest &= rest - 1) {
    const damage = stateTotal(lowestBit(rest), Clause.Hp);
    if (damage === 0 || !holds(field[Field.Present], lowestBit(rest))) continue;
    tell(Deed.StateHurts, lowestBit(rest));
    hurt(lowestBit(rest), damage, Nothing.None);
  }
}

/** Allies, parts or betrays. Returns whether it did, since the order of turns may then have changed. */
function dealsWithOthers(dice: Dice, camp: number): boolean {
  const allies = alliesOf(camp) & field[Field.Engaged];
  const traitor = allies === 0 ? Nothing.None : chooseTraitor(camp, ableUnits(camp) & field[Field.Front], allies);
  if (traitor !== Nothing.None) betray(dice, traitor);
  else if (allies !== 0 && wantsToPart(camp)) dissolveInFight(dice, camp);
  else {
    const other = chooseAlly(camp, field[Field.Engaged]);
    if (other === Nothing.None) return false;
    allyInFight(camp, other);
  }
  return true;
}

/** What is free: skills, summons, and seals to heal or to restore a Noble Phantasm. */
function prepare(camp: number): void {
  if (camps.moments[camp] & On.Turn && planOf(camp).thinks) useTurnSkills(camp, false);
  const servant = camps.lead[camp];
  if (sealsFor(servant) === 0) return;
  if (wantsSealHeal(servant)) healBySeal(servant);
  const spent = noblePhantasmToRestore(servant);
  if (spent !== Nothing.None) restoreBySeals(servant, spent);
}

function takeActions(dice: Dice, camp: number): void {
  for (let waiting = ableUnits(camp); waiting !== 0 && foesOf(camp) !== 0; waiting &= field[Field.Present]) {
    const unit = nextToAct(camp, waiting);
    const action = chooseAction(dice, unit, waiting);
    waiting &= ~(1 << unit);
    if (action === Action.Wait) continue;
    field[Field.Acted] |= 1 << unit;
    if (action === Action.Attack) attack(dice, unit, false);
    else if (action === Action.Assist) assist(unit, choice.target);
    else changeRow(unit);
  }
  const servant = camps.lead[camp];
  if (
    sealsFor(servant) > 0 &&
    holds(field[Field.Front], servant) &&
    mayWithdraw(servant) &&
    wantsSealWithdrawal(servant)
  ) {
    spendSeals(servant, SealUse.Row);
    changeRow(servant);
  }
}

/** Returns false if the turn was broken off by a change of alliances, to be taken up at the camp's new place. */
export function takeTurn(dice: Dice, camp: number): boolean {
  const { thinks } = planOf(camp);
  for (let rest = camps.units[camp] & field[Field.Spirit]; rest !== 0; rest &= rest - 1) materialise(lowestBit(rest));
  if (thinks && dealsWithOthers(dice, camp)) return false;
  const runners = thinks ? ableUnits(camp) & field[Field.Front] : 0;
  if (runners !== 0 && wantsToFlee(camp, false)) {
    // To fail is to lose the whole turn.
    tryToEscape(dice, camp, runners, false);
    field[Field.Acted] |= camps.units[camp];
  } else {
    prepare(camp);
    takeActions(dice, camp);
  }
  if (field[Field.Acted] & camps.units[camp]) field[Field.Active] |= 1 << camp;
  else tell(isHeldBack(camp) ? Deed.Waits : Deed.Pass, camp);
  return true;
}
