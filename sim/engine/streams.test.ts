import { describe, expect, test } from "vitest";
import { KERNEL } from "../testing/rows/rows.testkit.js";
import { PURPOSES } from "./seeds.js";
import { streamOf } from "./streams.js";

const SAMPLES = 200_000;

/** How many standard deviations the chi-square of equally likely cells lies from its mean. */
function deviation(cells, cellOf) {
  const counts = new Float64Array(cells);
  for (let i = 0; i < SAMPLES; i++) counts[cellOf(i)]++;
  const expected = SAMPLES / cells;
  const chiSquare = counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
  return Math.abs(chiSquare - (cells - 1)) / Math.sqrt(2 * (cells - 1));
}

/** A build's own dice. Each build keeps one seed at a time. */
function diceOf(build, seed) {
  const instance = KERNEL.instance(build);
  const { rollBelow, seekTrial } = instance.functions;
  const streams = instance.trial.streams.map(({ address }) => ({ below: (count) => rollBelow(address, count) }));
  const dice = {
    ...Object.fromEntries(PURPOSES.map((purpose, i) => [purpose, streams[i]])),
    seek(trial) {
      instance.useSeed(seed);
      seekTrial(trial);
      return dice;
    },
  };
  return dice;
}

const opening = (seed, trial) => {
  const combat = streamOf(KERNEL, seed, trial, "combat");
  return [combat.below(2 ** 30), combat.below(2 ** 30)].join();
};

describe.each(["1", "seihai", "聖杯"])("the dice of seed %s", (seed) => {
  const dice = diceOf("fast", seed);
  const neighbour = diceOf("traced", `${seed}1`);
  const pair = (first, second) => (i) => 16 * first(i) + second(i);

  test.each([
    ["uniform in each trial's first roll", 100, (i) => dice.seek(i).combat.below(100)],
    ["uniform along one trial", 100, (i) => (i === 0 ? dice.seek(7) : dice).combat.below(100)],
    ["uniform in their low digits", 256, (i) => dice.seek(i).combat.below(2 ** 30) & 255],
    [
      "independent from roll to roll",
      256,
      pair(
        (i) => dice.seek(i).combat.below(16),
        () => dice.combat.below(16),
      ),
    ],
    [
      "independent from trial to trial",
      256,
      pair(
        (i) => dice.seek(2 * i).combat.below(16),
        (i) => dice.seek(2 * i + 1).combat.below(16),
      ),
    ],
    [
      "independent 2^32 trials apart",
      256,
      pair(
        (i) => dice.seek(i).combat.below(16),
        (i) => dice.seek(i + 2 ** 32).combat.below(16),
      ),
    ],
    [
      "independent between purposes",
      256,
      pair(
        (i) => dice.seek(i).builds.below(16),
        () => dice.combat.below(16),
      ),
    ],
    [
      "independent of a neighbouring seed's",
      256,
      pair(
        (i) => dice.seek(i).combat.below(16),
        (i) => neighbour.seek(i).combat.below(16),
      ),
    ],
  ])("are %s", (_, cells, cellOf) => {
    expect(deviation(cells, cellOf)).toBeLessThan(4);
  });
});

test("seeds that look alike share no trial", () => {
  const seeds = ["1", "11", "111", "2", "01", "あ", "B", "ㅂ"];
  const openings = seeds.flatMap((seed) => Array.from({ length: 50 }, (_, trial) => opening(seed, trial)));
  expect(new Set(openings).size).toBe(openings.length);
});

test("one more roll for one purpose shifts no other, and no trial leaks into the next", () => {
  const dice = diceOf("fast", "a");
  dice.seek(4).combat.below(6);
  dice.seek(5).policy.below(6);
  expect([dice.combat.below(2 ** 30), dice.combat.below(2 ** 30)].join()).toBe(opening("a", 5));
});
