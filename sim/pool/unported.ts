// @ts-nocheck
// The players of games that are not yet on the engine.
import { Streams } from "../random/streams.js";
import { records } from "../records.js";
import { LENGTH, OUTCOMES } from "../stats/cells.js";
import { countJointly, FlagCounter, JointTable, SlotCounter, TotalCounter } from "../stats/counter.js";
import { Tally } from "../stats/tally.js";

/** Joint tables count in 32 bits. */
const MOST_UNFLUSHED = 2 ** 29;

/** Turns records into a tally. Only one at a time may hold counts that have not been taken. */
export class Scorekeeper {
  private readonly tally: Tally;
  private readonly tables: JointTable[] = [];
  private readonly counters: Counter[] = [];
  private unflushed = 0;

  constructor(model: Model) {
    this.tally = new Tally(model);
    for (const [i, breakdown] of model.breakdowns.entries()) {
      const counts = this.tally.parts[i];
      if (!("slots" in breakdown)) {
        this.counters.push(
          "flags" in breakdown ? new FlagCounter(breakdown, counts) : new TotalCounter(breakdown, counts),
        );
        continue;
      }
      const table = new JointTable(breakdown, counts, this.tables.at(-1)?.end ?? 0);
      if (table.fits) this.tables.push(table);
      else this.counters.push(new SlotCounter(breakdown, counts));
    }
  }

  /** Counts the first `trials` records, which are those of trial `first` on. */
  add(first: number, trials: number): void {
    const { outcomes, lengths, firstTrials, model } = this.tally;
    const { width, duration } = model;
    const end = trials * width;
    for (let at = 0; at < end; at += width) outcomes[records[at]]++;
    for (let i = 0; duration && i < trials; i++) {
      const length = records[i * width + duration.column];
      if (lengths[length]++ === 0) firstTrials[length] = first + i + 1;
    }
    countJointly(this.tables, end, width);
    for (const counter of this.counters) counter.count(end, width);
    this.unflushed += trials;
    if (this.unflushed > MOST_UNFLUSHED) this.flush();
  }

  private flush(): void {
    for (const table of this.tables) table.flush();
    this.unflushed = 0;
  }

  /** Returns the counts so far, and starts again. */
  take(): Float64Array {
    this.flush();
    const taken = this.tally.counts.slice();
    this.tally.counts.fill(0);
    return taken;
  }
}
/** Reads some cells out of a model's records. A sheet holds a total and a count of appearances for each cell. */
export class CellReader {
  /** Each slot's key column, its success column, and where its keys start in `places`. */
  private readonly slots: number[] = [];
  /** By key, from the one before the first: its cell, or -1. */
  private readonly places: number[] = [];
  /** Each cell that has a column of its own: the cell, that column, and that of its appearances or -1. */
  private readonly totals: number[] = [];
  private readonly outcomes: readonly number[];

  constructor(
    { breakdowns, outcomes, duration }: Model,
    private readonly cells: readonly CellId[],
  ) {
    const find = (table: string, key: string): number =>
      cells.findIndex((cell) => cell[0] === table && cell[1] === key);
    for (const breakdown of breakdowns.filter(({ metric }) => cells.some(([table]) => table === metric.id))) {
      const own = breakdown.cells.map(({ key }) => find(breakdown.metric.id, key.id));
      if ("slots" in breakdown) {
        const origin = this.places.push(-1) - (breakdown.firstKey ?? 0);
        this.places.push(...own);
        this.slots.push(...breakdown.slots.flatMap(({ key, success }) => [key, success, origin]));
      } else if (!("flags" in breakdown)) {
        this.totals.push(
          ...breakdown.cells.flatMap(({ total, appearances = -1 }, i) =>
            own[i] < 0 ? [] : [own[i], total, appearances],
          ),
        );
      }
    }
    if (duration && find(LENGTH.id, "mean") >= 0) this.totals.push(find(LENGTH.id, "mean"), duration.column, -1);
    this.outcomes = outcomes.map(({ id }) => find(OUTCOMES.id, id));
  }

  /** Reads the record at 0 into a trial's part of a sheet, which must be clear. */
  read(sheet: Int32Array, trial: number): void {
    const { slots, places, totals, outcomes } = this;
    const at = 2 * trial * this.cells.length;
    for (let i = 0; i < slots.length; i += 3) {
      const cell = places[slots[i + 2] + records[slots[i]]];
      if (cell < 0) continue;
      sheet[at + 2 * cell] += records[slots[i + 1]];
      sheet[at + 2 * cell + 1]++;
    }
    for (let i = 0; i < totals.length; i += 3) {
      sheet[at + 2 * totals[i]] = records[totals[i + 1]];
      sheet[at + 2 * totals[i] + 1] = totals[i + 2] < 0 ? 1 : records[totals[i + 2]];
    }
    for (let i = 0; i < outcomes.length; i++) {
      if (outcomes[i] < 0) continue;
      sheet[at + 2 * outcomes[i]] = +(records[0] === i);
      sheet[at + 2 * outcomes[i] + 1] = 1;
    }
  }
}

export function unportedTally(model) {
  const scorekeeper = new Scorekeeper(model);
  const chunk = Math.min(32, Math.floor(records.length / model.width));
  return {
    play(seed, first, trials) {
      const dice = new Streams(seed);
      for (let done = 0; done < trials; done += chunk) {
        const count = Math.min(chunk, trials - done);
        for (let i = 0; i < count; i++) model.play(dice.seek(first + done + i), i * model.width);
        scorekeeper.add(first + done, count);
      }
      return scorekeeper.take();
    },
  };
}

export function unportedNoting(model, cells, most) {
  const reader = new CellReader(model, cells);
  const results = new Int32Array(2 * cells.length * most);
  return {
    results,
    play(seed, first, trials) {
      const dice = new Streams(seed);
      results.fill(0);
      for (let i = 0; i < trials; i++) {
        model.play(dice.seek(first + i), 0);
        reader.read(results, i);
      }
    },
  };
}
