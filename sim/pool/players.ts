import { Streams } from "../random/streams.js";
import { records } from "../records.js";
import type { Definition, Model } from "../ruleset.js";
import { compile } from "../rulesets/index.js";
import { addPaired, type CellId, CellReader, SUMS_IN_CELL } from "../stats/paired.js";
import { Scorekeeper } from "../stats/tally.js";

/** The two kinds of work that a batch can be. Each is plain JSON, and gives whole-number counts. */

/** It counts all of one scenario's tables. */
export interface TallyJob {
  readonly definition: Definition;
}

/** It counts some cells for pairs of variants, which all play the same trials. */
export interface PairedJob {
  readonly variants: readonly Definition[];
  readonly pairs: readonly (readonly [before: number, after: number])[];
  readonly cells: readonly CellId[];
}

export interface Player {
  play(first: number, trials: number): Float64Array;
}

/** Records are tallied in chunks small enough to stay in the processor's cache. */
const CHUNK_INTEGERS = 6_000;
const LEAST_CHUNK = 32;

export class TallyPlayer implements Player {
  private readonly model: Model;
  private readonly scorekeeper: Scorekeeper;
  private readonly dice: Streams;
  private readonly chunk: number;

  constructor({ definition }: TallyJob, seed: string) {
    this.model = compile(definition);
    this.scorekeeper = new Scorekeeper(this.model);
    this.dice = new Streams(seed);
    const { width } = this.model;
    this.chunk = Math.min(Math.max(LEAST_CHUNK, Math.ceil(CHUNK_INTEGERS / width)), Math.floor(records.length / width));
  }

  play(first: number, trials: number): Float64Array {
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

/** A variant plays this many trials in a row, since putting its rules in force takes time. */
const PAIRED_CHUNK = 1024;

/** The counts of a paired job are its trials, and then the sums of each pair. */
export function pairSumsIn(counts: Float64Array, { cells }: PairedJob, pair: number): Float64Array {
  const width = cells.length * SUMS_IN_CELL;
  return counts.subarray(1 + pair * width, 1 + (pair + 1) * width);
}

export function emptyPairCounts({ pairs, cells }: PairedJob): Float64Array {
  return new Float64Array(1 + pairs.length * cells.length * SUMS_IN_CELL);
}

export class PairedPlayer implements Player {
  private readonly variants: readonly {
    readonly model: Model;
    readonly reader: CellReader;
    readonly sheet: Int32Array;
  }[];
  private readonly dice: Streams;

  constructor(
    private readonly job: PairedJob,
    seed: string,
  ) {
    this.dice = new Streams(seed);
    this.variants = job.variants.map(compile).map((model) => ({
      model,
      reader: new CellReader(model, job.cells),
      sheet: new Int32Array(2 * job.cells.length * PAIRED_CHUNK),
    }));
  }

  play(first: number, trials: number): Float64Array {
    const { job, variants, dice } = this;
    const counts = emptyPairCounts(job);
    while (counts[0] < trials) {
      const start = first + counts[0];
      const chunk = Math.min(PAIRED_CHUNK, trials - counts[0]);
      for (const { model, reader, sheet } of variants) {
        sheet.fill(0);
        for (let i = 0; i < chunk; i++) {
          model.play(dice.seek(start + i), 0);
          reader.read(sheet, i);
        }
      }
      for (const [i, [before, after]] of job.pairs.entries())
        addPaired(pairSumsIn(counts, job, i), variants[before].sheet, variants[after].sheet, chunk);
      counts[0] += chunk;
    }
    return counts;
  }
}
