import { Dice, eventDice } from "../../../../engine/kernel/dice";
import { Row } from "../../../../engine/kernel/memory";
import { rules } from "../rules";
import { scenario } from "../scenario";
import { Camp, war } from "../state";
import { Decision, Limit } from "../terms";

/** A square is 16 × its row, plus its column. A row of squares has one for each camp, and a test of it gives a set. */

export function squareAt(x: i32, y: i32): i32 {
  return (y << 4) | x;
}

export function columnOf(square: i32): i32 {
  return square & 15;
}

export function rowOf(square: i32): i32 {
  return square >> 4;
}

/** @inline */
export function distance(from: i32, to: i32): i32 {
  const across = abs(columnOf(from) - columnOf(to));
  const down = abs(rowOf(from) - rowOf(to));
  return rules.mapDiagonals ? max(across, down) : across + down;
}

/** Of the sixteen squares at an address, how far each lies to the right of one, and how far below it. @inline */
function acrossFrom(at: usize, square: i32): v128 {
  return i8x16.sub(v128.and(v128.load(at), i8x16.splat(15)), i8x16.splat(i8(columnOf(square))));
}

/** @inline */
function downFrom(at: usize, square: i32): v128 {
  return i8x16.sub(i8x16.shr_u(v128.load(at), 4), i8x16.splat(i8(rowOf(square))));
}

/** @inline */
function sixteenWithin(at: usize, from: i32, range: i32): i32 {
  const across = i8x16.abs(acrossFrom(at, from));
  const down = i8x16.abs(downFrom(at, from));
  const distances = rules.mapDiagonals ? i8x16.max_u(across, down) : i8x16.add(across, down);
  return i8x16.bitmask(i8x16.gt_s(i8x16.splat(i8(range + 1)), distances));
}

/** The camps whose squares are within a range of one. Those that are out of the war may be among them. @inline */
export function within(squares: Row<u8>, from: i32, range: i32): i32 {
  const first = sixteenWithin(squares.address, from, range);
  return war.alive >> 16 === 0 ? first : first | (sixteenWithin(squares.address + 16, from, range) << 16);
}

/** @inline */
function sixteenInBlock(at: usize, anchor: i32, before: i32, past: i32): i32 {
  const across = i8x16.add(acrossFrom(at, anchor), i8x16.splat(i8(before)));
  const down = i8x16.add(downFrom(at, anchor), i8x16.splat(i8(before)));
  return i8x16.bitmask(i8x16.le_u(i8x16.max_u(across, down), i8x16.splat(i8(before + past))));
}

/** The same for the block that runs from `before` squares above and left of `anchor` to `past` squares beyond it. @inline */
export function inBlock(squares: Row<u8>, anchor: i32, before: i32, past: i32): i32 {
  const first = sixteenInBlock(squares.address, anchor, before, past);
  return war.alive >> 16 === 0 ? first : first | (sixteenInBlock(squares.address + 16, anchor, before, past) << 16);
}

/** The same for one square. @inline */
export function on(squares: Row<u8>, square: i32): i32 {
  const sought = i8x16.splat(i8(square));
  const first = i8x16.bitmask(i8x16.eq(v128.load(squares.address), sought));
  return first | (i8x16.bitmask(i8x16.eq(v128.load(squares.address, 16), sought)) << 16);
}

/** The camps whose squares are the same in two rows. @inline */
export function matching(squares: Row<u8>, others: Row<u8>): i32 {
  const first = i8x16.bitmask(i8x16.eq(v128.load(squares.address), v128.load(others.address)));
  return first | (i8x16.bitmask(i8x16.eq(v128.load(squares.address, 16), v128.load(others.address, 16))) << 16);
}

/** The steps that stay on the map, as `Option.Stay` numbers them. @inline */
export function stepsFrom(square: i32): i32 {
  const x = columnOf(square);
  const y = rowOf(square);
  const sideways = (i32(x === 0) * 0b001_001_001) | (i32(x === rules.mapWidth - 1) * 0b100_100_100);
  const lengthways = (i32(y === 0) * 0b000_000_111) | (i32(y === rules.mapHeight - 1) * 0b111_000_000);
  return (rules.mapDiagonals ? 0b111_111_111 : 0b010_111_010) & ~(sideways | lengthways);
}

export function afterStep(square: i32, step: i32): i32 {
  return square + 16 * (step / 3 - 1) + (step % 3) - 1;
}

/** @inline */
export function anySquare(dice: Dice): i32 {
  return scenario.squares[dice.below(scenario.squares.length)];
}

/** Asks a camp for any square of the map. @inline */
export function chooseSquare(camp: Camp): i32 {
  return scenario.squares[camp.agent.howMany(Decision.Square, scenario.squares.length - 1)];
}

const nearby = changetype<Row<u8>>(memory.data(Limit.MapSide * Limit.MapSide));

/** Any other square within `range`, counted along the rows. With no range it is `from` itself. */
export function squareNear(from: i32, range: i32): i32 {
  const right = min(rules.mapWidth - 1, columnOf(from) + range);
  const bottom = min(rules.mapHeight - 1, rowOf(from) + range);
  let listed = 0;
  for (let y = max(0, rowOf(from) - range); y <= bottom; y++) {
    for (let x = max(0, columnOf(from) - range); x <= right; x++) {
      nearby[listed] = u8(squareAt(x, y));
      listed += i32(u32(distance(from, squareAt(x, y)) - 1) < u32(range));
    }
  }
  return listed === 0 ? from : nearby[eventDice.below(listed)];
}

/** A camp is found where it stands, and at its base. */
export function campsOn(square: i32): i32 {
  return (on(war.places, square) | on(war.bases, square)) & war.alive;
}

/** Rolls for a free square. On a map so crowded that all of them fail, the last stands. */
export const MOST_TRIES = 50;

export function emptySquare(dice: Dice): i32 {
  let square = anySquare(dice);
  for (let tries = 1; tries < MOST_TRIES && campsOn(square) !== 0; tries++) square = anySquare(dice);
  return square;
}
