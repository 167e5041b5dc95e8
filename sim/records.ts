/**
 * Where a thread's trials write their records, a chunk at a time. It is a constant, and not an argument, because V8
 * then compiles its address and length into the code that uses it.
 */
export const records = new Int32Array(1 << 16);
