import { terminalBlocks } from "../reports/terminal.js";
import type { Scenario } from "../scenarios/scenario.js";
import { type OddsOptions, workedOdds } from "./odds.js";
import type { LanguageOption } from "./run.js";

/** A fight's odds with their working, as plain text. */
export function explainOdds(
  scenario: Scenario,
  { lang = "en", ...options }: LanguageOption & OddsOptions = {},
): string {
  return terminalBlocks(workedOdds(scenario, options).working, lang);
}
