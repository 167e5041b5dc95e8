import { allBelow } from "../../../../engine/kernel/bits";
import { narrate, tell } from "../../../../engine/kernel/events";
import { NONE } from "../../../../engine/kernel/terms";
import { rules } from "../rules";
import { Camp, war } from "../state";
import { Decision, Event, Item, Often, Option, Search } from "../terms";
import { enemiesOf, fallsToday, firstCamp } from "./camps";
import { informationCheck } from "./checks";
import { learnBase, learnDeeply, loseTrack } from "./knowledge";
import { afterStep, chooseSquare, columnOf, inBlock, matching, rowOf, stepsFrom } from "./map";

/** The investigation phase: a search, and then a move. */

/** Four medium searches cover a broad one's area. */
const HINT_SEARCHES = 4;

/** The enemies based in a block, from its top left. Those that it wrongly believed there are struck from its notes. @inline */
function basesIn(camp: Camp, corner: i32, past: i32): i32 {
  const found = enemiesOf(camp) & inBlock(war.bases, corner, 0, past);
  loseTrack(camp, enemiesOf(camp) & ~found & camp.knows.base & inBlock(camp.knows.bases, corner, 0, past));
  return found;
}

/** The camps whose bases are where it believes. @inline */
function basesKnown(camp: Camp): i32 {
  return camp.knows.base & matching(camp.knows.bases, war.bases);
}

/** @inline */
function lookForArmy(camp: Camp, anchor: i32, before: i32): void {
  const across = u32(columnOf(war.army) - columnOf(anchor) + before);
  const down = u32(rowOf(war.army) - rowOf(anchor) + before);
  if (max(across, down) > u32(before + 1) || war.army === NONE) return;
  camp.knows.army = war.army;
  tell(Event.ArmyFound, camp.id, war.army);
}

/** Three by three: the army's square, and only a feeling that some base not yet found is there. */
function searchBroadly(camp: Camp, centre: i32): void {
  lookForArmy(camp, centre, 1);
  camp.knows.sweeps++;
  if ((enemiesOf(camp) & inBlock(war.bases, centre, 1, 1) & ~basesKnown(camp)) === 0) return;
  camp.knows.hint = centre;
  camp.knows.hintSearches = 0;
  narrate(Event.Hinted, camp.id);
}

/** Two by two, from its top left: the army, and every base exactly. @inline */
function searchClosely(camp: Camp, corner: i32): void {
  const knows = camp.knows;
  lookForArmy(camp, corner, 0);
  if (knows.hint === NONE) knows.sweeps++;
  else if (++knows.hintSearches === HINT_SEARCHES) knows.hint = NONE;
  const found = basesIn(camp, corner, 1);
  if (found & ~basesKnown(camp)) knows.hint = NONE;
  for (let rest = found; rest !== 0; rest &= rest - 1) {
    learnBase(camp, firstCamp(rest));
    narrate(Event.Located, camp.id, ctz(rest));
  }
}

/** One square: the numbers and skills of a camp based there. @inline */
function searchDeeply(camp: Camp, square: i32): void {
  for (let rest = basesIn(camp, square, 0); rest !== 0; rest &= rest - 1) {
    learnDeeply(camp, firstCamp(rest));
    narrate(Event.Studied, camp.id, ctz(rest));
  }
}

/** @inline */
export function search(camp: Camp, kind: Search, square: i32): void {
  tell(Event.BroadSearch + kind, camp.id, square);
  if (!informationCheck(camp, rules.searchChance)) narrate(Event.SearchFailed, camp.id);
  else if (kind === Search.Broad) searchBroadly(camp, square);
  else if (kind === Search.Medium) searchClosely(camp, square);
  else searchDeeply(camp, square);
}

function offerSearch(camp: Camp): void {
  const kind = camp.agent.choose(Decision.Search, allBelow(Search.Count));
  search(camp, kind, chooseSquare(camp));
}

/** One square, or two by a class's trait or a whip. They do not add up. */
function move(camp: Camp): void {
  const byTrait = fallsToday(camp.traits.secondMove);
  const most = byTrait || camp.items[Item.Whip] > 0 ? 2 : 1;
  for (let taken = 0; taken < most; taken++) {
    const step = camp.agent.choose(Decision.Step, stepsFrom(camp.at), 0, taken);
    if (step === Option.Stay) return;
    if (taken === 1) {
      tell(byTrait ? Event.EvenDayMove + camp.traits.secondMove - Often.EvenDays : Event.WhipUsed, camp.id);
      if (!byTrait && rules.itemsWhipConsumed) camp.items[Item.Whip]--;
    }
    camp.at = afterStep(camp.at, step);
    tell(Event.Stepped, camp.id, camp.at);
  }
}

export function investigate(camp: Camp): void {
  offerSearch(camp);
  if (fallsToday(camp.traits.secondSearch) && camp.agent.wants(Decision.SecondSearch)) {
    war.searchedTwice |= camp.bit;
    tell(Event.EvenDaySearch + camp.traits.secondSearch - Often.EvenDays, camp.id);
    offerSearch(camp);
  }
  move(camp);
}
