import type { Picker } from "../../random/dice.js";

/** Tuning as a search over numbered levels, which knows nothing of scenarios. */

/** For each knob, the index of its level. */
export type Point = readonly number[];

/** The figures that the goal is about, and their typical standard error. */
export interface Measurement {
  readonly values: readonly number[];
  readonly error: number;
}

export interface Observation extends Measurement {
  readonly point: Point;
}

export interface TuningProblem {
  /** For each knob and each of its levels, how large a change that is: 0 for none, and about 1 for its whole range. */
  readonly sizes: readonly (readonly number[])[];
  readonly tolerance: number;
  /** How far some figures are from the goal. */
  miss(values: readonly number[]): number;
  /** Plays trials that no other measurement has played. It gives nothing if the scenario forbids the point. */
  measure(point: Point, trials: number): Promise<Measurement | undefined>;
}

/** Lower is better. Well within the tolerance, which leaves room for error, the smaller change wins. */
export function scoreOf({ sizes, tolerance, miss }: TuningProblem, point: Point, values: readonly number[]): number {
  const misses = miss(values) / tolerance;
  const change = point.reduce((sum, level, knob) => sum + sizes[knob][level], 0) / point.length;
  return Math.max(0, misses - 0.4) + 0.05 * misses + change;
}

export function uniform(dice: Picker): number {
  return (dice.below(2 ** 30) + 0.5) / 2 ** 30;
}

export function randomPoint({ sizes }: TuningProblem, dice: Picker): Point {
  return sizes.map(({ length }) => dice.below(length));
}

/** A Latin hypercube: each knob's range is covered evenly. */
export function spreadOfPoints({ sizes }: TuningProblem, count: number, dice: Picker): Point[] {
  const columns = sizes.map(({ length }) =>
    Array.from({ length: count }, (_, i) => ({
      level: Math.floor(((i + uniform(dice)) * length) / count),
      order: uniform(dice),
    }))
      .sort((a, b) => a.order - b.order)
      .map(({ level }) => level),
  );
  return Array.from({ length: count }, (_, i) => columns.map((levels) => levels[i]));
}

/** Moves one knob or several. Steps of every size up to `reach` of a range are about equally likely. */
export function neighbourOf({ sizes }: TuningProblem, point: Point, reach: number, dice: Picker): Point {
  const sure = dice.below(point.length);
  const eagerness = dice.below(3) / 3;
  return point.map((level, knob) => {
    if (knob !== sure && uniform(dice) >= eagerness) return level;
    const { length } = sizes[knob];
    const step = Math.floor(Math.max(2, reach * length) ** uniform(dice)) * (2 * dice.below(2) - 1);
    return Math.max(0, Math.min(length - 1, level + step));
  });
}
