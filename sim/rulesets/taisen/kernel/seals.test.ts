import { describe, expect, test } from "vitest";
import { odds, parseScenario } from "../../../../api/portable.js";
import { fightKit, master, servant, values } from "../fight.testkit.js";

const { oddsOf, play, total } = fightKit({ odds, parseScenario });

const lone = (sealPolicy, rest = {}, sheet = {}) => ({ fighters: [servant(sheet)], sealPolicy, ...rest });
const idleSub = (changes) => servant({ ...values(0), ...changes });

describe("a seal", () => {
  test("boosts the main by 50 and a sub by 25", () => {
    const fighters = [servant(), idleSub({ seals: 1 })];
    expect(total({ red: { fighters, sealPolicy: { boosts: 1 } } })).toBe(100);
    expect(total({ red: { fighters, sealPolicy: { subBoosts: 2 } } })).toBe(75);
    expect(total({ red: { fighters: [master(values(40)), idleSub()], sealPolicy: "boost" } })).toBe(75);
  });

  test("can be used again for the same thing, unless that is ruled out", () => {
    expect(total({ red: lone({ boosts: 3 }, { seals: 2 }) })).toBe(150);
    expect(total({ red: lone({ boosts: 3 }), rules: { "seals.repeat": false } })).toBe(100);
    expect(total({ red: lone({ boosts: 3 }), rules: { "seals.boost.cost": 2 } })).toBe(100);
  });

  test("nets out against the enemy's, which is declared first", () => {
    expect(play({ red: lone("boost", { seals: 1 }), blue: lone("boost", { seals: 1 }) }, 1)).toMatchObject({
      total: 50,
      seals: ["Blue1 boost 1", "Red1 boost 1"],
    });
  });

  test("raises every parameter by 10, after the penalty's floor, and the table is read again", () => {
    expect(total({ red: lone("stats") })).toBe(100 + 30);
    const [{ parameters }] = oddsOf({ red: lone("stats", {}, { str: 5, mana: -20 }), picks: ["str"] }).cases;
    expect(parameters[0].power[0]).toBe(10);
  });

  test("raises them before the picks where that is the reading", () => {
    const types = (rules) =>
      play({ red: lone("stats", { seals: 1 }), rules })
        .events.map(({ type }) => type)
        .filter((type) => /seal|pick/.test(type));
    expect(types({})).toEqual(["pick", "pick", "pick", "seal"]);
    expect(types({ "seals.stats.timing": "setup" })).toEqual(["seal", "pick", "pick", "pick"]);
  });

  test("rerolls the third parameter from the same four, and adds 10 only the first time", () => {
    const red = lone({ rerolls: 2, retreats: false }, {}, { agi: 10 });
    // The die's faces are AGI, MAG, LUK and NP.
    expect(play({ red, picks: ["str", "end"] }, 0, 0, 3, 1)).toMatchObject({
      total: 60,
      seals: ["Red1 reroll 1", "Red1 reroll 1"],
    });
    expect(play({ red, picks: ["str", "end"], rules: { "seals.reroll.max": 1 } }, 0, 0, 1).total).toBe(40 - 30 + 10);
  });

  test("gives 200 mana, up to the cap", () => {
    const red = lone({ refills: 1 }, {}, { mana: 20 });
    expect(play({ red }, 1).mana.Red1).toBe(190 - 60);
    expect(play({ red, rules: { "mana.capRefills": false } }, 1).mana.Red1).toBe(220 - 60);
  });

  test("saves a Servant from vanishing, but not one that is out anyway", () => {
    expect(play({ red: lone("last-resort", {}, { mana: -40, ...values(90) }) })).toMatchObject({
      seals: ["Red1 refill 1"],
      winner: "Red",
    });
    expect(play({ red: lone("last-resort", { seals: 1 }, { mana: -40 }) })).toMatchObject({
      seals: [],
      eliminated: ["Red1"],
    });
  });

  test("powers a Noble Phantasm that needs one, unless the policy is never", () => {
    const sheet = { skills: ["sealed-oath"] };
    expect(play({ red: lone("last-resort", {}, sheet) })).toMatchObject({ total: 130, seals: ["Red1 skill 1"] });
    expect(total({ red: lone("never", {}, sheet) })).toBe(50);
    expect(total({ red: lone("last-resort", { seals: 0 }, sheet) })).toBe(50);
  });
});

describe("a beaten side", () => {
  const beat = (blue, rules = {}) =>
    play({ red: servant(values(500)), blue: { sealPolicy: "last-resort", ...blue }, rules });
  const camps = (first, ...others) => ({
    seals: first,
    fighters: [servant(), ...others.map((other) => servant(other))],
  });

  test("retreats for two seals, and still pays its mana", () => {
    expect(beat(camps(2))).toMatchObject({
      retreated: ["Blue1"],
      seals: ["Blue1 retreat 2"],
      mana: { Blue1: 130 },
      winner: "Red",
      outcome: "retreat",
    });
  });

  test("is out with one seal, or under the policy never", () => {
    expect(beat(camps(1))).toMatchObject({ eliminated: ["Blue1"], seals: [], outcome: "elimination" });
    expect(beat({ ...camps(3), sealPolicy: "never" })).toMatchObject({ eliminated: ["Blue1"], seals: [] });
  });

  test("of several camps pools one seal for each", () => {
    expect(beat(camps(0, { seals: 3 }, {}))).toMatchObject({
      retreated: ["Blue1", "Blue2", "Blue3"],
      seals: Array(3).fill("Blue2 retreat 1"),
    });
  });

  test("whose pool is too small saves only a camp that can pay alone", () => {
    expect(beat(camps(2, {}, {}))).toMatchObject({ retreated: ["Blue1"], eliminated: ["Blue2", "Blue3"] });
  });

  test("pays two for each camp once one betrays", () => {
    expect(beat(camps(3, { seals: 1, betrays: true }))).toMatchObject({
      seals: ["Blue1 retreat 2"],
      eliminated: ["Blue2"],
    });
  });

  test("pays one each from its own seals under the other reading", () => {
    expect(beat(camps(3, {}), { "retreat.payment": "own" })).toMatchObject({
      seals: ["Blue1 retreat 1"],
      eliminated: ["Blue2"],
    });
  });

  test("counts a double contract, and a Master with its Servant, as one camp", () => {
    const fighters = [servant({ camp: "one" }), servant({ camp: "one" }), master()];
    expect(beat({ seals: 2, fighters }).seals).toEqual(["Blue1 retreat 2"]);
  });

  test("loses no helper, and only the main's camp under the other reading", () => {
    expect(beat({ ...camps(0, {}), helpers: [servant()] }).eliminated).toEqual(["Blue1", "Blue2"]);
    expect(beat(camps(0, {}), { "battle.defeat": "main" }).eliminated).toEqual(["Blue1"]);
  });
});

