import { describe, expect, test } from "vitest";
import * as library from "../../../index.js";
import { attackChance, catalogueKit, passDay, warWith } from "./catalogue.testkit.js";
import { master, servant, values } from "./fight.testkit.js";
import { A, alive, B, campState, STRONG } from "./war.testkit.js";

const { chance, fight, oddsWith } = catalogueKit(library);
const NOBODY = master({ ...values(0), level: 1 });

describe("the skills that a designer tries first", () => {
  test("a bonus against a tag", () => {
    const own = { when: "enemy.has('divine')", effects: { chance: 20 } };
    expect([chance(own, { blue: servant({ tags: "divine" }) }), chance(own)]).toEqual([70, 50]);
  });

  test("a bonus against all but a tag", () => {
    const own = { when: "!敵.特性('神性')", effects: { chance: 20 } };
    expect([chance(own, { blue: servant({ tags: "神性" }) }), chance(own)]).toEqual([50, 70]);
  });

  test("a bonus from the fifth day", () => {
    const own = { when: "day >= 5", effects: { chance: 20 } };
    expect([4, 5].map((day) => chance(own, { day }))).toEqual([50, 70]);
    warWith(own, { day: 4 });
    expect(attackChance(A, B)).toBe(50);
    passDay();
    expect(attackChance(A, B)).toBe(70);
  });

  test("a bonus on its own ground", () => {
    warWith({ when: "atBase", effects: { chance: 20 } });
    expect([attackChance(A, B), attackChance(B, A)]).toEqual([50, 30]);
  });

  test("one more roll, once in a war, after a losing one", () => {
    const own = { uses: 1, effects: { on: "losing", rerolls: true } };
    expect(oddsWith(own).bySide.Red.rate).toBe(0.75);
    expect(oddsWith(own, { holder: { used: { own: 1 } } }).bySide.Red.rate).toBe(0.5);
  });

  test("five points for each seal left", () => {
    const own = { effects: { chance: "5 * seals" } };
    expect([0, 2, 3].map((seals) => chance(own, { side: { seals } }))).toEqual([50, 60, 65]);
  });

  test("half the enemy's MAG", () => {
    expect(chance({ effects: { chance: "敵.魔 / 2" } }, { blue: servant({ mag: 35 }) })).toBe(67);
  });

  test("ten points for each enemy", () => {
    const own = { effects: { chance: "10 * enemy.fighters" } };
    expect([chance(own), chance(own, { blue: [servant(), NOBODY] })]).toEqual([60, 70]);
  });

  test("a curse that deepens with each fight, as far as it stacks", () => {
    const states = { curse: { debuff: true, stacks: 2, lasts: "war", effects: { chance: -5 } } };
    warWith({ timing: "setup", effects: { for: "enemy", gives: "curse" } }, { states });
    expect([1, 2, 3].map(() => attackChance(A, B))).toEqual([55, 60, 60]);
  });

  test("copying an enemy's skill", () => {
    const own = { effects: { on: "start", copies: "skills" } };
    const blue = servant({ skills: ["sixth-sense"] });
    expect(chance(own, { blue, rules: { "battle.cancel": false } })).toBe(50);
    expect(fight(own, { blue }, 1).skills).toContain("Red1 sixth-sense");
  });

  test("sealing a Noble Phantasm, and nothing else", () => {
    const own = { timing: "setup", effects: { for: "enemy", disables: "noblePhantasm" } };
    expect(chance(own, { blue: servant({ skills: ["dawn-cleaver", "sixth-sense"] }) })).toBe(40);
  });

  test("negating one named skill, even one that is always on", () => {
    const own = { effects: { on: "start", for: "enemies", disables: "Riding" } };
    expect(chance(own, { blue: servant({ skills: ["riding", "sixth-sense"] }) })).toBe(40);
  });

  test("a summoned sub, which adds half of itself as any sub does", () => {
    const ally = master({ ...values(4), level: 1 });
    const own = { timing: "setup", effects: { summons: 4 } };
    expect(chance(own)).toBe(100 + 3 * 2);
    expect(chance({}, { allies: [ally] })).toBe(chance(own));
  });

  test("two more lives", () => {
    const own = { uses: 2, effects: { on: "falling", survives: true } };
    warWith(own, { holder: { seals: 0 }, others: [STRONG, {}], rules: { "retreat.alone": 2 } });
    const left = [1, 2, 3].map(() => {
      attackChance(B, A);
      return alive();
    });
    expect(left).toEqual(["ABC", "ABC", "BC"]);
  });

  test("a bonus three times in ten", () => {
    const odds = oddsWith({ timing: "main", when: "chance(30)", effects: { chance: 20 } });
    expect(odds.exact).toBe(true);
    expect(odds.bySide.Red.rate).toBeCloseTo(0.3 * 0.7 + 0.7 * 0.5, 12);
  });

  test("a bonus for each of its side", () => {
    const own = { effects: { for: "allies", parameters: { str: 10 } } };
    expect(chance(own, { allies: [NOBODY] })).toBe(60 + 10 + 10 / 2);
  });

  test("immunity to what an enemy takes from it", () => {
    const own = { effects: { immune: true } };
    const blue = servant({ skills: ["war-cry"] });
    expect([chance(own, { blue }), chance({}, { blue })]).toEqual([50, 20 - 15]);
  });

  test("mana that comes back each morning", () => {
    const manaAfter = (own) => {
      warWith(own, { holder: { mana: 120 } });
      passDay();
      return campState(A).mana;
    };
    expect(manaAfter({ effects: { on: "dawn", mana: 15 } }) - manaAfter({})).toBe(15);
  });

  test("giving its life for its side's victory", () => {
    const own = { timing: "cleanup", pay: { life: 1 }, useWhen: "chance < 100", effects: { chance: 50 } };
    expect(fight(own, { allies: [NOBODY] })).toMatchObject({ total: 100, winner: "Red", vanished: ["Red1"] });
    expect(fight(own).winner).toBeNull();
    expect(fight({ ...own, useWhen: undefined }, {}, 1).vanished).toEqual([]);
  });

  test("a Noble Phantasm of a flat bonus", () => {
    const own = { noblePhantasm: true, timing: "main", cost: 50, effects: { chance: 40 } };
    expect(fight(own, {}, 1)).toMatchObject({ total: 90, mana: { Red1: 190 - 60 - 50 } });
  });

  test("two clauses, each with its own condition and timing", () => {
    const effects = [
      { on: "always", chance: 5 },
      { when: "picked('np')", chance: 30 },
      { when: "picked('str')", self: { str: 10 } },
    ];
    expect(fight({ timing: "main", cost: 20, effects }, {}, 1)).toMatchObject({
      total: 5 + 70,
      mana: { Red1: 190 - 60 - 10 - 20 },
    });
  });
});
