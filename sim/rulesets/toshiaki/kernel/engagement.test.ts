import { describe, expect, test } from "vitest";
import { A, B, C, engagement, kernel, master, passive, servant, stage, state, thinking } from "../fight.testkit.js";
import { AttackKind, Moment } from "./terms.js";

const { allyInFight, betray, dissolveInFight, encounter, engage, takeTurn, tryToEscape } = kernel;
const mayAlly = (camp, other) => kernel.mayAlly(camp, other) === 1;
const mayWithdraw = (unit) => kernel.mayChangeRow(state.units[unit]) === 1;

const misses = (count) => Array(2 * count).fill(10);
const turns = (told) => told.who("turn").replaceAll(" ", "");

describe("the order of play", () => {
  test("two players have two rounds, in the order of one initiative, with ties rolled again", () => {
    expect(turns(engagement({ sides: [{}, {}] }, 9, 9, 5, 6, ...misses(4)))).toBe("BABA");
  });

  test("three have three rounds, and only those who tie roll again", () => {
    const told = engagement(
      { sides: [{}, passive(), passive()] },
      12,
      9,
      9,
      3,
      4,
      ...Array(3).fill([0, 10, 10]).flat(),
    );
    expect(turns(told)).toBe("ACBACBACB");
  });

  test("the GM decides what an NPC counts for", () => {
    expect(
      turns(engagement({ sides: [{}, { ...passive(), npc: true }], rules: { "rounds.perNpc": 0 } }, 9, 8, 10, 10)),
    ).toBe("AB");
  });

  test("it ends once all have passed in a row", () => {
    const told = engagement({ sides: [passive(), passive()] }, 9, 8);
    expect([turns(told), told.of("allPassed").length]).toEqual(["AB", 1]);
  });

  test("the best front-liner rolls initiative, and each in front has one action", () => {
    const told = engagement(
      { sides: [{ fighters: [servant(), master({ agi: "A", row: "front" })] }, passive()] },
      9,
      8,
      ...misses(4),
    );
    expect([told.checks[0], told.who("physicalAttack")]).toEqual(["A1 F5", "A1 A A1 A"]);
  });
});

describe("rows", () => {
  const pair = (own) => ({ fighters: [servant(own), master()] });

  test("the rear neither attacks nor is attacked, until the front falls and it is forced forward", () => {
    const told = engagement({ sides: [{}, pair({ hp: 1 })] }, 9, 8, 10, 3, ...misses(3));
    expect([told.who("forcedAdvance"), told.damage]).toEqual(["B1", ["B 7", "A 0", "B1 0", "A 0"]]);
  });

  test("the last in front may not withdraw, though an ally in front will do", () => {
    stage({ sides: [pair(), { allies: "C" }, {}] });
    expect([0, 2].map(mayWithdraw)).toEqual([false, true]);
    stage({ sides: [pair(), { allies: "C" }, {}], rules: { "alliance.sharedFront": false } });
    expect(mayWithdraw(2)).toBe(false);
  });

  test("a Master holds the front for a Servant in spirit form, who leaves it freely; changing row takes the action", () => {
    const staged = stage({ sides: [thinking(servant({ spirit: true }), master()), {}] });
    expect(staged.front()).toBe("A1 B");
    const told = staged.play(() => takeTurn(A), [10, 10]);
    expect([told.told.map(({ type }) => type).slice(0, 3), staged.front()]).toEqual([
      ["materialise", "rowChange", "physicalAttack"],
      "A B",
    ]);
  });

  test("a mount is summoned freely, acts at once, and falls with its rider", () => {
    const told = engagement({ sides: [thinking(servant({ skills: "riding", hp: 1 })), {}] }, 9, 8, 10, 10, 0, 18, 3);
    expect([told.who("mount"), told.who("assist"), told.who("fall")]).toEqual(["A", "A's mount", "A"]);
    expect(told.of("round")).toHaveLength(1);
  });

  test.each([
    [[], "B"],
    ["independent-action", ""],
  ])("a Servant with %j whose Master falls vanishes when it should", (skills, vanished) => {
    const exposed = passive(servant({ row: "rear", skills }), master({ hp: 1, row: "front" }));
    expect(engagement({ sides: [{}, exposed] }, 9, 8, 10, 3, 10, 10).who("vanish")).toBe(vanished);
  });
});

