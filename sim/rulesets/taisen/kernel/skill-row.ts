import { Sheet } from "./layout.js";

/** A row of the skill table. A skill is known by where its row starts. */
export const enum Skill {
  Index,
  Phase,
  AlwaysOn,
  NoblePhantasm,
  /** Equal for skills that cancel each other. */
  Likeness,
  Cost,
  SealCost,
  /** In a war, or 0 for no limit. */
  Uses,
  /** What its conditions look at, as `Reads`. */
  Reads,

  /** Conditions. Sets are bit sets, and an empty one asks nothing, except `Positions`. */
  Positions,
  Ahead,
  Behind,
  MinChance,
  MaxChance,
  Seat,
  EnemyClasses,
  EnemyTags,
  LevelBehind,
  /** 1 if it must be outnumbered, -1 if it must not. */
  Outnumbered,
  MinMana,
  MaxMana,
  MaxSeals,

  /** Effects. All are sums, or are worked out from the skills in force, so that a cancelled one can be taken back. */
  Chance,
  Mana,
  EnemyMana,
  Retreat,
  EnemyRetreat,
  Forbid,
  Claim,
  /** The parameters that it shifts, on its own side and on the enemy's. */
  OwnShifted,
  EnemyShifted,
  /** In a war: a rough worth in points of chance, for strategies to judge by, and its effects on the map. */
  Punch,
  Snipe,
  Strike,
  Craft,
  Conceals,
  Seizes,
  /** Each of these has a place for each parameter. */
  Self,
  Main = Self + 6,
  Enemy = Main + 6,
  Width = Enemy + 6,
}

/** Adds a skill to a sheet, unless it is there already. Returns whether it was added. */
export function learn(sheets: Int32Array, sheet: number, skills: Int32Array, skill: number): boolean {
  const slot = sheets[sheet + Sheet.SkillCount];
  for (let held = 0; held < slot; held++) if (sheets[sheet + Sheet.Skills + held] === skill) return false;
  sheets[sheet + Sheet.SkillCount]++;
  sheets[sheet + Sheet.Skills + slot] = skill;
  sheets[sheet + Sheet.SlotsByPhase + skills[skill + Skill.Phase]] |= 1 << slot;
  sheets[sheet + Sheet.Phases] |= 1 << skills[skill + Skill.Phase];
  sheets[sheet + Sheet.Reads] |= skills[skill + Skill.Reads];
  return true;
}
