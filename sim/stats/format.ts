import type { Mean, Rate } from "./rate.js";

/** Sampled rates and means in print. They show no more digits than their interval supports. */

type Estimate = Rate | Mean;

const MOST_DECIMALS = 3;

/** Rates are printed as percentages. */
function unitOf(estimate: Estimate): [scale: number, sign: string] {
  return "mean" in estimate ? [1, ""] : [100, "%"];
}

/** Enough for the first digit of the half-width, and for a second where the first is a 1. */
export function decimalsFor(estimate: Estimate): number {
  const halfWidth = ((estimate.high - estimate.low) * unitOf(estimate)[0]) / 2;
  return Math.max(0, Math.min(MOST_DECIMALS, Math.ceil(Math.log10(2 / halfWidth))));
}

/** Rounding never makes 0% or 100% of a rate that went both ways. */
export function formatEstimate(estimate: Estimate, decimals = decimalsFor(estimate)): string {
  if ("mean" in estimate) return estimate.mean.toFixed(decimals);
  if (estimate.wins === 0 || estimate.wins === estimate.n) return `${estimate.rate * 100}%`;
  const step = 10 ** -decimals;
  const percent = estimate.rate * 100;
  if (percent >= 100 - step / 2) return `>${(100 - step).toFixed(decimals)}%`;
  if (percent < step / 2) return `<${step.toFixed(decimals)}%`;
  return `${percent.toFixed(decimals)}%`;
}

/** The ends are rounded outward. */
export function formatInterval(estimate: Estimate, decimals = decimalsFor(estimate)): string {
  const [scale, sign] = unitOf(estimate);
  const end = (value: number, round: (value: number) => number): string =>
    (round(value * scale * 10 ** decimals) / 10 ** decimals).toFixed(decimals);
  return `${end(estimate.low, Math.floor)}${estimate.low < 0 ? " – " : "–"}${end(estimate.high, Math.ceil)}${sign}`;
}

export function withInterval(estimate: Estimate): string {
  return `${formatEstimate(estimate)} (${formatInterval(estimate)})`;
}

interface Change {
  readonly delta: number;
  readonly low: number;
  readonly high: number;
}

/** A change and its interval, in points of a rate or in a mean's own units. */
export function formatChange({ delta, low, high }: Change, isMean = false): [figure: string, interval: string] {
  const scale = isMean ? 1 : 100;
  const decimals = Math.max(1, Math.min(MOST_DECIMALS, Math.ceil(Math.log10(4 / ((high - low) * scale)))));
  const shown = (value: number, round: (value: number) => number): string => {
    const rounded = round(value * scale * 10 ** decimals) / 10 ** decimals;
    return `${rounded > 0 ? "+" : ""}${(rounded + 0).toFixed(decimals)}`;
  };
  return [shown(delta, Math.round), `${shown(low, Math.floor)} – ${shown(high, Math.ceil)}`];
}

/** The rate or mean at one end of a change. Rounding never makes 0% or 100% of it. */
export function formatEnd(value: number, isMean = false): string {
  if (isMean) return value.toFixed(2);
  if (value === 0 || value === 1) return `${100 * value}%`;
  return value < 0.0005 ? "<0.1%" : value >= 0.9995 ? ">99.9%" : `${(100 * value).toFixed(1)}%`;
}
