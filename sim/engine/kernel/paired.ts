import { List, Row } from "./memory";
import { within } from "./tally";
import { trial } from "./trial";

/** Writes down a few cells of each trial, so that the host can set them beside another variant's. */

@unmanaged
export class PairedSlot {
  key: usize;
  success: usize;
  /** By key, from the one before the first: its place among the cells that are wanted, or none. */
  keyBeforeFirst: i32;
  places: List<i32>;
}

@unmanaged
export class PairedTotal {
  place: i32;
  total: usize;
  /** 0 if it appears once. */
  appearances: usize;
}

@unmanaged
export class PairedPlan {
  cells: i32;
  slots: List<PairedSlot>;
  totals: List<PairedTotal>;
  /** By outcome, its place or none. */
  outcomes: List<i32>;
  /** For each trial and each cell, a total and a count of appearances. */
  results: Row<i32>;
}

export function noteTrial(plan: PairedPlan, nth: i32): void {
  const results = changetype<Row<i32>>(plan.results.address + 8 * nth * plan.cells);
  for (let i = 0; i < plan.slots.length; i++) {
    const slot = plan.slots[i];
    const place = slot.places[within(load<i32>(slot.key) - slot.keyBeforeFirst, slot.places.length)];
    if (place < 0) continue;
    results[2 * place] += load<i32>(slot.success);
    results[2 * place + 1]++;
  }
  for (let i = 0; i < plan.totals.length; i++) {
    const cell = plan.totals[i];
    results[2 * cell.place] = load<i32>(cell.total);
    results[2 * cell.place + 1] = cell.appearances === 0 ? 1 : load<i32>(cell.appearances);
  }
  for (let outcome = 0; outcome < plan.outcomes.length; outcome++) {
    const place = plan.outcomes[outcome];
    if (place < 0) continue;
    results[2 * place] = i32(trial.outcome === outcome);
    results[2 * place + 1] = 1;
  }
}
