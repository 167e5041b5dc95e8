import { learn } from "../../../effects/kernel/bearers";
import { only } from "../../../engine/kernel/bits";
import { buildDice } from "../../../engine/kernel/dice";
import { addressOf, clear, copy, List, Row } from "../../../engine/kernel/memory";
import { NONE } from "../../../engine/kernel/terms";
import { ClassDealer } from "../../common/kernel/deck";
import { setFour } from "./power";
import { Generator, Handicap, Member, Sheet, scenario } from "./scenario";
import { Fighter, state } from "./state";
import { Item, Limit, Parameter } from "./terms";

/** Filling a fighter's place with a named, a drawn or a generated character. */

const enum Start {
  ClassMask = 31,
  LevelShift = 5,
}

const LIST_HEADER = 8;
/** A roll that stands for a fraction has this many results. */
const FINE = 1 << 30;

function forgetSkills(fighter: Fighter): void {
  fighter.bearer.forget();
  clear(
    addressOf(fighter) + offsetof<Fighter>("skillCount"),
    fighter.skills.address - addressOf(fighter) - offsetof<Fighter>("skillCount"),
  );
  for (let slot = 0; slot < Limit.SkillsHeld; slot += 4) setFour(fighter.skills, 4 * slot, i32x4.splat(NONE));
}

/** Gives it a skill, unless it has it already. Returns whether it was new. */
function learnSkill(fighter: Fighter, index: i32): bool {
  const slot = fighter.skillCount;
  for (let held = 0; held < slot; held++) if (fighter.skills[held] === index) return false;
  const summary = scenario.summaries[index];
  fighter.skillCount++;
  fighter.skills[slot] = index;
  fighter.summaries[slot] = summary;
  learn(fighter.bearer, summary.skill);
  if (summary.isPlain) fighter.slots[ctz(summary.phases)] |= 1 << slot;
  else for (let rest = summary.phases; rest !== 0; rest &= rest - 1) fighter.slots[ctz(rest)] |= 1 << slot;
  fighter.phases |= summary.phases;
  fighter.reads |= summary.reads | summary.picked;
  fighter.binding |= only(slot, (summary.forbid | summary.claim) !== 0);
  return true;
}

function copySheet(fighter: Fighter, sheet: Sheet): void {
  copy(fighter.parameters.address, sheet.parameters.address, 4 * Parameter.Row);
  fighter.level = sheet.level;
  fighter.servantClass = sheet.servantClass;
  fighter.identity = sheet.identity;
  fighter.mana = sheet.mana;
  fighter.manaCap = sheet.manaCap;
  fighter.bearer.tags = sheet.tags;
  fighter.bearer.servantClass = sheet.servantClass;
  forgetSkills(fighter);

  for (let slot = 0; slot < sheet.skills.length; slot++) {
    learnSkill(fighter, sheet.skills[slot]);
    fighter.holdingIn(slot).used = u8(sheet.timesUsed[slot]);
  }
}

/** One roll gives three parameters. @inline */
function rollThree(results: List<i16>): v128 {
  return v128.load64_zero(addressOf(results) + 8 * buildDice.below(results.length >> 2), LIST_HEADER);
}

/** Every way to spend the budget is equally likely. */
function spendBudget(generator: Generator, values: Row<i16>): void {
  let left = generator.budget;
  for (let parameter = 0; parameter < Parameter.Count; parameter++) {
    const span = generator.spans[parameter];
    const waysAfter = generator.ways[Parameter.Count - 1 - parameter];
    const most = min(left, span.count - 1);
    let position = ((f64(buildDice.below(FINE)) + 0.5) / FINE) * generator.ways[Parameter.Count - parameter][left];
    let steps = 0;
    // It runs to the end, since stopping at a random point costs more.
    for (let tried = 0; tried < most; tried++) {
      position -= waysAfter[left - tried];
      steps += i32(position >= 0);
    }
    values[parameter] = i16(span.min + span.step * steps);
    left -= steps;
  }
}

const drawn = changetype<Row<i16>>(memory.data(16, 16));

function rollOneByOne(generator: Generator): v128 {
  if (generator.ways.length > 0) spendBudget(generator, drawn);
  else {
    for (let parameter = 0; parameter < Parameter.Count; parameter++) {
      const span = generator.spans[parameter];
      drawn[parameter] = i16(span.min + span.step * buildDice.below(span.count));
    }
  }
  return v128.load(drawn.address);
}

/** Six parameters before the class bonus, in 16 bits each. @inline */
function rollParameters(generator: Generator): v128 {
  if (generator.firstThree.length === 0) return rollOneByOne(generator);
  const first = rollThree(generator.firstThree);
  return v128.or(first, i16x8.shuffle(i16x8.splat(0), rollThree(generator.lastThree), 5, 6, 7, 8, 9, 10, 11, 12));
}

