import { changesOf } from "../../scenarios/changes.js";
import { changedInputs, inputsOf } from "../../scenarios/inputs.js";
import type { Scenario } from "../../scenarios/scenario.js";
import { InputError, refuse } from "../../sim/problem.js";
import { rulesetNamed } from "../../sim/rulesets/index.js";
import type { SettingValue } from "../../sim/settings.js";
import { text } from "../../sim/text.js";
import { listValues, type Values } from "../lab/axes.js";

export interface Knob {
  readonly path: string;
  /** What the scenario has, or null if it leaves it out. */
  readonly now: unknown;
  readonly values: readonly SettingValue[];
  /** How large a change each value is, as a share of the range. */
  readonly sizes: readonly number[];
}

const MOST_KNOBS = 24;
const MOST_STEPS = 1000;

export function varied(scenario: Scenario, values: Readonly<Record<string, unknown>>): Scenario {
  return scenario.with({ patches: [changesOf(values, "--vary")] });
}

/** A path can be spelt in several ways, so its value is found by seeing what changing it changes. */
function valueNow(scenario: Scenario, path: string, values: readonly SettingValue[]): unknown {
  const tried = [values[0], values[values.length - 1]].map((value) => {
    const { definition } = varied(scenario, { [path]: value });
    return changedInputs(inputsOf(scenario.definition), inputsOf(definition), definition);
  });
  return tried.flat()[0]?.before ?? (tried.flat().length === 0 ? values[0] : null);
}

function sizesOf(values: readonly SettingValue[], now: unknown): number[] {
  const areNumbers = typeof now === "number" && values.every((value) => typeof value === "number");
  const places = values.map((value, i) => (areNumbers ? Number(value) : i));
  const origin = areNumbers ? now : values.map(String).indexOf(String(now));
  const span = places[places.length - 1] - places[0] || 1;
  return places.map((place) => (areNumbers || origin >= 0 ? Math.abs(place - origin) / span : 0));
}

export function knobsOf(scenario: Scenario, vary: Readonly<Record<string, Values>> = {}): Knob[] {
  const { ruleset, body } = scenario.definition;
  const settings = rulesetNamed(ruleset).settings(body);
  const entries = Object.entries(vary);
  if (entries.length < 1 || entries.length > MOST_KNOBS)
    refuse(
      text(
        `needs 1 to ${MOST_KNOBS} paths, each as PATH=LOW..HIGH`,
        `には PATH=LOW..HIGH が1～${MOST_KNOBS}個必要です`,
      ),
      { path: ["vary"] },
    );
  return entries.map(([path, range]) => {
    const values = listValues(path, range, settings[path]?.range?.whole === false ? 0.01 : 1, MOST_STEPS);
    if (values.length === 0) refuse(text("has no value", "値がありません"), { path: [path] });
    const now = valueNow(scenario, path, values);
    return { path, now, values, sizes: sizesOf(values, now) };
  });
}

/** Values that are each allowed may be forbidden together. */
export function unlessForbidden<Result>(make: () => Result): Result | undefined {
  try {
    return make();
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
