import { lowestBit } from "../../../bits.js";
import { Clause, Deed, Flag, Nothing, Role, Sheet, Skill, Stat } from "./layout.js";
import { holderOf } from "./skills.js";
import { camps, clauses, entries, Field, field, held, rule, skills, statSlot, tell, units } from "./state.js";

/** Bringing units into being. A camp's characters must be enrolled one after another, and before any summon. */

function addUnit(camp: number, role: Role, identity: number): number {
  const unit = field[Field.UnitCount]++;
  units.camp[unit] = camp;
  units.role[unit] = role;
  units.identity[unit] = identity;
  units.servantClass[unit] = Nothing.None;
  units.attack[unit] = Nothing.None;
  camps.units[camp] |= 1 << unit;
  field[Field.Alive] |= 1 << unit;
  return unit;
}

/** Returns the HP that the skill adds. */
function learn(unit: number, skill: number, used: number): number {
  const camp = units.camp[unit];
  const key = (unit << 3) + units.skillCount[unit]++;
  held.skill[key] = skill;
  held.used[key] = used;
  units.gifts[unit] |= skills[skill + Skill.Gifts];
  units.lingers[unit] += skills[skill + Skill.Lingers];
  for (let stat = 0; stat < Stat.Count; stat++) {
    units.stats[statSlot(unit, stat)] = Math.max(
      0,
      units.stats[statSlot(unit, stat)] + skills[skill + Skill.Stats + stat],
    );
  }
  for (let row = skills[skill + Skill.FirstClause]; row < skills[skill + Skill.ClausesEnd]; row += Clause.Width) {
    entries[field[Field.EntryCount]++] = (row << 8) | key;
    camps.moments[camp] |= clauses[row + Clause.On];
  }
  return skills[skill + Skill.MaxHp];
}

export function enrol(camp: number, sheet: Int32Array): number {
  if (camps.units[camp] === 0) camps.firstEntry[camp] = field[Field.EntryCount];
  const unit = addUnit(camp, sheet[Sheet.Role], sheet[Sheet.Identity]);
  units.servantClass[unit] = sheet[Sheet.Class];
  units.tags[unit] = sheet[Sheet.Tags];
  units.attack[unit] = sheet[Sheet.Attack];
  field[Field.StartInRear] |= sheet[Sheet.InRear] << unit;
  field[Field.Spirit] |= sheet[Sheet.InSpirit] << unit;
  for (let stat = 0; stat < Stat.Count; stat++) {
    units.stats[statSlot(unit, stat)] = sheet[Sheet.Stats + stat];
    // Only what is EX on the sheet gives a reroll.
    units.exStats[unit] += +(sheet[Sheet.Stats + stat] === rule["ranks.EX"]);
  }
  let extraHp = 0;
  for (let slot = 0; slot < sheet[Sheet.SkillCount]; slot++)
    extraHp += learn(unit, sheet[Sheet.Skills + slot], sheet[Sheet.Used + slot]);
  camps.entriesEnd[camp] = field[Field.EntryCount];
  units.maxHp[unit] =
    sheet[Sheet.MaxHp] ||
    Math.max(1, sheet[Sheet.Hp], units.stats[statSlot(unit, Stat.End)] * rule["hp.perEnd"] + extraHp);
  units.hp[unit] = sheet[Sheet.Hp] || units.maxHp[unit];
  if (sheet[Sheet.Role] === Role.Master) camps.master[camp] = unit;
  if (camps.lead[camp] === Nothing.None || units.role[camps.lead[camp]] === Role.Master) camps.lead[camp] = unit;
  return unit;
}

/** The unit that a skill has summoned before, or none. */
function summonedBy(key: number): number {
  for (let rest = camps.units[units.camp[holderOf(key)]]; rest !== 0; rest &= rest - 1) {
    if (units.role[lowestBit(rest)] >= Role.Mount && units.identity[lowestBit(rest)] === key) return lowestBit(rest);
  }
  return Nothing.None;
}

const MOST_UNITS = 31;

/** A skill keeps one unit on the field at a time. A mount that has fallen is gone for good. */
export function maySummon(key: number): boolean {
  const unit = summonedBy(key);
  if (unit === Nothing.None) return field[Field.UnitCount] < MOST_UNITS;
  return !(field[Field.Present] & (1 << unit)) && (units.role[unit] === Role.Summon || units.hp[unit] > 0);
}

/** It appears in front, and can act at once. A mount keeps its wounds. */
export function summon(key: number, row: number): void {
  const role = clauses[row + Clause.Flags] & Flag.IsMount ? Role.Mount : Role.Summon;
  const before = summonedBy(key);
  const unit = before === Nothing.None ? addUnit(units.camp[holderOf(key)], role, key) : before;
  for (let stat = 0; stat < Stat.Count; stat++) units.stats[statSlot(unit, stat)] = clauses[row + Clause.Stats + stat];
  units.maxHp[unit] = clauses[row + Clause.Hp];
  if (before === Nothing.None || role === Role.Summon) units.hp[unit] = units.maxHp[unit];
  field[Field.Alive] |= 1 << unit;
  field[Field.Present] |= 1 << unit;
  field[Field.Front] |= 1 << unit;
  tell(role === Role.Mount ? Deed.Mount : Deed.Summon, holderOf(key), unit);
}
