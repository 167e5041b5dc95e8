import type { Picker } from "../../random/dice.js";
import {
  neighbourOf,
  type Observation,
  type Point,
  randomPoint,
  scoreOf,
  spreadOfPoints,
  type TuningProblem,
} from "./problem.js";
import { Surrogate, type TensorFlow } from "./surrogate.js";

/** Measures a spread of points, then in rounds those that a surrogate proposes, and lastly races the best. */

export interface Found {
  readonly point: Point;
  readonly candidates: number;
  /** The root mean square of the surrogate's errors at new points of the later rounds, and of their sampling errors. */
  readonly heldOut: { readonly error: number; readonly noise: number; readonly points: number } | null;
}

const SHARES = { spread: 0.15, rounds: 0.6, race: 0.25 };
const ROUNDS = 12;
const PROPOSALS = 6;
const FINALISTS = 8;
const STEPS = { first: 400, later: 100 };
const BREEDING = { generations: 25, parents: 24, brood: 300 };
const LEAST_TRIALS = 10;

function spreadFor(knobs: number): number {
  return 12 + 5 * knobs;
}

export function leastBudget(knobs: number): number {
  return 1000 * Math.ceil((LEAST_TRIALS * (1 + spreadFor(knobs))) / SHARES.spread / 1000);
}

function distinct(points: readonly Point[]): Point[] {
  return [...new Map(points.map((point) => [String(point), point])).values()];
}

function rootMeanSquare(numbers: readonly number[]): number {
  return Math.sqrt(numbers.reduce((sum, one) => sum + one * one, 0) / numbers.length);
}

export class Tuner {
  private readonly seen = new Map<string, Observation & { readonly trials: number }>();
  private readonly forbidden = new Set<string>();
  private readonly surprises: { readonly errors: number[]; readonly noise: number }[] = [];

  constructor(
    private readonly problem: TuningProblem,
    private readonly budget: number,
    private readonly dice: Picker,
  ) {}

  /** Without TensorFlow the proposals are random, which is what the benchmark compares with. */
  async run(tf: TensorFlow | undefined): Promise<Found | undefined> {
    const { problem, budget, dice } = this;
    const unchanged = problem.sizes.map((sizes) => sizes.indexOf(Math.min(...sizes)));
    await this.measure(
      [unchanged, ...spreadOfPoints(problem, spreadFor(unchanged.length), dice)],
      SHARES.spread * budget,
    );
    if (this.seen.size === 0) return undefined;
    const surrogate = tf && new Surrogate(tf, problem, [...this.seen.values()], dice);
    try {
      surrogate?.fit([...this.seen.values()], STEPS.first);
      for (let round = 0; round < ROUNDS; round++) {
        await this.playRound(surrogate, round);
        surrogate?.fit([...this.seen.values()], STEPS.later);
      }
      const favourites = surrogate ? this.favouritesOf(surrogate).slice(0, FINALISTS / 2) : [];
      const point = await this.race(distinct([...favourites, ...this.ranked()]).slice(0, FINALISTS));
      const errors = this.surprises.flatMap((one) => one.errors);
      const noise = rootMeanSquare(this.surprises.map((one) => one.noise));
      const heldOut =
        errors.length > 0 ? { error: rootMeanSquare(errors), noise, points: this.surprises.length } : null;
      return { point, candidates: this.seen.size, heldOut };
    } finally {
      surrogate?.dispose();
    }
  }

  /** Later rounds make finer distinctions, and so get more trials. */
  private async playRound(surrogate: Surrogate | undefined, round: number): Promise<void> {
    const { problem, dice } = this;
    const points = surrogate
      ? this.proposalsOf(surrogate, round)
      : Array.from({ length: PROPOSALS }, () => randomPoint(problem, dice));
    const fresh = distinct(points).filter((point) => !this.seen.has(String(point)));
    await this.measure(points, (SHARES.rounds * this.budget * (0.5 + round / (ROUNDS - 1))) / ROUNDS);
    if (!surrogate || round < ROUNDS / 2 || fresh.length === 0) return;
    for (const [i, predicted] of surrogate.predict(fresh).entries()) {
      const found = this.seen.get(String(fresh[i]));
      if (found)
        this.surprises.push({ errors: found.values.map((value, j) => value - predicted[j]), noise: found.error });
    }
  }

  /** A point's measurements are pooled. */
  private async measure(points: readonly Point[], allTrials: number): Promise<void> {
    const wanted = distinct(points);
    const trials = Math.floor(allTrials / wanted.length);
    for (const point of wanted) {
      const fresh = await this.problem.measure(point, trials);
      if (!fresh) {
        this.forbidden.add(String(point));
        continue;
      }
      const old = this.seen.get(String(point)) ?? { ...fresh, trials: 0 };
      const share = trials / (old.trials + trials);
      this.seen.set(String(point), {
        point,
        trials: old.trials + trials,
        values: fresh.values.map((value, i) => share * value + (1 - share) * old.values[i]),
        error: Math.hypot(share * fresh.error, (1 - share) * old.error),
      });
    }
  }

  /** By what was measured. A point is marked down by its error, or the luckiest would come first. */
  private ranked(): Point[] {
    const { problem } = this;
    const score = ({ point, values, error }: Observation): number =>
      scoreOf(problem, point, values) + error / problem.tolerance;
    return [...this.seen.values()].sort((a, b) => score(a) - score(b)).map(({ point }) => point);
  }

  /** The surrogate's best points, found by breeding. */
  private favouritesOf(surrogate: Surrogate): Point[] {
    const { problem, dice } = this;
    let points = [...this.ranked(), ...Array.from({ length: BREEDING.brood }, () => randomPoint(problem, dice))];
    for (let generation = 0; ; generation++) {
      const allowed = distinct(points).filter((point) => !this.forbidden.has(String(point)));
      const parents = surrogate
        .predict(allowed)
        .map((values, i) => ({ point: allowed[i], score: scoreOf(problem, allowed[i], values) }))
        .sort((a, b) => a.score - b.score)
        .slice(0, BREEDING.parents)
        .map(({ point }) => point);
      if (generation === BREEDING.generations) return parents;
      const children = Array.from({ length: BREEDING.brood }, (_, i) =>
        neighbourOf(problem, parents[i % parents.length], 1, dice),
      );
      points = [...parents, ...children];
    }
  }

  /** Its best, then others that it likes and has not seen, and some neighbours that may show it a cliff. */
  private proposalsOf(surrogate: Surrogate, round: number): Point[] {
    const favourites = this.favouritesOf(surrogate);
    const unseen = favourites.slice(1).filter((point) => !this.seen.has(String(point)));
    const liked = [favourites[0], ...unseen.filter((_, i) => i % 6 === 0)].slice(0, PROPOSALS - 2);
    const reach = 0.3 * (1 - round / ROUNDS);
    const neighbours = Array.from({ length: PROPOSALS - liked.length }, (_, i) =>
      neighbourOf(this.problem, i % 2 === 0 ? favourites[0] : this.ranked()[0], reach, this.dice),
    );
    return [...liked, ...neighbours];
  }

  /** Successive halving, on real trials alone. */
  private async race(finalists: readonly Point[]): Promise<Point> {
    const heats = Math.ceil(Math.log2(finalists.length));
    let left = finalists;
    for (let heat = 0; heat < heats; heat++) {
      await this.measure(left, (SHARES.race * this.budget) / heats);
      const names = new Set(left.map(String));
      left = this.ranked()
        .filter((point) => names.has(String(point)))
        .slice(0, Math.ceil(left.length / 2));
    }
    return left[0];
  }
}
