import { holds } from "../../../engine/kernel/bits";
import { addressOf } from "../../../engine/kernel/memory";
import { Camp, HeldSkill, Unit } from "./camps";
import { Effect } from "./effects";
import { rules } from "./scenario";
import { fire, worksOn } from "./skills";
import { bandOf, Formula, firstCamp, firstUnit, Hand, state } from "./state";
import { AttackKind, Flag, Moment, PIERCING_SHIFT, Role, Stat } from "./terms";
import { statOf } from "./timed-states";

/** Gathering a hand: for real, or as some camp foresees it from the skills that it has seen. */

/** By check, four bits each. An attack is defended against on the stat that it is made with. */
const ATTACK_STATS =
  (Stat.Str << (4 * AttackKind.Physical)) |
  (Stat.Mag << (4 * AttackKind.Magic)) |
  (Stat.Luk << (4 * AttackKind.Surprise));
const FIGHTING_STATS = (ATTACK_STATS << (4 * Moment.Attack)) | (ATTACK_STATS << (4 * Moment.Defence));

/** @inline */
export function statFor(check: Moment): Stat {
  return check >= Moment.Initiative ? Stat.Agi : (FIGHTING_STATS >> (4 * check)) & 15;
}

/** Adds four numbers at once. @inline */
function addFour(to: usize, from: usize): void {
  v128.store(to, i32x4.add(v128.load(to), v128.load(from)));
}

/** @inline */
export function clearHand(hand: Hand): void {
  const nothing = i32x4.splat(0);
  v128.store(addressOf(hand), nothing, offsetof<Hand>("flags") - 32);
  v128.store(addressOf(hand), nothing, offsetof<Hand>("flags") - 16);
  v128.store(addressOf(hand), nothing, offsetof<Hand>("flags"));
}

/** @inline */
export function addDebuffs(hand: Hand, other: Hand): void {
  addFour(hand.debuffs.address, other.debuffs.address);
  hand.flags |= other.flags;
}

/** @inline */
function add(hand: Hand, effect: Effect): void {
  addFour(addressOf(hand.modifiers), addressOf(effect.modifiers[hand.immunity]));
  addFour(hand.debuffs.address, effect.debuffs.address);
  hand.flags |= effect.flags;
  hand.classPlus = max(hand.classPlus, effect.classPlus);
}

/** A skill that is held back can still reroll, which it does only once the dice are seen. @inline */
function addSkill(hand: Hand, unit: Unit, held: HeldSkill, foe: Unit | null, isHeldBack: bool, isReal: bool): void {
  const clauses = held.skill.clauses[hand.check];
  let hasWorked = false;
  for (let i = 0; i < clauses.length; i++) {
    const clause = clauses[i];
    if (!worksOn(clause, held.holder, unit, foe)) continue;
    if (clause.rerolls) hand.reroll = held;
    else if (!isHeldBack) {
      add(hand, clause);
      hand.inflicts = select(clause.inflicts, hand.inflicts, hand.inflicts === null);
      hasWorked = true;
    }
  }
  if (isReal && hasWorked) fire(held);
}

function addStates(hand: Hand, unit: Unit): void {
  for (let i = 0; i < state.runningCount; i++) {
    const running = state.running[i];
    if (running.unit === unit && holds(running.effect.moments, hand.check)) add(hand, running.effect);
  }
}

/** What some helpers add to an attack. */
export function assistanceOf(helpers: i32, check: Moment): i32 {
  let plus = 0;
  for (let rest = helpers; rest !== 0; rest &= rest - 1)
    plus += (statOf(firstUnit(rest), statFor(check)) * rules.assistShare) / 100;
  return plus;
}

/** @inline */
function addCircumstances(hand: Hand, unit: Unit, foe: Unit | null, knowsNames: bool): void {
  if (unit.isIn(state.affected)) addStates(hand, unit);
  if (unit.isIn(state.assisted) && hand.check < Moment.Defence)
    hand.modifiers.plus += assistanceOf(unit.helpers, hand.check);
  // True names are learnt only in a war.
  if (foe === null || state.day === 0) return;
  const knowsName = (unit.camp.named >> foe.campId) & i32(foe.role === Role.Servant) & i32(knowsNames);
  hand.modifiers.plus += knowsName * rules.warTrueNameModifier;
}

/** @inline */
function beginHand(hand: Hand, unit: Unit, check: Moment): void {
  clearHand(hand);
  hand.unit = unit;
  hand.check = check;
  hand.stat = statOf(unit, statFor(check));
  hand.immunity = unit.immunity;
}

/** Of the skills of a camp in a unit's band, those for a check that could work on it. @inline */
function skillsFor(unit: Unit, camp: Camp, check: Moment): i32 {
  return camp.skillsAt[check] & (camp.shared | (unit.skills & -i32(camp === unit.camp)));
}

function useSkills(hand: Hand, unit: Unit, foe: Unit | null, played: i32): void {
  for (let camps = bandOf(unit.camp); camps !== 0; camps &= camps - 1) {
    const camp = firstCamp(camps);
    const heldBack = camp.scarce & ~(i32(camp === unit.camp) << played);
    for (let rest = skillsFor(unit, camp, hand.check) & camp.usable; rest !== 0; rest &= rest - 1)
      addSkill(hand, unit, camp.firstSkill(rest), foe, holds(heldBack, ctz(rest)), true);
  }
}

/** It uses the skills that work. Of the scarce ones, that is only the one of its own camp's that is `played`. @inline */
export function gather(hand: Hand, unit: Unit, check: Moment, foe: Unit | null, played: i32): void {
  beginHand(hand, unit, check);
  if (holds(state.moments, check)) useSkills(hand, unit, foe, played);
  addCircumstances(hand, unit, foe, true);
}

/** The same, with nothing used up. The skill that is `played` counts even if it is spent. */
export function foresee(hand: Hand, unit: Unit, check: Moment, foe: Unit | null, played: i32, viewer: Camp): void {
  const isFriend = viewer.isIn(unit.camp.friends);
  beginHand(hand, unit, check);
  for (let camps = bandOf(unit.camp); camps !== 0; camps &= camps - 1) {
    const camp = firstCamp(camps);
    const ready = (camp.usable & ~camp.scarce) | (i32(camp === unit.camp) << played);
    const known = camp.seenBy[viewer.id] | -i32(isFriend);
    for (let rest = skillsFor(unit, camp, check) & ready & known; rest !== 0; rest &= rest - 1)
      addSkill(hand, unit, camp.firstSkill(rest), foe, false, false);
  }
  addCircumstances(hand, unit, foe, isFriend);
}

/** A hand under the opposing hand's debuffs, with `upTo` and `faces` more from a seal. @inline */
export function writeFormula(formula: Formula, hand: Hand, opposing: Hand, upTo: i32, faces: i32): void {
  const own = hand.modifiers;
  const debuff = opposing.debuffs[hand.immunity];
  const flags = opposing.flags >> (hand.immunity * PIERCING_SHIFT);
  const kept = (flags & Flag.NullifiesPlus) === 0 ? -1 : 0;
  formula.stat = hand.stat;
  formula.plus = (own.plus - select(hand.classPlus, 0, (flags & Flag.NullifiesClassSkill) !== 0)) & kept;
  formula.upTo = (own.upTo + upTo) & kept;
  formula.minus = own.minus + debuff.minus;
  formula.faces = own.faces + faces - debuff.faces;
}
