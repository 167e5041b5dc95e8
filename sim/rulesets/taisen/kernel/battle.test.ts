import { describe, expect, test } from "vitest";
import { odds, parseScenario } from "../../../../api/portable.js";
import { LIMITS } from "../content/terms.js";
import { fightKit, master, servant, values } from "../fight.testkit.js";
import { FIGHTERS } from "../host.js";
import { Phase } from "./terms.js";

const { oddsOf, play, redRate, total } = fightKit({ odds, parseScenario });

test("a fighter has room for every phase and every skill", () => {
  expect([FIGHTERS[0].slots.length, FIGHTERS[0].skills.length]).toEqual([Phase.Cleanup + 1, LIMITS.skillsHeld]);
});

describe("the chance", () => {
  test.each([
    [[-1, -1, -1], 0],
    [[0, -1, -1], 20],
    [[1, -1, -1], 30],
    [[0, 0, -1], 40],
    [[0, 0, 0], 50],
    [[1, 0, -1], 50],
    [[1, 0, 0], 60],
    [[1, 1, -1], 70],
    [[1, 1, 0], 80],
    [[1, 1, 1], 100],
  ])("on leads of %j starts from %i, and moves by a point for each point of power", ([str, end, agi], base) => {
    expect(total({ red: servant({ str: 40 + str, end: 40 + end, agi: 40 + agi }) })).toBe(base + str + end + agi);
  });

  test("moves by the difference of the highest levels, a sub's included", () => {
    expect(total({ red: [servant({ level: 30 }), master({ ...values(0), level: 67 })] })).toBe(57);
  });

  test("gains 5 for each charm, and loses 5 for each of the enemy's", () => {
    expect(total({ red: { fighters: [servant()], charms: 4 }, blue: { fighters: [servant()], charms: 1 } })).toBe(65);
  });

  test("takes the class modifier of the main alone", () => {
    const rules = { "classes.caster.chance": 7 };
    expect(total({ rules, red: servant({ class: "caster" }) })).toBe(57);
    expect(total({ rules, red: [servant(), servant({ class: "caster", ...values(0) })] })).toBe(50);
  });

  test("is held to 0..100 only at the end, so a boost cannot rescue -80", () => {
    const red = { fighters: [servant({ str: 10, end: 10, agi: 20 })], sealPolicy: "boost" };
    expect(play({ red })).toMatchObject({ total: -30, winner: "Blue" });
  });

  test("drops fractions toward zero, alike for both seats", () => {
    const rules = { battle: { perPower: 0.5, perLevel: 0.25 } };
    const strong = servant({ str: 47, level: 70 });
    expect([total({ rules, red: strong }), total({ rules, blue: strong })]).toEqual([60 + 3 + 2, 40 - 3 - 2]);
  });

  test("is won on a d100 at or under it, with no roll at 0 or 100", () => {
    expect([play({}, 50).winner, play({}, 51).winner]).toEqual(["Red", "Blue"]);
    expect([play({ red: servant({ level: 110 }) }).winner, play({ red: servant({ level: 10 }) }).winner]).toEqual([
      "Red",
      "Blue",
    ]);
  });
});

describe("power", () => {
  const strength = (setup) => oddsOf({ picks: ["str", "end", "agi"], ...setup }).cases[0].parameters[0].power[0];

  test("is the main's value plus half the subs' total, rounded up once", () => {
    expect(strength({ red: [servant(), servant({ str: 15 })] })).toBe(48);
    expect(strength({ red: [servant(), servant({ str: 15 }), servant({ str: 15 })] })).toBe(55);
  });

  test.each([
    ["listed", [servant(), master()], 45],
    ["listed", [servant()], 40],
    ["never", [servant(), master()], 40],
    ["always", [servant()], 45],
    ["always", [servant(), servant(), servant()], 80],
  ])("counts Masters as battle.masters = %s says", (masters, red, expected) => {
    expect(strength({ red, rules: { "battle.masters": masters } })).toBe(expected);
  });

  test.each(["included", "add"])("moves by the change in a class bonus that is %s", (classBonus) => {
    const red = servant({ class: "saber", classBonus });
    expect(strength({ red })).toBe(classBonus === "add" ? 50 : 40);
    expect(strength({ red, rules: { "classes.saber.bonus.str": 3 } }) - strength({ red })).toBe(-7);
  });

  test("reads ranks on the assumed scale", () => {
    const red = servant(values("C", "ｄ", "A+", "B-", "E", "EX"));
    expect(oddsOf({ red }).asRead.Red[0]).toMatchObject(values(30, 20, 55, 35, 10, 60));
  });

  test("takes the bonus of a class that the scenario defines", () => {
    const extraClasses = { avenger: { name: "アヴェンジャー", bonus: { str: 25 } } };
    const red = servant({ class: "アヴェンジャー", classBonus: "add" });
    expect([
      strength({ extraClasses, red }),
      strength({ extraClasses, red, rules: { "classes.avenger.bonus.str": 5 } }),
    ]).toEqual([65, 45]);
  });
});

