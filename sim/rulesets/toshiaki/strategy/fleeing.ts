import { countBits, holds } from "../../../bits.js";
import { bandOf, camps, Field, field, foesOf, planOf, rule, units } from "../kernel/state.js";
import { SealStyle } from "../policies.js";
import { bestProspect, peril } from "./outlook.js";

/** When a camp fights, and when it runs. */

const enum Percent {
  /** It runs if it expects to lose this much of its HP in the rounds left, and this much faster than it can win. */
  Doomed = 80,
  Outmatched = 160,
  /** In a war, it picks a fight where it wins at least this fast, beside how fast it loses. */
  Favoured = 100,
}

/** In a war, running gains nothing once there is nowhere left to run. */
function isCornered(): boolean {
  return field[Field.Day] > 0 && (countBits(field[Field.Open]) === 1 || 3 * field[Field.Day] > 2 * rule["war.days"]);
}

function isDoomed(camp: number, roundsLeft: number): boolean {
  const foes = foesOf(camp);
  if (foes === 0) return false;
  // The enemy's blows are shared among all whom they could fall on.
  const danger = peril(camp, foes, camp) / Math.max(countBits(bandOf(camp)), countBits(foes));
  return 100 * danger * roundsLeft >= Percent.Doomed && 100 * danger >= Percent.Outmatched * bestProspect(camp, foes);
}

export function wantsToFlee(camp: number, atInitiative: boolean): boolean {
  if (!planOf(camp).flees) return false;
  if (!holds(field[Field.Standing], camp)) return foesOf(camp) !== 0;
  const lead = camps.lead[camp];
  if (isCornered() || (field[Field.Standing] & foesOf(camp)) === 0) return false;
  // To run on its own turn is to give up a blow, so it must be hurt, and have no seal to heal with.
  const mayHeal = camps.seals[camp] > 0 && planOf(camp).seals !== SealStyle.Never;
  if (!atInitiative && (mayHeal || 2 * units.hp[lead] > units.maxHp[lead])) return false;
  return isDoomed(camp, field[Field.Rounds] - Math.max(1, field[Field.Round]) + 1 - +mayHeal);
}

/** A seal buys a sure way out of an encounter that could end it in a round. */
export function wantsSealLeave(camp: number): boolean {
  const { flees, seals } = planOf(camp);
  return flees && seals !== SealStyle.Never && camps.seals[camp] === 1 && !isCornered() && isDoomed(camp, 1);
}

export function wantsFight(camp: number): boolean {
  const { attacks, thinks } = planOf(camp);
  if (!thinks || field[Field.Day] === 0 || isCornered()) return attacks;
  return 100 * bestProspect(camp, foesOf(camp)) >= Percent.Favoured * peril(camp, foesOf(camp), camp);
}

/** It lets another go if it has fallen itself, or never fights. */
export function letsGo(camp: number): boolean {
  return !planOf(camp).attacks || (bandOf(camp) & field[Field.Standing]) === 0;
}
