import { learn, learnHouseRules } from "../../../effects/kernel/bearers";
import { Effect, Skill } from "../../../effects/kernel/skills";
import { SkillKind } from "../../../effects/kernel/terms";
import { tell } from "../../../engine/kernel/events";
import { addressOf, clear, Row } from "../../../engine/kernel/memory";
import { NONE } from "../../../engine/kernel/terms";
import { Camp, Unit } from "./camps";
import { Digest } from "./digests";
import { rules, Sheet, scenario } from "./scenario";
import { firstCamp, firstUnit, state } from "./state";
import { Event, Limit, Role, Stat } from "./terms";
import { noteHoldings, startUnder } from "./timed-states";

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
  unit.bearer = state.bearers[id];
  unit.bearer.forget();
  unit.bearer.id = id;
  unit.bearer.camp = camp.id;
  unit.bearer.servantClass = NONE;
  unit.bearer.tags = 0;
  unit.servantClass = NONE;
  unit.identity = NONE;
  unit.attackKind = NONE;
  camp.units |= unit.bit;
  for (let rest = camp.friends; rest !== 0; rest &= rest - 1) firstCamp(rest).friendlyUnits |= unit.bit;
  state.alive |= unit.bit;
  return unit;
}

function learnFromSheet(unit: Unit, digest: Digest, used: i32): void {
  const camp = unit.camp;
  const bit = 1 << camp.skillCount;
  const held = camp.skills[camp.skillCount++];
  held.digest = digest;
  held.holding = unit.bearer.holdings[unit.bearer.count];
  learn(unit.bearer, digest.skill);
  held.holding.used = u8(used);
  held.holder = unit;
  held.bit = bit;
  camp.scarce |= bit * i32(digest.isScarce);
  camp.limited |= bit * i32(digest.isLimited || scenario.disablesSkills);
  camp.varying |= bit * i32(digest.varies);
  camp.rerolling |= bit * i32(digest.rerolls);
  camp.noblePhantasms |= bit * i32(digest.skill.kind === SkillKind.NoblePhantasm);
  camp.weakening |= bit * i32(digest.weakens);
  camp.healing |= bit * i32(digest.heals);
  camp.shared |= bit * i32(digest.isShared);
  for (let rest = digest.moments; rest !== 0; rest &= rest - 1) camp.skillsAt[ctz(rest)] |= bit;
  state.skilled |= unit.bit;
  unit.skills |= bit;
  unit.traits |= digest.traits;
  unit.lingers += digest.lingers;
  unit.maxHp += digest.maxHp;
  for (let stat = 0; stat < Stat.Count; stat++) unit.stats[stat] = max(0, unit.stats[stat] + digest.stats[stat]);
}

/** Before any skill adds to it. */
function hpFor(unit: Unit, stats: Row<i32>): i32 {
  const formula = scenario.formulas.hp;
  if (!formula.isChanged) return stats[Stat.End] * rules.hpPerEnd;
  return formula.of(unit.bearer, null, stats[0], stats[1], stats[2], stats[3], stats[4]);
}

/** Once all of a camp has entered. */
export function takeHouseRules(camp: Camp): void {
  const book = scenario.skillbook;
  for (let rest = book.forServants.length + book.forLeaders.length > 0 ? camp.units : 0; rest !== 0; rest &= rest - 1) {
    const unit = firstUnit(rest);
    learnHouseRules(unit.bearer, unit.role === Role.Servant, unit === camp.lead);
    state.skilled |= unit.bit;
    state.affected |= unit.bit;
    noteHoldings(unit);
  }
}

export function enter(camp: Camp, sheet: Sheet): void {
  const isFirst = camp.units === 0;
  const unit = addUnit(camp, sheet.role);
  unit.servantClass = sheet.servantClass;
  unit.identity = sheet.identity;
  unit.attackKind = sheet.attackKind;
  unit.items = sheet.items;
  unit.bearer.servantClass = sheet.servantClass;
  unit.bearer.tags = sheet.tags;
  state.fixedHp |= i32(sheet.maxHp > 0) << unit.id;
  state.startInRear |= i32(sheet.inRear) << unit.id;
  state.inSpiritForm |= i32(sheet.inSpiritForm) << unit.id;
  for (let stat = 0; stat < Stat.Count; stat++) {
    unit.stats[stat] = sheet.stats[stat];
    // Only what is EX on the sheet gives a reroll.
    unit.exStats += i32(sheet.stats[stat] === rules.ranksEX);
  }
  for (let slot = 0; slot < sheet.skillCount; slot++) learnFromSheet(unit, sheet.skills[slot], sheet.used[slot]);
  unit.maxHp = sheet.maxHp || max(max(1, sheet.hp), hpFor(unit, unit.stats) + unit.maxHp);
  unit.hp = sheet.hp || unit.maxHp;
  if (sheet.role === Role.Master) {
    camp.master = unit.bit;
    state.masters |= unit.bit;
  } else state.servants |= unit.bit;
  if (isFirst || camp.lead.role === Role.Master) camp.lead = unit;
  noteHoldings(unit);
  const states = sheet.states;
  if (states) for (let i = 0; i < states.length; i++) startUnder(unit, states[i]);
}

function summonedBy(holder: Unit, skill: Skill): Unit | null {
  for (let rest = holder.summons; rest !== 0; rest &= rest - 1)
    if (firstUnit(rest).summonedBy === skill.index) return firstUnit(rest);
  return null;
}

/** A skill keeps one unit on the field at a time. A mount that has fallen is gone for good. */
export function maySummon(holder: Unit, skill: Skill): bool {
  const unit = summonedBy(holder, skill);
  if (!holder.isIn(state.present)) return false;
  if (unit === null) return state.unitCount < Limit.Units;
  return !unit.isIn(state.present) && (unit.role === Role.Summon || unit.hp > 0);
}

/** It appears in front, and can act at once. A mount keeps its wounds. */
function summon(holder: Unit, skill: Skill, isMount: bool): void {
  const draft = state.summoning;
  const before = summonedBy(holder, skill);
  const unit = before ? before : addUnit(holder.camp, isMount ? Role.Mount : Role.Summon);
  holder.summons |= unit.bit;
  unit.summoner = holder;
  unit.summonedBy = skill.index;
  for (let stat = 0; stat < Stat.Count; stat++) unit.stats[stat] = max(1, min<i32>(Limit.Stat, draft[stat]));
  unit.maxHp = draft[Stat.Count] || max(1, hpFor(unit, unit.stats));
  unit.addedHp = 0;
  unit.hp = before === null || !isMount ? unit.maxHp : unit.hp;
  state.alive |= unit.bit;
  state.present |= unit.bit;
  state.front |= unit.bit;
  tell(isMount ? Event.Mount : Event.Summon, holder.id, unit.id);
}

/** A summon is one effect for each stat and perhaps one for its HP. Their numbers say if it is a mount, and which is the last. */
export function draftSummon(holder: Unit, skill: Skill, effect: Effect, amount: i32): void {
  state.summoning[Stat.Count] = 0;
  state.summoning[effect.argument] = amount;
  if (effect.numbers[1] !== 0 && maySummon(holder, skill)) summon(holder, skill, effect.numbers[0] !== 0);
}
