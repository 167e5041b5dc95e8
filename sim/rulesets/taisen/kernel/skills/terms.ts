/** What this game's skills can say, as numbers. Each enum goes on from the effect machine's. It imports nothing. */

export const enum Trigger {
  Always,
  Setup = 2,
  Main,
  Cleanup,
  Start,
  Losing,
  Won,
  Lost,
  Falling,
  Summoned,
  Dawn,
  Action,
  Night,
  Map,
}

export const enum Whose {
  Main = 3,
}

export const enum Target {
  Main = 3,
  Allies,
  Enemies,
  Rivals,
}

export const enum Resource {
  Mana,
  Seals,
  Gems,
  Charms,
  Life,
  LeyLine,
}

export const enum Name {
  Parameter = 5,
  Level,
  Mana,
  ManaCap,
  Seals,
  Item,
  IsMaster,
  Victims,
  Day,
  EnemiesLeft,
  LeyGrade,
  BaseGrade,
  AtBase,
  InWorkshop,
  /** Out of a fight, a character is its whole side. */
  TopLevel,
  TotalLevel,
  Fighters,
  Power,
  Faces,
  FacesTag,
  /** Out of a fight these are 0. */
  SealsSpent,
  Attacking,
  Position,
  Ahead,
  Behind,
  Chance,
  OpeningChance,
  /** And before the picks, so are these. */
  Picked,
  Chose,
  Third,
  WorstThird,
}

export const enum EffectKind {
  /** These are sums that last for the fight. The first seven bear on the roll. */
  Chance = 6,
  Parameters,
  Self,
  Main,
  Enemy,
  Level,
  Summons,
  Retreat,
  EnemyRetreat,
  Mana,
  EnemyMana,
  /** These cannot be taken back. */
  Forbid,
  Third,
  Withdraws,
  Rerolls,
  Survives,
  Seals,
  Item,
  /** A look-ahead leaves these out. */
  ManaCap,
  Builds,
  Wrecks,
  Reveals,
  LeyLine,
  /** These are summed for a camp, and never fire. */
  Snipe,
  Strike,
  Craft,
  Conceals,
  Seizes,
}

/** What a skill's expressions look at. The low six bits are the parameters whose being picked matters. */
export const enum Reads {
  /** The chance as a timing opens. */
  Chance = 64,
  /** What may differ between any two sets of picks. */
  Triple = 128,
  /** Who picked what. */
  Order = 256,
  /** What changes from day to day. */
  Days = 512,
  /** Its conditions look at what cannot be told before a fight. */
  Unforeseen = 1024,
  /** What a fight can change, such as its seals or its uses. */
  Spendable = 2048,
  /** Who leads as a timing opens. */
  Leads = 4096,
}
