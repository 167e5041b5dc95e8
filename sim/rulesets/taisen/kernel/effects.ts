import { SkillStyle } from "../policies.js";
import { conditionsHold, openPhase } from "./conditions.js";
import { deficitPenalty, manaAfterFight } from "./mana.js";
import { chanceFor, chanceNow, refreshPower } from "./power.js";
import { spendSeals } from "./seals.js";
import { Skill } from "./skill-row.js";
import {
  type Battle,
  Camp,
  Count,
  enemyOf,
  Fight,
  Fighter,
  Happening,
  isServant,
  lowestBit,
  Phase,
  Position,
  SealUse,
  Seat,
  Sheet,
  Side,
} from "./state.js";

/** Firing, paying for and cancelling skills and Noble Phantasms. */

/** Puts a skill's effects in force (`sign` 1), or takes them back (-1). */
function applyEffects(battle: Battle, side: number, fighter: number, skill: number, sign: number): void {
  const { state, skills } = battle;
  const enemy = enemyOf(side);
  const ownMain = state[side + Side.Main];
  const enemyMain = state[enemy + Side.Main];
  state[side + Side.Modifier] += sign * skills[skill + Skill.Chance];
  state[side + Side.RetreatShift] += sign * skills[skill + Skill.Retreat];
  state[enemy + Side.RetreatShift] += sign * skills[skill + Skill.EnemyRetreat];
  state[fighter + Fighter.ManaShift] += sign * skills[skill + Skill.Mana];
  state[enemyMain + Fighter.ManaShift] += sign * skills[skill + Skill.EnemyMana];
  if (!skills[skill + Skill.ShiftsParameters]) return;
  for (let parameter = 0; parameter < Count.Parameters; parameter++) {
    state[fighter + Fighter.SkillBonus + parameter] += sign * skills[skill + Skill.Self + parameter];
    state[ownMain + Fighter.SkillBonus + parameter] += sign * skills[skill + Skill.Main + parameter];
    state[enemyMain + Fighter.SkillBonus + parameter] += sign * skills[skill + Skill.Enemy + parameter];
  }
  refreshPower(battle, side);
  refreshPower(battle, enemy);
}

function slotsInForce(state: Int32Array, fighter: number): number {
  return state[fighter + Fighter.Fired] & ~state[fighter + Fighter.Cancelled];
}

/** Voids one like skill that the enemy has in force, if there is one. */
function cancelsLike(battle: Battle, side: number, fighter: number, skill: number): boolean {
  const { state, skills, rules } = battle;
  if (!rules.cancels || (skills[skill + Skill.AlwaysOn] && !rules.cancelsAlwaysOn)) return false;
  const enemy = enemyOf(side);
  for (let rival = state[enemy + Side.Main]; rival < state[enemy + Side.HelpersEnd]; rival += Fighter.Width) {
    for (let slots = slotsInForce(state, rival); slots !== 0; slots &= slots - 1) {
      const like = state[rival + Sheet.Skills + lowestBit(slots)];
      if (skills[like + Skill.Likeness] !== skills[skill + Skill.Likeness]) continue;
      state[rival + Fighter.Cancelled] |= slots & -slots;
      applyEffects(battle, enemy, rival, like, -1);
      battle.narrator?.(Happening.Cancel, fighter, skill, rival);
      return true;
    }
  }
  return false;
}

/** Always-on skills and Noble Phantasms do not count as skills used. */
function manaPrice({ skills, rules }: Battle, skill: number): number {
  const counted = !skills[skill + Skill.AlwaysOn] && !skills[skill + Skill.NoblePhantasm];
  return skills[skill + Skill.Cost] + (counted ? rules.manaPerSkill : 0);
}

function pay(battle: Battle, side: number, fighter: number, skill: number): void {
  const { state, skills, rules } = battle;
  const camp = state[fighter + Fighter.Camp];
  if (!skills[skill + Skill.AlwaysOn]) state[fighter + Fighter.Activations]++;
  if (skills[skill + Skill.SealCost]) spendSeals(battle, camp, SealUse.Ruling, skills[skill + Skill.SealCost]);
  if (rules.npPaidAtOnce && skills[skill + Skill.NoblePhantasm] && isServant(state, fighter)) {
    state[fighter + Sheet.Mana] -= manaPrice(battle, skill) * state[camp + Camp.CostFactor];
    state[fighter + Fighter.Penalty] = Math.max(
      state[fighter + Fighter.Penalty],
      deficitPenalty(rules, state[fighter + Sheet.Mana]),
    );
    refreshPower(battle, side);
  } else {
    state[fighter + Fighter.Owed] += manaPrice(battle, skill);
  }
}

