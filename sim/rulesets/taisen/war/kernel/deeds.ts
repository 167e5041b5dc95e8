/**
 * All that can happen in a war. Each is counted, and told to the chronicler with a camp and two more numbers, whose
 * meanings the comments give.
 */
export const enum Deed {
  /** The protagonist's table: the die's face. */
  Quiet,
  Lucky,
  Bad,
  Meeting,
  Witness,
  Missile,
  SmallPatrol,
  LargePatrol,
  /** The other camps' table. */
  NpcQuiet,
  DistantLuck,
  DistantBad,
  Gathering,
  Standoff,
  Skirmish,
  Brawl,
  Temptation,
  NpcSmallPatrol,
  NpcLargePatrol,

  /** Ways to lose seals, in the order of `SealUse` and then the war's own. From `SealsEscape`: seals, the other camp. */
  SealsBoost,
  SealsStats,
  SealsReroll,
  SealsRefill,
  SealsSkill,
  SealsRetreat,
  SealsEscape,
  SealsSniped,
  SealsGiven,

  Summoned,
  Dawn,
  /** which, from 0 */
  Phase,
  Dusk,
  NewProtagonist,
  TooFew,
  ArmyPatrol,
  /** square */
  Displaced,
  /** member, its mana before */
  Mana,

  /** square */
  BroadSearch,
  MediumSearch,
  DeepSearch,
  SearchFailed,
  Hinted,
  /** square */
  ArmyFound,
  /** the other camp */
  Located,
  Studied,
  /** square */
  Stepped,

  /** item, whether it worked */
  Crafted,
  /** the ley line's grade */
  Rested,
  Transferred,
  SoulEating,
  /** the eater */
  Noticed,
  Intervened,
  /** parameter (or none) */
  Feasted,
  /** square, the target */
  AimedRaid,
  RandomRaid,
  FoundNobody,
  /** square, whether it became its base */
  Moved,
  Disobeyed,

  GemUsed,
  CharmUsed,
  CrystalUsed,
  CrystalLost,
  WhipUsed,
  GlassesUsed,

  /** Class traits. The moves and the searches are each in the order of `Often`. */
  EvenDayMove,
  DailyMove,
  EvenDaySearch,
  DailySearch,
  /** the target, the chance */
  Sniped,
  Struck,
  Missed,
  /** the target */
  MarkGone,
  Revealed,
  SkilledCraft,
  WorkshopBuilt,
  WorkshopUsed,
  WorkshopLost,

  /** the other camp */
  Met,
  Truce,
  Allied,
  Parted,
  Betrayed,
  Shared,
  /** the side that it joins */
  Defected,
  /** the defender */
  Clashed,
  FoughtTogether,
  HelpedFromOutside,
  /** square */
  Fled,
  /** seals, the fallen camp */
  SealsSeized,

  Deficit,
  DoubledCost,
  /** member */
  Vanished,
  /** cause */
  Fell,
  Count,
}

export const enum Cause {
  Defeat,
  Exhaustion,
  Starvation,
  Strike,
  Snipe,
  Count,
}

export type Chronicler = (deed: Deed, camp: number, subject: number, detail: number) => void;
