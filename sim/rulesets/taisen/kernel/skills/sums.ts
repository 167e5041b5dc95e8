import { Skill } from "../../../../effects/kernel/skills";
import { SkillKind } from "../../../../effects/kernel/terms";
import { Row } from "../../../../engine/kernel/memory";
import { deficitPenalty } from "../mana";
import { fourOf, levelChance, refreshPower, setFour } from "../power";
import { rules } from "../rules";
import { enemyOf, Fighter, fight, Side } from "../state";
import { Summary } from "./summary";
import { EffectKind } from "./terms";

/** The effects that add to a fight's numbers, and so can be taken back. */

/** @inline */
function shift(fighter: Fighter, amounts: Row<i32>, sign: i32): void {
  const signs = i32x4.splat(sign);
  setFour(fighter.bonus, 0, i32x4.add(fourOf(fighter.bonus, 0), i32x4.mul(signs, fourOf(amounts, 0))));
  setFour(fighter.bonus, 16, i32x4.add(fourOf(fighter.bonus, 16), i32x4.mul(signs, fourOf(amounts, 16))));
}

/** Puts all of a plain skill's sums in force (`sign` 1), or takes them back (-1). */
export function addPlain(side: Side, fighter: Fighter, summary: Summary, sign: i32): void {
  const enemy = enemyOf(side);
  side.modifier += sign * summary.chance;
  side.retreatShift += sign * summary.retreat;
  enemy.retreatShift += sign * summary.enemyRetreat;
  fighter.manaShift += sign * summary.mana;
  enemy.main.manaShift += sign * summary.enemyMana;
  if (summary.shiftsOwn) {
    shift(fighter, summary.self, sign);
    shift(side.main, summary.main, sign);
    refreshPower(side);
  }
  if (summary.shiftsEnemy) {
    shift(enemy.main, summary.enemy, sign);
    refreshPower(enemy);
  }
}

/** As it counts in its fight. */
export function levelOf(fighter: Fighter): i32 {
  return max(1, fighter.level + fighter.camp.side.effects.levels[fighter.place]);
}

function reviewLevels(side: Side): void {
  side.topLevel = 0;
  for (let place = 0; place < side.fighting; place++) side.topLevel = max(side.topLevel, levelOf(side.fighters[place]));
  fight.levelChance = levelChance(fight.player.topLevel - fight.gm.topLevel);
}

/** Adds one sum for a character who is in the fight. */
export function add(fighter: Fighter, kind: EffectKind, argument: i32, amount: i32): void {
  const side = fighter.camp.side;
  if (kind === EffectKind.Chance) side.modifier += amount;
  else if (kind >= EffectKind.Mana) fighter.manaShift += amount;
  else if (kind >= EffectKind.Retreat) side.retreatShift += amount;
  else if (kind === EffectKind.Level) {
    side.effects.levels[fighter.place] += amount;
    reviewLevels(side);
  } else {
    if (kind !== EffectKind.Summons) fighter.bonus[argument] += amount;
    else {
      side.effects.summons += i32(amount > 0) - i32(amount < 0);
      side.effects.summoned += amount;
    }
    refreshPower(side);
  }
}

/** Mana is paid after the fight, but for a Noble Phantasm's under one reading. @inline */
export function owe(fighter: Fighter, mana: i32, skill: Skill): void {
  if (rules.npPaidAtOnce && skill.kind === SkillKind.NoblePhantasm && fighter.isServant) {
    fighter.mana -= mana * i32(fighter.camp.costFactor);
    fighter.penalty = max(fighter.penalty, deficitPenalty(fighter.mana));
    refreshPower(fighter.camp.side);
  } else fighter.owed += mana;
}
