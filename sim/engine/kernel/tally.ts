import { List, Row } from "./memory";
import { EngineLimit, Sum } from "./terms";
import { trial } from "./trial";

/** Counts a finished trial by a plan that the host has made from the breakdowns. A column is the address of an i32. */

/** Two slots with few keys: a trial adds one to a table of both slots' keys and results, which the host sums. */
@unmanaged
export class JointTable {
  key: usize;
  success: usize;
  otherKey: usize;
  otherSuccess: usize;
  /** A slot's mark is twice its key, plus its result, less `lowest`. It is below `marks`. */
  lowest: i32;
  marks: i32;
  trials: Row<i32>;
}

@unmanaged
export class Slot {
  key: usize;
  success: usize;
}

/** Any slots, which may share a key. */
@unmanaged
export class KeyedTable {
  slots: List<Slot>;
  firstKey: i32;
  cells: i32;
  keysAreSets: bool;
  sums: Row<f64>;
}

/** Cells whose totals are in the record already. */
@unmanaged
export class TotalledTable {
  /** For each cell, the column of its total and then that of its appearances, or 0 if it appears once. */
  columns: List<usize>;
  sums: Row<f64>;
}

@unmanaged
export class TallyPlan {
  outcomeCount: i32;
  outcomes: Row<f64>;
  /** 0 where trials have no length. */
  lengthCount: i32;
  lengths: Row<f64>;
  /** By length, one more than the index of the first such trial. */
  firstTrials: Row<f64>;
  /** By event, the trials in which it happened. The count is a multiple of 16. */
  eventCount: i32;
  events: Row<f64>;
  joint: List<JointTable>;
  keyed: List<KeyedTable>;
  totalled: List<TotalledTable>;
}

/** Nothing else checks an index in the fast build, and a stray key must not become a wrong count. */
export function within(index: i32, count: i32): i32 {
  if (u32(index) >= u32(count)) unreachable();
  return index;
}

function credit(sums: Row<f64>, cell: i32, total: i32, appearances: i32): void {
  const at = sums.address + cell * Sum.Width * sizeof<f64>();
  const both = f64x2(total, appearances);
  v128.store(at, f64x2.add(v128.load(at), both));
  v128.store(at, f64x2.add(v128.load(at, 16), f64x2.mul(both, f64x2.splat(total))), 16);
  store<f64>(at, load<f64>(at, 32) + f64(appearances) * f64(appearances), 32);
}

function countJointly(table: JointTable): void {
  const marks = table.marks;
  const one = within(2 * load<i32>(table.key) + load<i32>(table.success) - table.lowest, marks);
  const other = within(2 * load<i32>(table.otherKey) + load<i32>(table.otherSuccess) - table.lowest, marks);
  table.trials[one * marks + other]++;
}

/** For one trial of one table: by cell its total and its appearances, and the cells that have any. */
const totals = changetype<Row<i32>>(memory.data(4 * EngineLimit.Cells));
const appearances = changetype<Row<i32>>(memory.data(4 * EngineLimit.Cells));
const touched = changetype<Row<u16>>(memory.data(2 * EngineLimit.Cells + 2));

function touch(touches: i32, cell: i32, success: i32): i32 {
  touched[touches] = u16(cell);
  totals[cell] += success;
  return touches + i32(appearances[cell]++ === 0);
}

function countKeyed(table: KeyedTable): void {
  const slots = table.slots;
  let touches = 0;
  for (let i = 0; i < slots.length; i++) {
    const key = load<i32>(slots[i].key) - table.firstKey;
    const success = load<i32>(slots[i].success);
    if (table.keysAreSets)
      for (let rest = key; rest !== 0; rest &= rest - 1)
        touches = touch(touches, within(ctz(rest), table.cells), success);
    else if (key >= 0) touches = touch(touches, within(key, table.cells), success);
  }
  while (touches > 0) {
    const cell = i32(touched[--touches]);
    credit(table.sums, cell, totals[cell], appearances[cell]);
    totals[cell] = 0;
    appearances[cell] = 0;
  }
}

/** In a table this short, to add nothing to a cell costs less than a branch that cannot be foreseen. */
const FEW_COLUMNS = 64;

function countTotalled(table: TotalledTable): void {
  const columns = table.columns;
  const isShort = columns.length <= FEW_COLUMNS;
  for (let i = 0; i < columns.length; i += 2) {
    const times = columns[i + 1] === 0 ? 1 : load<i32>(columns[i + 1]);
    if ((i32(isShort) | times) !== 0) credit(table.sums, i >> 1, select(load<i32>(columns[i]), 0, times !== 0), times);
  }
}

/** Events are summed in bytes, sixteen at a time, for at most this many trials. */
export const MOST_UNFLUSHED = 255;
const eventBytes = memory.data(EngineLimit.Events, 16);

export function countTrial(plan: TallyPlan): void {
  plan.outcomes[within(trial.outcome, plan.outcomeCount)]++;
  if (plan.lengthCount > 0 && plan.lengths[within(trial.length, plan.lengthCount)]++ === 0)
    plan.firstTrials[trial.length] = f64(trial.index + 1);
  for (let i = 0, end = plan.eventCount; i < end; i += 16) {
    v128.store(eventBytes + i, i8x16.add(v128.load(eventBytes + i), v128.load(trial.happened.address + i)));
    v128.store(trial.happened.address + i, i8x16.splat(0));
  }
  const joint = plan.joint;
  for (let i = 0, end = joint.length; i < end; i++) countJointly(joint[i]);
  for (let i = 0; i < plan.keyed.length; i++) countKeyed(plan.keyed[i]);
  for (let i = 0; i < plan.totalled.length; i++) countTotalled(plan.totalled[i]);
}

export function flushEvents(plan: TallyPlan): void {
  for (let event = 0; event < plan.eventCount; event++) {
    plan.events[event] += f64(load<u8>(eventBytes + event));
    store<u8>(eventBytes + event, 0);
  }
}
