import { Holding } from "../../../effects/kernel/bearers";
import { reaches, strengthOf } from "../../../effects/kernel/clauses";
import { amountOf, close, isTrue, Occasion, open } from "../../../effects/kernel/expressions";
import { Effect, Skill } from "../../../effects/kernel/skills";
import { CommonTarget, SkillEvent, SkillKind } from "../../../effects/kernel/terms";
import { chooseMode, usableModes, use } from "../../../effects/kernel/triggers";
import { Offer } from "../../../effects/kernel/worth";
import { beginSupposing, endSupposing, narrate } from "../../../engine/kernel/events";
import { addressOf } from "../../../engine/kernel/memory";
import { Unit } from "./camps";
import { Boost, Digest } from "./digests";
import { spendPlainly } from "./skills";
import { Hand, inFull, state } from "./state";
import { Decision, EffectKind, Flag, Moment, PIERCING_SHIFT, Target, Trigger } from "./terms";

/** What one holding does to a hand: for real, or as it is foreseen. */

/** Adds four numbers at once. @inline */
export function addFour(to: usize, from: usize): void {
  v128.store(to, i32x4.add(v128.load(to), v128.load(from)));
}

/** @inline */
export function changesHand(kind: i32): bool {
  return kind >= EffectKind.Modifier && kind <= EffectKind.Inflicts;
}

/** Whatever lowers a roll is a debuff, even if it is the roller's own. Only a class skill's work on the immune. @inline */
export function addEffect(hand: Hand, effect: Effect, amount: i32, skill: Skill): void {
  const kind = effect.kind;
  const own = hand.modifiers;
  const loss = skill.pierces || hand.immunity === 0 ? max(0, -amount) : 0;
  if (kind === EffectKind.Modifier) {
    own.plus += max(0, amount);
    own.minus += loss;
    if (skill.pierces && skill.kind !== SkillKind.HouseRule) hand.classPlus = max(hand.classPlus, amount);
  } else if (kind === EffectKind.UpTo) own.upTo += amount;
  else if (kind === EffectKind.Faces) own.faces += max(0, amount) - loss;
  else if (kind === EffectKind.Flags) {
    const nullifying = effect.argument & (Flag.NullifiesPlus | Flag.NullifiesClassSkill);
    hand.flags |= effect.argument | (skill.pierces ? nullifying << PIERCING_SHIFT : 0);
  } else if (kind === EffectKind.Inflicts) hand.inflicts = hand.inflicts ? hand.inflicts : effect.state;
  else {
    for (let immunity = 0; immunity <= i32(skill.pierces); immunity++) {
      if (kind === EffectKind.EnemyModifier) hand.debuffs[immunity].minus -= amount;
      else hand.debuffs[immunity].faces -= amount;
    }
  }
}

/** To a holder on the other side, the enemy is the one who rolls. @inline */
export function openFor(moment: Moment, unit: Unit, holder: Unit, foe: Unit | null): Occasion {
  const enemy: Unit | null = holder.isIn(unit.camp.friendlyUnits) ? foe : unit;
  const at = open(Trigger.Moment + moment, unit.bearer, enemy ? enemy.bearer : null);
  at.holder = holder.bearer;
  return at;
}

/** Whether a clause's conditions hold. If so, and if there is a hand, it adds the amounts that are expressions. */
function workOut(hand: Hand | null, boost: Boost, holder: Unit, holding: Holding, unit: Unit, foe: Unit | null): bool {
  const at = openFor(0, unit, holder, foe);
  const skill = holding.skill;
  const clause = skill.modes[0].clauses[boost.clause];
  at.holding = holding;
  const works = isTrue(skill.when, at) && isTrue(clause.when, at);
  for (let i = 0; works && hand && i < clause.effects.length; i++) {
    const effect = clause.effects[i];
    if (effect.amount.isPlain) continue;
    addEffect(hand, effect, amountOf(effect.amount, at), skill);
  }
  close();
  return works;
}

/** @inline */
export function isWithin(whose: i32, holder: Unit, unit: Unit): bool {
  const camp = holder.camp;
  const others = select(camp.lead.bit, camp.friendlyUnits, whose === Target.Servant);
  return unit.isIn(select(holder.bit, others, whose === CommonTarget.Holder));
}

/** Whether a clause of a plain skill works on a unit's check now. The rear's skills work too. @inline */
export function worksOn(
  hand: Hand | null,
  boost: Boost,
  holder: Unit,
  holding: Holding,
  unit: Unit,
  foe: Unit | null,
): bool {
  if (!isWithin(boost.of, holder, unit)) return false;
  return boost.isFixed || workOut(hand, boost, holder, holding, unit, foe);
}

function narrateBoost(unit: Unit, holder: Unit, holding: Holding, boost: Boost, foe: Unit | null): void {
  const effects = holding.skill.modes[0].clauses[boost.clause].effects;
  const at = openFor(0, unit, holder, foe);
  at.holding = holding;
  for (let i = 0; i < effects.length; i++)
    narrate(SkillEvent.Applied, unit.id, effects[i].index, strengthOf(effects[i], at));
  close();
}

function offerReroll(hand: Hand, holder: Unit, holding: Holding, mode: i32): void {
  hand.reroll = holding;
  hand.reroller = holder;
  hand.rerollMode = mode;
}