describe("durations and uses", () => {
  const skills = {
    curse: { uses: { war: 1 }, effects: { on: "turn", inflicts: { rounds: 1, modifier: -1 } } },
    guard: { uses: { round: 1 }, effects: { on: "defence", modifier: 1 } },
  };

  test("one round runs from its user's turn to that user's next", () => {
    const told = engagement({ sides: [thinking(servant({ skills: "curse" })), {}], skills }, 9, 8, ...misses(4));
    expect(told.checks.filter((check) => check.startsWith("B")).slice(1)).toEqual(["B F3-1", "B F3-1", "B F3", "B F3"]);
  });

  test("a use for each round comes back with the round", () => {
    const two = { fighters: [servant(), master({ row: "front" })] };
    const told = engagement({ sides: [two, passive(servant({ skills: "guard" }))], skills }, 9, 8, ...misses(4));
    expect(told.checks.filter((check) => check.startsWith("B")).slice(1)).toEqual(["B F3+1", "B F3", "B F3+1", "B F3"]);
  });

  test("a worn start has its wounds, spent uses and states", () => {
    const worn = {
      hp: 9,
      skills: "sky-splitter",
      used: { "sky-splitter": 1 },
      states: [
        { damage: 2, stats: { str: 1 } },
        { rounds: 1, stuns: true },
      ],
    };
    const later = engagement({ sides: [worn, {}] }, 9, 8, ...misses(3));
    expect([later.hp("A"), later.checks[4]]).toEqual([5, "A F4"]);
  });

  test("a healing skill can take its holder's action", () => {
    const staged = stage({ sides: [thinking(servant({ hp: 4 }), master({ skills: "first-aid" })), {}] });
    staged.play(() => takeTurn(A), [10, 10]);
    expect([staged.hp("A"), state.acted]).toEqual([12, 0b11]);
  });
});

describe("escape", () => {
  const runner = { skills: ["first-light", "back-door"] };
  const flee = (other, atInitiative, rolls) =>
    stage({ sides: [runner, other] }).play(
      () => tryToEscape(A, A.lead.bit, atInitiative ? Moment.EscapeAtInitiative : Moment.Escape),
      rolls,
    );

  test("at initiative takes the skills for both, and on its own turn only those for escape", () => {
    expect([flee({}, true, [9, 20]).checks[1], flee({}, false, [9, 20]).checks[1]]).toEqual(["A F3+9", "A F3+5"]);
  });

  test("needs the higher roll, with ties rolled again, unless the others let it go", () => {
    expect([
      flee({}, false, [9, 9, 9, 10]).who("escape"),
      flee({}, false, [9, 8]).who("caught"),
      flee(passive(), false, []).who("escape"),
    ]).toEqual(["A", "A", "A"]);
    expect(state.engaged).toBe(B.bit);
  });

  test("that fails at initiative is free, and on its own turn costs the turn", () => {
    const doomed = { policy: "default", fighters: [servant({ hp: 7 })] };
    const told = engagement({ sides: [doomed, { str: "A++", mag: "A++" }] }, 9, 8, 9, 8, 9, 8, 10, 10, 9, 10);
    expect([told.who("caught"), told.who("escape"), told.who("physicalAttack")]).toEqual(["A A", "A", "B"]);
  });

  test("a seal leaves an encounter without a roll", () => {
    const doomed = { policy: "default", sealPolicy: "timed", fighters: [servant({ hp: 7, seals: 1 })] };
    const told = stage({ sides: [doomed, { str: "A++" }] }).play(() => expect(encounter(0b11, A.id)).toBe(0));
    expect(told.of("seal")).toMatchObject([{ camp: "A", use: "leave" }]);
  });
});

