import { describe, expect, test } from "vitest";
import { listSettings, odds, parseScenario } from "../../../../api/portable.js";
import { LIBRARY } from "../content/library.js";
import { fightKit, master, servant, values } from "../fight.testkit.js";

const { battle, oddsOf, play, total } = fightKit({ odds, parseScenario });

/** Red holds one skill of the test's own. */
const holding = (skill, { red = {}, ...rest } = {}) => ({
  skills: { mine: { timing: "main", effects: { chance: 7 }, ...skill } },
  red: servant({ skills: ["mine"], ...red }),
  ...rest,
});

describe("a condition", () => {
  test.each([
    [{ picked: ["agi", "np"] }, {}, { picks: ["str", "end", "mag"] }],
    [{ ahead: "luk" }, { red: { luk: 41 } }, {}],
    [{ behind: "luk" }, { red: { luk: 39 } }, {}],
    [{ chanceAtMost: 49 }, { red: { level: 59 } }, {}],
    [{ chanceAtLeast: 51 }, { red: { level: 61 } }, {}],
    [{ enemyClass: ["ライダー"] }, { blue: servant({ class: "rider" }) }, {}],
    [
      { enemyTag: "Dragon" },
      { blue: [servant(), master({ ...values(0), tags: "dragon" })] },
      { red: { tags: "dragon" } },
    ],
    [{ levelBehind: 5 }, { red: { level: 55 } }, { red: { level: 56 } }],
    [{ outnumbered: true }, { blue: [servant(), master(values(0))] }, {}],
    [{ outnumbered: false }, {}, { blue: [servant(), master(values(0))] }],
    [{ manaAtLeast: 100 }, { red: { mana: 100 } }, { red: { mana: 99 } }],
    [{ manaAtMost: 50 }, { red: { mana: 50 } }, { red: { mana: 51 } }],
    [{ sealsAtMost: 1 }, { red: { seals: 1 } }, { red: { seals: 2 } }],
  ])("%j holds in one fight and not in another", (when, holds, fails) => {
    const gain = (setup) => total(holding({ when }, setup)) - total(holding({ when, effects: {} }, setup));
    expect([gain(holds), gain(fails)]).toEqual([7, 0]);
  });

  test("on the seat tells the attacker from the defender", () => {
    const holder = servant({ skills: ["presence-concealment"] });
    expect([total({ red: holder }), total({ blue: holder })]).toEqual([75, 50]);
  });

  test("on the chance is read from its own side", () => {
    expect(total({ red: servant({ level: 80 }), blue: servant({ skills: ["last-stand"] }) })).toBe(70 - 25);
  });

  test("on position tells a main from a sub", () => {
    const shooter = { skills: ["covering-fire"] };
    expect([
      total({ red: servant(shooter) }),
      total({ red: [servant(), servant({ ...values(0), ...shooter })] }),
    ]).toEqual([50, 65]);
  });
});

describe("an effect", () => {
  test("shifts its holder's, its main's or the enemy main's parameters, never below 0", () => {
    const skills = { mine: { timing: "setup", effects: { self: { str: 10 }, main: { all: 1 }, enemy: { agi: -99 } } } };
    const red = [servant(), servant({ ...values(0), skills: "mine" })];
    expect(play({ skills, red }).rating.parameters.map(({ power }) => power)).toEqual([
      [46, 40],
      [41, 40],
      [41, 0],
    ]);
  });

  test("gives and drains mana after the fight", () => {
    expect(play({ red: servant({ mag: 50, skills: ["life-drain"] }) }, 1).mana).toEqual({
      Red1: 190 - 60 - 10 + 30,
      Blue1: 130 - 30,
    });
  });

  test("makes a retreat cheaper or dearer", () => {
    const loser = (skills, seals) => ({ fighters: [servant({ skills })], seals, sealPolicy: "last-resort" });
    const strong = (skills) => servant({ ...values(90), skills });
    expect(play({ red: strong([]), blue: loser(["independent-action", "smoke-screen"], 1) }).seals).toEqual([
      "Blue1 retreat 1",
    ]);
    expect(play({ red: strong(["dogged-pursuit"]), blue: loser([], 2) }).eliminated).toEqual(["Blue1"]);
  });

  test("forbids the enemy a pick, though not the die", () => {
    const { bestPicks, cases } = oddsOf({ red: servant({ skills: ["feint"] }), blue: servant({ str: 90, np: 45 }) });
    expect(bestPicks.Blue).toBe("np");
    expect(cases.map(({ parameters }) => parameters[2].parameter)).toContain("str");
  });

  test("names the third parameter, unless it is taken or both sides name one", () => {
    const thirds = (setup) =>
      oddsOf({ picks: ["str", "end"], ...setup }).cases.map(({ parameters }) => parameters[2].parameter);
    const gambler = servant({ skills: ["roll-the-bones"] });
    const tactician = servant({ mag: 45, skills: ["chosen-ground"] });
    expect([thirds({ red: gambler }), thirds({ blue: tactician })]).toEqual([["luk"], ["mag"]]);
    expect(thirds({ red: gambler, picks: ["luk", "end"] })).toHaveLength(4);
    expect(thirds({ red: gambler, blue: tactician })).toHaveLength(4);
  });
});

