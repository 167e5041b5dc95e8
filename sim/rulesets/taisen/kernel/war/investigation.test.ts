import { describe, expect, test } from "vitest";
import { WAR } from "../../host.js";
import { A, B, campState, kernel, STRONG, stage } from "../../war.testkit.js";
import { Search } from "../terms.js";

const { investigate, search } = kernel;

function searching(setup, kind, square, rolls, army) {
  const staged = stage(setup);
  if (army) WAR.army = staged.square(army);
  return staged.play(() => search(A, kind, staged.square(square)), rolls);
}

describe("searches", () => {
  const camps = [{}, { base: "D4" }];

  test("a broad one covers three by three, finds the army exactly, and only senses a base", () => {
    const told = searching({ camps }, Search.Broad, "E5", [], "F6");
    expect(told).toMatchObject([{ type: "broadSearch" }, { type: "armyFound", square: "F6" }, { type: "hint" }]);
    expect(campState(A).knows.base).toBe("");
    expect(searching({ camps }, Search.Broad, "F5", [], "H5")).toHaveLength(1);
  });

  test("a medium one covers two by two from its top left, and finds bases and the army", () => {
    expect(searching({ camps }, Search.Medium, "C3", [], "C4").of("armyFound")).toHaveLength(1);
    expect(campState(A).knows).toMatchObject({ base: "B", numbers: "", deep: "" });
    searching({ camps }, Search.Medium, "E4");
    expect(campState(A).knows.base).toBe("");
  });

  test("a deep one covers one square, and shows the numbers and skills of a camp based there", () => {
    searching({ camps }, Search.Deep, "D4");
    expect(campState(A).knows).toMatchObject({ base: "B", numbers: "B", skills: "B", deep: "B" });
    searching({ camps: [{}, { base: "D5", at: "D4" }] }, Search.Deep, "D4");
    expect(campState(A).knows.numbers).toBe("");
  });

  test("where searches can fail, crystals add 15 each and a failure breaks one", () => {
    const setup = { camps: [{ crystals: 2 }, { base: "D4" }], rules: { "search.chance": 50 } };
    searching(setup, Search.Deep, "D4", [80]);
    expect(campState(A)).toMatchObject({ crystals: 2, knows: { deep: "B" } });
    searching(setup, Search.Deep, "D4", [81]);
    expect(campState(A)).toMatchObject({ crystals: 1, knows: { deep: "" } });
  });
});

/** A has found a weak enemy at the far corner, and walks toward it. */
function afterInvestigating(own, day, rules) {
  const hunter = { strategy: "bold", ...STRONG, knows: { B: "deep" }, ...own };
  const told = stage({ camps: [hunter, {}, {}], day, rules }).play(() => investigate(A));
  return { ...campState(A), searches: told.filter(({ type }) => /^(broad|medium|deep)Search/.test(type)).length, told };
}

test("a camp searches once and then moves one square", () => {
  const { told, at } = afterInvestigating({}, 1);
  expect([told.map(({ type }) => type), at]).toEqual([["broadSearch", "step"], "B2"]);
});

test.each([
  ["saber", 1, "B2"],
  ["saber", 2, "C3"],
  ["rider", 1, "C3"],
  ["rider", 2, "C3"],
  ["lancer", 2, "B2"],
])("a %s on day %i gets from A1 to %s", (servantClass, day, at) => {
  expect(afterInvestigating({ class: servantClass }, day).at).toBe(at);
});

test("a whip gives a second move and is kept, but gives a Rider no third", () => {
  expect(afterInvestigating({ whips: 1 }, 1)).toMatchObject({ at: "C3", whips: 1 });
  expect(afterInvestigating({ whips: 1, class: "rider" }, 1).at).toBe("C3");
  expect(afterInvestigating({ whips: 1 }, 1, { "items.whip.consumed": true })).toMatchObject({ at: "C3", whips: 0 });
});

test("without diagonals, a step goes along a row or a column", () => {
  expect(afterInvestigating({}, 1, { "map.diagonals": false }).at).toBe("B1");
});

test.each([
  ["archer", 1, 2],
  ["assassin", 1, 1],
  ["assassin", 2, 2],
  ["caster", 2, 1],
])("a %s on day %i searches %i times", (servantClass, day, searches) => {
  expect(afterInvestigating({ class: servantClass }, day).searches).toBe(searches);
});

test("an extra class has the traits that it is given, and any class can be given others", () => {
  const extraClasses = { scout: { traits: { secondMove: "always" } } };
  stage({
    camps: [
      { class: "scout", base: "A1", at: "E1" },
      { base: "H8", at: "E8" },
    ],
    extraClasses,
    rules: { "classes.lancer.secondMove": "always" },
  }).play(() => [A, B].map((camp) => investigate(camp)));
  expect([campState(A).at, campState(B).at]).toEqual(["C1", "G8"]);
});
