import { holds, only } from "../../../engine/kernel/bits";
import { chanceFor, chanceNow, clampChance, fourOf } from "./power";
import { Skill } from "./scenario";
import { enemyOf, Fighter, fight, Side } from "./state";
import { Parameter, Phase, Reads, Seat } from "./terms";

/** @inline */
function parametersWhere(first: v128, second: v128): i32 {
  return (i32x4.bitmask(first) | (i32x4.bitmask(second) << 4)) & Parameter.All;
}

/** Notes how the fight stands. Both sides' conditions see this, so that declaring second changes none of them. @inline */
export function openPhase(phase: Phase): void {
  if (fight.reads & Reads.Chance && phase >= Phase.Picked) fight.openingChance = clampChance(chanceNow(0));
  const first = fourOf(fight.leads, 0);
  const second = fourOf(fight.leads, 16);
  fight.openingAhead = parametersWhere(i32x4.neg(first), i32x4.neg(second));
  fight.openingBehind = parametersWhere(first, second);
}

function meets(wanted: i32, actual: i32): bool {
  return wanted === 0 || (wanted & actual) !== 0;
}

function enemyFits(side: Side, skill: Skill): bool {
  const enemy = enemyOf(side);
  let classes = 0;
  let tags = 0;
  for (let place = 0; place < enemy.fighting; place++) {
    const fighter = enemy.fighters[place];
    classes |= only(fighter.servantClass, fighter.isServant);
    tags |= fighter.tags;
  }
  return (
    meets(skill.enemyClasses, classes) &&
    meets(skill.enemyTags, tags) &&
    max(0, enemy.topLevel - side.topLevel) >= skill.levelBehind &&
    skill.outnumbered !== (enemy.fighting > side.fighting ? -1 : 1)
  );
}

function leadsFit(side: Side, skill: Skill): bool {
  const isPlayer = side.seat === Seat.Player;
  return (
    meets(skill.ahead, isPlayer ? fight.openingAhead : fight.openingBehind) &&
    meets(skill.behind, isPlayer ? fight.openingBehind : fight.openingAhead)
  );
}

/** @inline */
export function chanceFits(side: Side, skill: Skill, playerChance: i32): bool {
  const chance = chanceFor(side, playerChance);
  return (i32(chance >= skill.minChance) & i32(chance <= skill.maxChance)) !== 0;
}

function holderFits(side: Side, fighter: Fighter, skill: Skill): bool {
  return (
    holds(skill.seats, side.seat) &&
    fighter.mana >= skill.minMana &&
    fighter.mana <= skill.maxMana &&
    fighter.camp.seals <= skill.maxSeals
  );
}

/** @inline */
export function conditionsHold(side: Side, fighter: Fighter, skill: Skill): bool {
  const reads = skill.reads;
  if (!holds(skill.positions, fighter.position)) return false;
  if (reads === 0) return true;
  if (!meets(reads & Parameter.All, (1 << fight.playerPick) | (1 << fight.gmPick) | (1 << fight.third))) return false;
  if (reads <= Parameter.All) return true;
  if (reads & Reads.Leads && !leadsFit(side, skill)) return false;
  if (reads & Reads.Chance && !chanceFits(side, skill, fight.openingChance)) return false;
  if (reads & Reads.Holder && !holderFits(side, fighter, skill)) return false;
  return !(reads & Reads.Enemy) || enemyFits(side, skill);
}
