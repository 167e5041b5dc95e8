import { holds } from "../../../engine/kernel/bits";
import { policyDice } from "../../../engine/kernel/dice";
import { NONE } from "../../../engine/kernel/terms";
import { Observation, UnitInSight } from "../kernel/observation";
import { Meal, Move } from "../kernel/terms";

/** The move phase of a war. A camp knows where its friends are, and where a soul eater was last heard of. */

function isHurt(servant: UnitInSight): bool {
  return 5 * servant.missingHp >= 2 * servant.maxHp;
}

export function chooseMeal(servant: UnitInSight, meals: i32): Meal {
  if (isHurt(servant)) return Meal.Heal;
  return holds(meals, Meal.Restore) ? Meal.Restore : Meal.Modifier;
}

/** @inline */
function goTo(view: Observation, area: i32): Move {
  view.notes.intent = area;
  return area === view.camp.area ? Move.Stay : Move.Go;
}

/** The open areas where weaker soul eaters were last heard of. */
function bountyAreas(view: Observation): i32 {
  let areas = 0;
  for (let rest = view.standing & ~view.camp.friends; rest !== 0; rest &= rest - 1) {
    const area = view.rumouredArea(ctz(rest));
    if (area !== NONE && view.peekMight(rest & -rest) < view.peekMight(view.camp.friends)) areas |= 1 << area;
  }
  return areas & view.openAreas;
}

/** It builds if it can, feeds if it needs to, studies those that it has met, and then joins its friends or hunts. */
export function chooseMove(view: Observation, moves: i32, isLast: bool): Move {
  const camp = view.camp;
  if (!view.script.thinks) return view.script.attacks ? goTo(view, policyDice.anyOf(view.openAreas)) : Move.Stay;
  const hasHome = camp.territory !== NONE && holds(view.openAreas, camp.territory);
  if (holds(moves, Move.Build) && !hasHome) return Move.Build;
  const uneaten = view.openAreas & ~view.eatenAreas;
  if (uneaten !== 0 && holds(moves, Move.EatSouls) && (isHurt(camp.lead) || view.spentNoblePhantasms !== 0))
    return holds(uneaten, camp.area) && !isLast ? Move.EatSouls : goTo(view, policyDice.anyOf(uneaten));
  const strangers = camp.met & view.standing & ~camp.friends & ~camp.named;
  if (strangers !== 0 && (!isLast || camp.isInTerritory)) {
    view.notes.intent = policyDice.anyOf(strangers);
    return Move.SeekTrueName;
  }
  if (hasHome) return goTo(view, camp.territory);
  const friends = camp.friends & view.standing & ~camp.bit;
  if (isLast && friends !== 0) return goTo(view, view.areaOfFriend(policyDice.anyOf(friends)));
  return goTo(view, policyDice.anyOf(bountyAreas(view) || view.openAreas));
}
