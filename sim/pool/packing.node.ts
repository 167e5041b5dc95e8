import { deflateSync, inflateSync } from "node:zlib";

/** Counts as text, for a checkpoint or a queue. Most are 0, so they pack small. */

export function packCounts(counts: Float64Array): string {
  return deflateSync(counts.join(), { level: 1 }).toString("base64");
}

export function unpackCounts(packed: string): Float64Array {
  const counts = Float64Array.from(inflateSync(Buffer.from(packed, "base64")).toString().split(","), Number);
  if (!counts.every(Number.isSafeInteger)) throw new Error("some counts are not whole numbers");
  return counts;
}
