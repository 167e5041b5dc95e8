import { tableFor } from "../../../engine/kernel/cache";
import { count } from "../../../engine/kernel/events";
import { List, Row } from "../../../engine/kernel/memory";
import { Address } from "../../../engine/kernel/terms";
import { stateAs, trial } from "../../../engine/kernel/trial";

/** No game: each trial is a row of numbers that a test has written, so that the engine can be tested alone. */

@unmanaged
export class Written {
  outcome: i32;
  length: i32;
  events: List<i32>;
  columns: List<i32>;
  /** The key of a table, whose last item then goes in the first column. */
  table: i32;
}

@unmanaged
export class Table {
  items: List<i32>;
}

@unmanaged
export class Scenario {
  rows: List<Written>;
}

@unmanaged
export class State {
  @embed(8) columns: Row<i32>;
}

const scenario = changetype<Scenario>(Address.Scenario);
const state = stateAs<State>();

export function prepare(): void {}

export function playTrial(): void {
  const row = scenario.rows[i32(trial.index % scenario.rows.length)];
  trial.outcome = row.outcome;
  trial.length = row.length;
  for (let i = 0; i < row.events.length; i++) count(row.events[i]);
  for (let i = 0; i < row.columns.length; i++) state.columns[i] = row.columns[i];
  if (row.table === 0) return;
  const items = tableFor<Table>(row.table).items;
  state.columns[0] = items[items.length - 1];
}
