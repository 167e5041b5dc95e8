import { countFiring, endSpan, Holding } from "../../../effects/kernel/bearers";
import { standing } from "../../../effects/kernel/clauses";
import { Occasion } from "../../../effects/kernel/expressions";
import { Skill } from "../../../effects/kernel/skills";
import { SkillEvent, SkillKind, Span } from "../../../effects/kernel/terms";
import { chooseMode, usableModes, use } from "../../../effects/kernel/triggers";
import { holds } from "../../../engine/kernel/bits";
import { count, narrate } from "../../../engine/kernel/events";
import { HeldSkill, Unit } from "./camps";
import { Digest } from "./digests";
import { scenario } from "./scenario";
import { firstUnit, state } from "./state";
import { EffectKind, Event, Stat } from "./terms";

/** What a unit's holdings make of it, and the using up of skills. */

/** @inline */
export function digestOf(skill: Skill): Digest {
  return scenario.digests[skill.index];
}

/** Whether a standing effect that is a switch is on for it. @inline */
export function has(unit: Unit, trait: i32): bool {
  return scenario.traitsVary ? standing(unit.bearer, trait) > 0 : holds(unit.traits, trait);
}

/** @inline */
export function statOf(unit: Unit, stat: Stat): i32 {
  return max(0, unit.stats[stat] + standing(unit.bearer, EffectKind.Stats, stat));
}

/** All who are engaged see a skill that is used. */
export function show(held: HeldSkill): void {
  const camp = held.holder.camp;
  for (let rest = state.engaged; rest !== 0; rest &= rest - 1) camp.seenBy[ctz(rest)] |= held.bit;
  if (held.digest.skill.kind === SkillKind.NoblePhantasm) count(Event.NoblePhantasm);
}

/** Counts the use of a skill that has no cost or cooldown. */
export function spendPlainly(holder: Unit, holding: Holding): void {
  holding.used += u8(holding.skill.uses.count > 0);
  countFiring(holding.skill);
  narrate(SkillEvent.Used, holder.id, holding.skill.index);
}

/** Offers one holding of `at.holder`'s. Returns whether it was used. */
export function offerHolding(at: Occasion, holding: Holding): bool {
  const modes = usableModes(at, holding);
  const mode = modes === 0 ? -1 : chooseMode(at, modes);
  if (mode >= 0) use(at, mode);
  return mode >= 0;
}

/** A holding from its sheet is then seen. */
export function showHolding(holder: Unit, place: i32): void {
  if (place < popcnt(holder.skills)) show(holder.camp.skills[ctz(holder.skills) + place]);
}

/** Uses come back and cooldowns pass. States that are counted in rounds have clocks of their own. @inline */
export function endSpanFor(span: Span, units: i32): void {
  for (let rest = units & state.skilled; rest !== 0; rest &= rest - 1)
    endSpan(firstUnit(rest).bearer, span, span === Span.Round ? 0 : -1);
}

/** Its Noble Phantasms that have no use left. @inline */
export function spentNoblePhantasms(unit: Unit): i32 {
  let spent = 0;
  for (let rest = unit.skills & unit.camp.noblePhantasms; rest !== 0; rest &= rest - 1) {
    const holding = unit.camp.firstSkill(rest).holding;
    spent |= i32(i32(holding.used) >= holding.skill.uses.count) << ctz(rest);
  }
  return spent;
}

export function restoreUse(held: HeldSkill): void {
  const skill = held.digest.skill;
  held.holding.used = u8(skill.uses.count - 1);
  narrate(Event.Restored, held.holder.id, skill.index);
}
