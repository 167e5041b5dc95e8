import type { TopLevelSpec } from "vega-lite";
import type { Language } from "../sim/text.js";

export interface Table {
  readonly head: readonly string[];
  readonly rows: readonly (readonly string[])[];
}

export interface Section {
  /** The stem of its files' names, such as `by-class`. */
  readonly id: string;
  readonly title: string;
  readonly note?: string;
  readonly table: Table;
}

export interface RateSection extends Section {
  /** Absent where there is nothing to compare. */
  readonly chart?: TopLevelSpec;
  /** The terminal prints it. */
  readonly isHeadline: boolean;
  /** The table's rows, unrounded. */
  readonly data: readonly Readonly<Record<string, string | number>>[];
}

/** A report in one language, ready to be set as HTML, Markdown or terminal text. */
export interface Report {
  readonly lang: Language;
  readonly title: string;
  readonly subtitle: string;
  readonly description?: string;
  readonly findings: readonly string[];
  readonly rates: readonly RateSection[];
  /** Trials to replay, and then the seed, trials, policies, changed settings and assumptions. */
  readonly method: readonly Section[];
}
