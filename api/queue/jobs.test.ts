import { expect, test } from "vitest";
import { bundledScenarios, loadScenario } from "../../index.js";
import { batchIn } from "./jobs.js";

const range = { seed: "s", first: 0, trials: 10 };
const sent = (batch, version = "1") => JSON.parse(JSON.stringify({ version, batch }));

test.each(bundledScenarios())("%s comes through a queue unchanged", async (name) => {
  const batch = { ...range, definition: (await loadScenario(name)).definition };
  expect(batchIn(sent(batch), "1")).toEqual(batch);
});

test("a job of another version, or that a user's file could not be, is refused", async () => {
  const { definition } = await loadScenario("taisen/duel");
  const refusal = (batch, version) => expect(() => batchIn(sent({ ...range, ...batch }, version), "1"));
  refusal({ definition }, "2").toThrow("it runs seihai 1, and the job is for 2");
  refusal({ definition, trials: -1 }).toThrow("trials");
  refusal({ definition, filename: "other.js" }).toThrow("filename");
  refusal({ definition: { ...definition, rules: { "battle.perLevel": "1 + 1" } } }).toThrow("battle.perLevel");
  refusal({ definition: { ...definition, body: { ...definition.body, roster: "roster.csv" } } }).toThrow("roster");
  refusal({ variants: [definition], pairs: [[0, 1]], cells: [] }).toThrow();
});
