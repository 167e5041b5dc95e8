import { type Distribution, sumOfDice } from "../../../random/distribution.js";
import { LIMITS } from "../terms.js";
import { Role } from "./layout.js";
import { rule, units } from "./state.js";

/** Checks and damage. A pool is its number of dice times 32, plus their faces. */

const MOST_DICE = LIMITS.dice;

/** Modifiers add dice, and not points. Plus and minus are totalled apart, since each also changes the faces. */
export function poolOf(stat: number, plus: number, minus: number, extraFaces: number): number {
  const penalty = plus > rule["dice.penaltyEvery"] ? (plus / rule["dice.penaltyEvery"]) | 0 : 0;
  const relief = minus >= rule["dice.reliefAt"] && (penalty === 0 || rule["dice.reliefBesidePenalty"]) ? 1 : 0;
  const faces = Math.max(
    rule["dice.leastFaces"],
    Math.min(rule["dice.mostFaces"], rule["dice.faces"] - penalty + relief + extraFaces),
  );
  return (Math.max(0, Math.min(MOST_DICE, stat + plus - minus)) << 5) | faces;
}

export function countOf(pool: number): number {
  return pool >> 5;
}

export function facesOf(pool: number): number {
  return pool & 31;
}

export function twiceMean(pool: number): number {
  return Math.imul(countOf(pool), facesOf(pool) + 1);
}

export function totalsOf(pool: number): Distribution {
  return sumOfDice(countOf(pool), facesOf(pool));
}

export function isHalved(attacker: number, target: number): boolean {
  return units.role[attacker] === Role.Master && units.role[target] === Role.Servant;
}

/** The attack less the defence. A Master's is halved against a Servant, after all else. */
export function damageOf(attacker: number, target: number, lead: number): number {
  const damage = Math.max(rule["damage.least"], lead);
  if (!isHalved(attacker, target)) return damage;
  return ((damage * rule["damage.masterShare"] + (rule["damage.rounding"] === "up" ? 99 : 0)) / 100) | 0;
}

export function afterReroll(first: number, second: number): number {
  return rule["reroll.keeps"] === "better" ? Math.max(first, second) : second;
}
