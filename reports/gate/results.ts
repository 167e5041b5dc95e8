import type { Judgement, Readings, Verdict } from "../../sim/experiments/drift.js";
import type { InputChange } from "../lab/results.js";

/** What the gate gives, as `--json` prints it. A tolerance is in points, and a cell is named as `byClass.saber`. */

interface OfBaseline {
  readonly file: string;
  readonly scenario: string;
  readonly tolerance: number;
  readonly seed: string;
  readonly trials: number;
  /** Opt-in cells that are too rare to decide. */
  readonly notGated: readonly string[];
}

export interface BaselineResult extends OfBaseline {
  /** False if the trials ran out first, in which case a check may stay undecided. */
  readonly isPrecise: boolean;
  readonly cells: Readings;
}

export interface BaselineCheck extends OfBaseline {
  readonly verdict: Verdict;
  readonly moved: readonly string[];
  readonly undecided: readonly string[];
  readonly appeared: readonly string[];
  readonly disappeared: readonly string[];
  /** Values that the baseline itself sets, whatever the scenario says. */
  readonly overrides: Readonly<Record<string, unknown>>;
  /** What has changed since the baseline was made. */
  readonly inputs: readonly InputChange[];
  readonly cells: Readonly<Record<string, Judgement>>;
}

export interface CheckResult {
  readonly verdict: Verdict;
  readonly baselines: readonly BaselineCheck[];
}
