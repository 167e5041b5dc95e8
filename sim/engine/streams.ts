import type { Picker } from "../random/dice.js";
import type { Kernel } from "./kernel.js";
import { PURPOSES } from "./seeds.js";

/** One trial's dice for one purpose, for a search on the host. The kernel rolls them, between its batches. */
export function streamOf(kernel: Kernel, seed: string, trial: number, purpose: (typeof PURPOSES)[number]): Picker {
  const { functions, trial: block } = kernel.instance("fast");
  kernel.instance("fast").useSeed(seed);
  functions.seekTrial(trial);
  const stream = block.streams[PURPOSES.indexOf(purpose)];
  let { counter, salt } = stream;
  return {
    below(count) {
      Object.assign(stream, { counter, salt });
      const roll = functions.rollBelow(stream, count);
      counter = stream.counter;
      return roll;
    },
  };
}
