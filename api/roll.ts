import { quote, refuse } from "../sim/problem.js";
import { certain, type Distribution } from "../sim/random/distribution.js";
import { RULESETS } from "../sim/rulesets/index.js";
import { text } from "../sim/text.js";

export interface RollResult {
  /** The dice that it comes to, such as `19D5>=50`. */
  readonly dice: string;
  /** Of the left side. */
  readonly mean: number;
  /** Where there is a target or an opposing roll: the chance that the comparison holds. */
  readonly probability?: number;
  /** Against an opposing roll. */
  readonly tie?: number;
  /** The chance of each total of the left side. */
  readonly distribution: Readonly<Record<string, number>>;
}

/** Whether each comparison holds, given the left side less the right. Against a roll, the defender wins ties. */
const COMPARISONS: Readonly<Record<string, (lead: number) => boolean>> = {
  ">=": (lead) => lead >= 0,
  "<=": (lead) => lead <= 0,
  "<>": (lead) => lead !== 0,
  ">": (lead) => lead > 0,
  "<": (lead) => lead < 0,
  "=": (lead) => lead === 0,
  VS: (lead) => lead > 0,
};

const LONGEST_EXPRESSION = 200;

function readSide(side: string, expression: string): { readonly dice: string; readonly distribution: Distribution } {
  if (/^-?\d{1,6}$/.test(side)) return { dice: side, distribution: certain(Number(side)) };
  const notations = RULESETS.flatMap(({ notation }) => notation ?? []);
  const examples = notations.flatMap((notation) => notation.examples).join(", ");
  const message = text(
    `${quote(expression)} is no roll that seihai knows. Some that it does: ${examples}`,
    `${quote(expression)} は読み取れないダイス式です。例: ${examples}`,
  );
  return (
    (side.length <= LONGEST_EXPRESSION ? notations.flatMap(({ read }) => read(side) ?? [])[0] : undefined) ??
    refuse(message)
  );
}

/** The exact distribution of a check in any ruleset's notation, against a target or another roll if it has one. */
export function roll(expression: string): RollResult {
  const typed = expression
    .normalize("NFKC")
    .toUpperCase()
    .replace(/\s/g, "")
    .replace(/[−ー‐–—]/g, "-")
    .replace(/[≧≥]/, ">=")
    .replace(/[≦≤]/, "<=");
  const [, written = typed, comparison, against] = /^(.*?)(>=|<=|<>|>|<|=|VS)(.*)$/.exec(typed) ?? [];
  const { dice, distribution } = readSide(written, expression);
  const { least, chances, mean } = distribution;
  const own = {
    mean: Number(mean.toPrecision(13)),
    distribution: Object.fromEntries(Array.from(chances, (chance, i) => [least + i, chance])),
  };
  if (comparison === undefined) return { dice, ...own };
  const right = readSide(against, expression);
  const lead = distribution.minus(right.distribution);
  return {
    dice: `${dice}${comparison === "VS" ? " vs " : comparison}${right.dice}`,
    probability: lead.chanceThat(COMPARISONS[comparison]),
    ...(right.dice !== against || right.distribution.chances.length > 1
      ? { tie: lead.chanceThat(COMPARISONS["="]) }
      : {}),
    ...own,
  };
}
