import { holds } from "../../../engine/kernel/bits";
import { narrate, tell } from "../../../engine/kernel/events";
import { HeldSkill, Unit } from "./camps";
import { Clause, Conditions } from "./effects";
import { firstCamp, state } from "./state";
import { Event, Moment, Period, Role, Scope } from "./terms";

/** Whether a held clause applies, and the using up of skills. */

function conditionsHold(when: Conditions, holder: Unit, subject: Unit, foe: Unit | null): bool {
  return (
    (when.enemyTags === 0 || (foe !== null && (when.enemyTags & foe.tags) !== 0)) &&
    (when.enemyClasses === 0 ||
      (foe !== null && foe.role === Role.Servant && holds(when.enemyClasses, foe.servantClass))) &&
    100 * subject.hp <= when.hpAtMost * subject.maxHp &&
    100 * subject.hp >= when.hpAtLeast * subject.maxHp &&
    when.territory !== (holder.camp.isInTerritory ? -1 : 1) &&
    when.front !== (holder.isIn(state.front) ? -1 : 1)
  );
}

/** Whether a clause of someone in the subject's band works on it now, uses apart. The rear's skills work too. @inline */
export function worksOn(clause: Clause, holder: Unit, subject: Unit, foe: Unit | null): bool {
  const scope = clause.scope;
  const reach = select(holder.bit, select(holder.camp.lead.bit, -1, scope === Scope.Servant), scope === Scope.Self);
  if ((reach & subject.bit) === 0 || !holder.isIn(state.present)) return false;
  const conditions = clause.conditions;
  return conditions === null || conditionsHold(conditions, holder, subject, foe);
}

/** Which clauses of a scarce skill make it worth playing. */
export const enum Wanted {
  Any,
  Weakening,
  NotWeakening,
}

function withClauseFor(skills: i32, unit: Unit, check: Moment, foe: Unit | null, wanted: Wanted): i32 {
  let found = 0;
  for (let rest = skills; rest !== 0; rest &= rest - 1) {
    const held = unit.camp.firstSkill(rest);
    const clauses = held.skill.clauses[check];
    for (let i = 0; i < clauses.length; i++) {
      const clause = clauses[i];
      if (clause.rerolls || wanted === (clause.weakens ? Wanted.NotWeakening : Wanted.Weakening)) continue;
      if (worksOn(clause, held.holder, unit, foe)) found |= held.bit;
    }
  }
  return found;
}

/** The scarce skills of its camp that it could play on a check. @inline */
export function playable(unit: Unit, check: Moment, foe: Unit | null, wanted: Wanted = Wanted.Any): i32 {
  if (!holds(state.moments, check)) return 0;
  const camp = unit.camp;
  const skills = camp.skillsAt[check] & camp.usable & (wanted === Wanted.Weakening ? camp.weakening : -1) & camp.scarce;
  return skills === 0 ? 0 : withClauseFor(skills, unit, check, foe, wanted);
}

/** @inline */
export function hasUseLeft(held: HeldSkill): bool {
  return (held.holder.camp.usable & held.bit) !== 0;
}

/** Uses a skill, in sight of all who are engaged. */
export function fire(held: HeldSkill): void {
  const camp = held.holder.camp;
  const skill = held.skill;
  held.firings++;
  if (++held.used >= skill.uses) camp.usable &= ~held.bit;
  for (let rest = state.engaged; rest !== 0; rest &= rest - 1) camp.seenBy[ctz(rest)] |= held.bit;
  if (skill.isNoblePhantasm) tell(Event.NoblePhantasm, held.holder.id, skill.index);
  else narrate(Event.Skill, held.holder.id, skill.index);
}

/** @inline */
export function refreshUses(camps: i32, period: Period): void {
  for (let others = camps & state.refreshing; others !== 0; others &= others - 1) {
    const camp = firstCamp(others);
    const skills = camp.skillsPer[period];
    for (let rest = skills; rest !== 0; rest &= rest - 1) camp.firstSkill(rest).used = 0;
    camp.usable |= skills;
  }
}

/** Its Noble Phantasms that have no use left. @inline */
export function spentNoblePhantasms(unit: Unit): i32 {
  return unit.skills & unit.camp.noblePhantasms & ~unit.camp.usable;
}

export function restoreUse(held: HeldSkill): void {
  held.used = held.skill.uses - 1;
  held.holder.camp.usable |= held.bit;
  narrate(Event.Restored, held.holder.id, held.skill.index);
}
