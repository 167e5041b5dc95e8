import { Streams } from "../random/streams.js";
import { records } from "../records.js";
import type { Definition, Model } from "../ruleset.js";
import { compile } from "../rulesets/index.js";
import { Scorekeeper } from "../stats/tally.js";

/** Trials `first` to `first + trials - 1` of a run, as plain JSON. */
export interface Batch {
  readonly definition: Definition;
  readonly seed: string;
  readonly first: number;
  readonly trials: number;
}

/** Somewhere to play batches. Results do not depend on which. */
export interface Executor {
  /** How many batches it plays at once. */
  readonly concurrency: number;
  /** @internal Resolves to the counts of the batch's tally. */
  play(batch: Batch): Promise<Float64Array>;
  /** Stops at once, dropping any batch in progress. */
  close(): Promise<void>;
}

/** Records are tallied in chunks small enough to stay in the processor's cache. */
const CHUNK_INTEGERS = 6_000;
const LEAST_CHUNK = 32;

class Player {
  private readonly model: Model;
  private readonly scorekeeper: Scorekeeper;
  private readonly dice: Streams;
  private readonly chunk: number;

  constructor({ definition, seed }: Batch) {
    this.model = compile(definition);
    this.scorekeeper = new Scorekeeper(this.model);
    this.dice = new Streams(seed);
    const { width } = this.model;
    this.chunk = Math.min(Math.max(LEAST_CHUNK, Math.ceil(CHUNK_INTEGERS / width)), Math.floor(records.length / width));
  }

  play({ first, trials }: Batch): Float64Array {
    try {
      for (let done = 0; done < trials; done += this.chunk)
        this.playChunk(first + done, Math.min(this.chunk, trials - done));
    } catch (error) {
      // What a failed batch counted must not reach the next.
      this.scorekeeper.take();
      throw error;
    }
    return this.scorekeeper.take();
  }

  private playChunk(first: number, trials: number): void {
    const { model, dice } = this;
    for (let i = 0; i < trials; i++) model.play(dice.seek(first + i), i * model.width);
    this.scorekeeper.add(first, trials);
  }
}

let latest: { readonly run: string; readonly player: Player } | undefined;

/** Plays a batch on this thread. A run's batches come one after another, so it is compiled only once. */
export function playBatch(batch: Batch): Float64Array {
  const run = JSON.stringify([batch.seed, batch.definition]);
  if (latest?.run !== run) latest = { run, player: new Player(batch) };
  return latest.player.play(batch);
}

/** Plays on the calling thread, and lets the event loop turn between batches so that a run can be stopped. */
export function inProcess(): Executor {
  return {
    concurrency: 1,
    async play(batch) {
      await new Promise((resume) => setTimeout(resume));
      return playBatch(batch);
    },
    async close() {},
  };
}
