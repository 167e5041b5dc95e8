import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { inProcess, odds, parseScenario, replay, run } from "../../../index.js";
import { LIBRARY } from "./content/library.js";
import { PICK_POLICIES, SEAL_POLICY_NAMES, SKILL_POLICIES } from "./content/policies.js";
import { fightKit, SIX, servant, values } from "./fight.testkit.js";

const { battle, oddsOf, redRate } = fightKit({ odds, parseScenario });

const executor = inProcess();
const seeded = (numRuns) => ({ seed: 20_140_627, numRuns });
const sheet = fc
  .record({ level: fc.integer({ min: 40, max: 70 }), ...values(fc.integer({ min: 4, max: 10 }).map((n) => 5 * n)) })
  .map(servant);
const skills = fc.uniqueArray(fc.constantFrom(...Object.keys(LIBRARY)), { maxLength: 4 });
const veteran = fc
  .tuple(sheet, skills, fc.integer({ min: -60, max: 150 }))
  .map(([own, skills, mana]) => ({ ...own, skills, mana }));
const side = fc.record({
  fighters: fc.array(veteran, { minLength: 1, maxLength: 2 }),
  seals: fc.integer({ min: 0, max: 3 }),
  gems: fc.integer({ min: 0, max: 1 }),
  sealPolicy: fc.constantFrom(...SEAL_POLICY_NAMES),
  pickPolicy: fc.constantFrom(...PICK_POLICIES),
  skillPolicy: fc.constantFrom(...SKILL_POLICIES),
});

/** The printed rules for fighters without skills, written apart from the kernel, with a full search of the picks. */
function byHand(red, blue) {
  const TABLE = { LLL: 0, DLL: 20, LLW: 30, DDL: 40, DDD: 50, DLW: 50, DDW: 60, LWW: 70, DWW: 80, WWW: 100 };
  const power = ([main, ...subs], parameter) =>
    main[parameter] + Math.ceil(subs.reduce((sum, sub) => sum + sub[parameter], 0) / 2);
  const top = (fighters) => Math.max(...fighters.map(({ level }) => level));
  const chance = (picks) => {
    const leads = picks.map((parameter) => power(red, parameter) - power(blue, parameter));
    const row = leads
      .map((lead) => "LDW"[Math.sign(lead) + 1])
      .sort()
      .join("");
    return Math.max(0, Math.min(100, TABLE[row] + leads[0] + leads[1] + leads[2] + top(red) - top(blue)));
  };
  const others = (...taken) => SIX.filter((parameter) => !taken.includes(parameter));
  const mean = (a, b) => others(a, b).reduce((sum, c) => sum + chance([a, b, c]), 0) / 400;
  return Math.max(...SIX.map((a) => Math.min(...others(a).map((b) => mean(a, b)))));
}

describe("exact odds", () => {
  test("equal a calculation by hand", () => {
    const team = fc
      .integer({ min: 1, max: 3 })
      .chain((size) => fc.tuple(...[0, 1].map(() => fc.array(sheet, { minLength: size, maxLength: size }))));
    fc.assert(
      fc.property(team, ([red, blue]) => void expect(redRate({ red, blue })).toBeCloseTo(byHand(red, blue), 12)),
      seeded(60),
    );
  });

  test("under the best picks equal a search over every pair of picks, skills included", () => {
    const skilled = fc
      .tuple(sheet, skills)
      .map(([own, held]) => ({ ...own, skills: held.filter((id) => id !== "feint" && id !== "sealed-oath") }));
    const property = fc.property(skilled, skilled, (red, blue) => {
      const [withoutSeals, against] = [red, blue].map((fighter) => ({ fighters: [fighter], seals: 0 }));
      const chance = (picks) => oddsOf({ red: withoutSeals, blue: against, picks }).roll.chance;
      const searched = Math.max(...SIX.map((a) => Math.min(...SIX.filter((b) => b !== a).map((b) => chance([a, b])))));
      expect(chance([])).toBeCloseTo(searched, 12);
    });
    fc.assert(property, seeded(12));
  });

  test("are even in a mirror match", () => {
    const evenSkills = skills.map((held) => held.filter((id) => !LIBRARY[id].when?.seat));
    const property = fc.property(
      sheet,
      evenSkills,
      fc.constantFrom("never", "boost", "coin-flip", "stats"),
      (own, held, sealPolicy) => {
        const twin = { fighters: [{ ...own, skills: held }], sealPolicy };
        expect(oddsOf({ red: twin, blue: twin }).roll.chance).toBe(0.5);
      },
    );
    fc.assert(property, seeded(40));
  });

  test("give a range that holds the odds of any value in place of an unknown", () => {
    const { bySide, unknowns } = oddsOf({ red: servant({ luk: null, level: null }) });
    expect(unknowns.map(({ field }) => field)).toEqual(["level", "luk"]);
    // At worst LUK 10 and level 40 make 40 - 30 - 20. At best LUK 80 and level 80 make 60 + 40 + 20.
    expect(bySide.Red).toEqual({ rate: null, low: 0, high: 1 });
    expect(oddsOf({ red: servant({ level: null }) }).bySide.Blue).toEqual({ rate: null, low: 0.3, high: 0.7 });
  });
});

test("the range for an unknown level takes in the one at which a skill switches off", () => {
  // Level 55 has Giant Killer's 20 on top of 45, and level 56 only its 46.
  const { bySide, everyValue } = oddsOf({ red: servant({ level: null, skills: ["giant-killer"] }) });
  expect([bySide.Red.low, everyValue]).toEqual([0.46, true]);
});

