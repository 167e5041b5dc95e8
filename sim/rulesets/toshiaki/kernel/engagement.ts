import { holds, lowestBit } from "../../../bits.js";
import type { Dice } from "../../../random/dice.js";
import { wantsToFlee } from "../strategy/fleeing.js";
import { vanishIfMasterless } from "./harm.js";
import { rollInitiative, tryToEscape } from "./initiative.js";
import { Deed, Nothing, Period, Role } from "./layout.js";
import { holdFronts } from "./rows.js";
import { refreshUses } from "./skills.js";
import { camps, Field, field, isOneSide, order, planOf, rule, tell, units, unitsOf } from "./state.js";
import { countDown, endStates } from "./states.js";
import { beginTurn, isHeldBack, takeTurn } from "./turn.js";

/** An engagement, from the declaring of rows to its last round. */

/** Puts some camps' characters on the field, in the rows that they declare. Summons must be summoned anew. */
export function takeField(someCamps: number): void {
  let present = 0;
  for (let rest = unitsOf(someCamps) & field[Field.Alive] & ~field[Field.Spirit]; rest !== 0; rest &= rest - 1) {
    if (units.role[lowestBit(rest)] <= Role.Master) present |= rest & -rest;
  }
  field[Field.Engaged] = someCamps;
  field[Field.Present] = present;
  field[Field.Front] = present & ~field[Field.StartInRear];
}

/** As many rounds as players. */
export function roundsFor(someCamps: number): number {
  let rounds = 0;
  for (let rest = someCamps; rest !== 0; rest &= rest - 1)
    rounds += camps.isNpc[lowestBit(rest)] ? rule["rounds.perNpc"] : rule["rounds.perPlayer"];
  return Math.max(1, rounds);
}

function isOver(): boolean {
  return isOneSide(field[Field.Engaged]);
}

function open(dice: Dice, someCamps: number): void {
  takeField(someCamps);
  field[Field.Round] = 0;
  field[Field.Rounds] = roundsFor(someCamps);
  field[Field.Passes] = 0;
  field[Field.Waiting] = 0;
  field[Field.OrderCount] = 0;
  tell(Deed.Engagement, someCamps, field[Field.Rounds]);
  holdFronts();
  for (let rest = unitsOf(someCamps); rest !== 0; rest &= rest - 1)
    units.rerolls[lowestBit(rest)] = units.exStats[lowestBit(rest)];
  rollInitiative(dice, someCamps, 0);
  for (let i = 0; i < field[Field.OrderCount] && !isOver(); i++) {
    const camp = order[i];
    const runners = camps.units[camp] & field[Field.Front];
    if (!planOf(camp).flees || runners === 0 || !wantsToFlee(camp, true)) continue;
    if (!tryToEscape(dice, camp, runners, true) && rule["escape.costsTurn"]) field[Field.Waiting] |= 1 << camp;
  }
}

function nextInOrder(): number {
  for (let i = 0; i < field[Field.OrderCount]; i++) if (!holds(field[Field.Done], order[i])) return order[i];
  return Nothing.None;
}

/** Returns false once the engagement is over. A pair can ally and part only once, so every broken turn is taken up. */
function playRound(dice: Dice): boolean {
  for (
    let last: number = Nothing.None, camp = nextInOrder();
    camp !== Nothing.None;
    last = camp, camp = nextInOrder()
  ) {
    if (camp !== last && holds(field[Field.Engaged], camp)) tell(Deed.Turn, camp);
    if (!holds(field[Field.Begun], camp)) beginTurn(camp);
    if (isOver()) return false;
    if (holds(field[Field.Engaged] & field[Field.Waiting], camp)) {
      tell(Deed.Waits, camp);
      field[Field.Passes] = 0;
    } else if (holds(field[Field.Engaged], camp)) {
      if (!takeTurn(dice, camp)) continue;
      field[Field.Passes] =
        holds(field[Field.Active], camp) || isHeldBack(camp) ? 0 : field[Field.Passes] | (1 << camp);
    }
    field[Field.Done] |= 1 << camp;
    if (isOver()) return false;
    if ((field[Field.Engaged] & ~field[Field.Passes]) !== 0) continue;
    tell(Deed.AllPassed);
    return false;
  }
  return true;
}

function beginRound(dice: Dice, someCamps: number): void {
  field[Field.Length]++;
  field[Field.Acted] = 0;
  field[Field.Begun] = 0;
  field[Field.Active] = 0;
  field[Field.Done] = 0;
  tell(Deed.Round, ++field[Field.Round]);
  if (field[Field.Round] === 1) return;
  field[Field.Waiting] = 0;
  if (rule["passing.ends"] === "round") field[Field.Passes] = 0;
  refresh(field[Field.Engaged], Period.Round);
  if (!rule["initiative.eachRound"]) return;
  // Those who have left get no place in the new order, and what they began must still run out.
  for (let rest = someCamps & ~field[Field.Engaged]; rest !== 0; rest &= rest - 1) countDown(lowestBit(rest));
  field[Field.OrderCount] = 0;
  rollInitiative(dice, field[Field.Engaged], 0);
}

/** Uses come back, and an assist that no attack took is lost. */
function refresh(someCamps: number, period: Period): void {
  for (let rest = unitsOf(someCamps); rest !== 0; rest &= rest - 1) units.helpers[lowestBit(rest)] = 0;
  if (field[Field.EntryCount] > 0) refreshUses(unitsOf(someCamps), period);
}

/** Returns whether it ended because all passed. */
export function engage(dice: Dice, someCamps: number): boolean {
  open(dice, someCamps);
  while (
    !isOver() &&
    field[Field.Round] < (rule["rounds.recount"] ? roundsFor(field[Field.Engaged]) : field[Field.Rounds])
  ) {
    beginRound(dice, someCamps);
    if (!playRound(dice)) break;
  }
  const allPassed = !isOver() && (field[Field.Engaged] & ~field[Field.Passes]) === 0;
  endStates(unitsOf(someCamps));
  refresh(someCamps, Period.Round);
  refresh(someCamps, Period.Engagement);
  for (let rest = someCamps; rest !== 0; rest &= rest - 1) {
    camps.barred[lowestBit(rest)] = 0;
    camps.feast[lowestBit(rest)] = 0;
    vanishIfMasterless(lowestBit(rest));
  }
  return allPassed;
}
