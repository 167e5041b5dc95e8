/** A unit is a character: its camp times 4, plus its `Role`. Several are a bit set. */

export const enum Nothing {
  None = -1,
}

export const enum Role {
  Servant,
  Master,
  Fake,
}

export const enum Check {
  Attack,
  Defence,
  Stealth,
  Spirit,
  Watch,
  Gather,
  Heal,
  Support,
  Identify,
  Trap,
  Alarm,
  CoverUp,
  Telepathy,
}

export const enum Gift {
  Magic = 1,
  Heals = 2,
  Sabotage = 4,
  /** In the order of `Work`. */
  Crafts = 8,
  Builds = 16,
  Summons = 32,
  Rides = 64,
}

export const enum Work {
  Item,
  Territory,
  Fake,
}

export const enum Status {
  Poison,
  Weakness,
}

export const enum Trap {
  Damage,
  Mixed,
  Status,
}

export const enum SealUse {
  Boost,
  Hp,
  Mp,
  Teleport,
  Negate,
}

/** A unit's numbers. A sheet is the same row, as it starts. */
export const enum Unit {
  Hp,
  Mp,
  MaxHp,
  MaxMp,
  Iv,
  Power,
  Armour,
  Class,
  Identity,
  InRear,
  Gifts,
  Sabotage,
  Items,
  /** What its rank level, fame and the GM's modifier take from the difficulty of identifying it. */
  Renown,
  /** By `Status`, the strength that its hits inflict. */
  Inflicts,
  /** Its Noble Phantasm: the attack's pool and power with it, its cost, and what it inflicts. The pool is 0 if it has none. */
  NpPool = Inflicts + 2,
  NpPower,
  NpCost,
  NpInflicts,
  /** By `Check`. */
  Pools = NpInflicts + 2,
  Stats = Pools + 13,
  /** From here on all start at 0. By `Status`, the strength that it suffers. */
  Suffers = Stats + 6,
  Place = Suffers + 2,
  /** Its stealth result while it is hidden, and its support pool. */
  Stealth,
  Support,
  /** Its chant's pool, and the check that this is for. */
  Chant,
  ChantFor,
  StoredMp,
  Covers,
  /** The `Action` that it has declared for this turn, and its subject. */
  Order,
  Subject,
  /** By `Work`, the turns spent. */
  Progress,
  Width = 64,
}

export const enum Camp {
  Side,
  /** A bit set of camps, itself among them. */
  Comrades,
  Plan,
  Seals,
  Affinity,
  /** The unit that it falls with: its Servant, or its Master if it has none. */
  Lead,
  Territory,
  Alarm,
  AlarmAt,
  Fatigue,
  HasSlept,
  /** Bit sets of camps: those whose Servant it has seen, whose Noble Phantasm, and whose true name it knows. */
  Seen,
  SeenNp,
  Named,
  SealsSpent,
  SealUses,
  DamageDealt,
  FellOn,
  Cause,
  /** By camp, the place where it believes that one to be, or none. */
  Trails,
  /** By place, its trap there: a result times 64, plus a level times 4, plus a `Trap`. */
  Traps = Trails + 8,
  /** By camp, the HP that its Servant had when last seen. */
  SeenHp = Traps + 16,
  Width = 52,
}

export const enum Action {
  Nothing,
  Attack,
  Ambush,
  Hide,
  Watch,
  Support,
  /** Half the result for nothing, or all of it for MP. */
  HealFreely,
  HealFully,
  Chant,
  Supply,
  Board,
  Gather,
  Identify,
  Intercept,
  SetTrap,
  SetAlarm,
  EatSouls,
  Sleep,
  Work,
  StartCombat,
}

export const enum Cause {
  ServantFell,
  MasterFell,
  Trap,
}

/** All that can happen. The first are the `Action`s, and the phrases that tell them show what numbers come with each. */
export const enum Deed {
  Seal = 20,
  TrapSprung = Seal + 5,
  WorkDone = TrapSprung + 3,
  NoblePhantasm = WorkDone + 3,
  Cover,
  Released,
  ChantLost,
  Afflicted,
  PaidFor,
  FarSupply,
  Item,
  SpentSupport,
  SpentStored,
  Exposed,
  Interrupted,
  AlarmRang,
  Spirit,
  Spotted,
  StatusCheck,
  Entered,
  Combat,
  Round,
  Rolled,
  Hit,
  Missed,
  Hp,
  Mp,
  Fell,
  Out,
  Hidden,
  Failed,
  Located,
  Named,
  Turn,
  Moved,
  Banked,
  Fined,
  Surprised,
  Forewarned,
  Poisoned,
  Insight,
  Shifted,
  Difficulty,
}

export type Narrator = (deed: number, subject: number, detail: number, more: number) => void;
