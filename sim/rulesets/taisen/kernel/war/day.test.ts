import { describe, expect, test } from "vitest";
import { parseScenario, replay } from "../../../../../api/portable.js";
import { master, servant } from "../../fight.testkit.js";
import { WAR } from "../../host.js";
import { A, alive, B, C, campState, D, E, kernel, STRONG, stage, warOf } from "../../war.testkit.js";

const { takeAction, attack, playDay, protagonistEvent, socialise, settleMana } = kernel;

/** The mana of A's Servants after a night. */
function night(own, { rules, today = {} } = {}) {
  const staged = stage({ camps: [own, {}, {}], rules });
  Object.assign(WAR, today);
  const told = staged.play(() => settleMana(A));
  return { ...campState(A), told, after: told.of("mana").map(({ after }) => after) };
}

describe("mana", () => {
  test("starts at its cap: 100, the Master's MAG and the level", () => {
    stage({ camps: [{ level: 71, masterMag: 45 }, [{ level: 50 }, master({ name: "M", mag: 12 })]] });
    expect([campState(A).mana, campState(B).mana]).toEqual([216, 162]);
  });

  test.each([
    ["a quiet day", {}, 50 + (10 - 35) + 20],
    ["a quiet day, rounding up", { rules: { "mana.upkeep.roundsUp": true } }, 50 + (10 - 36) + 20],
    ["a fight", { today: { fought: 1 } }, 50 + 20],
    ["a fight, with upkeep too", { today: { fought: 1 }, rules: { "mana.upkeep.onFightDays": true } }, 45],
    ["rest", { today: { rested: 1 } }, 50 + 20],
    ["rest, without the Grail", { today: { rested: 1 }, rules: { "mana.grail.always": false } }, 50],
  ])("after %s", (_, day, mana) => {
    expect(night({ mana: 50, level: 71, masterMag: 10 }, day).mana).toBe(mana);
  });

  test("stops at the cap", () => {
    expect(night({ mana: 185 }).mana).toBe(190);
  });

  test("of a double contract: each gets the Master's MAG, and both pay double once either is in deficit", () => {
    const second = servant({ name: "A2", level: 40, mana: 100 });
    expect(night([{ mana: 0 }, second]).after).toEqual([0 + 30 - 30 + 20, 100 + 30 - 20 + 20]);
    expect(night([{ mana: -1 }, second]).after).toEqual([-1 + 30 - 60 + 20, 100 + 30 - 40 + 20]);
    const patrolled = stage({ camps: [[{ mana: -1 }, second], {}] }).play(protagonistEvent, [7, 1]);
    expect(patrolled.of("mana").map(({ after }) => after)).toEqual([-41, 60]);
  });

  describe("at -100", () => {
    const starving = { mana: -90, masterMag: 0, seals: 0 };

    test("a Servant vanishes, but not at -99", () => {
      expect(night(starving).told.of("fall")).toMatchObject([{ camp: "A", cause: "starvation" }]);
      night({ ...starving, mana: -89 });
      expect(alive()).toBe("ABC");
    });

    test("a gem or a seal saves it", () => {
      expect(night({ ...starving, gems: 1, seals: 3 })).toMatchObject({ mana: -75, gems: 0, seals: 3 });
      expect(night({ ...starving, seals: 1 })).toMatchObject({ mana: 100, seals: 0 });
    });

    test("a double contract goes on with its other Servant", () => {
      expect(night([starving, servant({ name: "A2" })]).told.of("vanish")).toMatchObject([{ fighter: "A" }]);
      expect(alive()).toBe("ABC");
    });

    test("a patrol that takes it there does not end it before the night", () => {
      stage({ camps: [starving, {}] }).play(protagonistEvent, [7, 1]);
      expect([campState(A).mana, alive()]).toEqual([-110, "AB"]);
    });
  });
});

describe("the social phase", () => {
  const strategies = { friendly: { allies: 100, attackAt: 101 }, fickle: { partsAt: 1, allies: 0 } };
  const friendly = { strategy: "friendly" };
  const talk = (setup, camp = A, script = []) => stage({ strategies, ...setup }).play(() => socialise(camp), script);

  test("acquaintances who both want to ally, and then share what they know", () => {
    talk({ camps: [{ ...friendly, knows: { B: "numbers", C: "deep" } }, friendly, {}] }, A, { policy: [0] });
    expect(campState(B)).toMatchObject({ allies: "A", knows: { deep: "AC" } });
  });

  test.each([
    ["strangers", [friendly, friendly, {}]],
    ["one unwilling", [{ ...friendly, knows: { B: "numbers" } }, {}, {}]],
    ["the last two", [{ ...friendly, knows: { B: "numbers" } }, friendly]],
    ["a third camp", [{ ...friendly, allies: "C", knows: { B: "numbers" } }, friendly, {}, {}]],
  ])("no alliance is made by %s", (_, camps) => {
    expect(talk({ camps }).of("alliance")).toEqual([]);
  });

  test("an ally may leave", () => {
    talk({ camps: [{ strategy: "fickle", allies: "B" }, {}, {}] });
    expect([campState(A).allies, campState(B).allies]).toEqual(["", ""]);
  });

  test("a seal is given to a friend nearby, unless the rules forbid it", () => {
    const camps = [{ allies: "B" }, { base: "C3", seals: 1 }, {}];
    talk({ camps });
    expect([campState(A).seals, campState(B).seals]).toEqual([2, 2]);
    expect(talk({ camps, rules: { "seals.transfer": false } })).toHaveLength(0);
    expect(talk({ camps: [camps[0], { seals: 1 }, {}] })).toHaveLength(0);
  });

  test("enemies on one square meet", () => {
    expect(talk({ camps: [{ at: "E5" }, { at: "E5" }] }).of("meeting")).toHaveLength(1);
  });
});

