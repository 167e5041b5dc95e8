import { lowestBit } from "../../../../bits.js";
import type { Dice } from "../../../../random/dice.js";
import { rules } from "../../kernel/arena.js";
import { Nothing } from "../../kernel/layout.js";
import { Skill } from "../../kernel/skill-row.js";
import { type Cause, Deed } from "./deeds.js";
import { forgetJudgements } from "./knowledge.js";
import { emptySquare } from "./map.js";
import { isLivingServant, skillTotal } from "./servants.js";
import { camps, deeds, enemiesOf, knows, Member, members, rule, sealsToday, tell, war } from "./world.js";

/** What a camp can lose: seals, its base, its allies, a Servant, and the war. */

/** Enters seals in the accounts. `purpose` is one of the `Deed.Seals…`. */
export function countSeals(camp: number, purpose: Deed, seals: number): void {
  sealsToday[purpose - Deed.SealsBoost] += seals;
  camps.sealsLost[camp] += seals;
  camps.sealPurposes[camp] |= 1 << (purpose - Deed.SealsBoost);
  deeds[purpose]++;
}

export function loseSeals(camp: number, purpose: Deed, seals: number, other: number): void {
  if (seals === 0) return;
  camps.seals[camp] -= seals;
  countSeals(camp, purpose, seals);
  war.chronicler?.(purpose, camp, seals, other);
}

export function loseWorkshop(camp: number): void {
  if (camps.workshop[camp]) tell(Deed.WorkshopLost, camp);
  camps.workshop[camp] = 0;
}

export function settleAt(camp: number, square: number): void {
  camps.at[camp] = square;
  if (camps.base[camp] === square) return;
  camps.base[camp] = square;
  knows.found[camp] = 0;
  loseWorkshop(camp);
}

export function flee(dice: Dice, camp: number): void {
  if (!rule["retreat.flees"]) return;
  const square = emptySquare(dice);
  tell(Deed.Fled, camp, square);
  settleAt(camp, square);
}

export function leaveAlliance(camp: number): void {
  for (let rest = camps.allies[camp]; rest !== 0; rest &= rest - 1) camps.allies[lowestBit(rest)] &= ~(1 << camp);
  camps.allies[camp] = 0;
}

export function part(camp: number): void {
  tell(Deed.Parted, camp, lowestBit(camps.allies[camp]));
  leaveAlliance(camp);
}

/** The war ends when one side is left, or none. An alliance ends with its last enemy, since only one side can win. */
export function reviewStandings(): void {
  war.over = war.alive === 0 || (war.alive & ~camps.comrades[lowestBit(war.alive)]) === 0;
  for (let rest = war.over ? 0 : war.alive; rest !== 0; rest &= rest - 1) {
    if (camps.allies[lowestBit(rest)] !== 0 && enemiesOf(lowestBit(rest)) === 0) part(lowestBit(rest));
  }
}

/** A skill can take seals from a fallen Master. */
function seizeSeals(victor: number, fallen: number): void {
  const seals = Math.min(skillTotal(victor, Skill.Seizes), camps.seals[fallen], rules.maxSeals - camps.seals[victor]);
  if (seals <= 0) return;
  camps.seals[fallen] -= seals;
  camps.seals[victor] += seals;
  tell(Deed.SealsSeized, victor, seals, fallen);
}

/** Puts a camp out, to the credit of `victors`. The caller reviews the standings once all who fall together have. */
export function fall(camp: number, cause: Cause, victors: number): void {
  for (let rest = victors; rest !== 0; rest &= rest - 1) {
    camps.victims[lowestBit(rest)]++;
    if (war.alive & rest & -rest) seizeSeals(lowestBit(rest), camp);
  }
  for (let member = camps.first[camp]; member < camps.end[camp]; member += Member.Width)
    members[member + Member.GoneOn] ||= war.day;
  leaveAlliance(camp);
  war.alive &= ~(1 << camp);
  camps.fellOn[camp] = war.day;
  camps.cause[camp] = cause;
  tell(Deed.Fell, camp, cause);
}

export function firstServant(camp: number): number {
  for (let member = camps.first[camp]; member < camps.end[camp]; member += Member.Width) {
    if (isLivingServant(member)) return member;
  }
  return Nothing.None;
}

/** A camp falls with its last Servant. */
export function vanish(servant: number, cause: Cause, victors: number): void {
  const camp = members[servant + Member.Camp];
  members[servant + Member.GoneOn] = war.day;
  deeds[Deed.Vanished]++;
  forgetJudgements(camp);
  const next = firstServant(camp);
  if (next === Nothing.None) fall(camp, cause, victors);
  else camps.lead[camp] = next;
}
