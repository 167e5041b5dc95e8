import type { Model } from "../ruleset.js";
import { Tally } from "../stats/tally.js";
import { countsJointly, credit, jointTable, sumJoint } from "./joint.js";
import { EngineLimit } from "./kernel/terms.js";
import { pack } from "./pack.js";

/** Joint tables count in 32 bits. */
const MOST_IN_CALL = 2 ** 30;

/** Turns a model's breakdowns into the kernel's plan for counting them, and plays batches by it. */
export class Tallying {
  private readonly plan: Uint8Array;
  /** The kernel's counts: a `Tally`'s, in its order, then the events, then the joint tables. */
  private room = 0;
  private readonly events: number;
  /** By breakdown, where its joint table starts and its length, if it has one. */
  private readonly joint = new Map<number, readonly [start: number, length: number]>();

  constructor(
    private readonly model: Model,
    private readonly build: "fast" | "traced" = "fast",
  ) {
    const { breakdowns, program } = model;
    const { counts, firstTrials, outcomes, lengths, parts } = new Tally(model);
    const take = (bytes: number): number => {
      this.room += Math.ceil(bytes / 16) * 16;
      return program.end + this.room - Math.ceil(bytes / 16) * 16;
    };
    const start = take(counts.byteLength);
    const addressOf = ({ byteOffset }: Float64Array): number => start + byteOffset;
    this.events = take(8 * EngineLimit.Events);
    const plan = { joint: [] as object[], keyed: [] as object[], totalled: [] as object[] };
    let lastEvent = -1;
    for (const [i, breakdown] of breakdowns.entries()) {
      const sums = addressOf(parts[i]);
      if ("events" in breakdown) lastEvent = Math.max(lastEvent, ...breakdown.cells.map(({ flag }) => flag));
      else if (!("slots" in breakdown)) {
        plan.totalled.push({
          sums,
          columns: breakdown.cells.flatMap(({ total, appearances = 0 }) => [total, appearances]),
        });
      } else if (countsJointly(breakdown)) {
        const table = jointTable(breakdown);
        const trials = take(4 * table.marks ** 2);
        this.joint.set(i, [trials, table.marks ** 2]);
        plan.joint.push({ ...table, trials });
      } else if (breakdown.slots.length > 0) {
        if (breakdown.cells.length > EngineLimit.Cells)
          throw new RangeError(`${breakdown.metric.id} has too many cells to count`);
        plan.keyed.push({ ...breakdown, cells: breakdown.cells.length, sums });
      }
    }
    if (lastEvent >= EngineLimit.Events) throw new RangeError(`only ${EngineLimit.Events} events can be counted`);
    this.plan = pack(
      program.kernel.layouts,
      "TallyPlan",
      {
        ...plan,
        outcomeCount: outcomes.length,
        outcomes: addressOf(outcomes),
        lengthCount: lengths.length,
        lengths: addressOf(lengths),
        firstTrials: addressOf(firstTrials),
        eventCount: 16 * Math.ceil((lastEvent + 1) / 16),
        events: this.events,
      },
      program.end + this.room,
    );
  }

  /** The counts of a `Tally`. */
  play(seed: string, first: number, trials: number): Float64Array {
    const { program, breakdowns } = this.model;
    const tally = new Tally(this.model);
    for (let done = 0; done < trials; done += MOST_IN_CALL) {
      const count = Math.min(MOST_IN_CALL, trials - done);
      const { bytes } = program.batch(this.build, seed, this.plan, this.room, ({ functions }, plan) =>
        functions.tallyBatch(plan, first + done, count),
      );
      tally.merge(new Float64Array(bytes.buffer, program.end, tally.counts.length));
      const events = new Float64Array(bytes.buffer, this.events, EngineLimit.Events);
      for (const [i, breakdown] of breakdowns.entries()) {
        const joint = this.joint.get(i);
        if (joint && "slots" in breakdown) sumJoint(breakdown, new Int32Array(bytes.buffer, ...joint), tally.parts[i]);
        for (const [cell, { flag }] of "events" in breakdown ? breakdown.cells.entries() : []) {
          credit(tally.parts[i], cell, 1, 1, events[flag]);
          credit(tally.parts[i], cell, 0, 1, count - events[flag]);
        }
      }
    }
    return tally.counts;
  }
}
