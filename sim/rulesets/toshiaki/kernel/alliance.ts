import { countBits, holds, lowestBit } from "../../../bits.js";
import type { Dice } from "../../../random/dice.js";
import { choice } from "../strategy/choice.js";
import { attack } from "./attack.js";
import { hasLostMaster } from "./harm.js";
import { rollInitiative } from "./initiative.js";
import { Cause, Deed } from "./layout.js";
import { holdFronts } from "./rows.js";
import { bandOf, camps, Field, field, order, rule, tell, units, unitsOf } from "./state.js";

/** Alliances: making them, dissolving them, betraying them, and what each does to the order of turns. */

export function alliesOf(camp: number): number {
  return camps.group[camp] & ~camps.comrades[camp];
}

/** Only camps without comrades ally. Two that have parted in this engagement cannot do so again. */
export function mayAlly(camp: number, other: number): boolean {
  const joined = camps.group[camp] | camps.group[other];
  let barred = 0;
  for (let rest = joined; rest !== 0; rest &= rest - 1) barred |= camps.barred[lowestBit(rest)];
  return (
    camps.comrades[camp] === 1 << camp &&
    camps.comrades[other] === 1 << other &&
    (barred & joined) === 0 &&
    countBits(joined & field[Field.Standing]) <= rule["alliance.max"]
  );
}

export function join(camp: number, other: number): void {
  const joined = camps.group[camp] | camps.group[other];
  for (let rest = joined; rest !== 0; rest &= rest - 1) camps.group[lowestBit(rest)] = joined;
}

export function leave(camp: number): void {
  const left = alliesOf(camp);
  for (let rest = left; rest !== 0; rest &= rest - 1) {
    camps.group[lowestBit(rest)] = left;
    camps.barred[lowestBit(rest)] |= 1 << camp;
  }
  camps.barred[camp] |= left;
  camps.group[camp] = 1 << camp;
}

/** Moves some camps, in their order, to the place of the last of them. Returns the place of the first. */
function closeRanks(someCamps: number): number {
  let end = field[Field.OrderCount];
  while (!holds(someCamps, order[end - 1])) end--;
  for (let i = end - 1; i >= 0; i--) {
    const camp = order[i];
    if (!holds(someCamps, camp)) continue;
    end--;
    for (let j = i; j < end; j++) order[j] = order[j + 1];
    order[end] = camp;
  }
  return end;
}

/** In mid-fight the faster takes the slower's place. If any of them has acted this round, none does again. */
export function allyInFight(camp: number, other: number): void {
  join(camp, other);
  tell(Deed.Alliance, camp, other);
  const band = bandOf(camp);
  closeRanks(band);
  if (rule["alliance.allWait"] && (band & field[Field.Active]) !== 0) field[Field.Waiting] |= band & ~field[Field.Done];
}

/** Former allies of whom none has acted this round roll initiative for the place that they shared. */
function reorder(dice: Dice, formerBand: number): void {
  const among = formerBand & field[Field.Engaged];
  if ((among & field[Field.Active]) !== 0) return;
  tell(Deed.NewInitiative);
  rollInitiative(dice, among, closeRanks(among));
}

export function dissolveInFight(dice: Dice, camp: number): void {
  const band = bandOf(camp);
  tell(Deed.Dissolution, camp, lowestBit(band & ~(1 << camp)));
  leave(camp);
  holdFronts();
  reorder(dice, band);
}

/**
 * The surprise phase: one attack, as `choice` holds it, on any of an ally's units and with no reply. The alliance ends
 * whatever comes of it. The betrayal itself does not count as having acted.
 */
export function betray(dice: Dice, traitor: number): void {
  const camp = units.camp[traitor];
  const victim = units.camp[choice.target];
  const band = bandOf(camp);
  const alive = field[Field.Alive] & unitsOf(band);
  tell(Deed.Betrayal, camp, victim);
  leave(camp);
  attack(dice, traitor, true);
  holdFronts();
  const anyFell = (alive & ~field[Field.Alive]) !== 0;
  if (!holds(field[Field.Standing], victim) || hasLostMaster(victim)) camps.cause[victim] = Cause.Betrayed;
  if (!anyFell) reorder(dice, band);
  if (anyFell || (band & field[Field.Active]) !== 0 || rule["betrayal.spendsAction"])
    field[Field.Acted] |= 1 << traitor;
}
