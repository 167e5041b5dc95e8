import fc from "fast-check";
import { afterAll, describe, expect, test } from "vitest";
import { loadScenario, odds, parseScenario, roll, run, threadPool } from "../../../index.js";
import { dataOf, pair, servant } from "./fight.testkit.js";

const scenarioOf = (setup) => parseScenario(dataOf(setup));
const executor = threadPool(2);
afterAll(() => executor.close());

const choose = (n, k) => (k === 0 ? 1 : (choose(n - 1, k - 1) * n) / k);
const binomial = (n, atMost) =>
  Array.from({ length: n + 1 }, (_, k) => choose(n, k) * (atMost / 6) ** k * (1 - atMost / 6) ** (n - k));
/** The mean of some function of independent pools' results, by going through all of them. */
const over = ([first, ...rest], value, results = []) =>
  first
    ? binomial(...first).reduce((sum, chance, k) => sum + chance * over(rest, value, [...results, k]), 0)
    : +value(...results);

describe("pools", () => {
  test("AGI B with skills at C and A is 8an4+3an3+5an5, of mean 11, and makes 13 with 0.204397", () => {
    const skills = { "weapon-mastery": "C", "battle-magic": "A" };
    const { asRead } = odds(scenarioOf({ sides: [{ agi: "B", attack: "agi", skills }, {}] }));
    const { mean, probability } = roll("8an4+3an3+5an5>=13");
    expect([asRead.A[0].attack, mean]).toEqual(["5an5+8an4+3an3", 11]);
    expect(probability).toBeCloseTo(0.204397, 6);
  });

  test("EX is a flat 14 for a stat and 7 for a skill, and HP, MP and IV follow the formulas unless typed", () => {
    const plain = {
      class: "saber",
      str: "EX",
      end: "B",
      agi: "C",
      mag: "D",
      luk: "E",
      np: "C",
      skills: { "weapon-mastery": "EX" },
    };
    expect(odds(scenarioOf({ sides: [{ fighters: [plain] }, {}] })).asRead.A[0]).toMatchObject({
      attack: "21",
      hp: 39,
      mp: 29,
      iv: 18,
    });
  });

  test("the defender wins the ties of an opposed roll", () => {
    expect(roll("8an4 vs 6an3+2").probability).toBeCloseTo(
      over(
        [
          [8, 4],
          [6, 3],
        ],
        (a, b) => a > b + 2,
      ),
      12,
    );
  });
});

describe("the page's own checks", () => {
  test.each([
    ["identify pool=8an4 rank=9 nps=1 fame=2 gm=-2", [[8, 4]], (result) => result >= 12 - (5 + 1 + 2 - 2)],
    [
      "intercept pool=10an5 master=4an2 servant=6an3",
      [
        [10, 5],
        [4, 2],
        [6, 3],
      ],
      (own, a, b) => own >= a + b,
    ],
    ["release pool=10an5 chant=7", [[10, 5]], (result) => result - 4 >= 4],
  ])("%s", (expression, pools, holds) => {
    expect(roll(expression).probability).toBeCloseTo(over(pools, holds), 12);
  });

  test("an ambush's chance to hit and mean damage", () => {
    const pools = [
      [8, 4],
      [4, 2],
      [6, 3],
      [8, 4],
    ];
    const decided = over(pools, (stealth, watch) => stealth !== watch);
    const damage = (stealth, watch, attack, defence) => {
      const lead = attack - defence + stealth - watch;
      return stealth === watch || lead <= 0 ? 0 : lead * (stealth > watch ? 2 : 1) + 3 - 1;
    };
    const { probability, mean } = roll("ambush stealth=8an4 watch=4an2 attack=6an3 defence=8an4 power=3 armour=1");
    expect(probability).toBeCloseTo(over(pools, (...results) => damage(...results) > 0) / decided, 10);
    expect(mean).toBeCloseTo(over(pools, damage) / decided, 10);
  });

  test.each([
    ["identify rank=9", /needs pool=/],
    ["identify pool=8an4 rnak=9", /Did you mean "rank"/],
    ["300an4", /limit of 200 dice/],
  ])("%s is refused", (expression, message) => expect(() => roll(expression)).toThrow(message));
});

describe("odds", () => {
  test("of the plain duel are 0.642395", async () => {
    expect(odds(await loadScenario("rolldice/duel")).bySide.Red.rate).toBeCloseTo(0.642395, 6);
  });

  test("that are exact agree with the kernel, whatever the stats, armour and IV", async () => {
    const level = fc.constantFrom("D", "C", "B", "A");
    const small = fc.integer({ min: 0, max: 3 });
    const fighter = fc.record({ str: level, end: level, agi: level, power: small, armour: small, iv: small });
    await fc.assert(
      fc.asyncProperty(fighter, fighter, async (one, other) => {
        const scenario = scenarioOf({ sides: [one, other] });
        const { exact, bySide } = odds(scenario);
        const sampled = await run(scenario, { executor, trials: 10_000 });
        expect(exact).toBe(true);
        expect(Math.abs(sampled.bySide.A.rate - bySide.A.rate)).toBeLessThan(0.02);
      }),
      { seed: 5, numRuns: 15 },
    );
  });

  test("of anything else are sampled, and say so", () => {
    const scenario = scenarioOf({ sides: [pair({}, {}, { policy: "default" }), {}] });
    expect(odds(scenario, { trials: 100 })).toMatchObject({ exact: false, trials: 100 });
  });
});

test("two who cannot hurt each other end in a counted stalemate", async () => {
  const scenario = scenarioOf({ sides: [{ armour: 99 }, { armour: 99 }] });
  expect((await run(scenario, { executor, trials: 50 })).outcomes).toEqual({
    victory: 0,
    mutualDestruction: 0,
    stalemate: 50,
  });
  expect(odds(scenario).outcomes.stalemate).toBeCloseTo(1, 12);
});

test("the bundled war lasts three days or more, and the default policy beats every other", async () => {
  expect(
    (await run(await loadScenario("rolldice/war"), { executor, trials: 2000 })).length.median,
  ).toBeGreaterThanOrEqual(3);
  const { default: usual, ...others } = (await run(await loadScenario("rolldice/policies"), { executor, trials: 2000 }))
    .byPolicy;
  expect(usual.low).toBeGreaterThan(Math.max(...Object.values(others).map(({ high }) => high)));
});

test.each([
  [{ soc: "A" }, /is not for this role/],
  [{ hp: 41 }, /is above its most, 40/],
  [{ skills: { "dawn-cleaver": "A", "widow-needle": "A" } }, /one Noble Phantasm/],
  [{ fighters: [servant({ camp: "x" }), servant({ name: "second", camp: "x" })] }, /one Servant/],
])("%j is refused", (side, message) => expect(() => scenarioOf({ sides: [side, {}] })).toThrow(message));
