import { holds, lowestBit } from "../../../bits.js";
import type { Dice } from "../../../random/dice.js";
import { choice } from "../strategy/choice.js";
import {
  chooseGuard,
  chooseShield,
  chooseWard,
  sealForDefence,
  wantsSealRedirect,
  wantsSealReroll,
} from "../strategy/defending.js";
import { rollCheck, rollPool, Total } from "./checks.js";
import { afterReroll, damageOf } from "./dice.js";
import { attacking, defending, emptyHand, gather, poolAgainst, View } from "./hands.js";
import { hurt } from "./harm.js";
import { Attack, Check, Clause, Deed, Flag, Gift, Nothing, On, SealUse } from "./layout.js";
import { sealsFor, spendSeals } from "./seals.js";
import { fire, hasUseLeft, holderOf, keyOf, rowOf, worksOn } from "./skills.js";
import { bandOf, camps, clauses, entries, Field, field, foesOf, frontOf, rule, tell, units } from "./state.js";
import { inflict, isImmune } from "./states.js";

/** One attack, from its declaration to its damage. */

/** A bit for each kind that a unit may make. A betrayal needs no skill to be a surprise. */
export function attacksOpenTo(unit: number, isBetrayal: boolean): number {
  const surprises = units.gifts[unit] & Gift.Surprise || (isBetrayal && rule["betrayal.grantsSurprise"]);
  return surprises ? On.AnyAttack : On.AnyAttack & ~(1 << Attack.Surprise);
}

/** A skill can draw an attack to its holder in front. That is a debuff on the attacker, and some skills ignore it. */
function redirectBySkill(attacker: number, target: number): number {
  if (attacking.flags & Flag.IgnoresRedirect) return target;
  for (let rest = bandOf(units.camp[target]); rest !== 0; rest &= rest - 1) {
    const camp = lowestBit(rest);
    for (
      let i = camps.moments[camp] & On.Targeted ? camps.firstEntry[camp] : camps.entriesEnd[camp];
      i < camps.entriesEnd[camp];
      i++
    ) {
      const row = rowOf(entries[i]);
      const key = keyOf(entries[i]);
      const guard = holderOf(key);
      if (!(clauses[row + Clause.On] & On.Targeted) || guard === target || !holds(field[Field.Front], guard)) continue;
      if (isImmune(attacker) && !clauses[row + Clause.Pierces]) continue;
      if (!hasUseLeft(key) || !worksOn(entries[i], guard, attacker) || !chooseGuard(guard, target)) continue;
      fire(key);
      tell(Deed.Redirect, guard);
      return guard;
    }
  }
  return target;
}

/** Nothing stops a seal from drawing an attack to its Servant, who must be in front. */
function redirect(attacker: number, declared: number): number {
  const target = redirectBySkill(attacker, declared);
  const servant = camps.lead[units.camp[target]];
  if (
    servant === target ||
    !holds(field[Field.Front], servant) ||
    sealsFor(servant) === 0 ||
    !wantsSealRedirect(target)
  )
    return target;
  spendSeals(servant, SealUse.Redirect);
  tell(Deed.Redirect, servant);
  return servant;
}

/** Where the attack lands. Only then is it gathered for real, since its skills may depend on whom it hits. */
function finalTarget(attacker: number, kind: Attack, declared: number, trump: number): number {
  let mayBeDrawn = declared !== camps.lead[units.camp[declared]];
  for (let rest = bandOf(units.camp[declared]); rest !== 0; rest &= rest - 1)
    mayBeDrawn ||= (camps.moments[lowestBit(rest)] & On.Targeted) !== 0;
  if (!mayBeDrawn) return declared;
  gather(attacking, attacker, 1 << kind, declared, trump, units.camp[attacker]);
  return attacking.flags & Flag.WholeRow ? declared : redirect(attacker, declared);
}

/** A seal spent on a roll before it is made. */
function applySeal(hand: typeof attacking, use: number): void {
  if (use === Nothing.None) return;
  spendSeals(hand.unit, use);
  if (use === SealUse.Modifier) hand.upTo += rule["seals.modifier"];
  else hand.faces += rule["seals.faces"];
}

/** The defender has seen the attack's total when it decides what to spend, but for a `ward` that it played before. */
function defend(dice: Dice, attacker: number, target: number, attack: Attack, total: number, ward: number): void {
  const checks = 1 << (Check.Defence + attack);
  const trump = ward === Nothing.None ? chooseShield(target, checks, attacker, total) : ward;
  gather(defending, target, checks, attacker, trump, View.ForReal);
  if (sealsFor(target) > 0) applySeal(defending, sealForDefence(attacker, total));
  let defence = rollCheck(dice, defending, poolAgainst(defending, attacking, 0, 0), total);
  while (sealsFor(target) > 0 && wantsSealReroll(attacker, total, defence)) {
    spendSeals(target, SealUse.Reroll);
    defence = afterReroll(defence, rollPool(dice, target, poolAgainst(defending, attacking, rule["seals.reroll"], 0)));
  }
  const damage = damageOf(attacker, target, total - defence);
  hurt(target, damage, attacker);
  if (damage > 0 && attacking.inflicts !== 0 && holds(field[Field.Alive], target))
    inflict(target, attacking.inflicts, units.camp[attacker]);
}

/** A whole-row attack reaches the front of the target's band. In a betrayal it reaches every other front as well. */
export function rowReached(attacker: number, target: number, isBetrayal: boolean): number {
  const others = isBetrayal && rule["betrayal.reachesOthers"] ? foesOf(units.camp[attacker]) : 0;
  return (
    (frontOf((bandOf(units.camp[target]) | others) & ~(1 << units.camp[attacker])) | (1 << target)) &
    field[Field.Present]
  );
}

/** Makes the attack that `choice` holds. It is rolled once, under the debuffs of the one that it is aimed at. */
export function attack(dice: Dice, attacker: number, isBetrayal: boolean): void {
  const { attack: kind, target: declared, trump, seal, feasts } = choice;
  tell(Deed.PhysicalAttack + kind, attacker, declared);
  const target = finalTarget(attacker, kind, declared, trump);
  gather(attacking, attacker, 1 << kind, target, trump, View.ForReal);
  units.helpers[attacker] = 0;
  if (feasts > 0) {
    attacking.plus += feasts;
    camps.feast[units.camp[attacker]] = 0;
  }
  applySeal(attacking, seal);
  const isWholeRow = (attacking.flags & Flag.WholeRow) !== 0;
  const targets = isWholeRow ? rowReached(attacker, target, isBetrayal) : 1 << target;
  if (isWholeRow) tell(Deed.WholeRow, attacker);

  const anySkills = field[Field.EntryCount] > 0;
  const ward = anySkills ? chooseWard(target, 1 << (Check.Defence + kind), attacker) : Nothing.None;
  if (anySkills) gather(defending, target, 1 << (Check.Defence + kind), attacker, ward, units.camp[target]);
  const total = rollCheck(
    dice,
    attacking,
    poolAgainst(attacking, anySkills ? defending : emptyHand, 0, 0),
    Total.Unbounded,
  );
  for (let rest = targets; rest !== 0; rest &= rest - 1) {
    const hit = lowestBit(rest);
    if (holds(field[Field.Present], hit))
      defend(dice, attacker, hit, kind, total, hit === target ? ward : Nothing.None);
  }
}

/** The helper's stat joins the next attack that a friend makes this round. */
export function assist(helper: number, friend: number): void {
  units.helpers[friend] |= 1 << helper;
  tell(Deed.Assist, helper, friend);
}
