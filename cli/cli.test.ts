import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { scratchFolder } from "../scratch.testkit.js";
import { CLI, env, seihai } from "./cli.testkit.js";

describe("run", () => {
  test("prints the class table, shows progress apart from it, and writes a report", () => {
    const { status, stdout, stderr, cwd } = seihai("run taisen/open-field --trials 20,000");
    expect(status).toBe(0);
    expect(stdout).toMatch(/Win rate by class\n.*\n {2}Saber +5\d\.\d% +5\d\.\d–\d\d\.\d% +\d,\d{3}\n/);
    expect(stderr).toContain("100% | 20,000 / 20,000");
    expect(existsSync(join(cwd, "seihai-out/taisen/open-field/report.html"))).toBe(true);
  });

  test("with --json prints the same bytes in any language and on any pool, and writes nothing", () => {
    const [one, other] = ["--workers 1", "--workers 2 --batch-size 99 --lang ja"].map((flags) =>
      seihai(`run taisen/roster --trials 3000 --seed 7 --json ${flags}`),
    );
    expect(one.stdout).toBe(other.stdout);
    expect(one.files).toEqual([]);
    const result = JSON.parse(one.stdout);
    expect(result).toMatchObject({ trials: 3000, seed: "7" });
    expect(Object.values(result.outcomes).reduce((sum, count) => sum + count)).toBe(3000);
    expect(Object.keys(result.byParameter.str[50])).toEqual(["wins", "n", "rate", "low", "high"]);
  });

  test("exits 130 on Ctrl-C, and leaves no file", async () => {
    const cwd = scratchFolder();
    const child = spawn(
      process.execPath,
      [CLI, ...["run", "taisen/duel", "--trials", "1e11", "--set", "build.points=1"]],
      { cwd, env },
    );
    // The warning shows that the command has begun.
    await once(child.stderr, "data");
    child.kill("SIGINT");
    expect((await once(child, "exit"))[0]).toBe(130);
    expect(readdirSync(cwd)).toEqual([]);
  });
});

test("odds shows its working, in Japanese under a Japanese locale", () => {
  const { stdout } = seihai("odds taisen/duel", { env: { ...env, LC_ALL: "ja_JP.UTF-8" } });
  expect(stdout).toMatch(/耐 50:30 +敏 40:60 +筋 50:40 +25% +70 +\+10 +\+5 +\+0 +85% +1～85で勝利/);
  expect(stdout).toContain("「1～65で勝利」");
});

test("odds takes picks already made, and patches", () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "patch.yaml"), "battle: { perLevel: 2 }");
  expect(
    JSON.parse(seihai("odds taisen/duel --picks 耐,敏,魔 --patch patch.yaml --json", { cwd }).stdout).bySide.Red.rate,
  ).toBe(0.3);
});

test("replay tells a trial in words and as JSON", () => {
  const { winner, events } = JSON.parse(seihai("replay taisen/duel --seed a --trial 12 --json").stdout);
  const [{ target }, { roll }] = ["chance", "roll"].map((wanted) => events.find(({ type }) => type === wanted));
  expect(winner).toBe(roll <= target ? "Red" : "Blue");
  expect(seihai("replay taisen/duel --seed a --trial 12 --lang ja").stdout).toContain(`1d100の出目は${roll}。`);
});

test("rules lists each setting with its origin", () => {
  const { stdout } = seihai("rules taisen");
  expect(stdout).toMatch(/seals\.boost\.main +50 +printed/);
  expect(stdout).toMatch(/battle\.totalPower +picked +interpreted/);
  expect(stdout).toMatch(/ranks\.EX +60 +assumed/);
});

test("init writes a scenario that works, and never overwrites one", () => {
  const { cwd, files } = seihai("init");
  expect(files).toEqual(["scenario.yaml", "seihai.schema.json"]);
  expect(seihai("odds scenario.yaml", { cwd })).toMatchObject({ status: 0, stderr: "" });
  writeFileSync(join(cwd, "scenario.yaml"), "mine");
  expect([seihai("init", { cwd }).status, readFileSync(join(cwd, "scenario.yaml"), "utf8")]).toEqual([2, "mine"]);
});

test.each([
  ["run taisen/dual", /Did you mean "taisen\/duel"/],
  ["run missing.yaml", /missing.yaml: there is no such file/],
  ["run taisen/duel --trials 0", /--trials: must be at least 1/],
  ["run taisen/duel --trails 5", /Did you mean "--trials"/],
  ["run taisen/duel --set seals.boost=1", /--set: unknown setting "seals.boost"/],
  ["run taisen/duel --set oops", /PATH=VALUE/],
  ["run taisen/duel --set sides.Red.fighters.Aoi.luk=null", /unknown \(null\).*seihai odds/],
  [`run taisen/duel --out ${CLI}/report`, /is a file/],
  ["odds taisen/open-field", /open-field:\d+:\d+: sides\[0\].generate: .*seihai run/],
  ["replay taisen/duel --trial -1", /--trial: must be at least 0/],
  ["rules taisan", /Did you mean "taisen"/],
  ["runn --lang ja", /"run" のことですか/],
  ["odds taisen/duel --lang fr", /--lang: unknown value "fr"/],
])("seihai %s exits 2 with one clear line", (line, message) => {
  const { status, stdout, stderr, files } = seihai(line);
  expect({ status, stdout, files }).toEqual({ status: 2, stdout: "", files: [] });
  expect(stderr).toMatch(message);
  expect(stderr.trim().split("\n")).toHaveLength(1);
});

test("compare tries several patches together, and each alone", () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "a.yaml"), "battle: { perLevel: 0 }");
  writeFileSync(join(cwd, "b.yaml"), "battle: { perPower: 0 }");
  const { inputs, alternatives, bySide } = JSON.parse(
    seihai("compare taisen/duel --patch a.yaml --patch b.yaml --trials 20000 --json", { cwd }).stdout,
  );
  expect([inputs.length, Object.keys(alternatives)]).toEqual([2, ["a.yaml", "b.yaml"]]);
  expect(alternatives["a.yaml"].bySide.Red.delta).toBeCloseTo(-0.05, 2);
  expect(Object.keys(bySide.Red)).toEqual(["before", "after", "delta", "low", "high", "n"]);
});

test("check exits 0, 1 or 3 by its verdict, and writes for a pull request and for JUnit", () => {
  const { cwd } = seihai("baseline taisen/duel --out base.json --tolerance 3");
  const flags = [
    "",
    " --trials 50",
    " --set battle.perPower=0 --set battle.perLevel=0 --markdown pr.md --junit out/junit.xml",
  ];
  expect(flags.map((more) => seihai(`check base.json${more}`, { cwd }).status)).toEqual([0, 3, 1]);
  expect(readFileSync(join(cwd, "pr.md"), "utf8")).toContain("seihai accept base.json");
  expect(readFileSync(join(cwd, "out/junit.xml"), "utf8")).toContain('failures="4"');
});
