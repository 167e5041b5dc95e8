import { countBits } from "../../../../bits.js";
import type { Dice } from "../../../../random/dice.js";
import { Nothing } from "../../kernel/layout.js";
import { believedBase } from "../kernel/knowledge.js";
import { anySquare, columnOf, distance, rowOf, squareAt } from "../kernel/map.js";
import { orderOf, Search } from "../kernel/orders.js";
import { rangeOf } from "../kernel/reach.js";
import { camps, enemiesOf, knows, rule } from "../kernel/world.js";
import { huntingTrait, hunts, preyOf } from "./hunting.js";
import { actsOnWhim, leaningsOf, nearestOf, tossUp } from "./mind.js";

/** Where a camp looks. */

/** Four medium searches cover a broad one's area. */
export const HINT_SEARCHES = 4;

/** With this many squares for each base still to find, sensing an area first is quicker than combing the map. */
const SPARSE = 24;

/** The next block of its sweep across the map, by the block's top left square. */
function nextBlock(camp: number, size: number): number {
  const across = ((rule["map.width"] + size - 1) / size) | 0;
  const down = ((rule["map.height"] + size - 1) / size) | 0;
  const block = knows.sweeps[camp] % (across * down);
  return squareAt(
    Math.min((block % across) * size, rule["map.width"] - size),
    Math.min(((block / across) | 0) * size, rule["map.height"] - size),
  );
}

function hintedCorner(camp: number): number {
  const quarter = knows.hintSearches[camp];
  return squareAt(
    Math.max(0, columnOf(knows.hint[camp]) - (quarter & 1)),
    Math.max(0, rowOf(knows.hint[camp]) - (quarter >> 1)),
  );
}

/** It studies a base that it has found, then follows a hint, and then sweeps the map. */
export function chooseSearch(dice: Dice, camp: number): number {
  if (actsOnWhim(dice, camp)) return orderOf(dice.below(Search.Count), anySquare(dice));
  const located = enemiesOf(camp) & knows.base[camp];
  const unstudied = located & ~(hunts(camp) ? knows.deep[camp] : knows.skills[camp]);
  if (unstudied !== 0) return orderOf(Search.Deep, believedBase(camp, nearestOf(camp, unstudied)));
  if (knows.hint[camp] !== Nothing.None) return orderOf(Search.Medium, hintedCorner(camp));
  const hidden = countBits(enemiesOf(camp) & ~located);
  if (hidden === 0) return orderOf(Search.Deep, believedBase(camp, nearestOf(camp, located)));
  if (hidden * SPARSE > rule["map.width"] * rule["map.height"]) return orderOf(Search.Medium, nextBlock(camp, 2));
  return orderOf(Search.Broad, nextBlock(camp, 3) + squareAt(1, 1));
}

/** It does, unless that would cost it a snipe or a strike that one step brings into range. */
export function wantsSecondSearch(dice: Dice, camp: number): boolean {
  if (actsOnWhim(dice, camp)) return tossUp(dice);
  if (!leaningsOf(camp).usesTraits) return false;
  const prey = nearestOf(camp, preyOf(camp));
  return prey === Nothing.None || distance(camps.at[camp], believedBase(camp, prey)) > rangeOf(huntingTrait(camp)) + 1;
}
