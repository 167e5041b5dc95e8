import { describe, expect, test } from "vitest";
import { A, AM, B, BM, camp, give, hp, isIn, mp, own, pair, put, stage } from "../fight.testkit.js";
import { advantage } from "../strategy/mind.js";
import { chooseDestination } from "../strategy/planning.js";
import { attack } from "./attack.js";
import { passes, roll } from "./checks.js";
import { gather, identify, intercept, trailOf } from "./intelligence.js";
import { Action, Camp, Check, Status, Trap, Unit, Work } from "./layout.js";
import { eatSouls, setAlarm, setTrap } from "./preparing.js";
import { Field, ofCamp, state } from "./state.js";
import { checkStatus } from "./stealth.js";
import { act, declare, endTurn, move, playTurn } from "./war.js";

const pairs = (own = pair(), other = pair(), rules = {}) => stage({ kind: "war", rules, sides: [own, other] });

describe("what a camp learns", () => {
  test("gathering meets a difficulty, or must beat one who hides", () => {
    const play = pairs();
    give(B, Unit.Place, 4);
    expect(play((dice) => gather(dice, AM), 4)("located")).toBe("");
    put(Field.Hidden, B);
    expect(play((dice) => gather(dice, AM), 7, 7)("located")).toBe("");
    play((dice) => gather(dice, AM), 7, 8);
    expect(trailOf(0, 1)).toBe(4);
  });

  test("a camp hunts only those that it has found", () => {
    const play = pairs(pair({}, {}, { policy: "default" }), pair({ hp: 1 }));
    state[Field.Turn] = 1;
    play(() => checkStatus(AM, 1 << B));
    give(B, Unit.Place, 4);
    play((dice) => expect(chooseDestination(dice, 0)).toBe(0));
    play((dice) => gather(dice, AM), 5);
    play((dice) => expect(chooseDestination(dice, 0)).toBe(4));
  });

  test("a Master reads a Servant that it sees, and only then does its policy weigh that Servant's numbers", () => {
    const play = pairs(pair(), pair({ hp: 1 }));
    put(Field.Spirit, B);
    play(() => checkStatus(AM, 1 << B));
    expect(advantage(A, B)).toBe(1);
    state[Field.Spirit] = 0;
    play(() => checkStatus(AM, 1 << B));
    expect(advantage(A, B)).toBeGreaterThan(10);
  });

  test.each([
    [{}, 0, 7],
    [{ rank: 12 }, 0, 6],
    [{}, 2, 6],
    [{ skills: { fame: "D", infamy: "E", "local-hero": "E", "striking-looks": "E" } }, 0, 2],
    [{ identifyModifier: -2 }, 0, 9],
  ])("identifying %j, with Noble Phantasms seen %i, needs %i", (target, seenNp, difficulty) => {
    const play = pairs(pair(), pair(target));
    state[ofCamp(0, Camp.SeenNp)] = seenNp;
    expect(play((dice) => identify(dice, AM, B), difficulty - 1)("trueName")).toBe("");
    expect(play((dice) => identify(dice, AM, B), difficulty)("trueName")).toBe("AM");
  });

  test("interception must meet the sum of both speakers, and a true name tells in combat", () => {
    const play = pairs();
    expect(play((dice) => intercept(dice, AM, B), 4, 5, 8)("trueName")).toBe("");
    play((dice) => intercept(dice, AM, B), 4, 5, 9);
    play((dice) => attack(dice, A, B), 5, 5);
    expect(hp(B)).toBe(38);
  });
});

test("there is no telepathy to intercept while the Master sleeps", () => {
  const play = pairs();
  play(() => declare(BM, Action.Sleep, 0));
  expect(play((dice) => intercept(dice, AM, B))("failure")).toBe("AM");
});

test("a policy knows an enemy's HP only as it last saw it", () => {
  pairs()(() => checkStatus(AM, 1 << B));
  const seen = advantage(A, B);
  give(B, Unit.Hp, 1);
  expect(advantage(A, B)).toBe(seen);
});

describe("a trap", () => {
  test.each([
    [Trap.Damage, 40 - 4 - 3, 0],
    [Trap.Mixed, 40 - 4 - 2, 2],
    [Trap.Status, 40, 3],
  ])("of kind %i attacks once with its stored result", (kind, left, weakness) => {
    const play = pairs(pair({ skills: { sabotage: "C" } }));
    give(A, Unit.Place, 2);
    play((dice) => setTrap(dice, A, kind), 9);
    play((dice) => move(dice, 1, 2), 5);
    expect([hp(B), own(B, Unit.Suffers + Status.Weakness)]).toEqual([left, weakness]);
    play((dice) => move(dice, 1, 0));
    expect(play((dice) => move(dice, 1, 2))("damage")).toBe("");
  });

  test("for alarm opposes an ambush for a sleeper", () => {
    const play = pairs({}, pair({ luk: "E", mag: "E" }, { skills: { sabotage: "E" } }), {
      "war.rounds": 1,
      "combat.covers": 0,
    });
    play((dice) => setAlarm(dice, BM), 6);
    play(() => declare(BM, Action.Sleep, 0));
    put(Field.Hidden, A);
    expect(play((dice) => act(dice, A, Action.Ambush, BM), 4, 5, 0, 0, 0, 0, 0)("alarm")).toBe("BM");
    expect(hp(BM)).toBe(30 - (5 - 2));
  });
});

