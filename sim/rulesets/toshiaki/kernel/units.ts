import { tell } from "../../../engine/kernel/events";
import { addressOf, clear } from "../../../engine/kernel/memory";
import { NONE } from "../../../engine/kernel/terms";
import { Camp, HeldSkill, Unit } from "./camps";
import { Skill, Summon } from "./effects";
import { rules, Sheet } from "./scenario";
import { firstCamp, state } from "./state";
import { Event, Limit, Period, Role, Stat } from "./terms";
import { beginState } from "./timed-states";

/** Bringing units into being: characters from their sheets, and summons. */

function addUnit(camp: Camp, role: Role): Unit {
  const id = state.unitCount++;
  const unit = state.units[id];
  clear(addressOf(unit), offsetof<Unit>());
  unit.id = id;
  unit.bit = 1 << id;
  unit.role = role;
  unit.camp = camp;
  unit.campId = camp.id;
  unit.servantClass = NONE;
  unit.identity = NONE;
  unit.attackKind = NONE;
  camp.units |= unit.bit;
  for (let rest = camp.friends; rest !== 0; rest &= rest - 1) firstCamp(rest).friendlyUnits |= unit.bit;
  state.alive |= unit.bit;
  return unit;
}

function learn(unit: Unit, skill: Skill, used: i32): void {
  const camp = unit.camp;
  const bit = 1 << camp.skillCount;
  const held = camp.skills[camp.skillCount++];
  held.skill = skill;
  held.holder = unit;
  held.bit = bit;
  held.used = used;
  held.firings = 0;
  held.summoned = null;
  camp.usable |= bit * i32(used < skill.uses);
  camp.scarce |= bit * i32(skill.isScarce);
  camp.noblePhantasms |= bit * i32(skill.isNoblePhantasm);
  camp.weakening |= bit * i32(skill.weakens);
  camp.healing |= bit * i32(skill.heals);
  camp.shared |= bit * i32(skill.isShared);
  if (skill.period !== Period.Never) {
    camp.skillsPer[skill.period] |= bit;
    state.refreshing |= camp.bit;
  }
  for (let rest = skill.moments; rest !== 0; rest &= rest - 1) camp.skillsAt[ctz(rest)] |= bit;
  state.moments |= skill.moments;
  unit.skills |= bit;
  unit.traits |= skill.traits;
  unit.lingers += skill.lingers;
  unit.maxHp += skill.maxHp;
  for (let stat = 0; stat < Stat.Count; stat++) unit.stats[stat] = max(0, unit.stats[stat] + skill.stats[stat]);
}

export function enter(camp: Camp, sheet: Sheet): void {
  const isFirst = camp.units === 0;
  const unit = addUnit(camp, sheet.role);
  unit.servantClass = sheet.servantClass;
  unit.identity = sheet.identity;
  unit.attackKind = sheet.attackKind;
  unit.tags = sheet.tags;
  state.startInRear |= i32(sheet.inRear) << unit.id;
  state.inSpiritForm |= i32(sheet.inSpiritForm) << unit.id;
  for (let stat = 0; stat < Stat.Count; stat++) {
    unit.stats[stat] = sheet.stats[stat];
    // Only what is EX on the sheet gives a reroll.
    unit.exStats += i32(sheet.stats[stat] === rules.ranksEX);
  }
  for (let slot = 0; slot < sheet.skillCount; slot++) learn(unit, sheet.skills[slot], sheet.used[slot]);
  unit.maxHp = sheet.maxHp || max(max(1, sheet.hp), unit.stats[Stat.End] * rules.hpPerEnd + unit.maxHp);
  unit.hp = sheet.hp || unit.maxHp;
  if (sheet.role === Role.Master) {
    camp.master = unit.bit;
    state.masters |= unit.bit;
  } else state.servants |= unit.bit;
  if (isFirst || camp.lead.role === Role.Master) camp.lead = unit;
  const states = sheet.states;
  if (states) for (let i = 0; i < states.length; i++) beginState(unit, states[i], null);
}

/** A skill keeps one unit on the field at a time. A mount that has fallen is gone for good. */
export function maySummon(held: HeldSkill): bool {
  const unit = held.summoned;
  if (unit === null) return state.unitCount < Limit.Units;
  return !unit.isIn(state.present) && (unit.role === Role.Summon || unit.hp > 0);
}

/** It appears in front, and can act at once. A mount keeps its wounds. */
export function summon(held: HeldSkill, summoned: Summon): void {
  const before = held.summoned;
  const unit = before ? before : addUnit(held.holder.camp, summoned.isMount ? Role.Mount : Role.Summon);
  held.summoned = unit;
  held.holder.summons |= unit.bit;
  unit.summonedBy = held;
  for (let stat = 0; stat < Stat.Count; stat++) unit.stats[stat] = summoned.stats[stat];
  unit.maxHp = summoned.hp;
  if (before === null || !summoned.isMount) unit.hp = unit.maxHp;
  state.alive |= unit.bit;
  state.present |= unit.bit;
  state.front |= unit.bit;
  tell(summoned.isMount ? Event.Mount : Event.Summon, held.holder.id, unit.id);
}
