import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  describeSkills,
  inProcess,
  loadScenario,
  odds,
  parsePatch,
  parseScenario,
  replay,
  run,
  sweep,
} from "../index.js";

const duelWith = (own, more = {}) =>
  loadScenario("rolldice/duel", { set: { "skills.own": own, "handicap.skills": ["own"], ...more } });
const play = (scenario, trials = 200) => run(scenario, { executor: inProcess(), trials });

const fileWith = (line) => `ruleset: rolldice
skills:
  own:
    effects:
      on: attack
      ${line}
sides:
  - { name: A, draw: 1 }
  - { name: B, draw: 1 }
`;

describe("a mistake in an expression", () => {
  test.each([
    ["result: 2 + enemy.mgg", /a\.yaml:6:25\b.*"mag"/],
    ['result: "2 + enemy.mgg"', /a\.yaml:6:26\b.*"mag"/],
    ["result: hp > 3", /a\.yaml:6:\d+.*number/],
    ["when: !hidden && hp > 3", /a\.yaml:6:.*must be in quotes/],
    ["result: 1 + 101d6", /a\.yaml:6:19\b.*at most 100 dice/],
    ["result: 1d1001", /a\.yaml:6:.*1000 faces/],
    ["lasts: { rounds: 2 }", /a\.yaml:6:.*put it in a state/],
    ["when: hp = 3", /a\.yaml:6:16\b.*==/],
    ["result: constructor.constructor('x')()", /a\.yaml:6:/],
  ])("%s is refused where it stands", async (line, message) => {
    await expect((async () => parseScenario(fileWith(line), { source: "a.yaml" }))()).rejects.toThrow(message);
  });
});

describe("a warning", () => {
  test.each([
    [{ effects: { on: "attack", when: "enemy.has('dargon')", result: 1 } }, /nobody has the tag "dargon"/],
    [{ effects: { on: "attack", when: "seals > 3", result: 1 } }, /can never fire/],
    [{ effects: { on: "dawn", heal: 1 } }, /only in a war/],
    [{ effects: { on: "used", heal: 1 } }, /no clause of it has a trigger/],
    [{ uses: 1, effects: { armour: 5 } }, /always stands/],
    [{ pay: { seals: 4 }, effects: { on: "attack", result: 1 } }, /can never be paid for/],
  ])("is given of %j", async (own, message) => {
    expect((await play(await duelWith(own), 1)).warnings).toEqual([expect.stringMatching(message)]);
  });
});

