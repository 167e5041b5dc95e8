/** Sets of small numbers, as the bits of an integer, which is how kernels give them. */

export function holds(bits: number, member: number): boolean {
  return (bits & (1 << member)) !== 0;
}

export function membersOf(bits: number): number[] {
  return bits === 0 ? [] : [31 - Math.clz32(bits & -bits), ...membersOf(bits & (bits - 1))];
}
