import { holds, only } from "../../../engine/kernel/bits";
import { combatDice } from "../../../engine/kernel/dice";
import { tell } from "../../../engine/kernel/events";
import { NONE } from "../../../engine/kernel/terms";
import { Camp, Unit } from "./camps";
import { chooseOrDecline, reroll, rollCheck, setPool } from "./checks";
import { foresee, gather } from "./hands";
import { hurt } from "./harm";
import { damageOf } from "./pools";
import { rules } from "./scenario";
import { chooseSealForRoll, spendSealOnRoll, spendsSeal } from "./seals";
import { fire, playable, Wanted, worksOn } from "./skills";
import { bandOf, enemyFront, firstCamp, firstUnit, inFull, state } from "./state";
import { ANY_ATTACK, AttackKind, DECLINE, Decision, Event, Flag, Moment, SealUse, Trait, UNOPPOSED } from "./terms";
import { inflict } from "./timed-states";

/** One attack, from its declaration to its damage. */

/** A bit for each kind that a unit may make. A betrayal needs no skill to be a surprise. @inline */
export function attacksOpenTo(unit: Unit, isBetrayal: bool): i32 {
  if (unit.attackKind !== NONE) return 1 << unit.attackKind;
  const surprises = (unit.traits & Trait.Surprises) !== 0 || (isBetrayal && rules.betrayalGrantsSurprise);
  return ANY_ATTACK & ~only(AttackKind.Surprise, !surprises);
}

/** Its player names the target, the kind and what to spend on it. @inline */
export function declareAttack(unit: Unit, targets: i32, isBetrayal: bool): void {
  const camp = unit.camp;
  const declared = state.declaration;
  const named = camp.agent.choose(Decision.Target, targets | only(DECLINE, popcnt(targets) > 1), unit.id);
  const target = state.units[named === DECLINE ? combatDice.anyOf(targets) : named];
  declared.target = target;
  declared.isBetrayal = isBetrayal;
  const kind = camp.agent.choose(Decision.AttackKind, attacksOpenTo(unit, isBetrayal), unit.id);
  declared.kind = kind;
  declared.skill = chooseOrDecline(unit, Decision.AttackSkill, playable(unit, Moment.Attack + kind, target));
  const hasEaten = camp.soulModifier > 0 && unit === camp.lead;
  declared.soulModifier = hasEaten && camp.agent.wants(Decision.SoulModifier, unit.id) ? camp.soulModifier : 0;
  declared.seal = chooseSealForRoll(unit, Decision.AttackSeal);
}

/** A skill can draw an attack to its holder in front. That is a debuff on the attacker. */
function coveredBySkill(attacker: Unit, target: Unit): Unit {
  for (let camps = bandOf(target.camp); camps !== 0; camps &= camps - 1) {
    const camp = firstCamp(camps);
    for (let rest = camp.skillsAt[Moment.Targeted] & camp.usable; rest !== 0; rest &= rest - 1) {
      const held = camp.firstSkill(rest);
      const guard = held.holder;
      const clauses = held.skill.clauses[Moment.Targeted];
      let mayCover = false;
      for (let i = 0; i < clauses.length && guard !== target && guard.isIn(state.front); i++) {
        const isBinding = attacker.immunity === 0 || clauses[i].pierces;
        if (isBinding && worksOn(clauses[i], guard, guard, attacker)) mayCover = true;
      }
      if (!mayCover || !camp.agent.wants(Decision.Cover, guard.id, target.id)) continue;
      fire(held);
      tell(Event.Redirect, guard.id);
      return guard;
    }
  }
  return target;
}

/** Nothing stops a seal from drawing an attack to its Servant, who must be in front. */
function coveredBySeal(target: Unit): Unit {
  const servant = target.camp.lead;
  if (servant === target || !servant.isIn(state.front)) return target;
  if (!spendsSeal(servant, Decision.SealRedirect, SealUse.Redirect, target.id)) return target;
  tell(Event.Redirect, servant.id);
  return servant;
}

/** Where the attack lands. Only then is it gathered for real, since its skills may depend on whom it hits. */
function redirect(attacker: Unit, target: Unit): Unit {
  const hand = state.attack;
  foresee(hand, attacker, Moment.Attack + state.declaration.kind, target, state.declaration.skill, attacker.camp);
  if (hand.flags & Flag.WholeRow) return target;
  return coveredBySeal(hand.flags & Flag.IgnoresRedirect ? target : coveredBySkill(attacker, target));
}

