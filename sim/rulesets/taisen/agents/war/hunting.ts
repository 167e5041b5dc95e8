import { only } from "../../../../engine/kernel/bits";
import { NONE } from "../../../../engine/kernel/terms";
import { WarView } from "../../kernel/observation-war";
import { Parameter } from "../../kernel/terms";
import { believedPower, believedSeals } from "./fighting";
import { nearestOf } from "./habits";

/** Whom an Archer or an Assassin goes after. A class that can do both strikes. */

const enum Worth {
  /** A missed snipe costs only the day. A missed strike may cost a fight. */
  Snipe = 20,
  Strike = 35,
}

/** @inline */
export function hunts(view: WarView): bool {
  return view.script.usesTraits && (i32(view.camp.traits.snipe) | i32(view.camp.traits.strike)) !== 0;
}

export function huntingRange(view: WarView): i32 {
  return view.camp.traits.strike ? view.rules.strikeRange : view.rules.snipeRange;
}

function isWorthTrying(view: WarView, enemy: i32): bool {
  const power = believedPower(view, enemy);
  if (view.camp.traits.strike) return view.strikeChance(enemy, power[Parameter.Agi]) >= Worth.Strike;
  const hurts = believedSeals(view, enemy) > 0 || view.rules.snipeKillsAtNoSeals;
  return hurts && view.snipeChance(enemy, power[Parameter.Agi], power[Parameter.Luk]) >= Worth.Snipe;
}

/** Of some of its marks, the nearest that is worth a try, or none. */
export function nearestPrey(view: WarView, among: i32): i32 {
  let prey = 0;
  for (let rest = among; rest !== 0; rest &= rest - 1) prey |= only(ctz(rest), isWorthTrying(view, ctz(rest)));
  return nearestOf(view, prey);
}

/** The same, however far off. @inline */
export function preyOf(view: WarView): i32 {
  return hunts(view) ? nearestPrey(view, view.marks) : NONE;
}
