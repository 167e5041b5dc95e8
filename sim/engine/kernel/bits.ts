/** Sets of the numbers 0 to 31, as the bits of an integer. `ctz` gives the lowest member, and `popcnt` counts them. */

export function holds(set: i32, member: i32): bool {
  return ((set >>> member) & 1) !== 0;
}

/** The set of one member if a test holds, and else the empty set. */
export function only(member: i32, test: bool): i32 {
  return i32(test) << member;
}

/** The member that has `nth` members below it. A loop would end at a random point, which no processor foresees. */
export function nthOf(set: i32, nth: i32): i32 {
  let start = 0;
  for (let count = popcnt(set & 0xff); nth >= count; count = popcnt((set >>> start) & 0xff)) {
    nth -= count;
    start += 8;
  }
  const half = popcnt((set >>> start) & 0xf);
  start += i32(nth >= half) << 2;
  nth -= half & -i32(nth >= half);
  const pair = popcnt((set >>> start) & 0x3);
  start += i32(nth >= pair) << 1;
  nth -= pair & -i32(nth >= pair);
  return start + i32(nth >= ((set >>> start) & 1));
}

/** The numbers below `count`, which is 1 to 32. */
export function allBelow(count: i32): i32 {
  return -1 >>> (32 - count);
}
