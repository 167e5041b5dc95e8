import { anyOf, type Dice } from "../../../random/dice.js";
import { Nothing, Role, Sheet, Skill, Stat } from "./layout.js";
import { rule, skills } from "./state.js";

/** Hero points, for checking sheets and for making legal ones. */

function statCost(value: number): number {
  if (value >= rule["ranks.EX"]) return rule["build.cost.EX"] + value - rule["ranks.EX"];
  if (value >= rule["ranks.A++"]) return rule["build.cost.A++"];
  return value >= rule["ranks.A+"] ? rule["build.cost.A+"] : value;
}

export function skillTotal(sheet: Int32Array, column: Skill): number {
  let total = 0;
  for (let slot = 0; slot < sheet[Sheet.SkillCount]; slot++) total += skills[sheet[Sheet.Skills + slot] + column];
  return total;
}

export function pointsSpent(sheet: Int32Array): number {
  let points = skillTotal(sheet, Skill.Cost);
  for (let stat = 0; stat < Stat.Count; stat++) points += statCost(sheet[Sheet.Stats + stat]);
  return points;
}

export function pointsAllowed(sheet: Int32Array, sealsGivenUp: number): number {
  const fromSkills = Math.min(rule["build.fromSkills"], skillTotal(sheet, Skill.HeroPoints));
  const fromSeals = sealsGivenUp * rule["build.perSeal"];
  if (sheet[Sheet.Role] === Role.Master)
    return Math.min(rule["build.masterMost"], rule["build.master"] + fromSeals + fromSkills);
  return Math.min(rule["build.servantMost"], rule["build.servant"] + fromSeals) + fromSkills;
}

export function highestStat(role: Role): number {
  return role === Role.Master ? rule["ranks.A+"] : rule["ranks.EX"];
}

/** A blank character with every stat at E. */
export function beginSheet(sheet: Int32Array, role: Role, servantClass: number): void {
  for (let column = 0; column < Sheet.Skills; column++) sheet[column] = 0;
  sheet[Sheet.Role] = role;
  sheet[Sheet.Class] = servantClass;
  sheet[Sheet.Identity] = Nothing.None;
  sheet[Sheet.Attack] = Nothing.None;
  sheet[Sheet.InRear] = +(role === Role.Master);
  for (let stat = 0; stat < Stat.Count; stat++) sheet[Sheet.Stats + stat] = rule["ranks.E"];
}

export function addSkill(sheet: Int32Array, skill: number): void {
  sheet[Sheet.Skills + sheet[Sheet.SkillCount]++] = skill;
}

const offered = new Int32Array(512);

/** Adds skills at random from a pool, while any that it lacks leaves it the points for a D in every stat. */
export function buySkills(dice: Dice, sheet: Int32Array, pool: Int32Array, count: number, sealsGivenUp: number): void {
  for (let bought = 0; bought < count; bought++) {
    const spare = Math.max(
      0,
      pointsAllowed(sheet, sealsGivenUp) - skillTotal(sheet, Skill.Cost) - Stat.Count * rule["ranks.D"],
    );
    let choices = 0;
    for (let i = 0; i < pool.length; i++) {
      let isOffered = skills[pool[i] + Skill.Cost] <= spare;
      for (let slot = 0; slot < sheet[Sheet.SkillCount]; slot++) isOffered &&= sheet[Sheet.Skills + slot] !== pool[i];
      if (isOffered) offered[choices++] = pool[i];
    }
    if (choices > 0) addSkill(sheet, offered[dice.below(choices)]);
  }
}

/** Raises a random stat by one, until no rise can be paid for. */
export function buyStats(dice: Dice, sheet: Int32Array, sealsGivenUp: number): void {
  let spare = pointsAllowed(sheet, sealsGivenUp) - pointsSpent(sheet);
  for (let open = (1 << Stat.Count) - 1; open !== 0; ) {
    const stat = anyOf(dice, open);
    const value = sheet[Sheet.Stats + stat];
    const price = statCost(value + 1) - statCost(value);
    if (price > spare || value >= highestStat(sheet[Sheet.Role])) open &= ~(1 << stat);
    else {
      spare -= price;
      sheet[Sheet.Stats + stat]++;
    }
  }
}
