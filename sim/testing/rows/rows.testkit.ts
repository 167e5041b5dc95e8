import { Kernel } from "../../engine/kernel.js";
import { programOf } from "../../engine/program.js";
import { Tallying } from "../../engine/tallying.js";
import { column } from "../../engine/views.js";
import { Tally } from "../../stats/tally.js";
import { COMPILED } from "./kernel.generated.js";

/** A table has as many items as its key says, and each is the key. */
export const KERNEL = new Kernel(COMPILED, (key) => ["Table", { items: Array(key).fill(key) }]);

export const columnAt = (index) => column(KERNEL.state, "columns", index);

export function modelOf(rows, more = {}) {
  return { outcomes: [{}], breakdowns: [], ...more, program: programOf(KERNEL, { rows }) };
}

/** Counts each batch of rows apart, and merges them last to first. */
export function tallied(declared, ...batches) {
  const model = modelOf(batches.flat(), declared);
  const tally = new Tally(model);
  const tallying = new Tallying(model);
  for (const [i, rows] of [...batches.entries()].reverse())
    tally.merge(tallying.play("rows", batches.slice(0, i).flat().length, rows.length));
  return tally;
}
