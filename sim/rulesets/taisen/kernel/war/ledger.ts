import { holds } from "../../../../engine/kernel/bits";
import { count } from "../../../../engine/kernel/events";
import { NONE } from "../../../../engine/kernel/terms";
import { trial } from "../../../../engine/kernel/trial";
import { scenario } from "../scenario";
import { Camp, state, war } from "../state";
import { Event, SealUse } from "../terms";
import { firstCamp } from "./camps";

/** Writing down what the tally counts of a war, and the state does not keep. */

/** Today's place in a row of days, of which the first is the eve of the war. @inline */
function todayIn(row: i32): i32 {
  const curves = scenario.ledger.classCurves;
  return row * curves.days + war.day - curves.eve;
}

export function enterSeals(camp: Camp, use: SealUse, seals: i32): void {
  scenario.ledger.seals[todayIn(use)] += seals;
  camp.sealsLost += seals;
  camp.sealUses |= 1 << use;
  count(Event.SealsLost + use);
}

/** It goes through all the fighters, since a loop of one length is cheaper than one over those that remain. */
export function enterMana(): void {
  const ledger = scenario.ledger;
  for (let id = 0; id < scenario.members.length; id++) {
    const servant = state.fighters[id];
    if (!servant.isServant) continue;
    const remains = i32(servant.goneOn === 0);
    const at = 2 * todayIn(ledger.classPlaces[servant.servantClass]);
    ledger.mana[at] += remains * servant.mana;
    ledger.mana[at + 1] += remains;
  }
}

export function openLedger(): void {
  const ledger = scenario.ledger;
  memory.fill(ledger.fallen.address, 0, ledger.bytes);
  ledger.classCurves.clear();
  ledger.strategyCurves.clear();
  enterMana();
}

export function winningSide(): i32 {
  return war.isOver && war.alive !== 0 && !trial.isEndless ? firstCamp(war.victors || war.alive).faction : NONE;
}

export function closeLedger(): void {
  const ledger = scenario.ledger;
  const winner = winningSide();
  trial.outcome = trial.isEndless ? 3 : war.isOver ? i32(war.alive === 0) : 2;
  trial.length = war.day;
  if (winner !== NONE) ledger.sides[3 * winner] = 1;
  for (let id = 0; id < scenario.entrants.length; id++) {
    const camp = state.camps[id];
    camp.sealsLost = min(camp.sealsLost, scenario.mostSeals);
    camp.won = i32(camp.faction === winner);
    camp.survived = i32(holds(war.alive, id));
    ledger.sides[3 * scenario.entrants[id].side + 1] += camp.survived;
    ledger.sides[3 * scenario.entrants[id].side + 2]++;
    ledger.fallen[0] += 1 - camp.survived;
    ledger.fallen[1 + camp.cause] += 1 - camp.survived;
    ledger.strategyCurves.add(camp.strategy, camp.fellOn);
  }
  for (let id = 0; id < scenario.members.length; id++) {
    const fighter = state.fighters[id];
    fighter.remains = i32(fighter.goneOn === 0);
    if (fighter.isServant) ledger.classCurves.add(ledger.classPlaces[fighter.servantClass], fighter.goneOn);
  }
}
