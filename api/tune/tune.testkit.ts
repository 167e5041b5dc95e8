import { afterAll, expect, test } from "vitest";
import { loadScenario, odds, run, threadPool, tune } from "../../index.js";

/** What the tuner must do on either backend. */
export async function testTuner(backend) {
  const executor = threadPool(1);
  afterAll(() => executor.close());
  const [duel, field] = await Promise.all([loadScenario("taisen/duel"), loadScenario("taisen/open-field")]);

  test(`on ${backend}, it makes the smallest change that meets a goal, and the same each time`, async () => {
    // Each level is worth a point, so five meet the goal. Luck would need twice the share of its range.
    const vary = {
      "sides.Blue.fighters.Kai.level": { low: 1, high: 99 },
      "sides.Blue.fighters.Kai.luk": { low: 10, high: 29 },
    };
    const options = { executor, backend, goal: "Red=60%", vary, searchTrials: 1_500_000, trials: 50_000 };
    const result = await tune(duel, options);
    expect(result).toMatchObject({ verdict: "met", surrogate: { backend } });
    expect(result.patch).toEqual({ "sides.Blue.fighters.Kai.level": 60 });
    expect(odds(duel.with({ set: result.patch })).bySide.Red.rate).toBeCloseTo(0.6, 12);
    expect(result.search.trials).toBeLessThanOrEqual(options.searchTrials);
    expect(await tune(duel, { ...options, batchSize: 7001 })).toEqual(result);
  });

  test(`on ${backend}, it evens the classes, and reports a plain run of its seed`, async () => {
    const paths = [
      "archer.bonus.agi",
      "lancer.bonus.agi",
      "rider.bonus.np",
      "caster.bonus.mag",
      "assassin.bonus.agi",
      "berserker.bonus.str",
    ];
    const vary = Object.fromEntries(paths.map((path) => [`classes.${path}`, { low: 0, high: 50 }]));
    const sampling = { executor, seed: "even", trials: 300_000 };
    const result = await tune(field, { ...sampling, backend, goal: "equal-classes", vary, searchTrials: 6_000_000 });
    expect(result.before.miss).toBeGreaterThan(0.11);
    expect(result.after.miss).toBeLessThan(0.025);
    expect(Object.values(result.patch).every(Number.isInteger)).toBe(true);
    expect(result.surrogate.heldOut.error).toBeLessThan(0.015);
    const { byClass } = await run(field.with({ set: result.patch }), sampling);
    expect(Object.values(result.after.cells)).toEqual(Object.values(byClass));
  });
}
