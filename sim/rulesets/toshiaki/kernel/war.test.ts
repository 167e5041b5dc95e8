import { describe, expect, test } from "vitest";
import { loadScenario, parseScenario, replay } from "../../../../index.js";
import { A, B, C, dataOf, kernel, servant, stageWar, state } from "../fight.testkit.js";
import { AttackKind } from "./terms.js";

const { attack, buildTerritory, eatSouls, encounterPhase, goTo, seekTrueName } = kernel;

function war(sides, areas) {
  const staged = stageWar({ sides }, areas);
  const move = (camp, rule, subject, events = []) => staged.play(() => rule(camp, subject), { events });
  const firstCheck = () =>
    [staged.aim("B", { kind: AttackKind.Magic }), staged.play(() => attack(A.lead), [10, 10]).checks[0]][1];
  return { ...staged, move, firstCheck };
}

describe("soul eating", () => {
  test("heals 30, once an area, and tells everyone the eater's name and place", () => {
    const staged = war([{ hp: 5, maxHp: 99 }, {}], [2, 3]);
    staged.move(A, eatSouls);
    expect([staged.move(A, eatSouls).of("failure").length, staged.hp("A"), B.named, A.rumoured]).toEqual([
      1,
      35,
      A.bit,
      2,
    ]);
  });

  test("fails where another player is", () => {
    expect(
      war([{ hp: 5 }, {}], [2, 2])
        .move(A, eatSouls)
        .of("failure"),
    ).toHaveLength(1);
  });

  test("can restore a Noble Phantasm instead, or give +5 for the next fight", () => {
    expect(
      war([{ skills: "sky-splitter", used: { "sky-splitter": 1 } }, {}], [2, 3])
        .move(A, eatSouls)
        .who("restore"),
    ).toBe("A");
    expect(war([{}, {}], [2, 3]).move(A, eatSouls).of("feast")).toMatchObject([{ amount: 5 }]);
  });

  test("sets a bounty of a seal", () => {
    const staged = war([{ seals: 1 }, { maxHp: 1 }], [2, 3]);
    staged.move(B, eatSouls);
    staged.aim("B");
    staged.play(() => attack(A.lead), [18, 3]);
    expect(A.seals).toBe(2);
  });
});

test("a territory works in its own area alone", () => {
  const staged = war([{ skills: "territory-creation" }, {}], [2, 2]);
  staged.move(A, buildTerritory);
  const atHome = staged.firstCheck();
  staged.move(A, goTo, 4);
  expect([atHome, staged.firstCheck()]).toEqual(["A F3+5", "A F3"]);
});

test.each([
  [50, "A F3+2"],
  [51, "A F3"],
])("seeking a true name on %i makes the attack %s", (roll, check) => {
  const staged = war([{}, {}], [2, 2]);
  staged.move(A, seekTrueName, B, [roll]);
  expect(staged.firstCheck()).toBe(check);
});

test("camps in one area meet, and all fight if any wants to", () => {
  const passive = { policy: "passive", fighters: [servant({ hp: 1 })] };
  expect(
    war([passive, passive, {}], [1, 1, 2])
      .play(encounterPhase, { events: [0] })
      .of("noFight"),
  ).toHaveLength(1);
  const told = war([passive, passive, {}], [1, 2, 2]).play(encounterPhase, { events: [0, 0], combat: [9, 8, 18, 3] });
  expect([told.of("engagement")[0].camps, told.who("fall"), state.standing]).toEqual([["B", "C"], "B", A.bit | C.bit]);
});

test("areas close one by one until one is left, and a war in which nobody fights is undecided", () => {
  const passive = { policy: "passive", fighters: [servant()] };
  const { events, outcome } = replay(
    parseScenario(dataOf({ kind: "war", sides: [passive, passive], rules: { "war.areas": 4 } })),
  );
  const days = events.flatMap(({ type }, i) => (type === "areaClosed" ? events[i - 1].day : []));
  expect([days, outcome]).toEqual([[3, 5, 7], "undecided"]);
});

test("over many wars, HP and seals are accounted for, and the fallen never act", async () => {
  const scenario = await loadScenario("toshiaki/war");
  for (let trial = 0; trial < 60; trial++) {
    const [hp, seals, down] = [new Map(), new Map(), new Set()];
    const faults = replay(scenario, { trial }).events.filter(({ type, fighter, camp, target, amount, ...facts }) => {
      const expected = { damage: Math.max(0, hp.get(fighter) - amount), heal: hp.get(fighter) + amount }[type];
      const isWrong =
        (expected >= 0 && expected !== facts.hp) || down.has(fighter) || (type.endsWith("Attack") && down.has(target));
      // A summon is whole again each time, so only characters are followed.
      if (facts.hp !== undefined && (type === "enter" || hp.has(fighter))) hp.set(fighter, facts.hp);
      if ((type === "down" || type === "vanish") && hp.has(fighter)) down.add(fighter);
      seals.set(
        camp,
        type === "enter"
          ? facts.seals
          : seals.get(camp) + ({ seal: -facts.seals, bounty: facts.seals, handOver: -1 }[type] ?? 0),
      );
      if (type === "handOver") seals.set(facts.other, seals.get(facts.other) + 1);
      return isWrong || seals.get(camp) < 0 || seals.get(camp) > 3;
    });
    expect(faults).toEqual([]);
  }
});