function mayActivate({ state, skills, rules }: Battle, fighter: number, skill: number): boolean {
  if (skills[skill + Skill.SealCost] > state[state[fighter + Fighter.Camp] + Camp.Seals]) return false;
  return (
    state[fighter + Fighter.Position] !== Position.Outside || state[fighter + Fighter.Activations] < rules.helperUses
  );
}

/** The skill policies. */
function choosesToActivate(battle: Battle, side: number, fighter: number, skill: number): boolean {
  const { state, skills, rules } = battle;
  const tactics = battle.tactics(side);
  if (tactics.skills === SkillStyle.Never || (skills[skill + Skill.SealCost] && !tactics.seals.retreats)) return false;
  if (tactics.skills === SkillStyle.AllOut) return true;
  const afterPicks = skills[skill + Skill.Phase] >= Phase.Picked;
  if (tactics.skills === SkillStyle.Thrifty && afterPicks && chanceFor(side, chanceNow(battle)) >= 100) return false;
  if (!isServant(state, fighter)) return true;
  const outlastsIt =
    manaAfterFight(battle, fighter, manaPrice(battle, skill)) + skills[skill + Skill.Mana] > rules.vanishAt;
  // A Servant that will vanish anyway has nothing to save its mana for.
  return outlastsIt || manaAfterFight(battle, fighter, 0) <= rules.vanishAt;
}

/** One side fires its skills of a phase, in the order of its sheets. A cancelled skill is still paid for. */
export function useSkills(battle: Battle, side: number, phase: Phase): void {
  const { state, skills } = battle;
  for (let fighter = state[side + Side.Main]; fighter < state[side + Side.HelpersEnd]; fighter += Fighter.Width) {
    const ready = state[fighter + Sheet.SlotsByPhase + phase] & ~state[fighter + Sheet.Exhausted];
    for (let slots = ready; slots !== 0; slots &= slots - 1) {
      const skill = state[fighter + Sheet.Skills + lowestBit(slots)];
      if (!conditionsHold(battle, side, fighter, skill)) continue;
      if (
        !skills[skill + Skill.AlwaysOn] &&
        !(mayActivate(battle, fighter, skill) && choosesToActivate(battle, side, fighter, skill))
      )
        continue;
      state[fighter + Fighter.Fired] |= slots & -slots;
      battle.narrator?.(Happening.Skill, fighter, skill, 0);
      pay(battle, side, fighter, skill);
      if (cancelsLike(battle, side, fighter, skill)) state[fighter + Fighter.Cancelled] |= slots & -slots;
      else applyEffects(battle, side, fighter, skill, 1);
    }
  }
}

export function hasSkillsIn(state: Int32Array, phase: Phase): boolean {
  return (state[Fight.Phases] & (1 << phase)) !== 0;
}

/** The GM's side declares first. */
export function playSkills(battle: Battle, phase: Phase): void {
  if (!hasSkillsIn(battle.state, phase)) return;
  openPhase(battle, phase);
  useSkills(battle, Seat.Gm, phase);
  useSkills(battle, Seat.Player, phase);
}

/** Gathers what a side's skills in force say about the picks. Its last claim on the third parameter stands. */
export function bindPicks({ state, skills }: Battle, side: number): void {
  for (let fighter = state[side + Side.Main]; fighter < state[side + Side.HelpersEnd]; fighter += Fighter.Width) {
    for (let slots = slotsInForce(state, fighter); slots !== 0; slots &= slots - 1) {
      const skill = state[fighter + Sheet.Skills + lowestBit(slots)];
      state[enemyOf(side) + Side.ForbiddenPicks] |= skills[skill + Skill.Forbid];
      if (skills[skill + Skill.Claim]) state[side + Side.Claim] = skills[skill + Skill.Claim];
    }
  }
}
