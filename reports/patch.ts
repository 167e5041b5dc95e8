import { stringify } from "yaml";
import { PATCH_FORMAT } from "../scenarios/changes.js";
import { toJson } from "./json.js";
import type { TuneResult } from "./lab/results.js";

/** A tuning as a file for `--patch`. It holds the changes that it was tuned on top of, too. */
export function patchText(
  { ruleset, changed, patch, goal, verdict }: TuneResult,
  format: "yaml" | "json" = "yaml",
): string {
  const title = `Tuned for ${goal.id}${goal.target === null ? "" : `=${goal.target}`} (${verdict})`;
  const data = { version: PATCH_FORMAT, ruleset, title, rules: { ...changed, ...patch } };
  return format === "json" ? toJson(data) : stringify(data);
}
