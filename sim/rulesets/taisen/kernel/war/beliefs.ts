import { Row } from "../../../../engine/kernel/memory";
import { Parameter } from "../terms";

/** For each thing, the set of camps of which one camp knows it. What it believes of them may be out of date. */
@unmanaged
export class Knowledge {
  numbers: i32;
  skills: i32;
  base: i32;
  /** It has searched that base deeply. */
  deep: i32;
  /** Where it stood, as seen today or yesterday; and those seen today. */
  place: i32;
  placeToday: i32;
  /** What it has yet to tell its friends. */
  news: i32;
  baseNews: i32;
  /** The rest are not sets. The army's square today, and the middle of an area that hides a base, or none. */
  army: i32;
  hint: i32;
  /** Searches made of that area, and of the map at large from a random start. */
  hintSearches: i32;
  sweeps: i32;
  /** An enemy has shown that it knows this camp's base. */
  isFound: bool;
  /** By camp, the squares that it believes in. */
  @embed(32) bases: Row<u8>;
  @embed(32) places: Row<u8>;
}

/** What some camps would field. */
@unmanaged
export class Strength {
  @embed(Parameter.Row) power: Row<i32>;
  level: i32;
}

/** A camp as another last knew it. Each part means something only while that one's `Knowledge` says so. */
@unmanaged
export class Belief extends Strength {
  seals: i32;
  skillWorth: i32;
}
