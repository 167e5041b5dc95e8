import type { Dice } from "../../../random/dice.js";
import { skills, state } from "./arena.js";
import { Count, Sheet } from "./layout.js";
import { learn } from "./skill-row.js";

/** Fills a cleared sheet in the arena with a Servant drawn afresh for a trial. */
export interface Recruiter {
  recruit(dice: Dice, sheet: number): void;
}

/** Whole numbers `min`, `min + step` and so on, `count` of them, at each offset. */
export const enum Span {
  Min,
  Step,
  Count,
  Width,
}

/** Every way to share out `units` among six parameters, with at most `most` in any, is equally likely. */
export class Budget {
  /** `ways[n][u]` counts the ways to put `u` units in `n` parameters. */
  private readonly ways: Float64Array[];

  constructor(
    private readonly units: number,
    private readonly most: number,
    private readonly min: number,
    private readonly step: number,
  ) {
    this.ways = [Float64Array.from({ length: units + 1 }, (_, u) => +(u === 0))];
    for (let n = 1; n <= Count.Parameters; n++) {
      const fewer = this.ways[n - 1];
      this.ways.push(
        fewer.map((_, u) => fewer.subarray(Math.max(0, u - most), u + 1).reduce((sum, ways) => sum + ways)),
      );
    }
  }

  spend(dice: Dice, sheet: number): void {
    const FINE = 1 << 30;
    let left = this.units;
    for (let parameter = 0; parameter < Count.Parameters; parameter++) {
      const after = this.ways[Count.Parameters - 1 - parameter];
      const most = Math.min(left, this.most);
      let position = ((dice.below(FINE) + 0.5) / FINE) * this.ways[Count.Parameters - parameter][left];
      let units = 0;
      for (; units < most && position >= after[left - units]; units++) position -= after[left - units];
      state[sheet + Sheet.Parameters + parameter] = this.min + units * this.step;
      left -= units;
    }
  }
}

export interface SkillPool {
  readonly count: number;
  readonly rows: Int32Array;
}

export interface Recipe {
  readonly classes: Int32Array;
  /** Six for each class of the catalogue. */
  readonly bonuses: Int32Array;
  /** A span for each parameter, and one for the level. */
  readonly spans: Int32Array;
  readonly budget: Budget | undefined;
  readonly baseMana: number;
  /** Skill rows for each class of the catalogue. */
  readonly classSkills: readonly Int32Array[];
  readonly pools: readonly SkillPool[];
}

function drawFrom(dice: Dice, spans: Int32Array, index: number): number {
  const span = index * Span.Width;
  return spans[span + Span.Min] + spans[span + Span.Step] * dice.below(spans[span + Span.Count]);
}

export class Generator implements Recruiter {
  constructor(private readonly recipe: Recipe) {}

  recruit(dice: Dice, sheet: number): void {
    const { classes, bonuses, spans, budget, baseMana } = this.recipe;
    const servantClass = classes[dice.below(classes.length)];
    const level = drawFrom(dice, spans, Count.Parameters);
    budget?.spend(dice, sheet);
    for (let parameter = 0; parameter < Count.Parameters; parameter++) {
      const at = sheet + Sheet.Parameters + parameter;
      const bought = budget ? state[at] : drawFrom(dice, spans, parameter);
      state[at] = Math.max(0, bought + bonuses[servantClass * Count.Parameters + parameter]);
    }
    state[sheet + Sheet.Class] = servantClass;
    state[sheet + Sheet.Level] = level;
    state[sheet + Sheet.Mana] = baseMana + level;
    state[sheet + Sheet.ManaCap] = baseMana + level;
    this.teach(dice, sheet, servantClass);
  }

  private teach(dice: Dice, sheet: number, servantClass: number): void {
    const { classSkills, pools } = this.recipe;
    const innate = classSkills[servantClass];
    for (let i = 0; i < innate.length; i++) learn(state, sheet, skills, innate[i]);
    for (let i = 0; i < pools.length; i++) {
      const { count, rows } = pools[i];
      // Floyd's sampling: one roll for each skill, and every set of them equally likely.
      for (let top = rows.length - count; top < rows.length; top++) {
        if (!learn(state, sheet, skills, rows[dice.below(top + 1)])) learn(state, sheet, skills, rows[top]);
      }
    }
  }
}

/** Who has been drawn from the roster in this trial, so that nobody fights themselves. */
export class Drawn {
  readonly entries: Int32Array;
  count = 0;

  constructor(most: number) {
    this.entries = new Int32Array(most);
  }
}

export class RosterDraw implements Recruiter {
  /** For each roster entry, its place in the pool, or the pool's length if it is not in it. */
  private readonly places: Int32Array;

  constructor(
    private readonly roster: readonly Int32Array[],
    private readonly pool: readonly number[],
    private readonly drawn: Drawn,
  ) {
    this.places = new Int32Array(roster.length).fill(pool.length);
    for (const [place, entry] of pool.entries()) this.places[entry] = place;
  }

  recruit(dice: Dice, sheet: number): void {
    const { pool, drawn } = this;
    const nth = dice.below(pool.length - this.takenUpTo(pool.length - 1));
    let place = nth;
    while (place !== nth + this.takenUpTo(place)) place = nth + this.takenUpTo(place);
    drawn.entries[drawn.count++] = pool[place];
    state.set(this.roster[pool[place]], sheet);
  }

  private takenUpTo(place: number): number {
    let taken = 0;
    for (let i = 0; i < this.drawn.count; i++) taken += +(this.places[this.drawn.entries[i]] <= place);
    return taken;
  }
}
