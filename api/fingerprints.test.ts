import { readFileSync, writeFileSync } from "node:fs";
import { afterAll, expect, test } from "vitest";
import * as seihai from "../index.js";
import { CASES, fingerprintsOf, type Library } from "./fingerprints.testkit.js";

// These say nothing of whether the results are right. They catch a change that should have raised ENGINE_VERSION.
// Once it is raised, renew them: SEIHAI_RENEW=1 npx vitest run api/fingerprints

const FILE = "api/fingerprints.json";
const recorded = JSON.parse(readFileSync(FILE, "utf8"));
const isRenewing = Boolean(process.env.SEIHAI_RENEW);

const executor = seihai.inProcess();
const library: Library = {
  ...seihai,
  run: (scenario, options) => seihai.run(scenario, { ...options, executor }),
  compare: (before, after, options) => seihai.compare(before, after, { ...options, executor }),
};

test.for(CASES.map((one) => [one.title, one] as const))("%s gives the recorded bytes", async ([title, one]) => {
  const found = await fingerprintsOf(library, one, readFileSync(`scenarios/${one.scenario}.yaml`, "utf8"));
  // Under one version a new case may be added, but a recorded one may not change.
  if (isRenewing && (recorded.engine !== seihai.ENGINE_VERSION || !recorded.cases[title]))
    recorded.cases[title] = found;
  expect(found).toEqual(recorded.cases[title]);
});

test("every bundled scenario has a case", () => {
  expect(CASES.map(({ title }) => title)).toEqual(expect.arrayContaining(seihai.bundledScenarios()));
});

afterAll(() => {
  if (!isRenewing) return;
  const cases = Object.fromEntries(CASES.map(({ title }) => [title, recorded.cases[title]]));
  writeFileSync(FILE, `${JSON.stringify({ engine: seihai.ENGINE_VERSION, cases }, null, 2)}\n`);
});