/** Whether anybody in a camp's band has a skill for a moment, or with `weakening` one that can weaken. @inline */
function bandHasSkill(camp: Camp, moment: Moment, weakening: bool): bool {
  let skills = 0;
  for (let rest = holds(state.moments, moment) ? bandOf(camp) : 0; rest !== 0; rest &= rest - 1)
    skills |= firstCamp(rest).skillsAt[moment] & (weakening ? firstCamp(rest).weakening : -1);
  return skills !== 0;
}

/** A whole-row attack reaches the front of the target's band. In a betrayal it reaches every other front as well. */
export function rowReached(attacker: Unit, target: Unit, isBetrayal: bool): i32 {
  const others = isBetrayal && rules.betrayalReachesOthers ? enemyFront(attacker.camp) : 0;
  return (((state.front & target.camp.friendlyUnits) | others) & ~attacker.camp.units) | (target.bit & state.present);
}

/** The defender has seen the attack's total when it decides what to spend, but for a skill that it `played` before. @inline */
function defend(attacker: Unit, target: Unit, check: Moment, played: i32): void {
  const attack = state.attack;
  const defence = state.defence;
  const skill =
    played === DECLINE
      ? chooseOrDecline(target, Decision.DefenceSkill, playable(target, check, attacker, Wanted.NotWeakening))
      : played;
  gather(defence, target, check, attacker, skill);
  const seal = chooseSealForRoll(target, Decision.DefenceSeal);
  if (seal !== DECLINE) spendSealOnRoll(defence, seal);
  setPool(defence, attack);
  rollCheck(defence, attack.total);
  while (spendsSeal(target, Decision.SealReroll, SealUse.Reroll)) {
    setPool(defence, attack, rules.sealsReroll);
    reroll(defence);
  }
  const damage = damageOf(attacker, target, attack.total - defence.total);
  hurt(target, damage, attacker);
  const inflicted = attack.inflicts;
  if (inflicted !== null && damage > 0 && target.isIn(state.alive)) inflict(target, inflicted, attacker.camp);
}

/** Makes the attack that has been declared. It is rolled once, under the debuffs of the one that it is aimed at. */
export function attack(attacker: Unit): void {
  const declared = state.declaration;
  const hand = state.attack;
  const check = Moment.Defence + declared.kind;
  let target = inFull(declared.target);
  tell(Event.Attack + declared.kind, attacker.id, target.id);
  if (target !== target.camp.lead || bandHasSkill(target.camp, Moment.Targeted, false))
    target = redirect(attacker, target);
  gather(hand, attacker, Moment.Attack + declared.kind, target, declared.skill);
  attacker.helpers = 0;
  if (declared.soulModifier > 0) {
    hand.modifiers.plus += declared.soulModifier;
    attacker.camp.soulModifier = 0;
  }
  if (declared.seal !== DECLINE) spendSealOnRoll(hand, declared.seal);
  let targets = target.bit;
  if (hand.flags & Flag.WholeRow) {
    targets = rowReached(attacker, target, declared.isBetrayal);
    tell(Event.WholeRow, attacker.id);
  }

  let opposing = state.emptyHand;
  let played = DECLINE;
  if (bandHasSkill(target.camp, check, true)) {
    played = chooseOrDecline(target, Decision.WeakeningSkill, playable(target, check, attacker, Wanted.Weakening));
    opposing = state.defence;
    foresee(opposing, target, check, attacker, played, target.camp);
  }
  setPool(hand, opposing);
  rollCheck(hand, UNOPPOSED);
  for (let rest = targets & state.present; rest !== 0; rest &= (rest - 1) & state.present) {
    const struck = firstUnit(rest);
    defend(attacker, struck, check, struck === target ? played : DECLINE);
  }
}

/** The helper's stat joins the next attack that a friend makes this round. */
export function assist(helper: Unit, friend: Unit): void {
  friend.helpers |= helper.bit;
  state.assisted |= friend.bit;
  tell(Event.Assist, helper.id, friend.id);
}
