import type { Dice } from "../../../random/dice.js";
import { ClassDealer } from "../../common/deck.js";
import { skills, state } from "./arena.js";
import type { ParameterDraw, Span } from "./builds.js";
import { handle, Sheet } from "./layout.js";
import { learn } from "./skill-row.js";

/** Fills a cleared sheet in the arena with a Servant drawn afresh for a trial. */
export interface Recruiter {
  recruit(dice: Dice, sheet: number): void;
}

export interface SkillPool {
  readonly count: number;
  readonly rows: Int32Array;
}

const enum Start {
  ClassMask = 31,
  LevelShift = 5,
}

export function startsOf(classes: readonly number[], [min, step, count]: Span): number[] {
  return classes.flatMap((one) =>
    Array.from({ length: count }, (_, rung) => ((min + rung * step) << Start.LevelShift) | one),
  );
}

export interface Recipe {
  /** Every class with every level, so that one roll gives both. */
  readonly starts: readonly number[];
  readonly parameters: ParameterDraw;
  readonly baseMana: number;
  readonly hasSkills: boolean;
  /** Skill rows for each class of the catalogue. */
  readonly classSkills: readonly Int32Array[];
  readonly pools: readonly SkillPool[];
}

export class Generator implements Recruiter {
  constructor(private readonly recipe: Recipe) {}

  recruit(dice: Dice, sheet: number): void {
    const { starts } = this.recipe;
    this.build(dice, sheet, starts[dice.below(starts.length)]);
  }

  /** One of the class at this place among its `classes`. */
  recruitAs(dice: Dice, sheet: number, place: number, classes: number): void {
    const { starts } = this.recipe;
    const levels = starts.length / classes;
    this.build(dice, sheet, starts[place * levels + dice.below(levels)]);
  }

  private build(dice: Dice, at: number, start: number): void {
    const sheet = handle(at);
    const { parameters, baseMana, hasSkills } = this.recipe;
    const servantClass = start & Start.ClassMask;
    const level = start >> Start.LevelShift;
    parameters.draw(dice, sheet, servantClass);
    state[sheet + Sheet.Class] = servantClass;
    state[sheet + Sheet.Level] = level;
    state[sheet + Sheet.Mana] = baseMana + level;
    state[sheet + Sheet.ManaCap] = baseMana + level;
    if (hasSkills) this.teach(dice, sheet, servantClass);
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

/** A generator whose classes are dealt in turn. */
export class EachClass extends ClassDealer implements Recruiter {
  constructor(
    private readonly generator: Generator,
    private readonly classes: number,
  ) {
    super(classes, true);
  }

  recruit(dice: Dice, sheet: number): void {
    this.generator.recruitAs(dice, sheet, this.deal(dice), this.classes);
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

export interface Handicap {
  /** For the six parameters and the level. */
  readonly plus: readonly number[];
  readonly skills: readonly number[];
}

export function applyHandicap(
  sheets: Int32Array,
  sheet: number,
  table: Int32Array,
  { plus, skills: added }: Handicap,
): void {
  const level = sheets[sheet + Sheet.Level];
  for (let i = 0; i < plus.length; i++) sheets[sheet + i] = Math.max(+(i === Sheet.Level), sheets[sheet + i] + plus[i]);
  sheets[sheet + Sheet.Mana] += sheets[sheet + Sheet.Level] - level;
  sheets[sheet + Sheet.ManaCap] += sheets[sheet + Sheet.Level] - level;
  for (let i = 0; i < added.length; i++) learn(sheets, sheet, table, added[i]);
}

export class Handicapped implements Recruiter {
  constructor(
    readonly inner: Recruiter,
    private readonly handicap: Handicap,
  ) {}

  recruit(dice: Dice, sheet: number): void {
    this.inner.recruit(dice, sheet);
    applyHandicap(state, sheet, skills, this.handicap);
  }
}
