/** Sets of up to 31 small numbers, as the bits of an integer. */

export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

export function countBits(bits: number): number {
  let count = 0;
  for (let rest = bits; rest !== 0; rest &= rest - 1) count++;
  return count;
}

export function holds(bits: number, member: number): boolean {
  return (bits & (1 << member)) !== 0;
}

/** The members in order. It allocates, so it is not for kernels. */
export function membersOf(bits: number): number[] {
  return bits === 0 ? [] : [lowestBit(bits), ...membersOf(bits & (bits - 1))];
}
