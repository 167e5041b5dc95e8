/** Sets of the numbers 0 to 31, as the bits of an integer. `ctz` gives the lowest member, and `popcnt` counts them. */

export function holds(set: i32, member: i32): bool {
  return ((set >>> member) & 1) !== 0;
}

/** The set of one member if a test holds, and else the empty set. */
export function only(member: i32, test: bool): i32 {
  return i32(test) << member;
}

/** The numbers below `count`, which is 1 to 32. */
export function allBelow(count: i32): i32 {
  return -1 >>> (32 - count);
}
