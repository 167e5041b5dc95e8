import { estimateMean, type Mean } from "./rate.js";
import type { Tally } from "./tally.js";

/** A trial that `replay` can tell, and how long it lasted. */
export interface Example {
  readonly trial: number;
  readonly length: number;
}

/** How long the trials lasted. Each example is the first trial of its length. */
export interface Length extends Mean {
  readonly unit: string;
  readonly median: number;
  /** One of the median length. */
  readonly typical: Example;
  readonly shortest: Example;
  readonly longest: Example;
}

export function lengthOf(tally: Tally, unit: string): Length {
  const { lengths, firstTrials, trials } = tally;
  const seen = [...lengths.keys()].filter((length) => lengths[length] > 0);
  const example = (length: number): Example => ({ trial: firstTrials[length] - 1, length });
  let shorter = 0;
  const median = lengths.findIndex((count) => {
    shorter += count;
    return 2 * shorter >= trials;
  });
  return {
    unit,
    ...estimateMean(tally.lengthSums()),
    median,
    typical: example(median),
    shortest: example(seen[0]),
    longest: example(seen[seen.length - 1]),
  };
}
