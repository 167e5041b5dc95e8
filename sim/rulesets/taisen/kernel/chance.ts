import { Bearer } from "../../../effects/kernel/bearers";
import { Row } from "../../../engine/kernel/memory";
import { chanceFromLeads, levelChance, modifierChance, powerChance, tableChance } from "./power";
import { rules } from "./rules";
import { scenario } from "./scenario";
import { fight } from "./state";
import { Parameter } from "./terms";

/** The whole chance, as printed or by a house rule's formulas. */

/** A meeting of two sides as the player's side sees it, and the parts of its chance once it is rated. */
@unmanaged
export class Contest {
  main: Bearer;
  enemy: Bearer;
  power: Row<i32>;
  leads: Row<i32>;
  level: i32;
  enemyLevel: i32;
  modifier: i32;
  fromPower: i32;
  fromLevels: i32;

  /** `shift` is a supposed extra lead in every parameter. */
  chanceOn(a: i32, b: i32, c: i32, shift: i32): i32 {
    const formulas = scenario.formulas;
    const leads = this.leads;
    const table = tableChance(leads[a] + shift, leads[b] + shift, leads[c] + shift);
    this.fromPower = this.powerChance(a, b, c, shift);
    this.fromLevels = formulas.levelChance.isChanged
      ? formulas.levelChance.of(this.main, this.enemy, this.level, this.enemyLevel)
      : levelChance(this.level - this.enemyLevel);
    return formulas.totalChance.isChanged
      ? formulas.totalChance.of(this.main, this.enemy, table, this.fromPower, this.fromLevels, this.modifier)
      : table + this.fromPower + this.fromLevels + this.modifier;
  }

  private powerChance(a: i32, b: i32, c: i32, shift: i32): i32 {
    const formula = scenario.formulas.powerChance;
    const leads = this.leads;
    if (!formula.isChanged) return powerChance(leads, leads[a] + leads[b] + leads[c] + 3 * shift, shift);
    let lead = 0;
    let power = 0;
    for (let rest = rules.totalsAllSix ? Parameter.All : (1 << a) | (1 << b) | (1 << c); rest !== 0; rest &= rest - 1) {
      lead += leads[ctz(rest)] + shift;
      power += this.power[ctz(rest)] + max(0, shift);
    }
    return formula.of(this.main, this.enemy, lead, power, power - lead);
  }
}

/** Scratch, which holds until the next is laid out. */
export const contest = changetype<Contest>(memory.data(offsetof<Contest>(), 16));

function chanceByFormulas(a: i32, b: i32, c: i32, shift: i32): i32 {
  contest.main = fight.player.main.bearer;
  contest.enemy = fight.gm.main.bearer;
  contest.power = fight.player.power;
  contest.leads = fight.leads;
  contest.level = fight.player.topLevel;
  contest.enemyLevel = fight.gm.topLevel;
  contest.modifier = modifierChance();
  return contest.chanceOn(a, b, c, shift);
}

/** @inline */
export function printedChanceOn(a: i32, b: i32, c: i32, shift: i32): i32 {
  return chanceFromLeads(fight.leads, a, b, c, shift) + fight.levelChance + modifierChance();
}

/** The player's chance in percent on three parameters, before it is held to 0..100. @inline */
export function chanceOn(a: i32, b: i32, c: i32, shift: i32): i32 {
  return rules.hasChanceFormulas ? chanceByFormulas(a, b, c, shift) : printedChanceOn(a, b, c, shift);
}

export function chanceNow(shift: i32): i32 {
  return chanceOn(fight.playerPick, fight.gmPick, fight.third, shift);
}