describe("skills", () => {
  test("fire by timing, the GM's first", () => {
    const red = servant({ skills: ["sixth-sense", "dawn-cleaver", "item-construction"] });
    const skills = {
      a: { timing: "cleanup", effects: {} },
      b: { timing: "メイン", effects: {} },
      c: { timing: "setup", effects: {} },
    };
    expect(play({ skills, red, blue: servant({ skills: ["a", "b", "c"] }) }).skills).toEqual([
      "Blue1 c",
      "Red1 item-construction",
      "Blue1 b",
      "Red1 dawn-cleaver",
      "Blue1 a",
      "Red1 sixth-sense",
    ]);
  });

  test("cost 10 each, where always-on ones are free and a Noble Phantasm pays only its own cost", () => {
    const left = (skill) => play(holding(skill), 1).mana.Red1;
    expect([left({}), left({ cost: 5 }), left({ timing: "always" }), left({ noblePhantasm: true, cost: 60 })]).toEqual([
      120, 115, 130, 70,
    ]);
  });

  test("weaken their user at once, where a Noble Phantasm is paid at once", () => {
    const setup = holding({ noblePhantasm: true, cost: 30 }, { red: { mana: 10 } });
    expect([total(setup), total({ ...setup, rules: { "mana.npPaid": "at-once" } })]).toEqual([57, 0 - 30 + 7]);
  });

  test("do not fire once their uses are spent", () => {
    const after = (times) => total(holding({ uses: 2 }, { red: { used: { mine: times } } }));
    expect([after(1), after(2)]).toEqual([57, 50]);
  });

  test("are held back by the policies that say so", () => {
    const fired = (skillPolicy, sheet) => {
      const red = { fighters: [servant({ ...values(90), skills: ["dawn-cleaver"], ...sheet })], skillPolicy };
      return play({ red }).skills.length;
    };
    expect(["affordable", "thrifty", "all-out", "never"].map((policy) => fired(policy, {}))).toEqual([1, 0, 1, 0]);
    expect([
      fired("affordable", { mana: 21 }),
      fired("affordable", { mana: 20 }),
      fired("all-out", { mana: 20 }),
    ]).toEqual([1, 0, 1]);
  });
});

describe("like skills", () => {
  const pair = (timing, otherTiming = timing) => ({
    skills: {
      high: { name: "心眼", timing, effects: { chance: 20, self: { str: 5 } } },
      low: { name: "心眼", timing: otherTiming, effects: { chance: 5 } },
    },
    red: servant({ skills: "low" }),
    blue: servant({ skills: "high" }),
  });

  test("cancel at one timing whatever their numbers, and both are paid for", () => {
    expect(play(pair("main"), 1)).toMatchObject({ total: 50, mana: { Red1: 120, Blue1: 120 } });
  });

  test("do not cancel across timings, or where it is switched off", () => {
    const uncancelled = 40 - 5 - 20 + 5;
    expect(total(pair("main", "cleanup"))).toBe(uncancelled);
    expect(total({ ...pair("main"), rules: { "battle.cancel": false } })).toBe(uncancelled);
    expect([total(pair("always")), total({ ...pair("always"), rules: { "battle.cancelAlwaysOn": false } })]).toEqual([
      50,
      uncancelled,
    ]);
  });

  test("cancel one for one", () => {
    const holder = (sheet) => servant({ ...sheet, skills: ["sixth-sense"] });
    expect(total({ red: [holder({}), holder(values(0))], blue: holder({}) })).toBe(60);
  });
});

describe("a helper outside the fight", () => {
  const helped = (skills, rest = {}) => ({
    red: { fighters: [servant()], helpers: [{ class: "caster", level: 99, skills }] },
    ...rest,
  });

  test("adds no power or level, uses one skill, and pays only for that", () => {
    expect(play(helped(["item-construction", "covering-fire"]), 1)).toMatchObject({
      total: 60,
      mana: { Red2: 229 - 10 },
    });
  });

  test("has its always-on skills besides", () => {
    const skills = { ward: { timing: "always", outside: true, effects: { chance: 3 } } };
    expect(total(helped(["ward", "covering-fire"], { skills }))).toBe(68);
  });

  test("cannot use a skill that is not made for it, and is warned of that", () => {
    expect(total(helped(["sixth-sense"]))).toBe(50);
    expect(battle(helped(["sixth-sense"])).warnings[0].message.en).toMatch(/Sixth Sense does nothing for Red2/);
  });
});

describe("the starter library", () => {
  test("has every class skill that the rules name", () => {
    const names = Object.values(LIBRARY).map(({ name }) => name.ja);
    expect(names).toEqual(
      expect.arrayContaining(["対魔力", "騎乗", "単独行動", "道具作成", "陣地作成", "気配遮断", "狂化"]),
    );
  });

  test("marks all its numbers as assumed settings, which can be changed", () => {
    const settings = listSettings("taisen").filter(({ path }) => path.startsWith("skills."));
    expect(new Set(settings.map(({ path }) => path.split(".")[1]))).toEqual(new Set(Object.keys(LIBRARY)));
    expect(new Set(settings.map(({ origin }) => origin))).toEqual(new Set(["assumed"]));
    expect(total({ red: servant({ skills: "狂化" }), rules: { "skills.mad-enhancement.effects.self.str": 1 } })).toBe(
      80 + 11,
    );
  });
});
