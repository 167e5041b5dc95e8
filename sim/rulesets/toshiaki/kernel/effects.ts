import { List, Row, Structs } from "../../../engine/kernel/memory";
import { Moment, Period, Scope, Stat } from "./terms";

/** Skills as the host compiles them. A pair of anything is for one who is not immune to debuffs, and one who is. */

/** What is added to one's own roll. */
@unmanaged
export class Modifiers {
  plus: i32;
  /** A modifier of which it takes as much as it likes. */
  upTo: i32;
  minus: i32;
  faces: i32;
}

/** What is taken from the opposing roll. */
@unmanaged
export class Debuff {
  minus: i32;
  faces: i32;
}

/** What a clause or a timed state does to a check. */
@unmanaged
export class Effect {
  @embed(2) modifiers: Structs<Modifiers>;
  @embed(2) debuffs: Structs<Debuff>;
  flags: i32;
  /** Its modifier, if it comes from a class skill. */
  classPlus: i32;
  /** Immunity does not stop it. */
  pierces: bool;
}

@unmanaged
export class TimedState extends Effect {
  /** The host's number for its name. */
  label: i32;
  /** A bit for each check that it changes. */
  moments: i32;
  /** 0 for the whole engagement. */
  rounds: i32;
  damage: i32;
  stuns: bool;
  @embed(Stat.Count) stats: Row<i32>;
}

@unmanaged
export class Summon {
  isMount: bool;
  hp: i32;
  @embed(Stat.Count) stats: Row<i32>;
}

/** An empty set asks nothing. `territory` and `front` are 1 to need it, or -1 to forbid it. */
@unmanaged
export class Conditions {
  enemyTags: i32;
  enemyClasses: i32;
  hpAtMost: i32;
  hpAtLeast: i32;
  territory: i32;
  front: i32;
}

@unmanaged
export class Clause extends Effect {
  scope: Scope;
  conditions: Conditions | null;
  rerolls: bool;
  /** It has a debuff for the opposing roll. */
  weakens: bool;
  usesAction: bool;
  /** What it heals, or what it leaves after a lethal hit. */
  hp: i32;
  inflicts: TimedState | null;
  grants: TimedState | null;
  summons: Summon | null;
}

@unmanaged
export class Skill {
  /** Its place among the scenario's skills. */
  index: i32;
  period: Period;
  uses: i32;
  isNoblePhantasm: bool;
  /** A Noble Phantasm, or a skill whose uses never come back. It joins a check only if its player plays it. */
  isScarce: bool;
  cost: i32;
  /** By `Moment`, and the set of the moments that have any. */
  @embed(Moment.Count) clauses: Row<List<Clause>>;
  moments: i32;
  /** Whether any clause weakens, heals on its turn, or works on others than its holder. */
  weakens: bool;
  heals: bool;
  isShared: bool;
  /** The sums of the clauses that always hold. */
  maxHp: i32;
  heroPoints: i32;
  sealsLost: i32;
  lingers: i32;
  traits: i32;
  @embed(Stat.Count) stats: Row<i32>;
}