describe("the picks", () => {
  const picksOf = (setup) =>
    oddsOf(setup).cases.map(({ parameters }) => parameters.map(({ parameter }) => parameter).join(" "));
  const red = servant(values(70, 50, 45, 30, 35, 40));
  const blue = servant(values(75, 20, 40, 60, 40, 40));

  test("go to each side's largest lead, and the die takes each of the other four", () => {
    expect(picksOf({ red, blue })).toEqual(["end mag str", "end mag agi", "end mag luk", "end mag np"]);
  });

  test("stand where they are already made, and the GM answers the pick as made", () => {
    expect(picksOf({ red, blue, picks: ["mag"] })[0]).toBe("mag str end");
    expect(oddsOf({ red, blue, picks: ["mag"] }).bestPicks).toEqual({ Red: "end", Blue: "str" });
  });

  test("follow the named policies", () => {
    expect(picksOf({ red: { fighters: [red], pickPolicy: "strongest" }, blue })[0]).toBe("str mag end");
    expect(picksOf({ red: { fighters: [red], pickPolicy: "random" }, blue })).toHaveLength(6 * 4);
  });

  test("look ahead through skills under best, and not under largest-lead", () => {
    const fighters = [servant({ str: 45, skills: ["falling-star"] })];
    expect(picksOf({ red: { fighters } })[0]).toMatch(/^np /);
    expect(picksOf({ red: { fighters, pickPolicy: "largest-lead" } })[0]).toMatch(/^str /);
  });

  test("are searched when a house-ruled table makes a lead a liability", () => {
    expect(redRate({ red: servant({ str: 41 }), rules: { "battle.table.WDD": 0 } })).toBe(0.01);
  });
});

describe("mana", () => {
  test("starts at 100 + the Master's MAG + level, and a fight costs the level", () => {
    expect(play({ red: { fighters: [servant()], helpers: [master({ mag: 45 })] } }, 1).mana).toEqual({
      Red1: 145,
      Blue1: 130,
    });
  });

  test("is paid in full by a sub, or by the share that is set", () => {
    const red = [servant(), servant({ level: 45 })];
    expect(play({ red }).mana.Red2).toBe(130);
    expect(play({ red, rules: { "mana.subShare": 50 } }).mana.Red2).toBe(175 - 22);
  });

  test("costs (level + skills) × 10 under the other reading", () => {
    const red = servant({ level: 10, skills: ["sixth-sense"] });
    expect(
      play({ red, blue: servant({ level: 10 }), rules: { "mana.fightCost": "both-multiplied" } }, 1).mana.Red1,
    ).toBe(140 - 110);
  });

  test.each([
    [-19, {}, 40],
    [-20, {}, 30],
    [-79, {}, 10],
    [-1, { "mana.deficit.counts": "started" }, 30],
    [-99, { "mana.deficit.penalty": 20 }, 0],
    [-99, { "mana.deficit.penalty": 20, "mana.deficit.floor": 1 }, 1],
  ])("at %i under %j leaves a 40 at %i, and the level as it was", (mana, rules, left) => {
    const [{ parameters, level }] = oddsOf({ red: servant({ mana }), rules }).cases;
    expect([parameters[0].power[0], level]).toEqual([left, 0]);
  });

  test("at -100 lets a Servant finish the battle, and then it vanishes", () => {
    const fight = (mana) => play({ red: servant({ mana, ...values(90) }) });
    expect(fight(-40)).toMatchObject({ mana: { Red1: -100 }, vanished: ["Red1"], eliminated: ["Blue1"], winner: null });
    expect(fight(-39)).toMatchObject({ vanished: [], winner: "Red" });
  });

  test("leaves the win to a side whose sub outlasts the main", () => {
    expect(play({ red: [servant({ mana: -40, ...values(90) }), master()] })).toMatchObject({
      vanished: ["Red1"],
      winner: "Red",
    });
  });

  test("leaves no winner when the victor vanishes and the loser retreats", () => {
    const blue = { fighters: [servant()], sealPolicy: "last-resort" };
    expect(play({ red: servant({ mana: -40, ...values(90) }), blue })).toMatchObject({
      winner: null,
      outcome: "victorVanished",
    });
  });

  test("costs double for both Servants of a double contract once either is in deficit", () => {
    const pair = (mana, camp) => play({ red: [servant({ camp }), servant({ camp, mana, level: 30 })] }).mana;
    expect(pair(-1, "ours")).toMatchObject({ Red1: 190 - 120, Red2: -61 });
    expect(pair(0, "ours")).toMatchObject({ Red1: 130, Red2: -30 });
    expect(pair(-1, undefined)).toMatchObject({ Red1: 130, Red2: -31 });
  });

  test("is topped up with gems before the fight, only as far as the penalty lasts", () => {
    expect(play({ red: { fighters: [servant({ mana: -45 })], gems: 5 } }, 1)).toMatchObject({
      gems: ["Red1", "Red1"],
      total: 50,
    });
  });
});
