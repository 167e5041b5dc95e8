import { holds, lowestBit } from "../../../bits.js";
import { anyOf, type Dice } from "../../../random/dice.js";
import { attacksOpenTo, rowReached } from "../kernel/attack.js";
import { isHalved } from "../kernel/dice.js";
import { attacking, defending, gather, poolAgainst, statFor } from "../kernel/hands.js";
import { Attack, Check, Clause, Flag, Nothing, Role, SealUse } from "../kernel/layout.js";
import { sealsFor } from "../kernel/seals.js";
import { hasUseLeft, isTrump, keyOf, rowOf, worksOn } from "../kernel/skills.js";
import { camps, clauses, entries, Field, field, planOf, rule, seatsBetween, units } from "../kernel/state.js";
import { statOf } from "../kernel/states.js";
import { SealStyle } from "../policies.js";
import { choice } from "./choice.js";
import { chanceOfLead, leadTable, meanLead } from "./odds.js";

/** Which attack to make, on whom, and what to spend on it. Worth is in HP of a Servant. */

export const enum Worth {
  Kill = 25,
  /** What an attack must gain to be worth a use that will not come back, or a seal. */
  Trump = 4,
  Seal = 11,
  /** A state that a hit inflicts. */
  State = 6,
}

/** How much a unit's HP matters, beside a Servant's. */
export function weightOf(unit: number): number {
  if (!holds(field[Field.Standing], units.camp[unit])) return 0.05;
  return units.role[unit] <= Role.Master ? 1 : 0.3;
}

/** The figures of the last attack that was weighed. */
export const forecast = { damage: 0.5, kills: 0.5 };

/** Weighs the hands as they have been gathered, with `upTo` and `faces` more for the attack. */
export function weigh(upTo: number, faces: number): number {
  const target = defending.unit;
  const table = leadTable(poolAgainst(attacking, defending, upTo, faces), poolAgainst(defending, attacking, 0, 0));
  const share = isHalved(attacking.unit, target) ? rule["damage.masterShare"] : 100;
  const lethal =
    share === 100 ? units.hp[target] : share === 0 ? table.length : Math.ceil((100 * units.hp[target]) / share);
  forecast.damage = (meanLead(table, lethal) * share) / 100;
  forecast.kills = chanceOfLead(table, lethal);
  const state = attacking.inflicts === 0 ? 0 : Worth.State * (chanceOfLead(table, 1) - forecast.kills);
  return weightOf(target) * (forecast.damage + Worth.Kill * forecast.kills + state);
}

/** An attack's worth as `viewer` foresees it. It leaves the hands gathered against the target. */
export function foresee(
  unit: number,
  attack: Attack,
  target: number,
  trump: number,
  viewer: number,
  isBetrayal: boolean,
): number {
  let worth = 0;
  gather(attacking, unit, 1 << attack, target, trump, viewer);
  for (
    let rest = attacking.flags & Flag.WholeRow ? rowReached(unit, target, isBetrayal) & ~(1 << target) : 0;
    rest !== 0;
    rest &= rest - 1
  ) {
    gather(defending, lowestBit(rest), 1 << (Check.Defence + attack), unit, Nothing.None, viewer);
    worth += weigh(0, 0);
  }
  gather(defending, target, 1 << (Check.Defence + attack), unit, Nothing.None, viewer);
  return worth + weigh(0, 0);
}

/** The next of its camp's entries, from `from` on, that is a trump which it could play on these checks. */
export function nextTrump(unit: number, checks: number, foe: number, from: number): number {
  const camp = units.camp[unit];
  for (
    let i = camps.moments[camp] & checks ? Math.max(from, camps.firstEntry[camp]) : camps.entriesEnd[camp];
    i < camps.entriesEnd[camp];
    i++
  ) {
    const key = keyOf(entries[i]);
    const row = rowOf(entries[i]);
    if (
      clauses[row + Clause.On] & checks &&
      !(clauses[row + Clause.Flags] & Flag.Reroll) &&
      isTrump(key) &&
      hasUseLeft(key) &&
      worksOn(entries[i], unit, foe)
    )
      return i;
  }
  return Nothing.None;
}

export function firstTrump(unit: number, checks: number, foe: number): number {
  const i = nextTrump(unit, checks, foe, 0);
  return i === Nothing.None ? Nothing.None : keyOf(entries[i]);
}

function kindsOf(unit: number, isBetrayal: boolean): number {
  return units.attack[unit] === Nothing.None ? attacksOpenTo(unit, isBetrayal) : 1 << units.attack[unit];
}

function consider(worth: number, attack: Attack, target: number, trump: number): void {
  if (worth <= choice.worth) return;
  choice.worth = worth;
  choice.damage = forecast.damage;
  choice.kills = forecast.kills;
  choice.attack = attack;
  choice.target = target;
  choice.trump = trump;
}

