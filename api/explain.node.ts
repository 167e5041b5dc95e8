import { terminalBlocks } from "../reports/terminal.js";
import type { Scenario } from "../scenarios/scenario.js";
import { workedOdds } from "./odds.js";
import type { LanguageOption } from "./run.js";

/** A fight's odds with their working, as plain text. */
export function explainOdds(scenario: Scenario, { lang = "en" }: LanguageOption = {}): string {
  return terminalBlocks(workedOdds(scenario).working, lang);
}
