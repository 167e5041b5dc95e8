import { holds, lowestBit } from "../../../bits.js";
import { Clause, Deed, Flag, Nothing, Period, Role, Scope, Skill } from "./layout.js";
import { camps, clauses, Field, field, held, skills, tell, units } from "./state.js";

/** Whether a held clause applies, and the using up of skills. */

export function keyOf(entry: number): number {
  return entry & 255;
}

export function rowOf(entry: number): number {
  return entry >> 8;
}

export function holderOf(key: number): number {
  return key >> 3;
}

export function hasUseLeft(key: number): boolean {
  const skill = held.skill[key];
  return skills[skill + Skill.Period] === Period.Unlimited || held.used[key] < skills[skill + Skill.Uses];
}

/** A Noble Phantasm, or a skill whose uses never come back. A roll takes one only if its policy plays it. */
export function isTrump(key: number): boolean {
  const skill = held.skill[key];
  return skills[skill + Skill.IsNoblePhantasm] !== 0 || skills[skill + Skill.Period] === Period.War;
}

export function isInTerritory(camp: number): boolean {
  return camps.territory[camp] === camps.area[camp];
}

function conditionsHold(row: number, holder: number, subject: number, foe: number): boolean {
  const tags = clauses[row + Clause.EnemyTags];
  const classes = clauses[row + Clause.EnemyClasses];
  const hp = 100 * units.hp[subject];
  return (
    (tags === 0 || (foe !== Nothing.None && (tags & units.tags[foe]) !== 0)) &&
    (classes === 0 ||
      (foe !== Nothing.None && units.role[foe] === Role.Servant && holds(classes, units.servantClass[foe]))) &&
    hp <= clauses[row + Clause.HpAtMost] * units.maxHp[subject] &&
    hp >= clauses[row + Clause.HpAtLeast] * units.maxHp[subject] &&
    clauses[row + Clause.Territory] !== (isInTerritory(units.camp[holder]) ? -1 : 1) &&
    clauses[row + Clause.Front] !== (holds(field[Field.Front], holder) ? -1 : 1)
  );
}

/** Whether a clause of someone in the subject's band works on it now, uses apart. The rear's skills work too. */
export function worksOn(entry: number, subject: number, foe: number): boolean {
  const row = rowOf(entry);
  const holder = holderOf(keyOf(entry));
  const scope = clauses[row + Clause.Scope];
  if (scope === Scope.Self ? holder !== subject : scope === Scope.Servant && camps.lead[units.camp[holder]] !== subject)
    return false;
  return (
    holds(field[Field.Present], holder) &&
    (!(clauses[row + Clause.Flags] & Flag.HasConditions) || conditionsHold(row, holder, subject, foe))
  );
}

/** Uses a skill, in sight of all who are engaged. */
export function fire(key: number): void {
  held.used[key]++;
  held.firings[key]++;
  held.seenBy[key] |= field[Field.Engaged];
  tell(skills[held.skill[key] + Skill.IsNoblePhantasm] ? Deed.NoblePhantasm : Deed.Skill, holderOf(key), key);
}

export function refreshUses(someUnits: number, period: Period): void {
  for (let rest = someUnits; rest !== 0; rest &= rest - 1) {
    const first = lowestBit(rest) << 3;
    for (let key = first + units.skillCount[lowestBit(rest)] - 1; key >= first; key--) {
      if (skills[held.skill[key] + Skill.Period] === period) held.used[key] = 0;
    }
  }
}

/** One of a unit's Noble Phantasms that has no use left, or none. */
export function spentNoblePhantasm(unit: number): number {
  for (let key = unit << 3; key < (unit << 3) + units.skillCount[unit]; key++) {
    if (skills[held.skill[key] + Skill.IsNoblePhantasm] && !hasUseLeft(key)) return key;
  }
  return Nothing.None;
}

export function restoreUse(key: number): void {
  held.used[key] = skills[held.skill[key] + Skill.Uses] - 1;
  tell(Deed.Restored, holderOf(key), key);
}
