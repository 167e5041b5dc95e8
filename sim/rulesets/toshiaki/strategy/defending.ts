import { damageOf, isHalved } from "../kernel/dice.js";
import { attacking, defending, gather, poolAgainst } from "../kernel/hands.js";
import { Clause, Flag, Nothing, Role, SealUse } from "../kernel/layout.js";
import { keyOf, rowOf } from "../kernel/skills.js";
import { clauses, entries, planOf, rule, units } from "../kernel/state.js";
import { SealStyle } from "../policies.js";
import { forecast, nextTrump, weigh, weightOf } from "./attacking.js";
import { chanceAtMost } from "./odds.js";

/** What a defender spends, once it has seen the attack. */

const enum Percent {
  /** The chance of falling at which it plays a trump, the cut in it that a seal must buy, and the hope that a reroll needs. */
  ForTrump = 20,
  ForSeal = 25,
  ForReroll = 15,
}

/** The chance, in percent, that the gathered defence falls to this total. */
function chanceToFall(attacker: number, total: number, upTo: number, faces: number): number {
  const target = defending.unit;
  const share = isHalved(attacker, target) ? rule["damage.masterShare"] : 100;
  if (share === 0) return 0;
  if (damageOf(attacker, target, 0) >= units.hp[target]) return 100;
  return (
    100 *
    chanceAtMost(poolAgainst(defending, attacking, upTo, faces), total - Math.ceil((100 * units.hp[target]) / share))
  );
}

/** Its first trump that weakens the attack, or its first that does not. */
function trumpThat(weakens: boolean, target: number, checks: number, attacker: number): number {
  for (
    let i = nextTrump(target, checks, attacker, 0);
    i !== Nothing.None;
    i = nextTrump(target, checks, attacker, i + 1)
  ) {
    const row = rowOf(entries[i]);
    const nullifies = clauses[row + Clause.Flags] & (Flag.NullifiesPlus | Flag.NullifiesClassSkill);
    if (((nullifies | clauses[row + Clause.EnemyMinus] | clauses[row + Clause.EnemyFacesLost]) !== 0) === weakens)
      return keyOf(entries[i]);
  }
  return Nothing.None;
}

/** A trump that weakens the attack must be played before the attack is rolled. */
export function chooseWard(target: number, checks: number, attacker: number): number {
  const trump = trumpThat(true, target, checks, attacker);
  if (trump === Nothing.None || !planOf(units.camp[target]).thinks) return trump;
  gather(defending, target, checks, attacker, Nothing.None, units.camp[target]);
  weigh(0, 0);
  return weightOf(target) === 1 && 100 * forecast.kills >= Percent.ForTrump ? trump : Nothing.None;
}

export function chooseShield(target: number, checks: number, attacker: number, total: number): number {
  const trump = trumpThat(false, target, checks, attacker);
  if (trump === Nothing.None || !planOf(units.camp[target]).thinks) return trump;
  gather(defending, target, checks, attacker, Nothing.None, units.camp[target]);
  return weightOf(target) === 1 && chanceToFall(attacker, total, 0, 0) >= Percent.ForTrump ? trump : Nothing.None;
}

export function sealForDefence(attacker: number, total: number): number {
  if (planOf(units.camp[defending.unit]).seals === SealStyle.Never) return Nothing.None;
  const bare = chanceToFall(attacker, total, 0, 0);
  // While it is likelier to live, it rolls first and keeps the seal for a reroll.
  if (bare < 50) return Nothing.None;
  const byModifier = chanceToFall(attacker, total, rule["seals.modifier"], 0);
  const byFaces = chanceToFall(attacker, total, 0, rule["seals.faces"]);
  if (bare - Math.min(byModifier, byFaces) < Percent.ForSeal) return Nothing.None;
  return byFaces < byModifier ? SealUse.Faces : SealUse.Modifier;
}

export function wantsSealReroll(attacker: number, total: number, defence: number): boolean {
  const target = defending.unit;
  if (
    planOf(units.camp[target]).seals === SealStyle.Never ||
    damageOf(attacker, target, total - defence) < units.hp[target]
  )
    return false;
  return 100 - chanceToFall(attacker, total, rule["seals.reroll"], 0) >= Percent.ForReroll;
}

/** It takes a blow meant for a Master, or for a Servant who has less HP. */
export function chooseGuard(guard: number, target: number): boolean {
  if (!planOf(units.camp[guard]).thinks) return false;
  return (
    units.role[target] === Role.Master || (units.role[target] === Role.Servant && units.hp[guard] > units.hp[target])
  );
}

export function wantsSealRedirect(target: number): boolean {
  return units.role[target] === Role.Master && planOf(units.camp[target]).seals !== SealStyle.Never;
}