/** Puts in `choice` the best attack on some targets without trumps or seals, as `viewer` foresees it. */
export function chooseBareAttack(unit: number, targets: number, viewer: number, isBetrayal: boolean): void {
  choice.worth = -1;
  choice.seal = Nothing.None;
  choice.feasts = 0;
  for (let kinds = kindsOf(unit, isBetrayal); kinds !== 0; kinds &= kinds - 1) {
    for (let rest = targets; rest !== 0; rest &= rest - 1) {
      const target = lowestBit(rest);
      const nudge = seatsBetween(units.camp[unit], units.camp[target]) * 1e-9;
      consider(
        foresee(unit, lowestBit(kinds), target, Nothing.None, viewer, isBetrayal) + nudge,
        lowestBit(kinds),
        target,
        Nothing.None,
      );
    }
  }
}

/** What it keeps is worth less as its own end nears, and little in a lone battle, which no other follows. */
function thrift(unit: number): number {
  const lead = camps.lead[units.camp[unit]];
  return (field[Field.Day] === 0 ? 0.5 : 1) * (0.4 + (0.6 * units.hp[lead]) / units.maxHp[lead]);
}

function addExtras(unit: number, isBetrayal: boolean): void {
  const camp = units.camp[unit];
  const { seals } = planOf(camp);
  const feast = unit === camps.lead[camp] ? camps.feast[camp] : 0;
  const maySeal = sealsFor(unit) > 0 && (seals === SealStyle.Timed || seals === SealStyle.Eager);
  if (feast === 0 && !maySeal) return;
  foresee(unit, choice.attack, choice.target, choice.trump, camp, isBetrayal);
  let bare = weigh(0, 0);
  attacking.plus += feast;
  if (feast > 0 && weigh(0, 0) > bare) {
    choice.feasts = feast;
    bare = weigh(0, 0);
  } else attacking.plus -= feast;
  if (!maySeal) return;
  const byFaces = weigh(0, rule["seals.faces"]);
  const byModifier = weigh(rule["seals.modifier"], 0);
  const price = seals === SealStyle.Eager ? 0 : Worth.Seal * thrift(unit);
  if (Math.max(byFaces, byModifier) - bare > price)
    choice.seal = byFaces > byModifier ? SealUse.Faces : SealUse.Modifier;
}

/** By exact expected damage. A trump or a seal joins in only where it adds more than it is worth keeping for. */
export function chooseAttack(unit: number, targets: number, isBetrayal: boolean): void {
  const camp = units.camp[unit];
  chooseBareAttack(unit, targets, camp, isBetrayal);
  const price = Worth.Trump * thrift(unit);
  for (let kinds = kindsOf(unit, isBetrayal); kinds !== 0; kinds &= kinds - 1) {
    for (let rest = targets; rest !== 0; rest &= rest - 1) {
      const target = lowestBit(rest);
      for (
        let i = nextTrump(unit, kinds & -kinds, target, 0);
        i !== Nothing.None;
        i = nextTrump(unit, kinds & -kinds, target, i + 1)
      ) {
        consider(
          foresee(unit, lowestBit(kinds), target, keyOf(entries[i]), camp, isBetrayal) -
            price +
            seatsBetween(camp, units.camp[target]) * 1e-9,
          lowestBit(kinds),
          target,
          keyOf(entries[i]),
        );
      }
    }
  }
  addExtras(unit, isBetrayal);
}

/** The kind in which its stat leads the target's most. */
export function plainestAttack(unit: number, target: number): Attack {
  if (units.attack[unit] !== Nothing.None) return units.attack[unit];
  let best = Attack.Physical;
  let bestLead = Number.NEGATIVE_INFINITY;
  for (let kinds = attacksOpenTo(unit, false); kinds !== 0; kinds &= kinds - 1) {
    const stat = statFor(lowestBit(kinds));
    if (statOf(unit, stat) - statOf(target, stat) <= bestLead) continue;
    bestLead = statOf(unit, stat) - statOf(target, stat);
    best = lowestBit(kinds);
  }
  return best;
}

/** Without thought: any target, by its stats alone, with a trump as soon as it has one. */
export function choosePlainAttack(dice: Dice, unit: number, targets: number): void {
  choice.target = anyOf(dice, targets);
  choice.attack = plainestAttack(unit, choice.target);
  choice.trump = firstTrump(unit, 1 << choice.attack, choice.target);
  choice.seal = Nothing.None;
  choice.feasts = 0;
  if (planOf(units.camp[unit]).seals !== SealStyle.Never) addExtras(unit, false);
}
