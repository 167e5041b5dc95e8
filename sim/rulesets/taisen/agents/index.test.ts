import fc from "fast-check";
import { expect, test } from "vitest";
import { InputError, loadScenario } from "../../../../index.js";
import { playChecked } from "../../../engine/conformance.testkit.js";
import { compile } from "../../index.js";
import { BATTLE_SETTINGS } from "../content/settings.js";
import { WAR_SETTINGS } from "../content/war/settings.js";

function valuesOf({ range, choices = [true, false], default: usual }) {
  return fc.constantFrom(usual, ...(range ? [range.min, range.max] : choices));
}

const houseRules = fc
  .subarray(Object.entries({ ...BATTLE_SETTINGS, ...WAR_SETTINGS }), { minLength: 10, maxLength: 30 })
  .chain((settings) => fc.record(Object.fromEntries(settings.map(([path, setting]) => [path, valuesOf(setting)]))));

test.each(["alliance", "class-study", "mid-war", "great-war", "strategies"])(
  "any agent plays taisen/%s by the rules, with many settings at their ends",
  async (name) => {
    const { definition } = await loadScenario(`taisen/${name}`);
    let played = 0;
    for (const rules of fc.sample(houseRules, { seed: 7, numRuns: 12 })) {
      try {
        const model = compile({ ...definition, rules });
        for (const agents of ["random", "mixed"]) playChecked(model, agents, 20);
        played++;
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
      }
    }
    expect(played).toBeGreaterThan(3);
  },
);
