import { policyDice } from "../../../../engine/kernel/dice";
import { NONE } from "../../../../engine/kernel/terms";
import { distance, WarView } from "../../kernel/observation-war";

/** What all of a strategy's choices share. */

/** @inline */
export function actsOnWhim(view: WarView): bool {
  return view.script.whim > 0 && policyDice.succeeds(view.script.whim);
}

export function tossUp(): bool {
  return policyDice.below(2) === 0;
}

/** @inline */
export function needsRest(view: WarView): bool {
  const servant = view.neediest;
  return servant.mana < min(view.script.restBelow, servant.manaCap);
}

/** A score that also says whose it is. Ties go by today's order, and so favour no seat. @inline */
export function ranked(view: WarView, score: i32, camp: i32): i32 {
  return (score << 10) + (view.turnOf(camp) << 5) + camp;
}

/** The camp of the best such score, where 0 is none. @inline */
export function campOf(best: i32): i32 {
  return best === 0 ? NONE : best & 31;
}

/** Of some camps whose whereabouts it knows, the nearest. @inline */
export function nearestOf(view: WarView, among: i32): i32 {
  const at = view.camp.at;
  let best = 0;
  for (let rest = among; rest !== 0; rest &= rest - 1)
    best = max(best, ranked(view, 100 - distance(at, view.whereabouts(ctz(rest))), ctz(rest)));
  return campOf(best);
}
