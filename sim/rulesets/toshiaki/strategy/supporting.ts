import { holds, lowestBit } from "../../../bits.js";
import { Clause, Flag, Nothing } from "../kernel/layout.js";
import { maySummon } from "../kernel/muster.js";
import { sealsFor } from "../kernel/seals.js";
import { holderOf, keyOf, rowOf, spentNoblePhantasm } from "../kernel/skills.js";
import {
  camps,
  clauses,
  Field,
  field,
  foesOf,
  frontOf,
  held,
  planOf,
  rule,
  seatsBetween,
  units,
} from "../kernel/state.js";
import { stateIndex } from "../kernel/states.js";
import { SealStyle } from "../policies.js";
import { chooseBareAttack, foresee, Worth, weightOf } from "./attacking.js";
import { choice } from "./choice.js";
import { peril } from "./outlook.js";

/** Skills and seals that are used outside a roll. */

export function missingHp(unit: number): number {
  return units.maxHp[unit] - units.hp[unit];
}

/** Of its enemies in front, the one that matters most among those not yet under the state, or none. */
export function chooseCursed(camp: number, state: number): number {
  let cursed: number = Nothing.None;
  let best = -1;
  for (let rest = frontOf(foesOf(camp)); rest !== 0; rest &= rest - 1) {
    const unit = lowestBit(rest);
    const score = weightOf(unit) * units.hp[unit] + seatsBetween(camp, units.camp[unit]) * 1e-9;
    if (stateIndex(unit, state) !== Nothing.None || score <= best) continue;
    best = score;
    cursed = unit;
  }
  return cursed;
}

/** It heals when little would be wasted or the need is dire, and gives up a Servant's attack only in dire need. */
export function isWorthUsing(entry: number, subjects: number, foe: number): boolean {
  const row = rowOf(entry);
  const holder = holderOf(keyOf(entry));
  const costsAttack =
    (clauses[row + Clause.Flags] & Flag.UsesAction) !== 0 &&
    holds(field[Field.Front], holder) &&
    foesOf(units.camp[holder]) !== 0;
  const healing = clauses[row + Clause.Hp];
  const granted = clauses[row + Clause.Grants];
  for (let rest = subjects; rest !== 0; rest &= rest - 1) {
    const unit = lowestBit(rest);
    if (
      healing > 0 &&
      (3 * units.hp[unit] <= units.maxHp[unit] || (!costsAttack && 4 * missingHp(unit) >= 3 * healing))
    )
      return true;
    if (granted !== 0 && !costsAttack && stateIndex(unit, granted) === Nothing.None) return true;
  }
  return (foe !== Nothing.None && !costsAttack) || (clauses[row + Clause.Summons] !== 0 && maySummon(keyOf(entry)));
}

/** When it has lost half its HP or more, and either two thirds, or enough that the next round could end it. */
export function wantsSealHeal(servant: number): boolean {
  const camp = units.camp[servant];
  if (planOf(camp).seals === SealStyle.Never || sealsFor(servant) === 0 || missingHp(servant) < units.hp[servant])
    return false;
  const foes = foesOf(camp) & field[Field.Standing];
  return foes !== 0 && (missingHp(servant) >= 2 * units.hp[servant] || peril(camp, foes, camp) >= 0.4);
}

/** The key of a spent Noble Phantasm that would now add more than two seals spent otherwise, or none. */
export function noblePhantasmToRestore(servant: number): number {
  const camp = units.camp[servant];
  const { seals, thinks } = planOf(camp);
  if (!thinks || seals !== SealStyle.Timed || sealsFor(servant) < rule["seals.restore"]) return Nothing.None;
  const spent = spentNoblePhantasm(servant);
  const targets = frontOf(foesOf(camp));
  if (spent === Nothing.None || targets === 0 || !holds(field[Field.Front] & ~field[Field.Acted], servant))
    return Nothing.None;
  chooseBareAttack(servant, targets, camp, false);
  const used = held.used[spent];
  held.used[spent] = 0;
  const gain = foresee(servant, choice.attack, choice.target, spent, camp, false) - choice.worth;
  held.used[spent] = used;
  return gain > 1.5 * rule["seals.restore"] * Worth.Seal ? spent : Nothing.None;
}

/** Having struck, a Servant that healing would not save from the next round steps behind its own mount or summon. */
export function wantsSealWithdrawal(servant: number): boolean {
  const camp = units.camp[servant];
  const { seals, thinks } = planOf(camp);
  const screens = camps.units[camp] & field[Field.Front] & ~(1 << servant) & ~(1 << camps.master[camp]);
  return (
    thinks &&
    seals !== SealStyle.Never &&
    screens !== 0 &&
    peril(camp, foesOf(camp) & field[Field.Standing], camp) >= 0.7
  );
}
