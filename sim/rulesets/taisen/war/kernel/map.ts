import { lowestBit } from "../../../../bits.js";
import type { Dice } from "../../../../random/dice.js";
import { camps, rule, war } from "./world.js";

/** A square is its row times 16, plus its column. */

export function squareAt(x: number, y: number): number {
  return (y << 4) | x;
}

export function columnOf(square: number): number {
  return square & 15;
}

export function rowOf(square: number): number {
  return square >> 4;
}

export function distance(from: number, to: number): number {
  const across = Math.abs(columnOf(from) - columnOf(to));
  const down = Math.abs(rowOf(from) - rowOf(to));
  return rule["map.diagonals"] ? Math.max(across, down) : across + down;
}

/** Whether a square lies in the block that runs from `before` squares above and left of `anchor` to `after` past it. */
export function isInBlock(square: number, anchor: number, before: number, after: number): boolean {
  const across = columnOf(square) - columnOf(anchor);
  const down = rowOf(square) - rowOf(anchor);
  return across >= -before && across <= after && down >= -before && down <= after;
}

export function stepToward(from: number, to: number): number {
  const across = Math.sign(columnOf(to) - columnOf(from));
  const down = across !== 0 && !rule["map.diagonals"] ? 0 : Math.sign(rowOf(to) - rowOf(from));
  return squareAt(columnOf(from) + across, rowOf(from) + down);
}

/** The squares are counted along the rows, from the top left. */
export function anySquare(dice: Dice): number {
  const index = dice.below(rule["map.width"] * rule["map.height"]);
  return squareAt(index % rule["map.width"], (index / rule["map.width"]) | 0);
}

const nearby = new Int32Array(256);

/** Any other square within `range`, counted in the same way. With no range it is `from` itself. */
export function squareNear(dice: Dice, from: number, range: number): number {
  const right = Math.min(rule["map.width"] - 1, columnOf(from) + range);
  const bottom = Math.min(rule["map.height"] - 1, rowOf(from) + range);
  let count = 0;
  for (let y = Math.max(0, rowOf(from) - range); y <= bottom; y++) {
    for (let x = Math.max(0, columnOf(from) - range); x <= right; x++) {
      if (squareAt(x, y) !== from && distance(from, squareAt(x, y)) <= range) nearby[count++] = squareAt(x, y);
    }
  }
  return count === 0 ? from : nearby[dice.below(count)];
}

/** A camp is found where it stands, and at its base. */
export function campsOn(square: number): number {
  let found = 0;
  for (let rest = war.alive; rest !== 0; rest &= rest - 1) {
    if (camps.at[lowestBit(rest)] === square || camps.base[lowestBit(rest)] === square) found |= rest & -rest;
  }
  return found;
}

export const enum Tries {
  /** Rolls for a free square. On a map so crowded that all of them fail, the last stands. */
  ForFreeSquare = 50,
}

export function emptySquare(dice: Dice): number {
  let square = anySquare(dice);
  for (let tries = 1; tries < Tries.ForFreeSquare && campsOn(square) !== 0; tries++) square = anySquare(dice);
  return square;
}
