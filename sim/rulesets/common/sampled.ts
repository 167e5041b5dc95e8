import type { Definition, Key, Odds, SampledOdds } from "../../ruleset.js";
import { formatEstimate, formatInterval } from "../../stats/format.js";
import { type Block, exactPercent, grouped, text, verbatim } from "../../text.js";
import type { Named, SideSources } from "./camps.js";

/** What `odds` says where it cannot be exact, or does not know a value. */

export function sampledWorking({ bySide, outcomes, trials, seed }: SampledOdds, endings: readonly Key[]): Block[] {
  return [
    { type: "heading", text: text("The odds (sampled)", "勝率（試行による推定）") },
    {
      type: "table",
      head: [
        text("Side", "陣営"),
        text("Wins", "勝率"),
        text("95% interval", "95%区間"),
        text("Its camps survive", "各組の生存率"),
      ],
      rows: Object.entries(bySide).map(([side, own]) =>
        [
          side,
          formatEstimate(own),
          formatInterval(own),
          exactPercent(Number(own.survival.toFixed(3)) || own.survival),
        ].map(verbatim),
      ),
    },
    endingsTable(outcomes, endings),
    {
      type: "paragraph",
      text: text(
        `These are estimates from ${grouped(trials)} trials of seed ${seed}. Odds are exact only for a plain duel of two lone fighters that is not very long.`,
        `シード ${seed} の${grouped(trials)}試行による推定値です。厳密な勝率を出せるのは、単独の2人による単純で長すぎない一騎打ちだけです。`,
      ),
    },
  ];
}

export function endingsTable(outcomes: Readonly<Record<string, number>>, endings: readonly Key[]): Block {
  return {
    type: "table",
    head: [text("Ending", "結末"), text("Chance", "確率")],
    rows: endings
      .filter(({ id }) => outcomes[id] > 0)
      .map(({ id, label }) => [label, verbatim(exactPercent(outcomes[id]))]),
  };
}

export interface OddsBetween extends Odds {
  readonly bySide: Readonly<Record<string, { readonly rate: null; readonly low: number; readonly high: number }>>;
  readonly unknowns: readonly { readonly side: string; readonly fighter: string; readonly field: string }[];
  /** Only the ends of the ranges are tried. */
  readonly everyValue: false;
}

type Body = { readonly sides: readonly SideSources<Named>[] };
/** For each field that may be unknown, its weakest and strongest guess. */
export type Guesses = Readonly<Record<string, readonly [weak: unknown, strong: unknown]>>;

/** Guesses strong for the sides that are `favoured`, and weak for the rest. */
export function withGuesses<Own extends Body>(
  definition: Definition<Own>,
  guesses: Guesses,
  favoured: (side: number) => boolean,
): Definition<Own> {
  const sides = definition.body.sides.map((side, i) => ({
    ...side,
    fighters: side.fighters?.map((fighter) =>
      Object.fromEntries(
        Object.entries(fighter).map(([field, value]) => [field, value === null ? guesses[field][+favoured(i)] : value]),
      ),
    ),
  }));
  return { ...definition, body: { ...definition.body, sides } };
}

/** The range of the odds, from each side at its strongest and at its weakest. It is undefined if all is known. */
export function oddsBetween<Own extends Body>(
  definition: Definition<Own>,
  guesses: Guesses,
  solve: (guessed: Definition<Own>) => Odds,
): { odds: OddsBetween; working: Block[] } | undefined {
  const { sides } = definition.body;
  const unknowns = sides.flatMap(({ name: side, fighters = [] }) =>
    fighters.flatMap((fighter) =>
      Object.entries(fighter).flatMap(([field, value]) =>
        value === null ? { side, fighter: fighter.name, field } : [],
      ),
    ),
  );
  if (unknowns.length === 0) return undefined;
  const tried = sides.flatMap((_, i) =>
    (sides.length === 2 ? [true] : [true, false]).map((isUp) =>
      solve(withGuesses(definition, guesses, (side) => (side === i) === isUp)),
    ),
  );
  const ranges = Object.keys(tried[0].bySide).map((side) => {
    const rates = tried.map(({ bySide }) => bySide[side].rate ?? 0);
    return [side, { rate: null, low: Math.min(...rates), high: Math.max(...rates) }] as const;
  });
  const exact = tried.every((odds) => odds.exact);
  const working: Block[] = [
    { type: "heading", text: text("Unknown values, and the ends tried for them", "不明な値と、試した範囲の両端") },
    {
      type: "table",
      head: [text("Fighter", "名前"), text("Value", "項目"), text("From", "下限"), text("To", "上限")],
      rows: unknowns.map(({ fighter, field }) =>
        [fighter, field, ...guesses[field].map((guess) => String(guess ?? "max"))].map(verbatim),
      ),
    },
    {
      type: "heading",
      text: exact ? text("The chance to win", "勝率") : text("The chance to win (sampled)", "勝率（試行による推定）"),
    },
    {
      type: "table",
      head: [text("Side", "陣営"), text("Lowest", "最低"), text("Highest", "最高")],
      rows: ranges.map(([side, { low, high }]) => [side, exactPercent(low), exactPercent(high)].map(verbatim)),
    },
  ];
  return { odds: { exact, bySide: Object.fromEntries(ranges), unknowns, everyValue: false }, working };
}
