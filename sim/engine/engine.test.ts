import { describe, expect, test } from "vitest";
import { Failure } from "../problem.js";
import { Distribution } from "../random/distribution.js";
import { columnAt, KERNEL, modelOf, tallied } from "../testing/rows/rows.testkit.js";
import { forDrawing } from "./distributions.js";
import { Noting } from "./noting.js";
import { pack } from "./pack.js";
import { Tallying } from "./tallying.js";

const keyed = (slots) => ({
  metric: { id: "byKey", measure: "win" },
  cells: [{ key: { id: "only" } }],
  slots: Array(slots).fill({ key: columnAt(0), success: columnAt(1) }),
});

describe("a trap", () => {
  const rows = [{ columns: [0, 1] }, { columns: [0, 1] }, { columns: [1, 1] }];

  test.each([1, 2])("at a key past its table of %i slots names the seed and trial, and leaves no count", (slots) => {
    const breakdown = keyed(slots);
    const tallying = new Tallying(modelOf(rows, { breakdowns: [breakdown] }));
    const failing = () => tallying.play("聖杯", 3, 3);
    expect(failing).toThrow(Failure);
    expect(failing).toThrow(/trial 5 of seed "聖杯"/);
    expect([...tallying.play("聖杯", 0, 1)]).toEqual([1, slots, slots, slots ** 2, slots ** 2, slots ** 2]);
  });

  test("in a paired batch does too", () => {
    const noting = new Noting(modelOf(rows, { breakdowns: [keyed(1)] }), [["byKey", "only"]], 3);
    expect(() => noting.play("s", 0, 3)).toThrow(/trial 2 of seed "s"/);
  });

  test.each([{ outcome: 1 }, { outcome: -1 }, { length: 4 }])("stops %j from being counted", (row) => {
    expect(() => tallied({ duration: { longest: 3 } }, [row])).toThrow(/trial 0 of seed "rows"/);
  });

  test("in the traced build says which assertion failed, and every index of an embedded row is one", () => {
    const { program } = modelOf([{ columns: Array(8).fill(1) }, { columns: Array(9).fill(1) }]);
    expect(program.play({ seed: "s", trial: 0 })).toBe(0);
    expect(() => program.play({ seed: "s", trial: 1 })).toThrow(
      /trial 1 of seed "s" \(the assertion at .*memory.ts:\d+/,
    );
  });
});

describe("packing", () => {
  const packed = (struct, data) => pack(KERNEL.layouts, struct, data, 0);

  test.each([2 ** 31, -(2 ** 31) - 1, 0.5, Number.NaN, "1", null, true])("refuses %j for an integer", (outcome) => {
    expect(() => packed("Written", { outcome })).toThrow(/Written.outcome cannot hold/);
  });

  test("takes the ends of an integer's range, and a row as long as its room but no longer", () => {
    const columns = [2 ** 31 - 1, -(2 ** 31), 3, 4, 5, 6, 7, 8];
    expect([...new Int32Array(packed("State", { columns }).slice().buffer)]).toEqual(columns);
    expect(() => packed("State", { columns: [...columns, 9] })).toThrow("State.columns holds 8, not 9");
  });

  test("lays out once what is pointed to twice", () => {
    const row = { columns: Array(1000).fill(1) };
    expect(packed("Scenario", { rows: [row, row] }).length).toBeLessThan(4200);
  });
});

test("a view reads and writes the kernel's own memory", () => {
  modelOf([{ columns: [4, 5] }]).program.play({ seed: "s", trial: 0 });
  expect([...KERNEL.state.columns.subarray(0, 3)]).toEqual([4, 5, 0]);
  KERNEL.trial.length = 9;
  expect(KERNEL.instance("traced").trial.length).toBe(9);
});

test("events are counted once a trial, however often they are told and however long the batch", () => {
  const breakdown = { events: true, cells: [{ flag: 0 }, { flag: 17 }, { flag: 127 }] };
  const rows = Array.from({ length: 1000 }, (_, i) => ({ events: i % 4 === 0 ? [0, 17, 17] : [0] }));
  const tally = tallied({ breakdowns: [breakdown] }, rows);
  expect([0, 1, 2].map((cell) => tally.sums(breakdown, cell))).toMatchObject(
    [1000, 250, 0].map((wins) => ({ wins, n: 1000, winsSquared: wins })),
  );
});

test("tables stay right when there are more than the cache holds", () => {
  const breakdown = { cells: [{ total: columnAt(0) }] };
  const keys = Array.from({ length: 120 }, (_, i) => 40_000 + (i % 100));
  const rows = keys.map((table) => ({ table }));
  expect(tallied({ breakdowns: [breakdown] }, rows).sums(breakdown, 0)).toMatchObject({
    wins: keys.reduce((sum, key) => sum + key),
    winsSquared: keys.reduce((sum, key) => sum + key ** 2, 0),
  });
});

test("each result of a distribution gets its share of the 32-bit numbers", () => {
  const { ceilings, guide } = forDrawing(
    new Distribution(3, Float64Array.of(0.25, 0.125 + 2 ** -12, 0.625 - 2 ** -12)),
  );
  expect([...ceilings]).toEqual([2 ** 30 - 1, 3 * 2 ** 29 + 2 ** 20 - 1, 2 ** 32 - 1]);
  expect([255, 256, 383, 384, 385].map((step) => guide[step])).toEqual([0, 1, 1, ~1, 2]);
});
