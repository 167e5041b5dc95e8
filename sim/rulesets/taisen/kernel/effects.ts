import { lowestBit } from "../../../bits.js";
import { SkillStyle } from "../policies.js";
import { arena, isServant, rules, skills, state, tacticsOf } from "./arena.js";
import { conditionsHold, openPhase } from "./conditions.js";
import {
  Camp,
  Claim,
  enemyOf,
  Fight,
  Fighter,
  Happening,
  Nothing,
  Phase,
  Position,
  SealUse,
  Seat,
  Sheet,
  Side,
} from "./layout.js";
import { deficitPenalty, manaAfterFight } from "./mana.js";
import { chanceFor, chanceNow, refreshPower } from "./power.js";
import { refillsAvailable, refillsNeeded, spareSeals } from "./reserve.js";
import { spendSeals } from "./seals.js";
import { Skill } from "./skill-row.js";

/** Firing, paying for and cancelling skills and Noble Phantasms. */

/** Puts a skill's effects in force (`sign` 1), or takes them back (-1). */
function applyEffects(side: number, fighter: number, skill: number, sign: number): void {
  const enemy = enemyOf(side);
  const ownMain = state[side + Side.Main];
  const enemyMain = state[enemy + Side.Main];
  state[side + Side.Modifier] += sign * skills[skill + Skill.Chance];
  state[side + Side.RetreatShift] += sign * skills[skill + Skill.Retreat];
  state[enemy + Side.RetreatShift] += sign * skills[skill + Skill.EnemyRetreat];
  state[fighter + Fighter.ManaShift] += sign * skills[skill + Skill.Mana];
  state[enemyMain + Fighter.ManaShift] += sign * skills[skill + Skill.EnemyMana];
  const own = skills[skill + Skill.OwnShifted];
  const enemys = skills[skill + Skill.EnemyShifted];
  for (let rest = own | enemys; rest !== 0; rest &= rest - 1) {
    const parameter = lowestBit(rest);
    state[fighter + Fighter.SkillBonus + parameter] += sign * skills[skill + Skill.Self + parameter];
    state[ownMain + Fighter.SkillBonus + parameter] += sign * skills[skill + Skill.Main + parameter];
    state[enemyMain + Fighter.SkillBonus + parameter] += sign * skills[skill + Skill.Enemy + parameter];
  }
  if (own !== 0) refreshPower(side, own);
  if (enemys !== 0) refreshPower(enemy, enemys);
}

function slotsInForce(fighter: number): number {
  return state[fighter + Fighter.Fired] & ~state[fighter + Fighter.Cancelled];
}

/** Voids one like skill that the enemy has in force, if there is one. */
function cancelsLike(side: number, fighter: number, skill: number): boolean {
  if (!rules.cancels || (skills[skill + Skill.AlwaysOn] && !rules.cancelsAlwaysOn)) return false;
  const enemy = enemyOf(side);
  const mark = 1 << skills[skill + Skill.Likeness];
  state[side + Side.Likenesses] |= mark;
  if ((state[enemy + Side.Likenesses] & mark) === 0) return false;
  for (let rival = state[enemy + Side.Main]; rival < state[enemy + Side.HelpersEnd]; rival += Fighter.Width) {
    for (let slots = slotsInForce(rival); slots !== 0; slots &= slots - 1) {
      const like = state[rival + Sheet.Skills + lowestBit(slots)];
      if (skills[like + Skill.Likeness] !== skills[skill + Skill.Likeness]) continue;
      state[rival + Fighter.Cancelled] |= slots & -slots;
      applyEffects(enemy, rival, like, -1);
      arena.narrator?.(Happening.Cancel, fighter, skill, rival);
      return true;
    }
  }
  return false;
}

/** Always-on skills and Noble Phantasms do not count as skills used. */
function manaPrice(skill: number): number {
  const counted = !skills[skill + Skill.AlwaysOn] && !skills[skill + Skill.NoblePhantasm];
  return skills[skill + Skill.Cost] + (counted ? rules.manaPerSkill : 0);
}

