import type { Executor, Job } from "../pool/executor.js";

export interface SessionOptions {
  readonly executor: Executor;
  readonly seed: string;
  /** Trials in a batch. Left out, batches are sized by how long they take. It never changes the result. */
  readonly batchSize?: number;
  readonly signal?: AbortSignal;
  readonly onProgress?: (done: number, total: number) => void;
}

/** Counts that a job's batches are added to. */
export interface Totals {
  readonly trials: number;
  merge(counts: Float64Array): void;
}

/** Long enough to hide the cost of a message, short enough for a smooth progress bar and a quick stop. */
const BATCH_MILLISECONDS = 80;
const LEAST_BATCH = 256;

/** Hands an experiment's jobs to an executor. Its progress and its batches are in plays: one trial of one variant. */
export class Session {
  private playsInBatch = LEAST_BATCH;

  constructor(
    private readonly options: SessionOptions,
    private readonly progress = { done: 0, expected: 0 },
  ) {}

  /** A session on other dice, which counts towards the same progress. */
  withSeed(seed: string): Session {
    return new Session({ ...this.options, seed }, this.progress);
  }

  /** Says how many plays are to come, where that is known. */
  expect(plays: number): void {
    this.progress.expected = this.progress.done + plays;
  }

  /** Plays the trials after those in `totals`, each exactly once, until it holds `trials`. They start at `origin`. */
  async play(job: Job, totals: Totals, trials: number, origin = 0): Promise<void> {
    const { executor, seed, batchSize, signal, onProgress } = this.options;
    const { progress } = this;
    const variants = "variants" in job ? job.variants.length : 1;
    const fairShare = Math.max(LEAST_BATCH, (variants * (trials - totals.trials)) / (2 * executor.concurrency));
    let next = totals.trials;
    let stopped = false;
    progress.expected = Math.max(progress.expected, progress.done + variants * (trials - next));
    onProgress?.(progress.done, progress.expected);

    const keepBusy = async (): Promise<void> => {
      while (next < trials && !stopped) {
        const size = batchSize ?? Math.ceil(Math.min(this.playsInBatch, fairShare) / variants);
        const batch = { ...job, seed, first: origin + next, trials: Math.min(size, trials - next) };
        next += batch.trials;
        const started = performance.now();
        totals.merge(await executor.play(batch));
        const slack = BATCH_MILLISECONDS / (performance.now() - started);
        if (batch.trials === size) this.playsInBatch = Math.max(LEAST_BATCH, size * variants * Math.min(4, slack));
        progress.done += variants * batch.trials;
        if (!stopped) onProgress?.(progress.done, progress.expected);
      }
    };

    try {
      // One batch more than can run is kept waiting, so that no worker idles while its result is merged.
      await untilAborted(() => Promise.all(Array.from({ length: executor.concurrency + 1 }, keepBusy)), signal);
    } finally {
      stopped = true;
    }
    if (totals.trials !== trials) throw new Error(`${trials} trials were sent out, but ${totals.trials} came back`);
  }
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
