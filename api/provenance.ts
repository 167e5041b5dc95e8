import type { Provenance } from "../reports/result.js";
import { type Scenario, seedSchema } from "../scenarios/scenario.js";
import { validate } from "../scenarios/validate.js";
import { describeProblem } from "../sim/problem.js";
import { ENGINE_VERSION } from "../sim/version.js";

const DEFAULT_SEED = "seihai";

export function provenanceOf({ definition, edits, warnings }: Scenario): Provenance {
  return {
    engine: ENGINE_VERSION,
    ruleset: definition.ruleset,
    kind: definition.kind,
    changed: { ...definition.rules, ...edits },
    warnings: warnings.map(({ message, path, line }) =>
      path || !line ? describeProblem({ message, path }).en : `line ${line}: ${message.en}`,
    ),
  };
}

export function seedFor(scenario: Scenario, seed: string | undefined): string {
  return validate(seedSchema, seed ?? scenario.seed ?? DEFAULT_SEED, ["seed"]);
}