function teach(fighter: Fighter, generator: Generator): void {
  forgetSkills(fighter);
  const innate = generator.classSkills[fighter.servantClass];
  for (let i = 0; i < innate.length; i++) learnSkill(fighter, innate[i]);
  for (let i = 0; i < generator.pools.length; i++) {
    const from = generator.pools[i].from;
    // Floyd's sampling: one roll for each skill, and every set of them equally likely.
    for (let top = from.length - generator.pools[i].count; top < from.length; top++)
      if (!learnSkill(fighter, from[buildDice.below(top + 1)])) learnSkill(fighter, from[top]);
  }
}

function dealStart(dealer: ClassDealer, levels: i32): i32 {
  return dealer.deal() * levels + buildDice.below(levels);
}

/** @inline */
function generate(fighter: Fighter, generator: Generator): void {
  const dealer = generator.classDealer;
  const starts = generator.starts;
  const start = starts[dealer ? dealStart(dealer, generator.levels) : buildDice.below(starts.length)];
  const rolled = rollParameters(generator);
  const bonus = v128.load(scenario.classes[start & Start.ClassMask].bonus.address);
  const values = i16x8.max_s(i16x8.add(rolled, bonus), i16x8.splat(0));
  setFour(fighter.parameters, 0, i32x4.extend_low_i16x8_s(values));
  setFour(fighter.parameters, 16, i32x4.extend_high_i16x8_s(values));
  fighter.servantClass = start & Start.ClassMask;
  fighter.bearer.servantClass = start & Start.ClassMask;
  fighter.level = start >> Start.LevelShift;
  const mana = generator.baseMana + (start >> Start.LevelShift);
  fighter.mana = mana;
  fighter.manaCap = mana;
  if (generator.hasSkills) teach(fighter, generator);
}

function applyHandicap(fighter: Fighter, handicap: Handicap): void {
  for (let parameter = 0; parameter < Parameter.Count; parameter++)
    fighter.parameters[parameter] = max(0, fighter.parameters[parameter] + handicap.parameters[parameter]);
  const levels = max(1 - fighter.level, handicap.level);
  fighter.level += levels;
  fighter.mana += levels;
  fighter.manaCap += levels;
  for (let i = 0; i < handicap.skills.length; i++) learnSkill(fighter, handicap.skills[i]);
}

/** Returns the sheet that it took, unless it was generated. @inline */
export function recruit(member: Member): Sheet | null {
  const fighter = state.fighters[member.fighter];
  const generator = member.generator;
  let sheet: Sheet | null = null;
  if (generator) generate(fighter, generator);
  else {
    const dealer = member.dealer;
    sheet = member.sheets[dealer ? dealer.deal() : 0];
    copySheet(fighter, sheet);
  }
  const handicap = member.handicap;
  if (handicap && generator && !generator.hasSkills) forgetSkills(fighter);
  if (handicap) applyHandicap(fighter, handicap);
  return sheet;
}

/** Call this before the vacancies of a trial are filled. */
export function gatherIn(): void {
  const vacancies = scenario.vacancies;
  for (let i = 0; i < vacancies.length; i++) {
    const dealer = vacancies[i].dealer;
    const generator = vacancies[i].generator;
    const classDealer = generator ? generator.classDealer : null;
    if (dealer) dealer.gatherIn();
    if (classDealer) classDealer.gatherIn();
  }
}

/** Lays out the camps and their members, as far as they are the same in every trial. */
export function setUpCamps(): void {
  for (let id = 0; id < scenario.entrants.length; id++) {
    const entrant = scenario.entrants[id];
    const camp = state.camps[id];
    camp.id = id;
    camp.bit = 1 << id;
    camp.seals = entrant.seals;
    camp.betrays = entrant.betrays;
    camp.workshop = entrant.workshop;
    for (let item = 0; item < Item.Count; item++) camp.items[item] = entrant.items[item];
  }
  for (let id = 0; id < scenario.members.length; id++) {
    const member = scenario.members[id];
    const fighter = state.fighters[id];
    const camp = state.camps[member.camp];
    fighter.id = id;
    fighter.camp = camp;
    fighter.bearer = state.bearers[id];
    fighter.bearer.id = id;
    // In a lone battle each seat has one agent.
    fighter.bearer.camp = scenario.isWar ? camp.id : scenario.entrants[camp.id].side;
    fighter.fights = member.fights;
    fighter.identity = NONE;
    forgetSkills(fighter);
    if (!member.generator && !member.dealer) recruit(member);
    if (camp.size++ === 0) camp.first = fighter;
    camp.servants += i32(fighter.isServant);
  }
}
