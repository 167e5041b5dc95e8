import { describe, expect, test } from "vitest";
import * as library from "../../../index.js";
import { attackChance, catalogueKit, passDay, step, warWith } from "./catalogue.testkit.js";
import { master, servant, values } from "./fight.testkit.js";
import { Action } from "./kernel/terms.js";
import { A, B, campState, kernel } from "./war.testkit.js";

/** Skills of the kinds that players write on their sheets. */

const { chance, fight, oddsWith } = catalogueKit(library);
const NOBODY = master({ ...values(0), level: 1 });
const CROWD = { blue: [servant(), NOBODY] };
const ON_OTHERS = { picks: ["mag", "luk", "np"] };

describe("plain bonuses", () => {
  test.each([
    ["one that is always there", { effects: { chance: 15 } }, 65],
    ["one to the final chance", { timing: "cleanup", effects: { chance: 8 } }, 58],
    ["STR as the fight opens", { timing: "setup", effects: { self: { str: 15 } } }, 75],
    ["one that is declared", { timing: "main", effects: { chance: 20 } }, 70],
    ["ten more levels for the fight", { effects: { level: 10 } }, 60],
  ])("%s", (_, own, expected) => {
    expect(chance(own)).toBe(expected);
  });

  test("the enemy's AGI lowered, for mana", () => {
    const own = { timing: "main", cost: 40, effects: { enemy: { agi: -15 } } };
    expect(fight(own, {}, 1)).toMatchObject({ total: 75, mana: { Red1: 190 - 60 - 10 - 40 } });
  });
});

describe("by the picks", () => {
  test("while END is in use", () => {
    const own = { when: "picked('end')", effects: { chance: 10 } };
    expect([chance(own), chance(own, ON_OTHERS)]).toEqual([60, 50]);
  });

  test("the enemy's AGI falls if the enemy picked it", () => {
    const own = { when: "enemy.chose('agi')", effects: { enemy: { agi: -20 } } };
    expect([chance(own, { picks: ["str", "agi", "end"] }), chance(own)]).toEqual([80, 50]);
    expect(oddsWith(own, { picks: ["str"], blue: servant({ agi: 45 }) }).bestPicks.Blue).not.toBe("agi");
  });

  test("its LUK rises if its own side picked it", () => {
    const own = { when: "chose('luk')", effects: { self: { luk: 20 } } };
    expect([chance(own, { picks: ["luk", "end", "agi"] }), chance(own, ON_OTHERS)]).toEqual([80, 50]);
    expect(oddsWith(own, { picks: [] }).bestPicks.Red).toBe("luk");
  });

  test("when the die gives the worst that it could", () => {
    const own = { when: "worstThird", effects: { chance: 15 } };
    expect(chance(own, { holder: { agi: 35 } })).toBe(40 - 5 + 15);
    expect(chance(own, { holder: { agi: 35, luk: 30 } })).toBe(40 - 5);
  });
});

describe("for the weaker side", () => {
  const above = (levels) => ({ blue: servant({ level: 60 + levels }) });

  test("against a higher level", () => {
    const own = { timing: "main", when: "enemy.topLevel > topLevel", effects: { chance: 20 } };
    expect([chance(own, above(1)), chance(own)]).toEqual([69, 50]);
  });

  test("every parameter up by the gap in levels, to a limit", () => {
    const own = { effects: { self: { all: "clamp(enemy.topLevel - level, 0, 15)" } } };
    expect([-5, 4, 20].map((gap) => chance(own, above(gap)))).toEqual([55, 100 + 12 - 4, 100 + 45 - 20]);
  });

  test("half the gap in total levels, to a limit", () => {
    const own = { effects: { chance: "min(25, (enemy.totalLevel - totalLevel) / 2)" } };
    const withSub = (level) => ({ blue: [servant(), { ...NOBODY, level }] });
    expect([21, 60].map((level) => chance(own, withSub(level)))).toEqual([60, 75]);
  });

  test.each([
    ["main", 15],
    ["setup", 10],
  ])("when outnumbered, at %s", (timing, points) => {
    const own = { timing, when: "enemy.fighters > fighters", effects: { chance: points } };
    expect([chance(own, CROWD), chance(own)]).toEqual([50 + points, 50]);
  });

  test("ten points for each of three hardships", () => {
    const own = { effects: { chance: "10 * count(enemy.fighters > fighters, seals == 0, enemy.topLevel > topLevel)" } };
    const worst = { side: { seals: 0 }, blue: [servant({ level: 61 }), NOBODY] };
    expect([chance(own), chance(own, CROWD), chance(own, worst)]).toEqual([50, 60, 79]);
  });

  test("when the enemy has spent more seals", () => {
    const own = { timing: "cleanup", when: "enemy.sealsSpent > sealsSpent", effects: { chance: 20 } };
    expect([chance(own, { blue: { fighters: [servant()], sealPolicy: "boost" } }), chance(own)]).toEqual([20, 50]);
  });

  test("STR and END once the seals are gone", () => {
    const own = { when: "seals == 0", effects: { self: { str: 10, end: 10 } } };
    expect([chance(own, { side: { seals: 0 } }), chance(own)]).toEqual([80 + 20, 50]);
  });

  test("against one named rival", () => {
    const own = { when: "facesTag('Kai')", effects: { chance: 25 } };
    expect([chance(own, { blue: [servant(), { ...NOBODY, name: "Kai" }] }), chance(own, CROWD)]).toEqual([75, 50]);
  });
});

