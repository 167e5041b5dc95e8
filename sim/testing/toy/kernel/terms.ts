export const MOST_CAMPS = 8;

export const enum Decision {
  /** A camp to challenge. */
  Foe,
  /** Seals to spend. The subject is the foe's STR. */
  Seals,
}

export const enum Event {
  Challenge,
  Seals,
  Fell,
}
