import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import * as seihai from "../index.js";
import "../vitest.js";
import { scratchFolder } from "../scratch.testkit.js";
import { exportedNames, released } from "./released.testkit.js";

// The library may add to what the first release offered, and may take none of it away.

const executor = seihai.inProcess();
const asReleased = (name, set?) => seihai.loadScenario(`bench/scenarios/${name}.yaml`, { set });
const missing = (wanted, found) => wanted.filter((one) => !found.includes(one));

test("the package keeps its entries, values, types, matcher and scenarios", () => {
  const { entries, bin, values, types, matchers, scenarios } = released("exports");
  const manifest = JSON.parse(readFileSync("package.json", "utf8"));
  expect(missing(entries, Object.keys(manifest.exports))).toEqual([]);
  expect(missing(bin, Object.keys(manifest.bin))).toEqual([]);
  expect(missing(values, Object.keys(seihai))).toEqual([]);
  expect(missing(types, exportedNames("index.ts"))).toEqual([]);
  for (const matcher of matchers) expect(expect("")[matcher]).toBeTypeOf("function");
  expect(missing(scenarios, seihai.bundledScenarios())).toEqual([]);
});

test.each(Object.entries(released("settings")))("%s keeps each setting, its default and its values", (game, kept) => {
  const settings = new Map(seihai.listSettings(game).map((setting) => [setting.path, setting]));
  for (const [path, { default: usual, range, decimal, choices = [] }] of Object.entries(kept)) {
    const now = settings.get(path);
    expect(now?.default, path).toBe(usual);
    expect(missing(choices, now.choices ?? []), path).toEqual([]);
    if (!range) continue;
    expect(now.range.min, path).toBeLessThanOrEqual(range[0]);
    expect(now.range.max, path).toBeGreaterThanOrEqual(range[1]);
    if (decimal) expect(now.range.whole, path).toBe(false);
  }
});

test.each(Object.entries(released("policies")))("%s takes each named policy", async (name, keys) => {
  const scenario = await asReleased(name);
  for (const [key, names] of Object.entries(keys))
    for (const policy of names)
      expect(seihai.replay(scenario.with({ set: { [`sides.0.${key}`]: policy } })).events).not.toEqual([]);
});

test.each(Object.entries(released("events")))("the replays of %s keep their events' fields", async (name, types) => {
  const scenario = await asReleased(name);
  const events = Array.from({ length: 20 }, (_, trial) => seihai.replay(scenario, { trial }).events).flat();
  for (const [type, fields] of Object.entries(types))
    expect(missing(fields, events.filter((event) => event.type === type).flatMap(Object.keys)), type).toEqual([]);
});

describe("a stored file opens whole", () => {
  test.each(Object.entries(released("definitions")))("%s", async (file, { warnings, ...read }) => {
    const scenario = await seihai.loadScenario(file);
    expect(scenario).toMatchObject(read);
    expect(scenario.warnings).toHaveLength(warnings);
    expect(await seihai.run(scenario, { executor, trials: 5 })).toMatchObject({ trials: 5 });
  });

  test("a patch", async () => {
    const patches = [await seihai.loadPatch("api/released/patch.yaml")];
    const scenario = await seihai.loadScenario("api/released/scenarios/taisen-from-sheets.yaml", { patches });
    expect(seihai.odds(scenario).changed).toEqual({ "battle.perLevel": 2, "sides.0.fighters.0.level": 50 });
  });

  test("a baseline, with its scenario, its patch and its changes", async () => {
    const { verdict, baselines } = await seihai.check("api/released/baseline.json", { executor });
    expect(verdict).toBe("pass");
    expect(baselines).toMatchObject([{ tolerance: 3, appeared: [], disappeared: [] }]);
    // The engine and its defaults are ours to change. The user's own inputs must read as they did.
    expect(baselines[0].inputs.filter(({ path }) => !/^(engine$|defaults\.)/.test(path))).toEqual([]);
  });

  // While the engine's version stands, this also holds the order of a tally's counts still.
  test.each(Object.entries(released("checkpoints")))("the checkpoint %s", async (name, kept) => {
    const { engine, points } = kept;
    const checkpoint = join(scratchFolder(), "progress.checkpoint");
    copyFileSync(`api/released/checkpoints/${name}.checkpoint`, checkpoint);
    expect(seihai.readCheckpoint(checkpoint)).toMatchObject({ engine, points });

    const scenario = await asReleased(kept.scenario);
    const play = (more) =>
      (kept.options.vary ? seihai.sweep : seihai.run)(scenario, { ...kept.options, executor, ...more });
    if (engine !== seihai.ENGINE_VERSION) return expect(play({ checkpoint })).rejects.toThrow("cannot be mixed");
    let played = 0;
    const counting = {
      ...executor,
      play(batch) {
        played += batch.trials;
        return executor.play(batch);
      },
    };
    const unbroken = await play({});
    expect(await play({ checkpoint, executor: counting })).toEqual(unbroken);
    const trialsIn = (parts) => parts.reduce((sum, { trials }) => sum + trials, 0);
    expect(played).toBe(trialsIn(unbroken.points ?? [unbroken]) - trialsIn(points));
  });
});
