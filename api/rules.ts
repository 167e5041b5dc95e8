import { rulesetNamed } from "../sim/rulesets/index.js";
import type { Origin, Setting, SettingValue } from "../sim/settings.js";
import type { LanguageOption } from "./run.js";

export interface SettingEntry extends Pick<Setting, "range" | "choices" | "plausible" | "inputs"> {
  readonly path: string;
  readonly default: SettingValue;
  readonly origin: Origin;
  readonly meaning: string;
}

/** Every setting of a ruleset, with its default and where that comes from. */
export function listSettings(ruleset: string, { lang = "en" }: LanguageOption = {}): SettingEntry[] {
  return Object.entries(rulesetNamed(ruleset).settings()).map(([path, setting]) => ({
    path,
    ...setting,
    meaning: setting.meaning[lang],
  }));
}

/** The text of a commented scenario to start from. */
export function starterScenario(ruleset: string, { lang = "en" }: LanguageOption = {}): string {
  return rulesetNamed(ruleset).starter[lang];
}
