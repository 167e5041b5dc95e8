import { eventDice } from "../../../../engine/kernel/dice";
import { count, narrate, tell } from "../../../../engine/kernel/events";
import { rules } from "../rules";
import { Camp, Fighter, war } from "../state";
import { Cause, Event, SealUse } from "../terms";
import { enemiesOf, firstCamp, reviewMembers } from "./camps";
import { outdateStrength } from "./knowledge";
import { enterSeals } from "./ledger";
import { emptySquare } from "./map";

/** What a camp can lose: seals, its base, its allies, a Servant, and the war. */

/** Outside a fight, and at most as many as it has. */
export function loseSeals(camp: Camp, use: SealUse, most: i32, other: Camp): void {
  const seals = min(camp.seals, most);
  if (seals === 0) return;
  camp.seals -= seals;
  enterSeals(camp, use, seals);
  narrate(Event.SealsLost + use, camp.id, seals, other.id);
}

export function loseWorkshop(camp: Camp): void {
  if (camp.workshop) narrate(Event.WorkshopLost, camp.id);
  camp.workshop = false;
}

export function settleAt(camp: Camp, square: i32): void {
  camp.at = square;
  if (camp.base === square) return;
  camp.base = square;
  camp.knows.isFound = false;
  loseWorkshop(camp);
}

export function flee(camp: Camp): void {
  if (!rules.retreatFlees) return;
  const square = emptySquare(eventDice);
  narrate(Event.Fled, camp.id, square);
  settleAt(camp, square);
}

export function leaveAlliance(camp: Camp): void {
  for (let rest = camp.allies; rest !== 0; rest &= rest - 1) firstCamp(rest).allies &= ~camp.bit;
  camp.allies = 0;
}

export function part(camp: Camp): void {
  tell(Event.Parted, camp.id, ctz(camp.allies));
  leaveAlliance(camp);
}

/** The war ends when one side is left, or none. An alliance ends with its last enemy, since only one side can win. */
export function reviewStandings(): void {
  war.isOver = war.alive === 0 || (war.alive & ~firstCamp(war.alive).comrades) === 0;
  for (let rest = war.isOver ? 0 : war.alive; rest !== 0; rest &= rest - 1)
    if (enemiesOf(firstCamp(rest)) === 0 && firstCamp(rest).allies !== 0) part(firstCamp(rest));
}

/** A skill can take seals from a fallen Master. */
function seizeSeals(victor: Camp, fallen: Camp): void {
  const seals = min(min(victor.skills.seizes, fallen.seals), rules.sealsMax - victor.seals);
  if (seals <= 0) return;
  fallen.seals -= seals;
  victor.seals += seals;
  tell(Event.SealsSeized, victor.id, seals, fallen.id);
}

/** Puts a camp out, to the credit of `victors`. The caller reviews the standings once all who fall together have. */
export function fall(camp: Camp, cause: Cause, victors: i32): void {
  assert((war.alive & camp.bit) !== 0);
  for (let rest = victors; rest !== 0; rest &= rest - 1) {
    firstCamp(rest).victims++;
    if (war.alive & rest & -rest) seizeSeals(firstCamp(rest), camp);
  }
  for (let i = 0; i < camp.size; i++) if (camp.member(i).goneOn === 0) camp.member(i).goneOn = war.day;
  leaveAlliance(camp);
  war.alive &= ~camp.bit;
  camp.fellOn = war.day;
  camp.cause = cause;
  narrate(Event.Fell, camp.id, cause);
}

/** A camp falls with its last Servant. */
export function vanish(servant: Fighter, cause: Cause, victors: i32): void {
  const camp = servant.camp;
  servant.goneOn = war.day;
  count(Event.Starved);
  outdateStrength(camp);
  if (--camp.servants === 0) fall(camp, cause, victors);
  else reviewMembers(camp);
}
