import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { inProcess, loadScenario, run } from "../../index.js";
import { scratchFolder } from "../../scratch.testkit.js";
import { poolOf } from "./threads.node.js";

test("runs that take turns on one thread do not disturb each other", async () => {
  const executor = inProcess();
  const scenarios = await Promise.all([
    loadScenario("taisen/roster"),
    loadScenario("taisen/roster", { set: { "seals.boost.main": 5 } }),
  ]);
  const play = (scenario) => run(scenario, { executor, trials: 300, batchSize: 50 });
  const apart = [await play(scenarios[0]), await play(scenarios[1])];
  expect(await Promise.all(scenarios.map(play))).toEqual(apart);
  expect(apart[0].bySealPurpose).not.toEqual(apart[1].bySealPurpose);
});

describe("a run never comes back short", async () => {
  const duel = await loadScenario("taisen/duel");

  test("when a worker dies", async () => {
    const worker = join(scratchFolder(), "dies.mjs");
    writeFileSync(worker, "export default () => process.exit(1);");
    const executor = poolOf(worker, 2);
    await expect(run(duel, { executor, trials: 1000 })).rejects.toThrow(/worker exited/);
    await executor.close();
  });

  test("when a batch loses trials", async () => {
    const honest = inProcess();
    const executor = { ...honest, play: (batch) => honest.play({ ...batch, trials: batch.trials - 1 }) };
    await expect(run(duel, { executor, trials: 100 })).rejects.toThrow("100 trials were sent out, but 99 came back");
  });

  test("when it is stopped", async () => {
    const stop = new AbortController();
    const onProgress = (done) => done > 0 && stop.abort(new Error("enough"));
    await expect(run(duel, { trials: 1e11, signal: stop.signal, onProgress })).rejects.toThrow("enough");
  });
});
