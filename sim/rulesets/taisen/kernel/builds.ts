import type { Dice } from "../../../random/dice.js";
import { state } from "./arena.js";
import { Count, handle, Sheet } from "./layout.js";

export type Span = readonly [min: number, step: number, count: number];

/** Gives a sheet its six parameters, class bonus included. */
export interface ParameterDraw {
  draw(dice: Dice, sheet: number, servantClass: number): void;
}

/** By class, then parameter. */
export type Bonuses = readonly (readonly number[])[];

/** Each parameter is drawn from its own span. */
export class Spread implements ParameterDraw {
  constructor(
    private readonly spans: readonly Span[],
    private readonly bonuses: Bonuses,
  ) {}

  valueAt(servantClass: number, parameter: number, rung: number): number {
    const span = this.spans[parameter];
    return Math.max(0, span[0] + span[1] * rung + this.bonuses[servantClass][parameter]);
  }

  draw(dice: Dice, sheet: number, servantClass: number): void {
    for (let parameter = 0; parameter < Count.Parameters; parameter++) {
      state[sheet + Sheet.Parameters + parameter] = this.valueAt(
        servantClass,
        parameter,
        dice.below(this.spans[parameter][2]),
      );
    }
  }
}

/** A spread with few enough results to list: one roll then gives three parameters. */
export class ListedSpread implements ParameterDraw {
  static readonly MOST_ROWS = 4096;
  private readonly firstRows: number;
  private readonly lastRows: number;
  /** For each class, every result for the first three parameters, and then for the last three. */
  private readonly rows: Int16Array;

  constructor(spread: Spread, [a, b, c, d, e, f]: readonly number[], classes: number) {
    const list = (servantClass: number, first: number, ...counts: number[]): number[] =>
      Array.from({ length: counts[0] * counts[1] * counts[2] }, (_, row) =>
        [Math.floor(row / counts[2] / counts[1]), Math.floor(row / counts[2]) % counts[1], row % counts[2]].map(
          (rung, i) => spread.valueAt(servantClass, first + i, rung),
        ),
      ).flat();
    this.firstRows = (a * b * c) | 0;
    this.lastRows = (d * e * f) | 0;
    this.rows = Int16Array.from(
      Array.from({ length: classes }, (_, one) => [...list(one, 0, a, b, c), ...list(one, 3, d, e, f)]).flat(),
    );
  }

  draw(dice: Dice, at: number, servantClass: number): void {
    const sheet = handle(at);
    const { rows, firstRows, lastRows } = this;
    const start = Math.imul(servantClass, firstRows + lastRows);
    const first = Math.imul(3, start + dice.below(firstRows));
    const last = Math.imul(3, start + firstRows + dice.below(lastRows));
    state[sheet] = rows[first];
    state[sheet + 1] = rows[first + 1];
    state[sheet + 2] = rows[first + 2];
    state[sheet + 3] = rows[last];
    state[sheet + 4] = rows[last + 1];
    state[sheet + 5] = rows[last + 2];
  }
}

/** Every way to share out `units` among six parameters, with at most `most` in any, is equally likely. */
export class Budget implements ParameterDraw {
  /** `ways[n][u]` counts the ways to put `u` units in `n` parameters. */
  private readonly ways: Float64Array[];

  constructor(
    private readonly units: number,
    private readonly most: number,
    /** Turns units into points. */
    private readonly spread: Spread,
  ) {
    this.ways = [Float64Array.from({ length: units + 1 }, (_, u) => +(u === 0))];
    for (let n = 1; n <= Count.Parameters; n++) {
      const fewer = this.ways[n - 1];
      this.ways.push(
        fewer.map((_, u) => fewer.subarray(Math.max(0, u - most), u + 1).reduce((sum, ways) => sum + ways)),
      );
    }
  }

  draw(dice: Dice, sheet: number, servantClass: number): void {
    const FINE = 1 << 30;
    let left = this.units;
    for (let parameter = 0; parameter < Count.Parameters; parameter++) {
      const after = this.ways[Count.Parameters - 1 - parameter];
      const most = Math.min(left, this.most);
      let position = ((dice.below(FINE) + 0.5) / FINE) * this.ways[Count.Parameters - parameter][left];
      let units = 0;
      for (; units < most && position >= after[left - units]; units++) position -= after[left - units];
      state[sheet + Sheet.Parameters + parameter] = this.spread.valueAt(servantClass, parameter, units);
      left -= units;
    }
  }
}