describe("sampled rates", () => {
  test("agree with the exact ones, whatever the skills and policies", async () => {
    const property = fc.asyncProperty(side, side, async (red, blue) => {
      const trials = 2000;
      const scenario = battle({ red, blue });
      const exact = odds(scenario);
      const sampled = await run(scenario, { executor, trials });
      const pairs = [
        ...["Red", "Blue"].map((name) => [sampled.bySide[name].rate, exact.bySide[name].rate]),
        [sampled.survivalBySide.Red.rate, exact.bySide.Red.survival],
        ...Object.keys(exact.outcomes).map((id) => [sampled.outcomes[id] / trials, exact.outcomes[id]]),
      ];
      for (const [rate, chance] of pairs)
        expect(Math.abs(rate - chance)).toBeLessThanOrEqual(4.5 * Math.sqrt((chance * (1 - chance)) / trials));
    });
    await fc.assert(property, seeded(16));
  });

  const population = (generate, rest = {}) =>
    parseScenario({
      ruleset: "taisen",
      ...rest,
      sides: ["A", "B"].map((name) => ({ name, sealPolicy: "never", generate })),
    });

  async function coverage(scenario, rateIn, truth) {
    let covered = 0;
    for (let seed = 0; seed < 600; seed++) {
      const { low, high } = rateIn(await run(scenario, { executor, trials: 250, seed: String(seed) }));
      covered += +(low <= truth && truth <= high);
    }
    return covered / 600;
  }

  // With 600 runs, three standard errors either side of 95% are 92.3% and 97.7%.
  test("have 95% intervals that cover the exact value about 95% of the time", async () => {
    const share = await coverage(battle({ red: servant({ luk: 41 }) }), ({ bySide }) => bySide.Red, 0.61);
    expect(Math.abs(share - 0.95)).toBeLessThan(0.027);
  });

  test("cover as often for a class that can meet itself", async () => {
    // A Saber meets an Archer half the time, and wins 85% of those from either seat.
    const scenario = population({ classes: ["saber", "archer"], level: 60, parameters: 40 });
    expect(Math.abs((await coverage(scenario, ({ byClass }) => byClass.saber, (0.85 + 0.5) / 2)) - 0.95)).toBeLessThan(
      0.027,
    );
  });

  test("show every legal build of a budget equally often, and no other", () => {
    const scenario = population({ classes: "archer", level: 60, budget: { points: 80, min: 10, cap: 20, step: 10 } });
    const counts = new Map();
    for (let trial = 0; trial < 600; trial++) {
      for (const sheet of replay(scenario, { trial }).events.filter(({ type }) => type === "enter")) {
        const build = SIX.map((parameter) => sheet[parameter]).join();
        counts.set(build, (counts.get(build) ?? 0) + 1);
      }
    }
    expect([...counts.keys()].every((build) => build.split(",").sort().join() === "10,10,10,10,20,20")).toBe(true);
    expect(counts.size).toBe(15);
    // The 99.9th percentile of chi-square on 14 degrees of freedom.
    expect([...counts.values()].reduce((sum, count) => sum + (count - 80) ** 2 / 80, 0)).toBeLessThan(36.1);
  });

  test.each([
    [{ min: 10, max: 30, step: 10 }, 3],
    [{ min: 1, max: 40 }, 40],
  ])("spread parameters evenly over %j", async (parameters, count) => {
    const { byParameter } = await run(population({ classes: "lancer", level: 60, parameters }), {
      executor,
      trials: 20_000,
    });
    expect(Object.keys(byParameter.agi)[0]).toBe(String(parameters.min + 10));
    for (const rates of Object.values(byParameter)) {
      expect(Object.keys(rates)).toHaveLength(count);
      for (const { n } of Object.values(rates))
        expect(Math.abs(n - 40_000 / count)).toBeLessThan(4.5 * Math.sqrt(40_000 / count));
    }
  });

  test("give generated Servants their class skills, and each other skill equally often", async () => {
    const from = ["feint", "war-cry", "sixth-sense", "last-stand"];
    const scenario = population({
      classes: "berserker",
      level: 60,
      parameters: 40,
      classSkills: true,
      skills: { count: 3, from },
    });
    const { bySkill } = await run(scenario, { executor, trials: 2000 });
    expect(bySkill["mad-enhancement"].n).toBe(4000);
    expect(from.reduce((sum, id) => sum + bySkill[id].n, 0)).toBe(12_000);
    for (const id of from) expect(Math.abs(bySkill[id].n - 3000)).toBeLessThan(125);
  });

  test("draw from a roster evenly, and nobody twice", async () => {
    const roster = ["a", "b", "c", "d"].map((name) => servant({ name }));
    const drawing = (first, second) =>
      parseScenario({
        ruleset: "taisen",
        roster,
        sides: [
          { name: "A", draw: first },
          { name: "B", draw: second },
        ],
      });
    const appearances = async (scenario) =>
      Object.values((await run(scenario, { executor, trials: 3000 })).byFighter).map(({ n }) => n);
    expect(await appearances(drawing(2, 2))).toEqual([3000, 3000, 3000, 3000]);
    const [a, ...others] = await appearances(drawing({ from: "a" }, 1));
    expect(a).toBe(3000);
    for (const n of others) expect(Math.abs(n - 1000)).toBeLessThan(115);
  });
});
