import type { Distribution } from "../random/distribution.js";
import { EngineLimit } from "./kernel/terms.js";

const WORDS = 2 ** 32;

export interface PackedDistribution {
  readonly mean: number;
  readonly least: number;
  readonly most: number;
  readonly ceilings: Uint32Array;
  readonly guide: Int16Array;
}

const made = new WeakMap<Distribution, PackedDistribution>();

/** A distribution as the kernel's dice draw from it: each result has its share of the 32-bit numbers. */
export function forDrawing(distribution: Distribution): PackedDistribution {
  const known = made.get(distribution);
  if (known) return known;
  const { mean, least, most, cumulative } = distribution;
  const ceilings = Uint32Array.from(cumulative, (chance) => Math.max(0, Math.ceil(Math.min(1, chance) * WORDS) - 1));
  const guide = new Int16Array(EngineLimit.Guide);
  for (let step = 0, i = 0; step < guide.length; step++) {
    while (ceilings[i] < (step * WORDS) / guide.length) i++;
    guide[step] = ceilings[i] >= ((step + 1) * WORDS) / guide.length - 1 ? i : ~i;
  }
  made.set(distribution, { mean, least, most, ceilings, guide });
  return forDrawing(distribution);
}