function pay(side: number, fighter: number, skill: number): void {
  const camp = state[fighter + Fighter.Camp];
  if (!skills[skill + Skill.AlwaysOn]) state[fighter + Fighter.Activations]++;
  if (skills[skill + Skill.SealCost]) spendSeals(camp, SealUse.Skill, skills[skill + Skill.SealCost]);
  if (rules.npPaidAtOnce && skills[skill + Skill.NoblePhantasm] && isServant(fighter)) {
    state[fighter + Sheet.Mana] -= manaPrice(skill) * state[camp + Camp.CostFactor];
    state[fighter + Fighter.Penalty] = Math.max(
      state[fighter + Fighter.Penalty],
      deficitPenalty(state[fighter + Sheet.Mana]),
    );
    refreshPower(side, Nothing.AllParameters);
  } else {
    state[fighter + Fighter.Owed] += manaPrice(skill);
  }
}

function mayActivate(fighter: number, skill: number): boolean {
  if (skills[skill + Skill.SealCost] > state[state[fighter + Fighter.Camp] + Camp.Seals]) return false;
  return (
    state[fighter + Fighter.Position] !== Position.Outside || state[fighter + Fighter.Activations] < rules.helperUses
  );
}

/** The skill policies. */
function choosesToActivate(side: number, fighter: number, skill: number): boolean {
  const tactics = tacticsOf(side);
  if (tactics.skills === SkillStyle.Never || (skills[skill + Skill.SealCost] && !tactics.seals.retreats)) return false;
  if (tactics.skills === SkillStyle.AllOut) return true;
  const seals = skills[skill + Skill.SealCost];
  if (seals > 0 && seals > spareSeals(state[fighter + Fighter.Camp])) return false;
  const afterPicks = skills[skill + Skill.Phase] >= Phase.Picked;
  if (tactics.skills === SkillStyle.Thrifty && afterPicks && chanceFor(side, chanceNow()) >= 100) return false;
  return !isServant(fighter) || canAfford(fighter, skill);
}

/** It will not put a Servant in need of saving, or in need of more. One past saving has nothing to keep mana for. */
function canAfford(servant: number, skill: number): boolean {
  const after = manaAfterFight(servant, manaPrice(skill)) + skills[skill + Skill.Mana];
  if (after > rules.vanishAt) return true;
  const without = manaAfterFight(servant, 0);
  if (without > rules.vanishAt) return false;
  const needed = refillsNeeded(servant, without);
  return needed > refillsAvailable(state[servant + Fighter.Camp]) || refillsNeeded(servant, after) <= needed;
}

/** One side fires its skills of a phase, in the order of its sheets. A cancelled skill is still paid for. */
export function useSkills(side: number, phase: Phase): void {
  for (let fighter = state[side + Side.Main]; fighter < state[side + Side.HelpersEnd]; fighter += Fighter.Width) {
    const ready = state[fighter + Sheet.SlotsByPhase + phase] & ~state[fighter + Sheet.Exhausted];
    for (let slots = ready; slots !== 0; slots &= slots - 1) {
      const skill = state[fighter + Sheet.Skills + lowestBit(slots)];
      if (!conditionsHold(side, fighter, skill)) continue;
      if (!skills[skill + Skill.AlwaysOn] && !(mayActivate(fighter, skill) && choosesToActivate(side, fighter, skill)))
        continue;
      state[fighter + Fighter.Fired] |= slots & -slots;
      arena.narrator?.(Happening.Skill, fighter, skill, 0);
      pay(side, fighter, skill);
      if (cancelsLike(side, fighter, skill)) state[fighter + Fighter.Cancelled] |= slots & -slots;
      else applyEffects(side, fighter, skill, 1);
    }
  }
}

export function hasSkillsIn(phase: Phase): boolean {
  return (state[Fight.Phases] & (1 << phase)) !== 0;
}

/** The GM's side declares first. */
export function playSkills(phase: Phase): void {
  if (!hasSkillsIn(phase)) return;
  openPhase(phase);
  useSkills(Seat.Gm, phase);
  useSkills(Seat.Player, phase);
}

/** Gathers what a side's skills in force say about the picks. Of its claims on the third, a choice stands, or else the first. */
export function bindPicks(side: number): void {
  for (let fighter = state[side + Side.Main]; fighter < state[side + Side.HelpersEnd]; fighter += Fighter.Width) {
    for (let slots = slotsInForce(fighter); slots !== 0; slots &= slots - 1) {
      const skill = state[fighter + Sheet.Skills + lowestBit(slots)];
      state[enemyOf(side) + Side.ForbiddenPicks] |= skills[skill + Skill.Forbid];
      const claim = skills[skill + Skill.Claim];
      if (claim === Claim.Choose || state[side + Side.Claim] === 0) state[side + Side.Claim] = claim;
    }
  }
}
