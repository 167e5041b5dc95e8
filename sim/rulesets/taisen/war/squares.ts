import { quote, refuse } from "../../../problem.js";
import { text } from "../../../text.js";
import type { Stated } from "./entrants.js";
import { columnOf, rowOf, squareAt } from "./kernel/map.js";
import type { WarRules } from "./rules.js";

/** Squares are named as on a spreadsheet: A1 is the top left. */

const LETTER_A = 65;

export function squareName(square: number): string {
  return `${String.fromCharCode(LETTER_A + columnOf(square))}${rowOf(square) + 1}`;
}

export function readSquare({ rule }: WarRules, { value, path }: Stated<string>): number {
  const [, letter = "?", row = 0] = /^([A-Z])[\s-]?(\d{1,2})$/.exec(value.normalize("NFKC").toUpperCase()) ?? [];
  const [x, y] = [letter.charCodeAt(0) - LETTER_A, Number(row) - 1];
  if (x >= 0 && x < rule["map.width"] && y >= 0 && y < rule["map.height"]) return squareAt(x, y);
  const last = squareName(squareAt(rule["map.width"] - 1, rule["map.height"] - 1));
  const message = text(
    `${quote(value)} is no square of the map, which runs from A1 to ${last} (map.width, map.height)`,
    `${quote(value)} はマップにないマスです。A1 から ${last} の範囲で指定してください（map.width、map.height）`,
  );
  return refuse(message, { path });
}
