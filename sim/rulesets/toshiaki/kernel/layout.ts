/** The kernel's numbers. A unit is a character on the field, known by an index below 31; several are a bit set. */

export const enum Nothing {
  None = -1,
}

export const enum Role {
  Servant,
  Master,
  Mount,
  Summon,
}

export const enum Stat {
  Str,
  End,
  Agi,
  Mag,
  Luk,
  Count,
}

export const enum Attack {
  Physical,
  Magic,
  Surprise,
}

/** An attack's check is its `Attack`, and the defence against it is `Defence` further on. */
export const enum Check {
  Defence = 3,
  Initiative = 6,
  Escape,
}

/** When a clause works: a bit for each check, and then these. */
export const enum On {
  AnyAttack = 0b111,
  AnyRoll = 0xff,
  Turn = 0x100,
  Targeted = 0x200,
  Lethal = 0x400,
}

export const enum Scope {
  Self,
  Servant,
  Allies,
}

export const enum Period {
  Unlimited,
  Round,
  Engagement,
  War,
}

export const enum Gift {
  Surprise = 1,
  Immune = 2,
  Builds = 4,
}

export const enum Flag {
  Reroll = 1,
  WholeRow = 2,
  IgnoresRedirect = 4,
  NullifiesPlus = 8,
  NullifiesClassSkill = 16,
  UsesAction = 64,
  Stuns = 128,
  IsMount = 256,
  HasConditions = 512,
}

export const enum SealUse {
  Reroll,
  Modifier,
  Faces,
  Redirect,
  Row,
  Heal,
  Restore,
  Leave,
}

/** A row of the skill table, with the sums of its clauses that always hold. */
export const enum Skill {
  Period,
  Uses,
  IsNoblePhantasm,
  Cost,
  /** Its other clauses, as rows of `Clause`. */
  FirstClause,
  ClausesEnd,
  MaxHp,
  HeroPoints,
  SealsLost,
  Lingers,
  Gifts,
  Stats,
  Width = Stats + 5,
}

/** A row of the clause table. Timed states and summons are rows too, which a clause points to. */
export const enum Clause {
  On,
  Scope,
  Flags,
  /** Conditions. An empty set asks nothing, and `Territory` and `Front` are 1 to need it, or -1 to forbid it. */
  EnemyTags,
  EnemyClasses,
  HpAtMost,
  HpAtLeast,
  Territory,
  Front,
  Modifier,
  UpTo,
  Faces,
  EnemyMinus,
  EnemyFacesLost,
  /** Rows, or 0. */
  Inflicts,
  Grants,
  Summons,
  /** What it heals, leaves, or gives a summon; or a state's damage. */
  Hp,
  Rounds,
  /** Debuff immunity does not stop it. */
  Pierces,
  Stats,
  Width = Stats + 5,
}

/** A character before it takes the field. */
export const enum Sheet {
  Role,
  Class,
  /** Its index among the scenario's named characters. */
  Identity,
  /** 0 for what END and its skills give. */
  MaxHp,
  Hp,
  Tags,
  Attack,
  InRear,
  InSpirit,
  Stats,
  SkillCount = Stats + 5,
  Skills,
  Used = Skills + 8,
  Width = Used + 8,
}

/** All that can happen. The phrases that tell them show what numbers come with each. */
export const enum Deed {
  /** In the order of `Attack`, and then of `SealUse`. */
  PhysicalAttack,
  MagicAttack,
  SurpriseAttack,
  Seal,
  Assist = Seal + 8,
  EscapeAtInitiative,
  EscapeOnTurn,
  Escaped,
  RowChange,
  ForcedAdvance,
  Pass,
  Materialise,
  Mount,
  Summon,
  Alliance,
  Dissolution,
  Betrayal,
  NewInitiative,
  ExReroll,
  Redirect,
  NoblePhantasm,
  WholeRow,
  SurvivedLethal,
  StateBegan,
  Move,
  TrueName,
  Territory,
  SoulEating,
  MoveSkill,
  Bounty,
  Entered,
  Engagement,
  Round,
  Turn,
  Waits,
  Skill,
  Rolled,
  Damage,
  Healed,
  Fell,
  Vanished,
  Out,
  StateEnded,
  StateHurts,
  Immune,
  LetGo,
  Caught,
  AllPassed,
  Day,
  AreaClosed,
  Displaced,
  Encounter,
  NoFight,
  Failed,
  Restored,
  Emboldened,
}

export const enum Cause {
  ServantFell,
  MasterFell,
  Betrayed,
}

export type Narrator = (deed: Deed, subject: number, detail: number, more: number) => void;
