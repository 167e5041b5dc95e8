/** What a strategy tells its camp to do: a search or an action, packed with its square, camp or item. */

export const enum Search {
  Broad,
  Medium,
  Deep,
  Count,
}

export const enum Action {
  Rest,
  /** item */
  Craft,
  EatSouls,
  RandomRaid,
  /** square */
  Move,
  Transfer,
  /** Each of these has a camp. */
  Raid,
  Snipe,
  Strike,
}

export function orderOf(what: Search | Action, subject = 0): number {
  return (what << 8) | subject;
}

export function whatOf(order: number): number {
  return order >> 8;
}

export function subjectOf(order: number): number {
  return order & 255;
}
