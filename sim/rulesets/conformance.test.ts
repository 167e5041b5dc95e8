import { afterAll } from "vitest";
import { conformance } from "../../api/conformance.testkit.js";
import { bundledScenarios, loadScenario, threadPool } from "../../index.js";
import { RULESETS } from "./index.js";

const executors = [threadPool(1), threadPool(3)];
afterAll(() => Promise.all(executors.map((executor) => executor.close())));

for (const ruleset of RULESETS) {
  const names = bundledScenarios().flatMap((name) => (name.startsWith(`${ruleset.id}/`) ? name.split("/")[1] : []));
  conformance(ruleset, { names, load: (name, options) => loadScenario(`${ruleset.id}/${name}`, options), executors });
}
