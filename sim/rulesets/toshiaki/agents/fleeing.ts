import { Observation } from "../kernel/observation";
import { SealStyle } from "../kernel/terms";
import { bestProspect, peril } from "./outlook";

/** When a camp fights, and when it runs. */

const enum Percent {
  /** It runs if it expects to lose this much of its HP in the rounds left, and this much faster than it can win. */
  Doomed = 80,
  Outmatched = 160,
  /** In a war, it picks a fight where it wins at least this fast, beside how fast it loses. */
  Favoured = 100,
}

/** In a war, running gains nothing once there is nowhere left to run. */
function isCornered(view: Observation): bool {
  return view.day > 0 && (popcnt(view.openAreas) === 1 || 3 * view.day > 2 * view.rules.warDays);
}

function isDoomed(view: Observation, roundsLeft: i32): bool {
  const foes = view.foes;
  if (foes === 0 || roundsLeft === 0) return false;
  // The enemy's blows are shared among all whom they could fall on.
  const danger = 100 * (peril(view, foes) / f64(max(popcnt(view.band), popcnt(foes))));
  return danger * f64(roundsLeft) >= f64(Percent.Doomed) && danger >= f64(Percent.Outmatched) * bestProspect(view);
}

export function wantsToFlee(view: Observation, atInitiative: bool): bool {
  const camp = view.camp;
  if (!camp.isIn(view.standing)) return true;
  if (isCornered(view) || (view.standing & view.foes) === 0) return false;
  // To run on its own turn is to give up a blow, so it must be hurt, and have no seal to heal with.
  const mayHeal = camp.seals > 0 && view.script.seals !== SealStyle.Never;
  if (!atInitiative && (mayHeal || 2 * camp.lead.hp > camp.lead.maxHp)) return false;
  return isDoomed(view, view.roundsLeft - i32(mayHeal));
}

/** Its last seal buys a sure way out of an encounter that could end it in a round. */
export function wantsSealLeave(view: Observation): bool {
  return view.script.flees && view.camp.seals === 1 && !isCornered(view) && isDoomed(view, 1);
}

export function wantsFight(view: Observation): bool {
  if (!view.script.thinks || view.day === 0 || isCornered(view)) return view.script.attacks;
  return 100 * bestProspect(view) >= f64(Percent.Favoured) * peril(view, view.foes);
}

/** It lets another go if its band has fallen, or it never fights. */
export function letsGo(view: Observation): bool {
  return !view.script.attacks || (view.band & view.standing) === 0;
}
