import { expect, onTestFinished, test } from "vitest";
import { bundledScenarios, compare, inProcess, parseScenario, run } from "../index.js";
import { registerRuleset, rulesetNamed } from "../sim/rulesets/index.js";

test("a ruleset that a test registers is parsed, run and compared, until it is taken away", async () => {
  const data = { ruleset: "copy", sides: ["Red", "Blue"].map((name) => ({ name, draw: 1 })) };
  const remove = registerRuleset({ ...rulesetNamed("rolldice"), id: "copy" });
  onTestFinished(remove);
  const scenario = parseScenario(data);
  const options = { executor: inProcess(), trials: 50 };
  expect(await run(scenario, options)).toMatchObject({ ruleset: "copy", bySide: { Red: { n: 50 } } });
  const { bySide } = await compare(scenario, scenario.with({ set: { "sides.Red.draw": 3 } }), options);
  expect(bySide.Red.delta).toBeGreaterThan(0);
  expect(bundledScenarios()).toContain("rolldice/duel");
  remove();
  expect(() => parseScenario(data)).toThrow("taisen, toshiaki, rolldice");
});