test("a patch adds a skill, but a slip in a starter's id is refused", async () => {
  const patched = (id) =>
    loadScenario("rolldice/duel", { patches: [parsePatch(`skills.${id}.effects: { power: 2 }`)] });
  expect(describeSkills(await patched("brawn")).filter(({ isOwn }) => isOwn)).toMatchObject([{ id: "brawn" }]);
  await expect(patched("mad-enhancment")).rejects.toThrow(/Did you mean "skills.mad-enhancement/);
});

test.each([
  ["skills.own.effects: { on: attack, result: agii }", /try\.yaml:1:43\b.*"agi"/],
  ["numbers.edge: 2", /try\.yaml:1:.*is in no expression/],
  ["numbers.damage: 2", /cannot name a number/],
  ["numbers: { a_b: 1, ab: 2 }", /cannot name a number/],
])("the patch %s is refused", async (patch, message) => {
  await expect(loadScenario("rolldice/duel", { patches: [parsePatch(patch, "try.yaml")] })).rejects.toThrow(message);
});

test("an empty state in a patch is a counter", async () => {
  const scenario = await loadScenario("rolldice/duel", { patches: [parsePatch("states: { marks: {} }")] });
  expect(describeSkills(scenario).at(-1)).toMatchObject({ id: "marks", kind: "state" });
});

test("a standing effect for the enemy reaches it where the rule names no other party", async () => {
  const rates = ["enemy", "enemies"].map(async (whom) => {
    const set = { "skills.own": { effects: { for: whom, stats: { all: -3 } } }, "handicap.skills": ["own"] };
    return (await play(await loadScenario("toshiaki/duel", { set }))).bySide.Red.rate;
  });
  expect(await rates[0]).toBe(await rates[1]);
  expect(await rates[0]).toBeGreaterThan(0.9);
});

test.each(["toshiaki", "rolldice"])("in %s, healing as it would fall keeps its holder standing", async (id) => {
  const set = { "skills.own": { effects: { on: "lethal", heal: 20 } }, "handicap.skills": ["own"] };
  expect((await play(await loadScenario(`${id}/duel`, { set }))).bySide.Blue.wins).toBe(0);
});

test("skills that set each other off end as a counted outcome", async () => {
  const own = { effects: { on: "hurt", heal: "damage", for: "self" } };
  const echo = { effects: [own.effects, { on: "hurt", for: "enemy", damage: 1 }] };
  const scenario = await duelWith(echo, { "sides.Blue.fighters.Kai.skills": { own: "C" } });
  expect((await play(scenario)).outcomes.endlessChain).toBe(200);
});

test("a replay names the clause and its numbers", async () => {
  const scenario = await duelWith({ name: "Edge", effects: { on: "attack", result: "enemy.str + 2" } });
  expect(replay(scenario).events.map(({ text }) => text)).toContainEqual(expect.stringMatching(/Edge.*\+7/));
});

test("odds say why they must sample", async () => {
  const scenario = await duelWith({ effects: { on: "hit", heal: 1 } });
  expect(await odds(scenario, { executor: inProcess(), trials: 100 })).toMatchObject({ exact: false });
});

test("a skill is said in plain words, in both languages", async () => {
  const scenario = await duelWith({
    uses: 2,
    pay: { mp: 5 },
    effects: { on: "hurt", for: "enemy", damage: "mag * 2" },
  });
  const [en, ja] = ["en", "ja"].map((lang) => describeSkills(scenario, { lang }).find(({ isOwn }) => isOwn).sentence);
  expect(en).toBe("After it takes damage: (its MAG × 2) damage to the enemy. It costs 5 MP. 2 uses a war.");
  expect(ja).toBe("ダメージを受けた後：相手に（魔力×2）ダメージ。コスト：MP5。1戦争に2回まで。");
});

test("a number in an expression can be swept, and more strength wins more", async () => {
  const scenario = await duelWith({ effects: { on: "attack", result: "edge" } }, { "numbers.edge": 0 });
  const { points } = await sweep(scenario, {
    vary: { "numbers.edge": [0, 2, 4] },
    executor: inProcess(),
    trials: 1000,
  });
  const rates = points.map(({ bySide }) => bySide.Red.rate);
  expect(rates[1] - rates[0]).toBeGreaterThan(0.05);
  expect(rates[2] - rates[1]).toBeGreaterThan(0.01);
});

test.each(["toshiaki", "rolldice"])(
  "under any plain damage formula, sampled %s duels agree with exact odds",
  async (id) => {
    const formula = fc
      .tuple(fc.integer({ min: 1, max: 3 }), fc.integer({ min: 0, max: 4 }), fc.integer({ min: 0, max: 2 }))
      .map(([factor, base, graze]) => `attack > defence ? ${factor} * (attack - defence) + ${base} : ${graze}`);
    const property = fc.asyncProperty(formula, async (damage) => {
      const scenario = await loadScenario(`${id}/duel`, { set: { "formulas.damage": damage } });
      const [{ exact, bySide }, sampled] = [await odds(scenario), await play(scenario, 20_000)];
      const { rate } = bySide.Red;
      expect(exact).toBe(true);
      expect(Math.abs(sampled.bySide.Red.rate - rate)).toBeLessThanOrEqual(4 * Math.sqrt((rate * (1 - rate)) / 20_000));
    });
    await fc.assert(property, { seed: 13, numRuns: 5 });
  },
);