describe("fighting together", () => {
  const lineUp = (told) => told.of("enter").map(({ fighter, position }) => `${fighter} ${position}`);

  test("friends within two squares join, the mightiest as the main, and the alliance ends with its last enemy", () => {
    const told = stage({ camps: [{ allies: "B" }, { ...STRONG, base: "C3" }, { seals: 0 }] }).play(() => attack(A, C), {
      combat: [0],
    });
    expect(lineUp(told)).toEqual(["B main", "A sub", "C main"]);
    expect(told.of("chance")[0].parameters[0].power).toEqual([90 + 20, 40]);
    expect([alive(), campState(A).allies, WAR.isOver]).toEqual(["AB", "", false]);
  });

  test("three fight, a fourth helps from outside, and those beaten retreat for a seal each", () => {
    const near = { base: "B2", seals: 1 };
    const camps = [
      { seals: 1 },
      near,
      near,
      { ...near, skills: "covering-fire" },
      { ...STRONG, level: 500, masterMag: 500 },
    ];
    const staged = stage({ camps, sides: [[A, B, C, D], [4]], rules: { "retreat.flees": false } });
    const told = staged.play(() => attack(A, E), { combat: [0] });
    expect(lineUp(told)).toEqual(["A main", "B sub", "C sub", "D outside", "E main"]);
    expect([A, B, C, D].map((camp) => [campState(camp).seals, campState(camp).mana])).toEqual([
      [0, 130],
      [0, 130],
      [0, 130],
      [1, 180],
    ]);
  });

  test("a Master with numbers is a sub", () => {
    const told = stage({ camps: [[STRONG, master({ name: "M" })], { seals: 0 }] }).play(() => attack(A, B), {
      combat: [0],
    });
    expect(lineUp(told)).toEqual(["A main", "M sub", "B main"]);
  });
});

test("a day is events, investigation, actions and the social phase, with the protagonist last in each", () => {
  const tired = { mana: 50, at: "E5", base: "E5" };
  const staged = stage({ camps: [tired, tired, { mana: 90 }] });
  // The order, the army at A8, the two tables, and the army's patrol of C.
  const told = staged.play(playDay, [0, 56, 3, 3, 1]);
  expect(told.of("phase").map(({ phase }) => phase)).toEqual(["events", "investigation", "action", "social", "upkeep"]);
  expect([told.of("broadSearch"), told.of("rest")].map((each) => each.map(({ camp }) => camp).join(""))).toEqual([
    "CBA",
    "CBA",
  ]);
  expect(told.of("army")).toMatchObject([{ camp: "C" }]);
});

describe("a war ends", () => {
  const quiet = Object.fromEntries(
    [...Array(10).keys()].flatMap((face) => ["pc", "npc"].map((table) => [`events.${table}.${face}`, "nothing"])),
  );
  const strategies = { idler: { restBelow: -999, attackAt: 101, patience: 999, charms: 99, allies: 0 } };
  const ending = (camps, more) =>
    replay(
      parseScenario(warOf({ camps, strategies, rules: { ...quiet, "army.present": false, "war.days": 5 }, ...more })),
    );
  const starving = { mana: -80, masterMag: 0, seals: 0, strategy: "idler" };

  test("with a winner, when one side is left", () => {
    expect(ending([starving, {}, {}], { sides: [[A], [B, C]] })).toMatchObject({ winner: "Side1", outcome: "winner" });
  });

  test("in mutual destruction, when the last two vanish in one night", () => {
    expect(ending([starving, starving])).toMatchObject({ winner: null, outcome: "mutualDestruction" });
  });

  test("undecided, after the last day", () => {
    const { outcome, events } = ending([{}, {}], { day: 3 });
    expect([outcome, events.filter(({ type }) => type === "day").map(({ day }) => day)]).toEqual([
      "undecided",
      [3, 4, 5],
    ]);
  });
});

test("a double contract is looked after by its neediest Servant", () => {
  const staged = stage({ camps: [[{}, servant({ name: "A2", mana: 60 })], {}] });
  expect(staged.play(() => takeAction(A)).of("rest")).toHaveLength(1);
});

test("a Servant that is out still speaks for its camp", () => {
  stage({ camps: [[{ out: true, seals: 1, base: "G6" }, servant({ name: "A2" })], {}] });
  expect(campState(A)).toMatchObject({ seals: 1, base: "G6" });
});

test("friends pass on a sighting", () => {
  stage({ camps: [{ allies: "B", knows: { C: "place" } }, {}, {}] }).play(() => socialise(A));
  expect(campState(B).knows.place).toBe("C");
});

test("the Grail's supply can be made to come too late, and mana over the cap to last", () => {
  expect(
    night({ mana: -75, masterMag: 0, seals: 0 }, { rules: { "mana.grail.beforeTest": false } }).told.of("fall"),
  ).toHaveLength(1);
  const overflowing = stage({ camps: [{}, {}], rules: { "mana.capRefills": false } });
  overflowing.play(() => [protagonistEvent(), settleMana(A)], [0]);
  expect(campState(A).mana).toBe(240);
});