describe("sleep", () => {
  test("restores 2D6 HP and all MP, and a sleeper makes no check", () => {
    const play = pairs(pair({}, { hp: 10, mp: 1 }));
    play(() => declare(AM, Action.Sleep, 0));
    play((dice) => expect(roll(dice, AM, Check.Watch)).toBe(0));
    play(endTurn, 12);
    expect([hp(AM), mp(AM)]).toEqual([22, 30]);
  });

  test("that a combat interrupts gives nothing, and the action is lost", () => {
    const play = pairs(pair({ iv: 30 }, { mp: 1 }), {}, { "war.rounds": 1 });
    play(() => declare(AM, Action.Sleep, 0));
    expect(play((dice) => act(dice, B, Action.StartCombat, A), 0, 0, 0, 0)("interrupted")).toBe("AM");
    play(endTurn);
    expect([mp(AM), isIn(Field.Spent, AM)]).toEqual([1, true]);
  });

  test("that is missed for a day tires the Master", () => {
    const play = pairs();
    state[Field.Turn] = 4;
    play(endTurn);
    play((dice) => expect([roll(dice, AM, Check.Watch), roll(dice, A, Check.Watch)]).toEqual([3, 5]), 5, 5);
  });
});

describe("soul eating", () => {
  test("fills HP and MP, stores half of the rest, and six stored points add one to a result", () => {
    const play = pairs(pair({ hp: 39, mp: 39, str: "EX" }));
    play((dice) => eatSouls(dice, A), 14, 10);
    expect([hp(A), mp(A), own(A, Unit.StoredMp)]).toEqual([40, 40, 6]);
    play((dice) => expect(passes(dice, A, Check.Gather, 6)).toBe(true), 5);
    expect(own(A, Unit.StoredMp)).toBe(0);
  });

  test("is exposed unless the cover-up meets its result", () => {
    const play = pairs();
    expect(play((dice) => eatSouls(dice, A), 6, 6)("exposed")).toBe("");
    play((dice) => eatSouls(dice, A), 6, 5);
    expect([trailOf(1, 0), camp(A, Camp.Seals)]).toEqual([0, 2]);
  });
});

describe("a long action", () => {
  const work = (play, kind, turns) => {
    for (let turn = 0; turn < turns; turn++) {
      play(() => declare(A, Action.Work, kind));
      play(endTurn);
    }
  };

  test("accumulates over turns that need not be in a row, and an interrupted one does not count", () => {
    const play = pairs({ iv: 30 }, {}, { "war.rounds": 1 });
    work(play, Work.Item, 1);
    play(() => declare(A, Action.Work, Work.Item));
    play((dice) => act(dice, B, Action.StartCombat, A), 0, 0, 0, 0);
    play(endTurn);
    expect(own(A, Unit.Items)).toBe(0);
    work(play, Work.Item, 1);
    expect(own(A, Unit.Items)).toBe(1);
  });

  test("makes a territory, which helps there alone", () => {
    const play = pairs();
    work(play, Work.Territory, 3);
    play((dice) => expect(roll(dice, A, Check.Attack)).toBe(7), 5);
    give(A, Unit.Place, 1);
    play((dice) => expect(roll(dice, A, Check.Attack)).toBe(5), 5);
  });

  test("summons a fake Servant, whose fall does not end its camp", () => {
    const play = pairs(pair(), pair({ power: 99 }));
    work(play, Work.Fake, 5);
    expect(play((dice) => attack(dice, B, A + 2), 5, 0)("down")).toBe("A's fake Servant");
    expect(state[Field.Standing]).toBe(3);
  });
});

test("a turn is one move and one main action for each, and a combat spends those of all who are in it", () => {
  const play = pairs({ iv: 30 }, {}, { "war.rounds": 1 });
  // A moves first, both go to place 3, and B acts first.
  const told = play(playTurn, 0, 2, 2, 1, 0, 0, 0, 0);
  expect([told("move"), told("startCombat"), told("attack")]).toEqual(["A B", "B", "A B"]);
});
