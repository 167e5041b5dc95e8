import { type NameTerm, rangeOf, type Term } from "../../../effects/bytecode.js";
import { Op, Scope } from "../../../effects/kernel/terms.js";
import type { Problem } from "../../../problem.js";
import type { RuleChanges } from "../../../settings.js";
import { text } from "../../../text.js";
import { CHANCE_FORMULAS } from "../content/formulas.js";
import { VOCABULARY } from "../content/vocabulary.js";
import { Name } from "../kernel/skills/terms.js";
import type { Game } from "./game.js";

/** Warnings of house rules under which two sides' chances would not add up to 100 if they changed seats. */

const MIRRORED_ROWS = [
  ["WWW", "LLL"],
  ["WWD", "DLL"],
  ["WWL", "WLL"],
  ["WDD", "DDL"],
  ["WDL", "WDL"],
  ["DDD", "DDD"],
] as const;

function tableWarnings({ setting }: Game, changes: RuleChanges): Problem[] {
  return MIRRORED_ROWS.flatMap(([row, mirror]) => {
    const [own, other] = [setting(`battle.table.${row}`), setting(`battle.table.${mirror}`)];
    if (own + other === 100) return [];
    const seat = own + other > 100 ? text("player's", "プレイヤー") : text("GM's", "GM");
    const message = text(
      `favours the ${seat.en} seat: a side gets ${own}% on ${row} as the player, and ${100 - other}% as the GM`,
      `は${seat.ja}側に有利です。${row} の勝率が、プレイヤー側なら${own}%、GM側なら${100 - other}%になります`,
    );
    return { message, path: ["rules", "battle", "table", `battle.table.${row}` in changes ? row : mirror] };
  });
}

const PAIRS = [
  [50, 50],
  [51, 50],
  [57, 50],
  [65, 52],
  [80, 45],
  [150, 20],
];

/** For two sides with these numbers, a formula's inputs as the first sees them. */
const INPUTS: Readonly<Record<(typeof CHANCE_FORMULAS)[number], (own: number, other: number) => number[]>> = {
  powerChance: (own, other) => [own - other, own, other],
  levelChance: (own, other) => [own, other],
  totalChance: (own, other) => [
    50 + 10 * Math.sign(own - other),
    own - other,
    Math.trunc((other - own) / 3),
    (own - other) % 7,
  ],
};

function nameValue({ id, name, scope, range }: NameTerm, own: number, other: number): number {
  if (VOCABULARY.names[id].isShared) return 1;
  if (name === Name.Attacking) return +(scope !== Scope.Enemy);
  const value = scope === Scope.Enemy ? other : own;
  return range ? value % 2 : value;
}

function valueFor(id: keyof typeof INPUTS, formula: Term, own: number, other: number): number {
  const [value] = rangeOf(formula, (leaf) => {
    const known = leaf.op === Op.Input ? INPUTS[id](own, other)[leaf.index] : nameValue(leaf as NameTerm, own, other);
    return [known, known];
  });
  return id === "totalChance" ? Math.max(0, Math.min(100, value)) - 50 : value;
}

function formulaWarnings({ book }: Game): Problem[] {
  return CHANCE_FORMULAS.flatMap((id) => {
    const formula = book.formulas.get(id);
    const excess = PAIRS.map(([one, other]) =>
      formula ? valueFor(id, formula, one, other) + valueFor(id, formula, other, one) : 0,
    ).find(Boolean);
    if (!excess) return [];
    const seat = excess > 0 ? text("player's", "プレイヤー") : text("GM's", "GM");
    const message = text(
      `is not symmetric, and can favour the ${seat.en} seat: changing seats moves a side's chance by ${Math.abs(excess)} points in one case`,
      `は左右対称でないため、${seat.ja}側に有利になりえます。席を入れ替えると勝率が${Math.abs(excess)}点動く場合があります`,
    );
    return { message, path: ["rules", "formulas", id] };
  });
}

export function seatWarnings(game: Game, changes: RuleChanges): Problem[] {
  return [...tableWarnings(game, changes), ...formulaWarnings(game)];
}
