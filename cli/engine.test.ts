import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder } from "../scratch.testkit.js";
import { env, seihai } from "./cli.testkit.js";

/** Runs a command with a script loaded first, in every thread. */
function withPreload(script, line) {
  const file = join(scratchFolder(), "preload.cjs");
  writeFileSync(file, script);
  return seihai(line, { env: { ...env, NODE_OPTIONS: `--require ${JSON.stringify(file)}` } });
}

// From trial 256 on, the tally's plan says that there are no outcomes, so the kernel itself traps.
const DAMAGE = `
  const { Instance } = WebAssembly;
  WebAssembly.Instance = function (...given) {
    const { exports } = new Instance(...given);
    const tallyBatch = (plan, first, trials) => {
      if (first >= 256) new Int32Array(exports.memory.buffer, plan, 1).fill(0);
      exports.tallyBatch(plan, first, trials);
    };
    return { exports: { ...exports, tallyBatch } };
  };`;

test.each([
  ["en", /the engine stopped in trial 256 of seed "moon"/],
  ["ja", /シード "moon" の試行 256 でエンジンが停止しました/],
])("a trap in a worker exits 4, names the seed and trial in %s, and gives no result", (lang, message) => {
  const { status, stdout, stderr, files } = withPreload(
    DAMAGE,
    `run rolldice/duel --trials 1000 --workers 1 --seed moon --lang ${lang}`,
  );
  expect([status, stdout, files]).toEqual([4, "", []]);
  expect(stderr).toMatch(message);
});

test("without WebAssembly, odds exits 4 and says why", () => {
  const { status, stderr } = withPreload("delete globalThis.WebAssembly;", "odds rolldice/duel");
  expect([status, stderr]).toEqual([4, expect.stringMatching(/WebAssembly, which is switched off/)]);
});

// The bundler copies exports once, so a later chunk would get nothing from a module that only a game sets up.
test("all that the first chunk exports is set up", async () => {
  const script = `process.on("exit", () => {
    const { exports } = Object.values(require.cache).find(({ id }) => id.endsWith("main.cjs"));
    console.log(JSON.stringify(Object.keys(exports).filter((key) => exports[key] === undefined)));
  });`;
  expect((await withPreload(script, "--version")).stdout).toMatch(/\n\[\]\n$/);
});

test.each([
  ["skills rolldice/duel", /Venom \(venom\)\n.*a hit inflicts poison/i],
  ["terms rolldice --lang ja", /rerollBelow .*振り直す/],
  ["rules rolldice formulas", /formulas.damage .*max\(0, lead \+ power - armour\)/],
])("%s says what skills and formulas do", async (line, words) => {
  expect((await seihai(line)).stdout).toMatch(words);
});