describe("alliances", () => {
  const four = { sides: [{}, {}, {}, {}] };

  test("the faster takes the slower's place", () => {
    const staged = stage(four);
    staged.play(() => allyInFight(A, C));
    expect([staged.order(), state.waiting]).toEqual(["BACD", 0]);
  });

  test("if one of them has acted, the other does not act that round", () => {
    const staged = stage(four);
    Object.assign(state, { active: A.bit, done: 0b011 });
    staged.play(() => allyInFight(C, A));
    expect([staged.order(), state.waiting]).toEqual(["BACD", C.bit]);
  });

  test("two weaker camps ally against a stronger one, and the first waits for the second's turn", () => {
    const weak = thinking(servant({ maxHp: 30 }));
    const told = engagement(
      { sides: [weak, passive(servant({ maxHp: 99 })), weak], rules: { "rounds.perPlayer": 1 } },
      12,
      11,
      10,
      ...misses(6),
    );
    expect([told.who("alliance"), turns(told)]).toEqual(["A", "ABACBACBAC"]);
  });

  test("dissolved before either has acted, those two alone roll initiative, and cannot ally again", () => {
    const staged = stage({ sides: [{}, { allies: "C" }, {}, {}] });
    staged.play(() => dissolveInFight(B), [5, 18]);
    expect([staged.order(), mayAlly(B, C), mayAlly(B, A)]).toEqual(["ACBD", false, true]);
  });

  test("dissolved after one has acted, the order stands", () => {
    const staged = stage({ sides: [{}, { allies: "C" }, {}, {}] });
    state.active = B.bit;
    staged.play(() => dissolveInFight(C));
    expect(staged.order()).toBe("ABCD");
  });
});

describe("betrayal", () => {
  const setup = (own, victim) => ({ sides: [{ allies: "B", ...own }, { fighters: [servant(), master(victim)] }, {}] });
  const betraying = (staged, rolls, aim) => {
    staged.aim("B1", { kind: AttackKind.Surprise, isBetrayal: true, ...aim });
    return staged.play(() => betray(A.lead), rolls);
  };

  test("can surprise the rear, ends the alliance even if it fails, spends the action, and then the two roll initiative", () => {
    const staged = stage(setup());
    const told = betraying(staged, [5, 12, 4, 17]);
    expect([told.damage, staged.order(), state.acted, mayAlly(A, B)]).toEqual([["B1 0"], "BAC", A.lead.bit, false]);
  });

  test("brings no new initiative if anyone fell, or if the victim had acted", () => {
    expect(betraying(stage(setup({}, { hp: 1 })), [12, 5]).of("newInitiative")).toEqual([]);
    const staged = stage(setup());
    state.active = B.bit;
    expect(betraying(staged, [5, 12]).of("newInitiative")).toEqual([]);
  });

  test("with a whole-row attack also reaches the other camps' fronts", () => {
    expect(betraying(stage(setup({ skills: "long-thunder" })), [9, 9, 9, 9, 5, 4], { skill: 0 }).damage).toEqual([
      "B 0",
      "B1 0",
      "C 0",
    ]);
  });

  test("is what the default policy does with a good chance to kill and no enemy to fear, and the loyal one does not", () => {
    const turn = (policy, rolls) =>
      stage({
        sides: [{ policy, fighters: [servant({ allies: "B", str: "A++" })] }, { fighters: [servant(), master()] }],
      }).play(() => takeTurn(A), rolls);
    expect(turn("default", [30, 2]).who("down")).toBe("B1");
    expect(turn("loyal", [9, 8]).who("dissolution")).toBe("A");
  });
});

test("EX rerolls come back with each engagement", () => {
  const staged = stage({ sides: [{ luk: "EX" }, passive()] });
  const once = [9, 8, 3, 3, 3, 3, 3];
  expect(staged.play(() => [0, 1].map(() => engage(0b11)), [...once, ...once]).who("exReroll")).toBe("A A");
});

describe("initiative and lasting states", () => {
  test("a skill can weaken the enemy's initiative, and reroll its own", () => {
    const skills = {
      slow: [
        { on: "initiative", enemyModifier: -2 },
        { on: "initiative", reroll: true },
      ],
    };
    const told = engagement({ skills, sides: [{ skills: "slow" }, {}] }, 4, 12, 5, ...misses(4));
    expect(told.checks.slice(0, 3)).toEqual(["A F3", "A F3", "B F3-2"]);
  });

  test("a starting stun of one round costs one turn, and is no pass", () => {
    const stunned = { states: { rounds: 1, stuns: true } };
    const told = engagement({ sides: [stunned, stunned] }, 9, 8, ...misses(2));
    expect([told.who("wait"), told.who("physicalAttack"), told.of("allPassed")]).toEqual(["A B", "A B", []]);
  });
});
