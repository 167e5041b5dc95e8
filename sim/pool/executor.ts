import { Streams } from "../random/streams.js";
import type { Definition } from "../ruleset.js";
import { compile } from "../rulesets/index.js";
import { Tally } from "../stats/tally.js";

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
  /** Resolves to the counts of the batch's tally. */
  play(batch: Batch): Promise<Float64Array>;
  /** Stops at once, dropping any batch in progress. */
  close(): Promise<void>;
}

/** Records are tallied in chunks that fit the processor's first cache. */
const CHUNK_INTEGERS = 6_000;

class Player {
  private readonly tally: Tally;
  private readonly dice: Streams;
  private readonly chunk: number;
  private readonly records: Int32Array;

  constructor({ definition, seed }: Batch) {
    this.tally = new Tally(compile(definition));
    this.dice = new Streams(seed);
    this.chunk = Math.ceil(CHUNK_INTEGERS / this.tally.model.width);
    this.records = new Int32Array(this.chunk * this.tally.model.width);
  }

  play({ first, trials }: Batch): Float64Array {
    this.tally.counts.fill(0);
    for (let done = 0; done < trials; done += this.chunk)
      this.playChunk(first + done, Math.min(this.chunk, trials - done));
    return this.tally.counts.slice();
  }

  private playChunk(first: number, trials: number): void {
    const { dice, records } = this;
    const { model } = this.tally;
    for (let i = 0; i < trials; i++) model.play(dice.seek(first + i), records, i * model.width);
    this.tally.add(records, trials);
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
