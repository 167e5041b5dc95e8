import { lowestBit } from "../../../../bits.js";
import type { Dice, TrialDice } from "../../../../random/dice.js";
import { Nothing } from "../../kernel/layout.js";
import { chooseQuarry } from "../strategy/fighting.js";
import { chooseStep } from "../strategy/moving.js";
import { chooseSearch, HINT_SEARCHES, wantsSecondSearch } from "../strategy/searching.js";
import { informationCheck } from "./checks.js";
import { Deed } from "./deeds.js";
import { believedBase, learnBase, learnDeeply, loseTrack } from "./knowledge.js";
import { isInBlock } from "./map.js";
import { Search, subjectOf, whatOf } from "./orders.js";
import { hasTraitToday, traitOf } from "./servants.js";
import { camps, enemiesOf, Item, itemSlot, knows, Often, rule, Trait, tell, war } from "./world.js";

/** The investigation phase: a search, and then a move. */

/** The enemies based in a block. Those that it wrongly believed to be there are struck from its notes. */
function basesIn(camp: number, anchor: number, before: number, after: number): number {
  let found = 0;
  for (let rest = enemiesOf(camp); rest !== 0; rest &= rest - 1) {
    const enemy = lowestBit(rest);
    if (isInBlock(camps.base[enemy], anchor, before, after)) found |= rest & -rest;
    else if (
      knows.base[camp] & rest & -rest &&
      before === 0 &&
      isInBlock(believedBase(camp, enemy), anchor, before, after)
    )
      loseTrack(camp, enemy);
  }
  return found;
}

function lookForArmy(camp: number, anchor: number, before: number): void {
  if (war.army === Nothing.None || !isInBlock(war.army, anchor, before, 1)) return;
  knows.army[camp] = war.army;
  tell(Deed.ArmyFound, camp, war.army);
}

/** Three by three: the army's square, and only a feeling that some base not yet found is there. */
function searchBroadly(camp: number, centre: number): void {
  lookForArmy(camp, centre, 1);
  knows.sweeps[camp]++;
  for (let rest = basesIn(camp, centre, 1, 1); rest !== 0; rest &= rest - 1) {
    if (believedBase(camp, lowestBit(rest)) === camps.base[lowestBit(rest)]) continue;
    knows.hint[camp] = centre;
    knows.hintSearches[camp] = 0;
    tell(Deed.Hinted, camp);
    return;
  }
}

/** Two by two, from its top left: the army, and every base exactly. */
function searchClosely(camp: number, corner: number): void {
  lookForArmy(camp, corner, 0);
  if (knows.hint[camp] === Nothing.None) knows.sweeps[camp]++;
  else if (++knows.hintSearches[camp] === HINT_SEARCHES) knows.hint[camp] = Nothing.None;
  for (let rest = basesIn(camp, corner, 0, 1); rest !== 0; rest &= rest - 1) {
    const enemy = lowestBit(rest);
    if (believedBase(camp, enemy) !== camps.base[enemy]) knows.hint[camp] = Nothing.None;
    learnBase(camp, enemy);
    tell(Deed.Located, camp, enemy);
  }
}

/** One square: the numbers and skills of a camp based there. */
function searchDeeply(camp: number, square: number): void {
  for (let rest = basesIn(camp, square, 0, 0); rest !== 0; rest &= rest - 1) {
    learnDeeply(camp, lowestBit(rest));
    tell(Deed.Studied, camp, lowestBit(rest));
  }
}

export function search(dice: Dice, camp: number, order: number): void {
  const square = subjectOf(order);
  tell(Deed.BroadSearch + whatOf(order), camp, square);
  if (!informationCheck(dice, camp, rule["search.chance"])) tell(Deed.SearchFailed, camp);
  else if (whatOf(order) === Search.Broad) searchBroadly(camp, square);
  else if (whatOf(order) === Search.Medium) searchClosely(camp, square);
  else searchDeeply(camp, square);
}

function step(camp: number, square: number): void {
  camps.at[camp] = square;
  tell(Deed.Stepped, camp, square);
}

/** One square, or two by a class's trait or a whip. They do not add up. */
function move(dice: Dice, camp: number): void {
  const first = chooseStep(dice, camp);
  if (first === camps.at[camp]) return;
  step(camp, first);
  const byTrait = hasTraitToday(camp, Trait.SecondMove);
  if (!byTrait && camps.items[itemSlot(camp, Item.Whip)] === 0) return;
  const second = chooseStep(dice, camp);
  if (second === first) return;
  tell(byTrait ? Deed.EvenDayMove + traitOf(camp, Trait.SecondMove) - Often.EvenDays : Deed.WhipUsed, camp);
  if (!byTrait && rule["items.whip.consumed"]) camps.items[itemSlot(camp, Item.Whip)]--;
  step(camp, second);
}

export function investigate(dice: TrialDice, camp: number): void {
  search(dice.events, camp, chooseSearch(dice.policy, camp));
  if (hasTraitToday(camp, Trait.SecondSearch) && wantsSecondSearch(dice.policy, camp)) {
    war.searchedTwice |= 1 << camp;
    tell(Deed.EvenDaySearch + traitOf(camp, Trait.SecondSearch) - Often.EvenDays, camp);
    search(dice.events, camp, chooseSearch(dice.policy, camp));
  }
  camps.quarry[camp] = chooseQuarry(camp);
  move(dice.policy, camp);
}