/** @inline */
export function addBoost(hand: Hand, boost: Boost): void {
  addFour(addressOf(hand.modifiers), addressOf(boost.modifiers[hand.immunity]));
  addFour(hand.debuffs.address, boost.debuffs.address);
  hand.flags |= boost.flags;
  hand.classPlus = max(hand.classPlus, boost.classPlus);
  hand.inflicts = select(boost.inflicts, hand.inflicts, hand.inflicts === null);
}

/** How a holding joins a hand. One that is held back can still reroll, which it does only once the dice are seen. */
export const enum Joining {
  Foreseen,
  HeldBack,
  Offered,
  Played,
}

/** Returns whether it was used. @inline */
export function addPlain(
  hand: Hand,
  holder: Unit,
  holding: Holding,
  digest: Digest,
  foe: Unit | null,
  joining: Joining,
): bool {
  const unit = inFull(hand.unit);
  const boosts = digest.boosts[hand.check];
  const isAsked = joining === Joining.Offered && holding.skill.isOptional;
  let isUsed = false;
  for (let i = 0; i < boosts.length; i++) {
    const boost = boosts[i];
    if (boost.rerolls) {
      if (worksOn(null, boost, holder, holding, unit, foe)) offerReroll(hand, holder, holding, 0);
      continue;
    }
    if (joining === Joining.HeldBack) continue;
    if (isAsked && !isUsed) {
      if (!worksOn(null, boost, holder, holding, unit, foe)) continue;
      if (!holder.camp.agent.wants(Decision.RollSkill, holder.id, holding.skill.index)) return false;
    }
    if (!worksOn(hand, boost, holder, holding, unit, foe)) continue;
    addBoost(hand, boost);
    if (joining === Joining.Foreseen) continue;
    if (!isUsed) spendPlainly(holder, holding);
    isUsed = true;
    if (TRACED) narrateBoost(unit, holder, holding, boost, foe);
  }
  return isUsed;
}

/** The modes that are usable before the dice. A clause that rerolls is left with the hand, if there is one. */
export function modesBeforeDice(hand: Hand | null, at: Occasion, holding: Holding): i32 {
  let modes = usableModes(at, holding);
  for (let others = modes; others !== 0; others &= others - 1) {
    const mode = ctz(others);
    for (let rest = at.clauses[mode]; rest !== 0; rest &= rest - 1) {
      const effects = holding.skill.modes[mode].clauses[ctz(rest)].effects;
      if (effects.length === 0 || effects[0].kind !== EffectKind.Reroll) continue;
      at.clauses[mode] &= ~(rest & -rest);
      if (hand) offerReroll(hand, state.units[at.holder.id], holding, mode);
    }
    if (at.clauses[mode] === 0) modes &= ~(1 << mode);
  }
  return modes;
}

/** Any skill, step by step. A roll takes one Noble Phantasm. Returns whether it was used. */
export function addInFull(hand: Hand, holder: Unit, holding: Holding, foe: Unit | null, joining: Joining): bool {
  const isNoblePhantasm = holding.skill.kind === SkillKind.NoblePhantasm;
  const at = openFor(hand.check, inFull(hand.unit), holder, foe);
  const modes = modesBeforeDice(hand, at, holding);
  const isBarred = joining === Joining.Offered && isNoblePhantasm && (hand.flags & Flag.Played) !== 0;
  let mode = -1;
  state.gathering = hand;
  if (modes !== 0 && joining !== Joining.HeldBack && !isBarred)
    mode = joining === Joining.Played && popcnt(modes) === 1 ? ctz(modes) : chooseMode(at, modes);
  if (mode >= 0) use(at, mode);
  if (mode >= 0 && isNoblePhantasm) hand.flags |= Flag.Played;
  state.gathering = null;
  close();
  return mode >= 0;
}

/** Its first usable mode, with dice at their means. What its holder could decline to pay for counts only if it is played. */
export function foreseeInFull(hand: Hand, holder: Unit, holding: Holding, foe: Unit | null, isPlayed: bool): void {
  const skill = holding.skill;
  const used = holding.used;
  const at = openFor(hand.check, inFull(hand.unit), holder, foe);
  beginSupposing();
  if (isPlayed) holding.used = 0;
  const modes = modesBeforeDice(null, at, holding);
  holding.used = used;
  const mode = skill.modes[modes === 0 ? 0 : ctz(modes)];
  if (modes !== 0 && (isPlayed || !skill.isOptional || skill.hasUseWhen || mode.costs.length === 0)) {
    for (let rest = at.clauses[ctz(modes)]; rest !== 0; rest &= rest - 1) {
      const clause = mode.clauses[ctz(rest)];
      if (!reaches(at, clause.target, at.subject) || !isTrue(clause.only, at)) continue;
      for (let i = 0; i < clause.effects.length; i++) {
        const effect = clause.effects[i];
        if (changesHand(effect.kind)) addEffect(hand, effect, strengthOf(effect, at), skill);
      }
    }
    if (isPlayed) hand.rider = changetype<Offer>(at).worthOf(ctz(modes));
  }
  endSupposing();
  close();
}

/** Pays for the reroll that a hand was left with, and carries out what follows any use of its skill. */
export function useReroll(hand: Hand, holding: Holding): void {
  const at = openFor(hand.check, inFull(hand.unit), hand.reroller, null);
  at.holding = holding;
  at.clauses[hand.rerollMode] = 0;
  use(at, hand.rerollMode);
  close();
}
