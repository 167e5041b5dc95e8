import { Row, Structs } from "../../../../engine/kernel/memory";
import { Limit } from "../terms";

/** What skills keep in the state, besides what a character holds. */

@unmanaged
export class SideEffects {
  /** How many summoned subs it has, and what they have of each parameter between them. */
  summons: i32;
  summoned: i32;
  withdraws: bool;
  /** The places of those who have given their lives. */
  doomed: i32;
  /** By place, what is added to a level. */
  @embed(Limit.Fighters + Limit.Helpers) levels: Row<i32>;
}

/** A skill of the GM's side that takes effect once the player's side has let it stand. */
@unmanaged
export class Declaration {
  fighter: i32;
  slot: i32;
  skill: i32;
  mode: i32;
  clauses: i32;
}

export const MOST_DECLARATIONS = 32;

@unmanaged
export class FightEffects {
  /** The number of declarations that wait, and the set of those that are cancelled. */
  waiting: i32;
  voided: i32;
  /** These answer a trigger: the d100 is rolled again, or a camp is spared. */
  rerolls: i32;
  spares: i32;
}

/** One sum that a state has put in force. */
@unmanaged
export class Contribution {
  fighter: u8;
  kind: u8;
  argument: i16;
  amount: i32;
}

export const MOST_CONTRIBUTIONS = 512;

@unmanaged
export class Contributions {
  count: i32;
  @embed(MOST_CONTRIBUTIONS) all: Structs<Contribution>;
}

/** What a skill is likely to be worth in a fight, in points of chance, and what it would cost. */
@unmanaged
export class Appraisal {
  worth: i16;
  price: i16;
  seals: i16;
}
