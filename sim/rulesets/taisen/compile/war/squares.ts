import { quote, refuse } from "../../../../problem.js";
import { text } from "../../../../text.js";
import { Limit } from "../../kernel/terms.js";
import type { Stated } from "./entrants.js";
import type { WarSettings } from "./rules.js";

/** Squares are named as on a spreadsheet: A1 is the top left. */

const LETTER_A = 65;

/** The kernel's number for a square. */
function squareAt(x: number, y: number): number {
  return y * Limit.MapSide + x;
}

export function everySquare({ "map.width": width, "map.height": height }: WarSettings): number[] {
  return Array.from({ length: width * height }, (_, i) => squareAt(i % width, Math.floor(i / width)));
}

export function squareName(square: number): string {
  return `${String.fromCharCode(LETTER_A + (square % Limit.MapSide))}${Math.floor(square / Limit.MapSide) + 1}`;
}

export function readSquare(rule: WarSettings, { value, path }: Stated<string>): number {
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
