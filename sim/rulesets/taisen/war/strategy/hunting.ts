import { lowestBit } from "../../../../bits.js";
import { marks, snipeChance, strikeChance } from "../kernel/reach.js";
import { Parameter, traitOf } from "../kernel/servants.js";
import { rule, Trait } from "../kernel/world.js";
import { believedPower, believedSeals } from "./fighting.js";
import { leaningsOf } from "./mind.js";

/** Whom an Archer or an Assassin goes after. */

const enum Worth {
  /** A missed snipe costs only the day. A missed strike may cost a fight. */
  Snipe = 20,
  Strike = 35,
}

export function hunts(camp: number): boolean {
  return leaningsOf(camp).usesTraits && (traitOf(camp, Trait.Snipe) | traitOf(camp, Trait.Strike)) !== 0;
}

/** A class that can do both strikes. */
export function huntingTrait(camp: number): Trait.Snipe | Trait.Strike {
  return traitOf(camp, Trait.Strike) ? Trait.Strike : Trait.Snipe;
}

function isWorthTrying(camp: number, enemy: number): boolean {
  const agi = believedPower(camp, enemy, Parameter.Agi);
  if (huntingTrait(camp) === Trait.Strike) return strikeChance(camp, agi) >= Worth.Strike;
  const hurts = believedSeals(camp, enemy) > 0 || rule["snipe.killsAtNoSeals"];
  return hurts && snipeChance(camp, agi, believedPower(camp, enemy, Parameter.Luk)) >= Worth.Snipe;
}

/** Its marks that are worth a try, however far off. */
export function preyOf(camp: number): number {
  let prey = 0;
  for (let rest = hunts(camp) ? marks(camp) : 0; rest !== 0; rest &= rest - 1) {
    if (isWorthTrying(camp, lowestBit(rest))) prey |= rest & -rest;
  }
  return prey;
}
