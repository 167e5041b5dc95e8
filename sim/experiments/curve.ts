/** What a swept rate does: where it crosses a target, and where it jumps. */

export interface CurvePoint {
  readonly x: number;
  readonly value: number;
  readonly low: number;
  readonly high: number;
}

/** Between two points, by their indices, of which one is clearly below the target and the other clearly above. */
export interface Crossing {
  readonly from: number;
  readonly to: number;
  /** The x at which straight lines between the points first reach the target. */
  readonly at: number;
}

export function crossingsOf(points: readonly CurvePoint[], target: number): Crossing[] {
  const clear = points.flatMap(({ low, high }, i) =>
    low > target || high < target ? { i, isAbove: low > target } : [],
  );
  return clear.slice(1).flatMap(({ i: to, isAbove }, place) => {
    const { i: from, isAbove: wasAbove } = clear[place];
    if (isAbove === wasAbove) return [];
    const past = points.findIndex(({ value }, i) => i > from && (isAbove ? value >= target : value <= target));
    const [one, other] = [points[past - 1], points[past]];
    return { from, to, at: one.x + ((other.x - one.x) * (target - one.value)) / (other.value - one.value) };
  });
}

export interface Cliff {
  readonly from: number;
  readonly to: number;
  readonly delta: number;
}

/** A cliff is at least this high, and surely this many times as steep as each step beside it. */
const LEAST_CLIFF = 0.02;
const STEEPER = 2.5;

export function cliffsOf(points: readonly CurvePoint[]): Cliff[] {
  const steps = points.slice(1).map((point, from) => {
    const before = points[from];
    const noise = (point.high - point.low + before.high - before.low) / 2;
    return { from, delta: point.value - before.value, run: Math.abs(point.x - before.x), noise };
  });
  return steps.flatMap(({ from, delta, run, noise }, i) => {
    const beside = [steps[i - 1], steps[i + 1]]
      .filter(Boolean)
      .map((step) => (Math.abs(step.delta) + step.noise) / step.run);
    const isCliff =
      beside.length > 0 &&
      Math.abs(delta) >= LEAST_CLIFF &&
      (Math.abs(delta) - noise) / run > STEEPER * Math.max(...beside);
    return isCliff ? { from, to: from + 1, delta } : [];
  });
}
