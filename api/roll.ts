import { validate } from "../scenarios/validate.js";
import { quote, refuse, unknownName } from "../sim/problem.js";
import { certain, type Distribution } from "../sim/random/distribution.js";
import type { NamedCheck, Roll } from "../sim/ruleset.js";
import { allRulesets } from "../sim/rulesets/index.js";
import { integer } from "../sim/schema.js";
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

function readSide(side: string, expression: string): Roll {
  if (/^-?\d{1,4}$/.test(side)) return { dice: side, distribution: certain(Number(side)) };
  const notations = allRulesets().flatMap(({ notation }) => notation ?? []);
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

function summary({ least, chances, mean }: Distribution): Pick<RollResult, "mean" | "distribution"> {
  return {
    mean: Number(mean.toPrecision(13)),
    distribution: Object.fromEntries(Array.from(chances, (chance, i) => [least + i, chance])),
  };
}

function solveNamed({ keys, solve }: NamedCheck, words: readonly string[], expression: string): RollResult {
  const given = new Map(words.map((word) => [word.split("=")[0].toLowerCase(), word.split("=")[1] ?? ""]));
  for (const key of given.keys())
    if (!Object.hasOwn(keys, key)) refuse(unknownName(text("key", "キー"), key, Object.keys(keys)));
  const textOf = (key: string): string =>
    String(given.get(key) ?? keys[key] ?? refuse(text(`needs ${key}=…`, `${key}=… が必要です`)));
  const { dice, distribution, probability } = solve(
    (key) => readSide(textOf(key), expression),
    (key, least = 0, most = 999) => validate(integer(least, most), textOf(key), [key]),
  );
  return { dice, probability, ...summary(distribution) };
}

/**
 * The exact distribution of a check in any ruleset's notation, against a target or another roll if it has one; or of a
 * check that a ruleset names.
 */
export function roll(expression: string): RollResult {
  const plain = expression
    .normalize("NFKC")
    .toUpperCase()
    .replace(/[−ー‐–—]/g, "-")
    .replace(/[≧≥]/, ">=")
    .replace(/[≦≤]/, "<=");
  const [first, ...words] = plain
    .trim()
    .replace(/\s*([=+])\s*/g, "$1")
    .split(/\s+/);
  const named = new Map(allRulesets().flatMap(({ notation }) => Object.entries(notation?.checks ?? {}))).get(
    first.toLowerCase(),
  );
  if (named) return solveNamed(named, words, expression);
  const typed = plain.replace(/\s/g, "");
  const [, written = typed, comparison, against] = /^(.*?)(>=|<=|<>|>|<|=|VS)(.*)$/.exec(typed) ?? [];
  const { dice, distribution } = readSide(written, expression);
  const own = summary(distribution);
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
