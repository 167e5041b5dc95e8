import { endSpan } from "../../../effects/kernel/bearers";
import { close } from "../../../effects/kernel/expressions";
import { CommonEffect, Span } from "../../../effects/kernel/terms";
import { isAwaited } from "../../../effects/kernel/triggers";
import { holds } from "../../../engine/kernel/bits";
import { beginSupposing, endSupposing } from "../../../engine/kernel/events";
import { addressOf } from "../../../engine/kernel/memory";
import { Camp, HeldSkill, Unit } from "./camps";
import { addFour, addInFull, addPlain, foreseeInFull, Joining, modesBeforeDice, openFor, worksOn } from "./roll-skills";
import { rules, scenario } from "./scenario";
import { digestOf, has, show, statOf } from "./skills";
import { bandOf, CheckFormula, firstCamp, firstUnit, Hand, inFull, state } from "./state";
import { AttackKind, DECLINE, Flag, Moment, PIERCING_SHIFT, Role, Stat, StatFlags, Trigger } from "./terms";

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

/** Which clauses of a scarce skill make it worth playing. */
export const enum Wanted {
  Any,
  Weakening,
  NotWeakening,
}

function wouldWork(held: HeldSkill, unit: Unit, check: Moment, foe: Unit | null, wanted: Wanted): bool {
  if (!held.holder.isIn(state.present)) return false;
  const boosts = held.digest.boosts[check];
  for (let i = 0; i < boosts.length; i++) {
    const boost = boosts[i];
    if (boost.rerolls || wanted === (boost.weakens ? Wanted.NotWeakening : Wanted.Weakening)) continue;
    if (worksOn(null, boost, held.holder, held.holding, unit, foe)) return true;
  }
  if (held.digest.isPlain || wanted === (held.digest.weakens ? Wanted.NotWeakening : Wanted.Weakening)) return false;
  beginSupposing();
  const modes = modesBeforeDice(null, openFor(check, unit, held.holder, foe), held.holding);
  close();
  endSupposing();
  return modes !== 0;
}

/** The scarce skills of its camp that it could play on a check, and pay for. @inline */
export function playable(unit: Unit, check: Moment, foe: Unit | null, wanted: Wanted = Wanted.Any): i32 {
  if (!isAwaited(Trigger.Moment + check)) return 0;
  const camp = unit.camp;
  const barred = unit.isIn(state.withoutNoblePhantasm) ? camp.noblePhantasms : 0;
  const skills = camp.skillsAt[check] & (wanted === Wanted.Weakening ? camp.weakening : -1) & camp.scarce & ~barred;
  let found = 0;
  for (let rest = skills; rest !== 0; rest &= rest - 1)
    if (camp.firstSkill(rest).holding.isReady && wouldWork(camp.firstSkill(rest), unit, check, foe, wanted))
      found |= rest & -rest;
  return found;
}

/** States, copies and house rules, which all can see. */
function addGained(hand: Hand, holders: i32, foe: Unit | null, isReal: bool): void {
  for (let rest = holders; rest !== 0; rest &= rest - 1) {
    const holder = firstUnit(rest);
    for (let i = popcnt(holder.skills), count = holder.bearer.count; i < count; i++) {
      const holding = holder.bearer.holdings[i];
      if (!holds(holding.skill.triggers, Trigger.Moment + hand.check) || !holding.isReady) continue;
      const digest = digestOf(holding.skill);
      if (digest.isPlain && !digest.isScarce && holding.stacks === 1 && holding.leftIn !== Span.Roll)
        addPlain(hand, holder, holding, digest, foe, isReal ? Joining.Offered : Joining.Foreseen);
      else if (isReal) addInFull(hand, holder, holding, foe, Joining.Offered);
      else if (!digest.isScarce) foreseeInFull(hand, holder, holding, foe, false);
    }
  }
}

/** Those whose gained holdings can work on a unit's roll. @inline */
function affecting(unit: Unit): i32 {
  return state.affected & (scenario.reachesFar ? state.present : unit.bit);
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
  const swapped = (hand.flags >> StatFlags.Own) & StatFlags.Mask;
  if (swapped !== 0) hand.stat = statOf(unit, ctz(swapped));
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
  if (check === Moment.Initiative && scenario.formulas.initiative.isChanged)
    hand.stat = scenario.formulas.initiative.of(unit.bearer, null, hand.stat);
  hand.immunity = i32(has(unit, CommonEffect.Immune));
  hand.rider = 0;
}

