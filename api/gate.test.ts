import { copyFileSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { accept, baseline, check, threadPool } from "../index.js";
import { checkJunit } from "../reports/gate/junit.js";
import { checkMarkdown } from "../reports/gate/report.js";
import { scratchFolder } from "../scratch.testkit.js";
import "../vitest.js";

const executor = threadPool(1);
afterAll(() => executor.close());

/** In `taisen/duel` each of Aoi's levels is one point of chance, up to 65. */
const level = (value) => ({ "sides.Red.fighters.Aoi.level": value });

async function recorded(name = "taisen/duel", options = {}) {
  const out = join(scratchFolder(), "baseline.json");
  return { out, ...(await baseline(name, { executor, out, tolerance: 2, ...options })) };
}

test("over fresh baselines, nothing changed always passes, and twice the tolerance is always caught", async () => {
  for (let seed = 0; seed < 25; seed++) {
    const { out } = await recorded("taisen/duel", { seed: `s${seed}` });
    const verdicts = [await check(out, { executor }), await check(out, { executor, set: level(56) })].map(
      ({ verdict }) => verdict,
    );
    expect(verdicts).toEqual(["pass", "drift"]);
  }
});

describe("check", () => {
  test("stays undecided at exactly the tolerance, and passes a small change", async () => {
    const { out } = await recorded("taisen/duel", { tolerance: 4 });
    expect((await check(out, { executor, set: level(56) })).verdict).toBe("undecided");
    expect((await check(out, { executor, set: level(59) })).verdict).toBe("pass");
  });

  test("counts the error of a rough baseline", async () => {
    const { out, isPrecise } = await recorded("taisen/duel", { trials: 2000 });
    expect([isPrecise, (await check(out, { executor, trials: 1_000_000 })).verdict]).toEqual([false, "undecided"]);
  });

  test("gives the same bytes on any pool", async () => {
    const { out } = await recorded();
    expect(await check(out, { workers: 2, batchSize: 777 })).toEqual(await check(out, { executor }));
  });

  test("follows a scenario and its patch to another folder, names what changed, and passes once it is accepted", async () => {
    const root = scratchFolder();
    mkdirSync(join(root, "old"));
    copyFileSync("scenarios/taisen/duel.yaml", join(root, "old/duel.yaml"));
    writeFileSync(join(root, "old/house.yaml"), "battle: { perLevel: 1 }");
    await baseline(join(root, "old/duel.yaml"), {
      executor,
      tolerance: 2,
      patches: [join(root, "old/house.yaml")],
      out: join(root, "old/gate/duel.json"),
    });
    renameSync(join(root, "old"), join(root, "new"));
    writeFileSync(join(root, "new/house.yaml"), "battle: { perLevel: 0 }");
    const gate = join(root, "new/gate");
    const [{ moved, inputs }] = (await check(gate, { executor })).baselines;
    expect(moved).toContain("bySide.Red");
    expect(inputs).toEqual([{ path: "battle.perLevel", before: 1, after: 0 }]);
    await expect(gate).not.toHaveNoDrift({ executor });
    await expect(expect(gate).toHaveNoDrift({ executor })).rejects.toThrow(/Moved: .*bySide.Red/);
    await accept(gate, { executor });
    await expect(gate).toHaveNoDrift({ executor });
  });

  test("reports a class or side that comes or goes, and keeps names as text", async () => {
    const { out } = await recorded();
    const set = { "sides.Blue.fighters.Kai.class": "archer", "sides.Blue.name": '<b>"|&' };
    const result = await check(out, { executor, set });
    expect(result.baselines[0]).toMatchObject({
      verdict: "drift",
      appeared: ["byClass.archer", 'bySide.<b>"|&'],
      disappeared: ["byClass.lancer", "bySide.Blue"],
    });
    expect(checkJunit(result)).toContain('name="bySide.&lt;b&gt;&quot;|&amp;"><failure message="appeared"/>');
    expect(checkMarkdown(result, "en")).toContain('bySide.&lt;b&gt;"\\|&amp;');
  });

  test("gates opt-in cells, and lists those too rare to decide", async () => {
    const { out, cells, notGated } = await recorded("taisen/open-field", {
      tolerance: 5,
      gate: ["byParameter.str"],
      trials: 100_000,
    });
    // Only a Saber reaches 70.
    expect([notGated, "str.30" in cells.byParameter]).toEqual([["byParameter.str.70"], true]);
    expect((await check(out, { executor })).baselines[0]).toMatchObject({ verdict: "pass", notGated });
  });

  test.each([
    [(file) => file.slice(0, 300), /is damaged/],
    [(file) => file.replace('"rate":0', '"rate":7'), /cells\.byClass\.saber\.rate.*\n.*is damaged/],
    [(file) => file.replace('"version": 1', '"version": 2'), /is in format 2.*Upgrade/],
    [() => '{"ruleset": "taisen"}', /is not a baseline/],
  ])("refuses a spoilt baseline (%#)", async (spoil, message) => {
    const { out } = await recorded("taisen/duel", { trials: 100 });
    writeFileSync(out, spoil(readFileSync(out, "utf8")));
    await expect(check(out, { executor })).rejects.toThrow(message);
  });
});

test("baseline overwrites nothing but a baseline", async () => {
  const out = join(scratchFolder(), "notes.json");
  writeFileSync(out, "precious");
  await expect(baseline("taisen/duel", { executor, out })).rejects.toThrow(/was left as it is/);
  expect(readFileSync(out, "utf8")).toBe("precious");
});