describe("ways out", () => {
  test("a retreat for one seal", () => {
    const beaten = fight({ effects: { retreat: -1 } }, { side: { sealPolicy: "last-resort" } }, 100);
    expect(beaten).toMatchObject({ retreated: ["Red1"], seals: ["Red1 retreat 1"] });
  });

  test("the whole side withdraws for mana, at any point", () => {
    const own = {
      noblePhantasm: true,
      cost: 50,
      effects: { on: ["setup", "main", "cleanup", "lost"], withdraws: true },
    };
    expect(fight(own, {}, 100)).toMatchObject({ retreated: ["Red1"], seals: [], mana: { Red1: 190 - 60 - 50 } });
    expect(fight(own, {}, 1)).toMatchObject({ winner: "Red", mana: { Red1: 190 - 60 } });
    expect(fight({ ...own, uses: 1, useWhen: "chance <= 50" })).toMatchObject({ winner: "Blue", retreated: ["Red1"] });
  });

  test("a withdrawal that costs more for each companion", () => {
    const own = { cost: "20 + 15 * (fighters - 1)", effects: { on: "lost", withdraws: true } };
    const allies = [servant({ ...values(0), level: 1 }), servant({ ...values(0), level: 1 })];
    expect(fight(own, { allies }, 100)).toMatchObject({ eliminated: [], seals: [], mana: { Red1: 190 - 60 - 50 } });
  });
});

describe("over a war", () => {
  test("in its own workshop", () => {
    const own = { when: "inWorkshop", effects: { chance: 15 } };
    expect([chance(own, { side: { workshop: true } }), chance(own)]).toEqual([65, 50]);
    warWith(own, { holder: { workshop: true } });
    expect([attackChance(A, B), attackChance(B, A)]).toEqual([50, 35]);
  });

  test("the ley line of the battlefield gives less for two days", () => {
    warWith({ effects: { on: "end", leyLine: { mana: -5, days: 2 } } }, { leyLines: { H8: 2 } });
    const restGain = () => {
      B.first.mana = 0;
      step(() => kernel.act(B, Action.Rest, 0));
      return campState(B).mana;
    };
    const usual = restGain();
    attackChance(A, B);
    const losses = [1, 2, 3].map(() => {
      passDay();
      return usual - restGain();
    });
    expect(losses).toEqual([5, 5, 0]);
  });

  test("half the mana, if it gives up its ley line", () => {
    const modes = [
      { pay: { mana: 60 }, effects: { chance: 30 } },
      { pay: { mana: 30, leyLine: 1 }, effects: { chance: 30 } },
    ];
    const after = (mana, leyLines) => {
      warWith({ noblePhantasm: true, timing: "main", modes }, { holder: { mana }, leyLines });
      return [attackChance(A, B), mana - 60 - campState(A).mana, campState(A).base === "A1"];
    };
    expect(after(190, { A1: 1 })).toEqual([80, 60, true]);
    expect(after(0, { A1: 1 })).toEqual([80, 30, false]);
    expect(after(0, {})).toEqual([50, 0, true]);
  });

  test("a day's rest after each use", () => {
    warWith({ timing: "main", cooldown: { days: 1 }, effects: { chance: 35 } });
    const chances = [1, 2, 3].map(() => {
      const today = attackChance(A, B);

      passDay();
      return today;
    });
    expect(chances).toEqual([85, 50, 85]);
  });

  test("twenty more mana, and room for it", () => {
    warWith({ effects: { on: "summoned", manaCap: 20 } });
    expect([A.first.mana, A.first.manaCap]).toEqual([210, 210]);
  });

  test("five talismans, of which a fight uses up three", () => {
    const effects = [
      { on: "summoned", gives: { talisman: 5 } },
      { on: "main", chance: "4 * min(3, stacks('talisman'))", gives: { talisman: -3 } },
    ];
    warWith({ optional: false, effects }, { states: { talisman: { stacks: true, lasts: "war" } } });
    expect([1, 2, 3].map(() => attackChance(A, B))).toEqual([62, 58, 50]);
  });
});