/** Of the skills of a camp, those for a check that could work on it. @inline */
function skillsFor(unit: Unit, camp: Camp, check: Moment): i32 {
  return camp.skillsAt[check] & (camp.shared | (unit.skills & -i32(camp === unit.camp)));
}

/** The camps whose sheets' skills can work on a unit's roll. @inline */
function campsFor(unit: Unit): i32 {
  return scenario.reachesFar ? state.engaged : bandOf(unit.camp);
}

export function useSkill(hand: Hand, held: HeldSkill, foe: Unit | null, joining: Joining): void {
  if (!held.holding.isReady || !held.holder.isIn(state.present)) return;
  const isUsed = held.digest.isPlain
    ? addPlain(hand, held.holder, held.holding, held.digest, foe, joining)
    : addInFull(hand, held.holder, held.holding, foe, joining);
  if (isUsed) show(held);
}

function useSkills(hand: Hand, unit: Unit, foe: Unit | null, played: i32): void {
  if (played !== DECLINE || unit.isIn(state.withoutNoblePhantasm)) hand.flags |= Flag.Played;
  if (affecting(unit) !== 0) addGained(hand, affecting(unit), foe, true);
  for (let camps = campsFor(unit); camps !== 0; camps &= camps - 1) {
    const camp = firstCamp(camps);
    for (let rest = skillsFor(unit, camp, hand.check); rest !== 0; rest &= rest - 1) {
      const scarce = camp === unit.camp && ctz(rest) === played ? Joining.Played : Joining.HeldBack;
      useSkill(hand, camp.firstSkill(rest), foe, holds(camp.scarce, ctz(rest)) ? scarce : Joining.Offered);
    }
  }
}

/** It uses the skills that work. Of the scarce ones, that is only the one of its own camp's that is `played`. @inline */
export function gather(hand: Hand, unit: Unit, check: Moment, foe: Unit | null, played: i32): void {
  beginHand(hand, unit, check);
  if (isAwaited(Trigger.Moment + check)) useSkills(hand, unit, foe, played);
  if (unit.isIn(state.skilled)) endSpan(unit.bearer, Span.Roll);
  addCircumstances(hand, unit, foe, true);
}

/** The same, with nothing used up. The skill that is `played` counts even if it is spent. */
export function foresee(hand: Hand, unit: Unit, check: Moment, foe: Unit | null, played: i32, viewer: Camp): void {
  beginHand(hand, unit, check);
  if (affecting(unit) !== 0) addGained(hand, affecting(unit), foe, false);
  for (let camps = campsFor(unit); camps !== 0; camps &= camps - 1) {
    const camp = firstCamp(camps);
    const chosen = i32(camp === unit.camp) << played;
    const known = camp.seenBy[viewer.id] | -i32(viewer.isIn(camp.friends));
    for (let rest = skillsFor(unit, camp, check) & (~camp.scarce | chosen) & known; rest !== 0; rest &= rest - 1) {
      const held = camp.firstSkill(rest);
      const isPlayed = held.bit === chosen;
      if (!(isPlayed || held.holding.isReady) || !held.holder.isIn(state.present)) continue;
      if (held.digest.isPlain) addPlain(hand, held.holder, held.holding, held.digest, foe, Joining.Foreseen);
      else foreseeInFull(hand, held.holder, held.holding, foe, isPlayed);
    }
  }
  addCircumstances(hand, unit, foe, viewer.isIn(unit.camp.friends));
}

/** A hand under the opposing hand's debuffs, with `upTo` and `faces` more from a seal. @inline */
export function writeFormula(formula: CheckFormula, hand: Hand, opposing: Hand, upTo: i32, faces: i32): void {
  const own = hand.modifiers;
  const debuff = opposing.debuffs[hand.immunity];
  const flags = opposing.flags >> (hand.immunity * PIERCING_SHIFT);
  const kept = (flags & Flag.NullifiesPlus) === 0 ? -1 : 0;
  const forced = (opposing.flags >> StatFlags.Opposing) & StatFlags.Mask;
  formula.stat = forced === 0 ? hand.stat : statOf(inFull(hand.unit), ctz(forced));
  formula.plus = (own.plus - select(hand.classPlus, 0, (flags & Flag.NullifiesClassSkill) !== 0)) & kept;
  formula.upTo = (own.upTo + upTo) & kept;
  formula.minus = select(0, own.minus + debuff.minus, (hand.flags & Flag.IgnoresMinus) !== 0);
  formula.faces = own.faces + faces - debuff.faces;
}
