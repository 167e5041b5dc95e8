import { holds, lowestBit } from "../../../bits.js";
import { anyOf, type Dice } from "../../../random/dice.js";
import { Gift, Nothing, Role } from "../kernel/layout.js";
import { isInTerritory, spentNoblePhantasm } from "../kernel/skills.js";
import { camps, Field, field, planOf, units } from "../kernel/state.js";
import { mightOf } from "./outlook.js";
import { missingHp } from "./supporting.js";

/** The move phase of a war. A camp knows where its friends are, and where a soul eater was last heard of. */

export const enum Move {
  Stay,
  Go,
  Build,
  Eat,
  Study,
}

export const enum Meal {
  Heal,
  Restore,
  Modifier,
}

function isHurt(servant: number): boolean {
  return 5 * missingHp(servant) >= 2 * units.maxHp[servant];
}

export function chooseMeal(servant: number): Meal {
  if (isHurt(servant)) return Meal.Heal;
  return spentNoblePhantasm(servant) === Nothing.None ? Meal.Modifier : Meal.Restore;
}

export function wantsToMend(camp: number): boolean {
  return planOf(camp).thinks && missingHp(camps.lead[camp]) > 0;
}

function goTo(camp: number, area: number): number {
  return area === camps.area[camp] ? Move.Stay << 4 : (Move.Go << 4) | area;
}

/** The open areas where weaker soul eaters were last heard of. */
function bountyAreas(camp: number): number {
  let areas = 0;
  for (let rest = field[Field.Standing] & ~camps.group[camp]; rest !== 0; rest &= rest - 1) {
    const area = camps.rumoured[lowestBit(rest)];
    if (area !== Nothing.None && mightOf(rest & -rest) < mightOf(camps.group[camp])) areas |= 1 << area;
  }
  return areas & field[Field.Open];
}

/** It builds if it can, feeds if it needs to, studies those that it has met, and then joins its friends or hunts. */
export function chooseMove(dice: Dice, camp: number, isLastMove: boolean): number {
  const { attacks, thinks } = planOf(camp);
  if (!thinks) return attacks ? goTo(camp, anyOf(dice, field[Field.Open])) : Move.Stay << 4;
  const servant = camps.lead[camp];
  const home = camps.territory[camp];
  const hasHome = home !== Nothing.None && holds(field[Field.Open], home);
  if (units.gifts[servant] & Gift.Builds && !hasHome) return Move.Build << 4;
  const uneaten = field[Field.Open] & ~field[Field.Eaten];
  const isHungry =
    uneaten !== 0 &&
    units.role[servant] === Role.Servant &&
    (isHurt(servant) || spentNoblePhantasm(servant) !== Nothing.None);
  if (isHungry)
    return holds(uneaten, camps.area[camp]) && !isLastMove ? Move.Eat << 4 : goTo(camp, anyOf(dice, uneaten));
  const strangers = camps.met[camp] & field[Field.Standing] & ~camps.group[camp] & ~camps.named[camp];
  if (strangers !== 0 && (!isLastMove || isInTerritory(camp))) return (Move.Study << 4) | anyOf(dice, strangers);
  if (hasHome) return goTo(camp, home);
  const friends = camps.group[camp] & field[Field.Standing] & ~(1 << camp);
  if (isLastMove && friends !== 0) return goTo(camp, camps.area[anyOf(dice, friends)]);
  return goTo(camp, anyOf(dice, bountyAreas(camp) || field[Field.Open]));
}
