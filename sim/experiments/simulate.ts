import type { Executor } from "../pool/executor.js";
import type { Definition } from "../ruleset.js";
import { compile } from "../rulesets/index.js";
import { Tally } from "../stats/tally.js";

export interface Simulation {
  readonly trials: number;
  readonly seed: string;
  readonly executor: Executor;
  /** Trials in a batch. Left out, batches are sized by how long they take. It never changes the result. */
  readonly batchSize?: number;
  readonly signal?: AbortSignal;
  readonly onProgress?: (trialsDone: number) => void;
}

/** Long enough to hide the cost of a message, short enough for a smooth progress bar and a quick stop. */
const BATCH_MILLISECONDS = 80;
const FIRST_BATCH = 256;

/** Plays trials 0 to `trials` - 1, each exactly once, or fails. */
export async function simulate(definition: Definition, simulation: Simulation): Promise<Tally> {
  const { trials, seed, executor, batchSize, signal, onProgress } = simulation;
  const tally = new Tally(compile(definition));
  let next = 0;
  let stopped = false;

  async function keepBusy(): Promise<void> {
    let size = batchSize ?? FIRST_BATCH;
    while (next < trials && !stopped) {
      const batch = { definition, seed, first: next, trials: Math.min(size, trials - next) };
      next += batch.trials;
      const started = performance.now();
      tally.merge(await executor.play(batch));
      if (!stopped) onProgress?.(tally.trials);
      const slack = BATCH_MILLISECONDS / (performance.now() - started);
      size = batchSize ?? Math.max(FIRST_BATCH, Math.ceil(size * Math.min(4, slack)));
    }
  }

  try {
    // One batch more than can run is kept waiting, so that no worker idles while its result is merged.
    await untilAborted(() => Promise.all(Array.from({ length: executor.concurrency + 1 }, keepBusy)), signal);
  } finally {
    stopped = true;
  }
  if (tally.trials !== trials) throw new Error(`${trials} trials were sent out, but ${tally.trials} came back`);
  return tally;
}

function untilAborted(work: () => Promise<unknown>, signal?: AbortSignal): Promise<unknown> {
  signal?.throwIfAborted();
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal?.reason);
    signal?.addEventListener("abort", abort);
    work()
      .then(resolve, reject)
      .finally(() => signal?.removeEventListener("abort", abort));
  });
}
