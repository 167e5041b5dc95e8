import { holds } from "../../../engine/kernel/bits";
import { narrate } from "../../../engine/kernel/events";
import { Row } from "../../../engine/kernel/memory";
import { conditionsHold, openPhase } from "./conditions";
import { deficitPenalty } from "./mana";
import { fourOf, refreshPower, setFour } from "./power";
import { rules } from "./rules";
import { Skill } from "./scenario";
import { spendSeals } from "./seals";
import { enemyOf, Fighter, fight, Side } from "./state";
import { Claim, Decision, Event, Limit, Phase, Position, SealUse } from "./terms";

/** Firing, paying for and cancelling skills and Noble Phantasms. */

/** @inline */
function shift(fighter: Fighter, amounts: Row<i32>, sign: i32): void {
  const signs = i32x4.splat(sign);
  setFour(fighter.bonus, 0, i32x4.add(fourOf(fighter.bonus, 0), i32x4.mul(signs, fourOf(amounts, 0))));
  setFour(fighter.bonus, 16, i32x4.add(fourOf(fighter.bonus, 16), i32x4.mul(signs, fourOf(amounts, 16))));
}

/** Puts a skill's effects in force (`sign` 1), or takes them back (-1). */
function applyEffects(side: Side, fighter: Fighter, skill: Skill, sign: i32): void {
  const enemy = enemyOf(side);
  side.modifier += sign * skill.chance;
  side.retreatShift += sign * skill.retreat;
  enemy.retreatShift += sign * skill.enemyRetreat;
  fighter.manaShift += sign * skill.mana;
  enemy.main.manaShift += sign * skill.enemyMana;
  if (skill.shiftsOwn) {
    shift(fighter, skill.self, sign);
    shift(side.main, skill.main, sign);
    refreshPower(side);
  }
  if (skill.shiftsEnemy) {
    shift(enemy.main, skill.enemy, sign);
    refreshPower(enemy);
  }
}

function slotsInForce(fighter: Fighter): i32 {
  return fighter.fired & ~fighter.cancelled;
}

/** Voids one like skill that the enemy has in force, if there is one. */
function cancelsLike(side: Side, fighter: Fighter, slot: i32, skill: Skill): bool {
  if (!rules.battleCancel || (!rules.battleCancelAlwaysOn && skill.alwaysOn)) return false;
  const enemy = enemyOf(side);
  side.likenesses |= 1 << skill.likeness;
  if (!holds(enemy.likenesses, skill.likeness)) return false;
  for (let place = 0; place < enemy.size; place++) {
    const rival = enemy.fighters[place];
    for (let slots = slotsInForce(rival); slots !== 0; slots &= slots - 1) {
      const like = rival.skillIn(ctz(slots));
      if (like.likeness !== skill.likeness) continue;
      rival.cancelled |= slots & -slots;
      applyEffects(enemy, rival, like, -1);
      narrate(Event.Cancel, fighter.id, fighter.skills[slot], rival.id);
      return true;
    }
  }
  return false;
}

/** @inline */
function pay(side: Side, fighter: Fighter, skill: Skill): void {
  fighter.activations += i32(!skill.alwaysOn);
  if (skill.sealCost > 0) spendSeals(fighter.camp, SealUse.Skill, skill.sealCost);
  if (rules.npPaidAtOnce && skill.noblePhantasm && fighter.isServant) {
    fighter.mana -= skill.price * i32(fighter.camp.costFactor);
    fighter.penalty = max(fighter.penalty, deficitPenalty(fighter.mana));
    refreshPower(side);
  } else fighter.owed += skill.price;
}

function mayActivate(fighter: Fighter, skill: Skill): bool {
  if (skill.sealCost > fighter.camp.seals) return false;
  return fighter.position !== Position.Outside || fighter.activations < rules.battleHelperUses;
}

/** Nobody is really asked in a look-ahead: the side is taken to do as its script would. */
function activates(side: Side, place: i32, slot: i32, isSupposed: bool): bool {
  const subject = place * Limit.SkillsHeld + slot;
  if (isSupposed) return answerAsScripted(side.agent.camp, Decision.Skill, 0b11, subject, side.seat) !== 0;
  return side.wants(Decision.Skill, subject);
}

/** One side fires its skills of a phase, in the order of its sheets. A cancelled skill is still paid for. */
export function useSkills(side: Side, phase: Phase, isSupposed: bool): void {
  for (let place = 0; place < side.size; place++) {
    const fighter = side.fighters[place];
    for (let slots = fighter.slots[phase] & ~fighter.exhausted; slots !== 0; slots &= slots - 1) {
      const slot = ctz(slots);
      const skill = fighter.skillIn(slot);
      if (!conditionsHold(side, fighter, skill)) continue;
      if (!skill.alwaysOn && !(mayActivate(fighter, skill) && activates(side, place, slot, isSupposed))) continue;
      fighter.fired |= 1 << slot;
      narrate(Event.Skill, fighter.id, fighter.skills[slot]);
      pay(side, fighter, skill);
      if (cancelsLike(side, fighter, slot, skill)) fighter.cancelled |= 1 << slot;
      else applyEffects(side, fighter, skill, 1);
    }
  }
}

/** The GM's side declares first. */
export function playSkills(phase: Phase): void {
  if (!holds(fight.phases, phase)) return;
  openPhase(phase);
  useSkills(fight.gm, phase, false);
  useSkills(fight.player, phase, false);
}

/** Gathers what a side's skills in force say about the picks. Of its claims on the third, a choice stands, or else the first. */
export function bindPicks(side: Side): void {
  for (let place = 0; place < side.size; place++) {
    const fighter = side.fighters[place];
    for (let slots = slotsInForce(fighter) & fighter.binding; slots !== 0; slots &= slots - 1) {
      const skill = fighter.skillIn(ctz(slots));
      enemyOf(side).forbiddenPicks |= skill.forbid;
      if (skill.claim === Claim.Choose || side.claim === 0) side.claim = skill.claim;
    }
  }
}
