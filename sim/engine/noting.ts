import type { Model } from "../ruleset.js";
import { LENGTH, OUTCOMES } from "../stats/cells.js";
import type { CellId } from "../stats/paired.js";
import { pack } from "./pack.js";
import { column } from "./views.js";

/** Has the kernel write down a few cells of each trial, which a paired experiment sets beside another variant's. */
export class Noting {
  /** For each trial and each cell, a total and a count of appearances. */
  readonly results: Int32Array;
  private readonly plan: Uint8Array;
  private readonly room: number;

  constructor(
    private readonly model: Model,
    cells: readonly CellId[],
    mostTrials: number,
  ) {
    const { breakdowns, outcomes, duration, program } = model;
    const placeOf = (table: string, key: string): number =>
      cells.findIndex((cell) => cell[0] === table && cell[1] === key);
    const slots: object[] = [];
    const totals: { place: number; total: number; appearances?: number }[] = [];
    for (const breakdown of breakdowns.filter(({ metric }) => cells.some(([table]) => table === metric.id))) {
      const own = breakdown.cells.map(({ key }) => placeOf(breakdown.metric.id, key.id));
      if ("slots" in breakdown) {
        const keys = { keyBeforeFirst: (breakdown.firstKey ?? 0) - 1, places: [-1, ...own] };
        slots.push(...breakdown.slots.map((slot) => ({ ...slot, ...keys })));
      } else if (!("events" in breakdown))
        totals.push(...breakdown.cells.map((cell, i) => ({ ...cell, place: own[i] })));
    }
    if (duration) totals.push({ place: placeOf(LENGTH.id, "mean"), total: column(program.kernel.trial, "length") });
    this.results = new Int32Array(2 * cells.length * mostTrials);
    this.room = Math.ceil(this.results.byteLength / 16) * 16;
    const plan = {
      cells: cells.length,
      slots,
      totals: totals.filter(({ place }) => place >= 0),
      outcomes: outcomes.map(({ id }) => placeOf(OUTCOMES.id, id)),
      results: program.end,
    };
    this.plan = pack(program.kernel.layouts, "PairedPlan", plan, program.end + this.room);
  }

  play(seed: string, first: number, trials: number): void {
    const { program } = this.model;
    const { bytes } = program.batch("fast", seed, this.plan, this.room, ({ functions }, plan) =>
      functions.noteBatch(plan, first, trials),
    );
    this.results.set(new Int32Array(bytes.buffer, program.end, this.results.length));
  }
}
