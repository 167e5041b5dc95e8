import type * as Core from "@tensorflow/tfjs-core";
import type { Picker } from "../../random/dice.js";
import { type Observation, type Point, type TuningProblem, uniform } from "./problem.js";

export type TensorFlow = typeof Core;

const HIDDEN = 24;
const FINEST_SCALE = 64;
const LEARNING_RATE = 0.02;
/** One over the prior variance of each weight: curves are nearly straight, and knobs interact a little. */
const RIDGE = { curves: 12, network: 4 };
/** A point that misses the goal by so much may be fitted this share of that less closely. */
const SLACK = 0.12;

/** Tent functions at halving widths. With a small weight on each, they can bend a line anywhere, or break it. */
function tentsAt(level: number, levels: number): number[] {
  const at = levels > 1 ? level / (levels - 1) : 0;
  const tents = [];
  for (let count = 1; count < Math.min(FINEST_SCALE, levels - 1); count *= 2)
    for (let i = 0; i < count; i++) tents.push(Math.max(0, 1 - Math.abs(2 * (at * count - i) - 1)) / Math.sqrt(count));
  return tents;
}

/**
 * A model of the figures at any point. Each knob first passes through a curve of its own, which learns its cliffs once
 * for all the figures. A linear layer and a small network beside it then combine the knobs.
 */
export class Surrogate {
  /** By knob and level. */
  private readonly tents: number[][][];
  private readonly weights: Readonly<Record<"bends" | "linear" | "offset" | "inner" | "bias" | "outer", Core.Variable>>;
  private readonly ownTents: Core.Tensor;
  private readonly means: number[];
  private readonly scale: number;
  private curves: number[][] = [];

  constructor(
    private readonly tf: TensorFlow,
    private readonly problem: TuningProblem,
    first: readonly Observation[],
    dice: Picker,
  ) {
    this.tents = problem.sizes.map((levels) => levels.map((_, level) => tentsAt(level, levels.length)));
    const mean = (numbers: readonly number[]): number => numbers.reduce((sum, one) => sum + one, 0) / numbers.length;
    this.means = first[0].values.map((_, i) => mean(first.map(({ values }) => values[i])));
    const squares = first.flatMap(({ values }) => values.map((value, i) => (value - this.means[i]) ** 2));
    this.scale = Math.max(problem.tolerance, Math.sqrt(mean(squares)));

    const [knobs, figures] = [this.tents.length, this.means.length];
    // The last row belongs to no knob, and keeps the tensors from being empty.
    const owners = [...this.tents.flatMap(([tents], knob) => tents.map(() => knob)), -1];
    const drawn = (rows: number, columns: number, reach: number): Core.Variable =>
      tf.tidy(() =>
        tf.variable(
          tf.tensor2d(
            Array.from({ length: rows * columns }, () => reach * (2 * uniform(dice) - 1)),
            [rows, columns],
          ),
        ),
      );
    this.ownTents = tf.tensor2d(owners.map((owner) => this.tents.map((_, knob) => +(knob === owner))));
    this.weights = {
      bends: drawn(owners.length, knobs, 0),
      linear: drawn(knobs, figures, 0.1),
      offset: drawn(1, figures, 0),
      inner: drawn(knobs, HIDDEN, 1.5 / Math.sqrt(knobs)),
      bias: drawn(1, HIDDEN, 1),
      outer: drawn(HIDDEN, figures, 0.05),
    };
  }

  private straight(level: number, knob: number): number {
    return (2 * level) / Math.max(1, this.tents[knob].length - 1) - 1;
  }

  private combine(curved: Core.Tensor): Core.Tensor {
    const { tf } = this;
    const { linear, offset, inner, bias, outer } = this.weights;
    const hidden = tf.tanh(tf.add(tf.matMul(curved, inner), bias));
    return tf.add(tf.add(tf.matMul(curved, linear), tf.matMul(hidden, outer)), offset);
  }

  /** Goes on from the last fit. Points count for more the better they were measured, and the nearer they are to the goal. */
  fit(observations: readonly Observation[], steps: number): void {
    const { tf, problem, scale, means, weights } = this;
    const trust = observations.map(
      ({ values, error }) => 1 / (error ** 2 + (SLACK * problem.miss(values)) ** 2 + (SLACK * problem.tolerance) ** 2),
    );
    const total = trust.reduce((sum, one) => sum + one, 0);
    const inputs = {
      straight: tf.tensor2d(observations.map(({ point }) => point.map((level, knob) => this.straight(level, knob)))),
      tents: tf.tensor2d(
        observations.map(({ point }) => [...point.flatMap((level, knob) => this.tents[knob][level]), 0]),
      ),
      wanted: tf.tensor2d(observations.map(({ values }) => values.map((value, i) => (value - means[i]) / scale))),
      trust: tf.tensor2d(trust.map((one) => [one / total])),
    };
    // The more that the points tell, the less the prior counts.
    const prior = 1 / (total * scale ** 2);
    const squares = (tensor: Core.Tensor, weight: number | Core.Tensor): Core.Scalar =>
      tf.sum(tf.mul(tf.square(tensor), weight));
    const loss = (): Core.Scalar => {
      const curved = tf.add(inputs.straight, tf.matMul(inputs.tents, tf.mul(weights.bends, this.ownTents)));
      return tf.addN([
        squares(tf.sub(this.combine(curved), inputs.wanted), inputs.trust),
        squares(weights.bends, prior * RIDGE.curves),
        squares(weights.outer, prior * RIDGE.network),
      ]);
    };
    for (const rate of [LEARNING_RATE, LEARNING_RATE / 5]) {
      const optimiser = tf.train.adam(rate);
      for (let step = 0; step < steps / 2; step++) optimiser.minimize(loss, false, Object.values(weights));
      optimiser.dispose();
    }
    tf.dispose(inputs);

    const bends = weights.bends.arraySync() as number[][];
    let start = 0;
    this.curves = this.tents.map((levels, knob) => {
      const own = bends.slice(start, start + levels[0].length);
      start += own.length;
      return levels.map((tents, level) =>
        tents.reduce((sum, tent, i) => sum + tent * own[i][knob], this.straight(level, knob)),
      );
    });
  }

  predict(points: readonly Point[]): number[][] {
    const { tf, curves, scale, means } = this;
    const curved = points.map((point) => point.map((level, knob) => curves[knob][level]));
    const rows = tf.tidy(() => this.combine(tf.tensor2d(curved)).arraySync()) as number[][];
    return rows.map((row) => row.map((value, i) => means[i] + scale * value));
  }

  dispose(): void {
    this.tf.dispose([this.ownTents, ...Object.values(this.weights)]);
  }
}
