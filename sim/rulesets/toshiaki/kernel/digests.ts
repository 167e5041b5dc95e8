import { Skill } from "../../../effects/kernel/skills";
import { List, Row, Structs } from "../../../engine/kernel/memory";
import { Moment, Stat } from "./terms";

/** What the host works out about each skill, so that a plain one costs a roll a few additions. */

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

/** The sum of one clause's constant effects on a roll. Each pair is for one who is not immune to debuffs, and one who is. */
@unmanaged
export class Boost {
  @embed(2) modifiers: Structs<Modifiers>;
  @embed(2) debuffs: Structs<Debuff>;
  flags: i32;
  /** Its modifier, if it comes from a class skill. */
  classPlus: i32;
  inflicts: Skill | null;
  /** Its clause's place in the skill, and whose rolls that answers. */
  clause: i32;
  of: i32;
  /** It has no condition, and no effect that is left out of the sum. */
  isFixed: bool;
  rerolls: bool;
  weakens: bool;
}

@unmanaged
export class Digest {
  skill: Skill;
  /** By check, for a plain skill; and the set of the moments that it has any clause for. */
  @embed(Moment.Turn) boosts: Row<List<Boost>>;
  moments: i32;
  /** It has no cost, mode or dice, and on a roll it changes nothing but that roll. */
  isPlain: bool;
  /** On its turn it only heals, summons and gives inline states, so its clauses can be offered one by one. */
  isPlainOnTurn: bool;
  /** It joins a check only if its player plays it, as a Noble Phantasm does. */
  isScarce: bool;
  /** It has uses or a cooldown. */
  isLimited: bool;
  /** What it does to a roll is more than its boosts. */
  varies: bool;
  /** Whether any clause does these. To aim is to need an enemy on its turn. */
  weakens: bool;
  heals: bool;
  rerolls: bool;
  covers: bool;
  aims: bool;
  takesAction: bool;
  /** It answers others' rolls than its holder's. */
  isShared: bool;
  cost: i32;
  /** The sums of the constant clauses that always hold. */
  maxHp: i32;
  heroPoints: i32;
  sealsLost: i32;
  lingers: i32;
  traits: i32;
  @embed(Stat.Count) stats: Row<i32>;
}