describe("the weighing policies", () => {
  /** The seals that a side spends before the roll, when the player stands at `chance`. */
  const spends = (chance, setup) => {
    const rules = { "classes.caster.chance": chance - 50, "seals.stats.bonus": 0 };
    const red = { ...setup.red, fighters: [servant({ class: "caster" })] };
    return (total({ ...setup, red, rules }) - chance) / 50;
  };

  test("spend a spare seal on an even fight, and none on a sure one", () => {
    expect([50, 95, 100].map((chance) => spends(chance, { red: lone("weigh") }))).toEqual([1, 0, 0]);
  });

  test("keep two for a retreat rather than buy a poor chance, which to-win buys", () => {
    expect(spends(-60, { red: lone("weigh", { seals: 2 }) })).toBe(0);
    expect(spends(-60, { red: lone("to-win", { seals: 2 }) })).toBe(2);
  });

  test("give up the retreat for a 90% win, which cautious does not", () => {
    expect(spends(-10, { red: lone("weigh", { seals: 2 }) })).toBe(2);
    expect(spends(-10, { red: lone("cautious", { seals: 2 }) })).toBe(0);
  });

  test("expect the answer: the GM guards a sure win only against an enemy with a seal", () => {
    const gmSpends = (seals) => -spends(0, { red: lone("never", { seals }), blue: lone("weigh", { seals: 1 }) }) + 0;
    expect([gmSpends(0), gmSpends(1)]).toEqual([0, 1]);
  });

  test("raise the parameters when that turns the table", () => {
    expect(play({ red: lone("weigh", { seals: 1 }, values(39)) })).toMatchObject({
      seals: ["Red1 stats 1"],
      total: 127,
    });
  });

  test("reroll a ruinous third parameter", () => {
    const fight = play(
      { red: lone("weigh", { seals: 1 }), blue: servant({ agi: 200 }), picks: ["str", "end"] },
      0,
      1,
      1,
    );
    expect(fight).toMatchObject({ seals: ["Red1 reroll 1"], total: 60 });
  });

  test("refill a starving Servant first, and hold back the seal that a doomed one will need", () => {
    expect(play({ red: lone("weigh", { seals: 1 }, { mana: -45 }) }, 1)).toMatchObject({
      seals: ["Red1 refill 1"],
      total: 50,
    });
    const doomed = { mana: 0, level: 100 };
    expect(play({ red: lone("to-win", { seals: 1 }, doomed), blue: servant({ level: 100 }) }, 1)).toMatchObject({
      total: 50,
      winner: "Red",
    });
  });
});

describe("what will save a Servant is not spent", () => {
  const survival = (setup) => oddsOf(setup).bySide.Red.survival;
  const doomed = { mana: 0, level: 100 };
  const blue = servant({ level: 100 });

  test("on a Noble Phantasm that puts it beyond its gem", () => {
    const sheet = { ...values(90), mana: 0, level: 70, skills: ["mad-enhancement", "dawn-cleaver"] };
    expect(play({ red: lone("never", { gems: 1 }, sheet) })).toMatchObject({
      skills: ["Red1 mad-enhancement"],
      winner: "Red",
    });
  });

  test("on a boost that an ally can pay for, or on a reroll", () => {
    const fighters = [servant(doomed), idleSub({ seals: 2 })];
    expect(survival({ red: { fighters, seals: 1, sealPolicy: "to-win" }, blue })).toBe(1);
    const red = lone("to-win", { seals: 1 }, doomed);
    expect(play({ red, blue: { ...blue, agi: 200 }, picks: ["str", "end"] }, 0).seals).toEqual([]);
  });

  test("on a retreat that an ally can pay for", () => {
    const fighters = [servant({ mana: -45 }), servant({ seals: 2 })];
    expect(survival({ red: { fighters, seals: 1, sealPolicy: "last-resort" }, blue: servant(values(500)) })).toBe(1);
  });

  test("on a refill that leaves too few to retreat", () => {
    expect(
      survival({ red: lone("cautious", { seals: 2 }, { mana: -40, level: 30 }), blue: servant(values(500)) }),
    ).toBe(1);
  });
});

test("a weighing GM expects the player's cleanup skills", () => {
  const red = { fighters: [servant({ skills: ["last-stand"] })], seals: 0 };
  expect(oddsOf({ red, blue: lone("to-win", {}, values(41)) }).bySide.Blue.rate).toBe(1);
});

test("a Master who fights alone can still reroll", () => {
  const red = { fighters: [master({ ...values(40), agi: 10, level: 60 })], sealPolicy: "reroll" };
  expect(play({ red, picks: ["str", "end"] }, 0, 1, 1).total).toBe(60);
});
