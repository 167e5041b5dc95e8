/**
 * A fight's whole state is one Int32Array: a `Fight` header, two `Side`s, then `Camp`s and `Fighter`s. Each enum
 * below names the offsets in one block, and a block is known by where it starts: `state[fighter + Sheet.Mana]`.
 * No enum is computed from another, since the bundler could not then inline it. A test checks that they fit.
 */

export const enum Count {
  Parameters = 6,
}

export const enum Nothing {
  /** No class (a Master), no pick yet, no such fighter. */
  None = -1,
  AllParameters = 0b111111,
}

export const enum Position {
  Main,
  Sub,
  Outside,
}

/** When skills fire. Always-on skills whose conditions need the picks wait for `Picked`. */
export const enum Phase {
  Standing,
  Setup,
  Picked,
  Main,
  Cleanup,
}

/** What a skill's conditions look at. The low six bits are the parameters whose being picked matters. */
export const enum Reads {
  Leads = 64,
  Chance = 128,
  Holder = 256,
  Enemy = 512,
}

export const enum SealUse {
  Boost,
  Stats,
  Reroll,
  Refill,
  Skill,
  Retreat,
}

export const enum Fate {
  Standing,
  Retreated,
  Eliminated,
}

/** A claim on the third parameter is 0 for none, 1 + a parameter, or this. */
export const enum Claim {
  Choose = 7,
}

export const enum Fight {
  PlayerPick,
  GmPick,
  Third,
  /** A bit for each phase in which anyone has a skill. */
  Phases,
  /** What anyone's skills look at, as `Reads`. */
  Reads,
  /** What conditions see as a phase opens, from the player's seat. */
  OpeningChance,
  OpeningAhead,
  OpeningBehind,
  /** The side that won the roll. */
  Victor,
  Width,
}

export const enum Side {
  /** The fighters lie from here, main first, and the helpers after them. */
  Main,
  FightersEnd,
  HelpersEnd,
  FirstCamp,
  CampsEnd,
  Charms,
  /** It has seen the enemy's skills, so its policies may plan around them. */
  Informed,
  FollowsPlan,
  TopLevel,
  /** Points of chance from charms, class, skills and seals. */
  Modifier,
  RetreatShift,
  ForbiddenPicks,
  Claim,
  SealsSpent,
  Rerolls,
  /** The first Servant in the fight. Its camp's seals go first, since they do the most. */
  Lead,
  /** Afterwards: one of its fighters is still in the war, and it won the roll as well. */
  Remains,
  Won,
  /** A bit for each `SealUse` made. */
  UsesMade,
  /** A bit for each skill fired, by its likeness modulo 32, which spares most searches for a like one. */
  Likenesses,
  Power,
  Width = Power + 6,
}

/** Where the two sides start: after `Fight.Width`, and `Side.Width` apart. */
export const enum Seat {
  Player = 9,
  Gm = 35,
  End = 61,
}

export const enum Camp {
  Side,
  Seals,
  Gems,
  Betrays,
  /** It holds a double contract. */
  Shared,
  CostFactor,
  /** A defeat would put it out. */
  AtStake,
  Fate,
  /** Seals, for each `SealUse`. */
  SpentOn,
  Width = SpentOn + 6,
}

/** The part of a fighter that outlasts a fight. */
export const enum Sheet {
  Parameters,
  Level = Parameters + 6,
  Class,
  /** Its index among the scenario's named characters. */
  Identity,
  Mana,
  ManaCap,
  Tags,
  SkillCount,
  /** The next four are bit sets: of its skill slots, of phases, of `Reads`, and of slots for each phase. */
  Exhausted,
  Phases,
  Reads,
  SlotsByPhase,
  Skills = SlotsByPhase + 5,
  Width = Skills + 16,
}

/** A `Sheet`, and after it what lasts only for the fight. */
export const enum Fighter {
  Camp = 37,
  Position,
  Penalty,
  SealBonus,
  /** Bit sets of its skill slots. */
  Fired,
  Cancelled,
  Activations,
  /** Mana owed for skills and Noble Phantasms, and mana that effects give or take, both settled after the fight. */
  Owed,
  ManaShift,
  /** Afterwards: it is still in the war. */
  Remains,
  SkillBonus,
  Width = SkillBonus + 6,
}

/** What a narrator is told, with the meaning of the numbers that follow. */
export const enum Happening {
  /** side */
  Entered,
  /** fighter */
  Gem,
  Refilled,
  /** camp, use, seals */
  Seal,
  /** side, points */
  SealChance,
  /** fighter, skill */
  Skill,
  /** fighter, skill, the enemy whose skill it meets */
  Cancel,
  /** side (or none, for the die), parameter */
  Pick,
  Rated,
  /** the d100 (or 0, if none was needed) */
  Rolled,
  /** camp */
  Fate,
  /** fighter, its mana before */
  Paid,
  /** fighter */
  Vanished,
}

export type Narrator = (happening: Happening, subject: number, detail: number, more: number) => void;

/** Changes no block's start, but shows V8 that it is small, which spares a check for overflow at each use. */
export function handle(start: number): number {
  return start & 0xffff;
}

export function enemyOf(side: number): number {
  return Seat.Player + Seat.Gm - side;
}
