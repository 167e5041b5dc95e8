import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { describeSkills, inProcess, loadScenario, parsePatch, run } from "../index.js";

const page = readFileSync(new URL("../docs/cookbook.md", import.meta.url), "utf8");
const examples = [...page.matchAll(/```yaml\n(.*?)```/gs)].map(({ 1: patch, index }) => ({
  heading: [...page.slice(0, index).matchAll(/^##+ (.*)/gm)].at(-1)[1],
  name: /^# (\S+)/.exec(patch)[1],
  patch,
}));
const play = (scenario) => run(scenario, { executor: inProcess(), trials: 300 });

test.each(examples)("the cookbook's $heading changes $name, and all of it fires", async ({ name, patch }) => {
  const [plain, patched] = [await loadScenario(name), await loadScenario(name, { patches: [parsePatch(patch)] })];
  const [before, after] = [await play(plain), await play(patched)];
  const known = describeSkills(plain).map(({ id }) => id);
  const added = describeSkills(patched).filter(({ id, kind }) => kind !== "state" && !known.includes(id));
  expect(after.warnings).toEqual(before.warnings);
  expect([after.bySide, after.byClass]).not.toEqual([before.bySide, before.byClass]);
  const fired = Object.keys(after.firingsBySkill ?? {}).filter((key) => after.firingsBySkill[key].total > 0);
  expect(fired.map((key) => key.split(".").at(-1))).toEqual(expect.arrayContaining(added.map(({ id }) => id)));
});
