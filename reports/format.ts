import type { Rate } from "../sim/stats/rate.js";

/** Sampled rates in print. They show no more digits than their interval supports. */

const MOST_DECIMALS = 3;

/** Enough for the first digit of the half-width, and for a second where the first is a 1. */
export function decimalsFor({ low, high }: Pick<Rate, "low" | "high">): number {
  const halfWidthInPoints = (high - low) * 50;
  return Math.max(0, Math.min(MOST_DECIMALS, Math.ceil(Math.log10(2 / halfWidthInPoints))));
}

/** Rounding never makes 0% or 100% of a rate that went both ways. */
export function formatRate(rate: Rate, decimals = decimalsFor(rate)): string {
  if (rate.wins === 0 || rate.wins === rate.n) return `${rate.rate * 100}%`;
  const step = 10 ** -decimals;
  const percent = rate.rate * 100;
  if (percent >= 100 - step / 2) return `>${(100 - step).toFixed(decimals)}%`;
  if (percent < step / 2) return `<${step.toFixed(decimals)}%`;
  return `${percent.toFixed(decimals)}%`;
}

/** The ends are rounded outward. */
export function formatInterval(rate: Rate, decimals = decimalsFor(rate)): string {
  const scale = 10 ** decimals;
  const end = (value: number, round: (value: number) => number): string =>
    (round(value * 100 * scale) / scale).toFixed(decimals);
  return `${end(rate.low, Math.floor)}–${end(rate.high, Math.ceil)}%`;
}
