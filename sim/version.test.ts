import { expect, test } from "vitest";
import { bundledScenarios, ENGINE_VERSION, inProcess, loadScenario, run } from "../index.js";

// This says nothing of whether the results are right. It catches a change that should have raised the version.
test.each(bundledScenarios())(`engine ${ENGINE_VERSION} plays %s as it always has`, async (name) => {
  const { outcomes, byClass } = await run(await loadScenario(name), {
    executor: inProcess(),
    trials: 300,
    seed: "fingerprint",
  });
  const wins = Object.entries(byClass).map(([id, rate]) => `${id} ${rate.wins}/${rate.n}`);
  expect(`${Object.values(outcomes)}; ${wins.join(", ")}`).toMatchSnapshot();
});
