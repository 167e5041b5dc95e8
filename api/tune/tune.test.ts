import { existsSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { seihai } from "../../cli/cli.testkit.js";
import { buildReport, loadScenario, threadPool, tune } from "../../index.js";

const duel = await loadScenario("taisen/duel");
const LEVEL = "sides.Red.fighters.Aoi.level";
const executor = threadPool(1);
afterAll(() => executor.close());
const quick = { executor, backend: "wasm", searchTrials: 200_000, trials: 20_000 };

test("a goal out of reach is called so, with the best that the ranges allow", async () => {
  const result = await tune(duel, { ...quick, goal: "Red=0.9", vary: { [LEVEL]: { low: 58, high: 64 } } });
  expect(result).toMatchObject({ verdict: "outOfReach", patch: { [LEVEL]: 64 } });
  expect((await buildReport(duel, result)).findings[0]).toMatch(/out of reach.*Aoi\.level/);
});

test.each([
  [
    "values that the scenario leaves out",
    { "sides.Red.fighters.Aoi.mana": { low: 0, high: 300 }, "sides.Red.gems": { low: 0, high: 3 } },
  ],
  ["a range that only does harm", { "sides.Red.fighters.Aoi.str": { low: 100, high: 200 } }],
  ["a class that is not there", { "classes.caster.bonus.mag": { low: 100, high: 150 } }],
])("a goal that is met already changes nothing, given %s", async (_, vary) => {
  expect((await tune(duel, { ...quick, goal: "Red=65%", vary })).patch).toEqual({});
});

test("the patch never replaces a file that is no patch", () => {
  const { cwd } = seihai("init");
  const refusal = seihai(`tune taisen/duel --goal Red=50% --vary ${LEVEL}=40..70 --out scenario.yaml`, { cwd });
  expect(refusal).toMatchObject({ status: 2, stderr: expect.stringContaining("is not a patch") });
});

test("a war's length can be the goal", async () => {
  const war = await loadScenario("toshiaki/war");
  const vary = { "war.days": { low: 1, high: 6 } };
  const result = await tune(war, { ...quick, goal: "length=2", vary, searchTrials: 4000, trials: 500 });
  expect(result).toMatchObject({ verdict: "met", patch: { "war.days": 2 } });
});

test("the wasm backend leaves no handler on the process", () => {
  const rethrowers = process.listeners("uncaughtException").filter((listener) => /throw \w+/.test(String(listener)));
  expect(rethrowers).toEqual([]);
});

test.each([
  ["Red", { [LEVEL]: [1, 2] }, /must be equal-classes, SIDE=60% or length=12/],
  ["Rad=0.6", { [LEVEL]: [1, 2] }, /Did you mean "Red"/],
  ["Red=60", { [LEVEL]: [1, 2] }, /write 0.6 or 60%/],
  ["length=3", { [LEVEL]: [1, 2] }, /have no length/],
  ["Red=0.6", { [LEVEL]: { low: 0, high: 5 } }, /level/],
  ["Red=0.6", { "battle.perPowr": [1, 2] }, /battle.perPower/],
  ["Red=0.6", {}, /needs 1 to 24 paths/],
])("the goal %s with %j is refused", async (goal, vary, message) => {
  await expect(tune(duel, { ...quick, goal, vary })).rejects.toThrow(message);
});

test("the command writes a report, and a patch that holds what it was tuned on top of", () => {
  const flags =
    "--set sides.Blue.fighters.Kai.level=60 --search-trials 1000000 --trials 50000 --backend wasm --workers 1";
  const { status, stdout, cwd } = seihai(
    `tune taisen/duel --goal Red=55% --vary ${LEVEL}=40..70 ${flags} --out fix.yaml`,
  );
  expect([status, stdout]).toEqual([0, expect.stringContaining("ran on wasm")]);
  expect(existsSync(join(cwd, "seihai-out/taisen/duel/tune/charts/goal.png"))).toBe(true);
  const { changed, bySide } = JSON.parse(seihai("odds taisen/duel --patch fix.yaml --json", { cwd }).stdout);
  expect(changed).toEqual({ "sides.Blue.fighters.Kai.level": 60, [LEVEL]: 55 });
  expect(bySide.Red.rate).toBeCloseTo(0.55, 12);
});
