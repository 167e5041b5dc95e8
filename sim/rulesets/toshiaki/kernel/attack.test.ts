import { describe, expect, test } from "vitest";
import { A, B, blow, kernel, master, servant, stage, state, thinking } from "../fight.testkit.js";
import { AttackKind, DECLINE, SealUse } from "./terms.js";

const { assist, attack, attacksOpenTo, planAttack, takeTurn } = kernel;

const sealed = (...fighters) => ({ ...thinking(...fighters), sealPolicy: "timed" });

describe("an attack", () => {
  test.each([
    [AttackKind.Physical, 5, 1],
    [AttackKind.Magic, 4, 2],
    [AttackKind.Surprise, 6, 3],
  ])("of kind %i sets one stat against the same, and the lead is the damage", (kind, own, opposing) => {
    const told = blow(
      {
        sides: [
          { str: "A", mag: "B", luk: "A+" },
          { str: "E", mag: "D" },
        ],
      },
      [15, 6],
      { kind },
    );
    expect([told.checks, told.hp("B")]).toEqual([[`A F${own}`, `B F${opposing}`], 15 - 9]);
  });

  test("that is beaten does nothing", () => {
    expect(blow({ sides: [{}, {}] }, [5, 12]).damage).toEqual(["B 0"]);
  });

  test("is a surprise only with a skill for it, or in a betrayal", () => {
    stage({ sides: [{}, { skills: "presence-concealment" }] });
    expect([attacksOpenTo(A.lead, false), attacksOpenTo(B.lead, false), attacksOpenTo(A.lead, true)]).toEqual([
      0b011, 0b111, 0b111,
    ]);
  });

  test.each([
    ["a Master on a Servant", master(), servant(), 3],
    ["a Master on a Master", master(), master(), 7],
    ["a Servant on a Master", servant(), master(), 7],
  ])("by %s does its share of 7", (_, one, other, damage) => {
    expect(blow({ sides: [{ fighters: [one] }, { fighters: [other] }] }, [10, 3]).damage).toEqual([`B ${damage}`]);
  });

  test("takes an assist's stat as a modifier, once", () => {
    const staged = stage({ sides: [{ fighters: [servant(), master({ str: "B", row: "front" })] }, {}] });
    staged.aim("B");
    const told = staged.play(
      () => [assist(staged.unit("A1"), A.lead), attack(A.lead), attack(A.lead)],
      [10, 10, 10, 10],
    );
    expect(told.checks).toEqual(["A F3+4", "B F3", "A F3", "B F3"]);
  });
});

describe("EX rerolls", () => {
  test("are as many as its EX stats, and the new result stands", () => {
    const told = blow({ sides: [{ end: "EX", luk: "EX" }, {}] }, [9, 8, 4, 3]);
    expect([told.who("exReroll"), told.damage]).toEqual(["A A", ["B 1"]]);
  });

  test("do not come from a stat that reaches EX in play", () => {
    const told = blow(
      { sides: [{ str: "A++", skills: "grown" }, {}], skills: { grown: { stats: { str: 1 } } } },
      [8, 8],
    );
    expect(told.checks).toEqual(["A F8", "B F3"]);
  });
});

describe("skills", () => {
  const withSkill = (effects, own = {}, other = {}, rest = {}) => ({
    sides: [{ skills: "mine", ...own }, other],
    skills: { mine: effects },
    ...rest,
  });

  test.each([
    [{ on: "attack", modifier: 4 }, "A F3+4", "B F3"],
    [{ on: "magic-attack", modifier: 4 }, "A F3", "B F3"],
    [{ on: "attack", modifier: -1, faces: 2 }, "A F3-1@2", "B F3"],
    [{ on: "attack", enemyModifier: -1, enemyFaces: -1 }, "A F3", "B F3-1@-1"],
    [{ on: "attack", modifier: 2, when: { hpAtMost: 50 } }, "A F3", "B F3"],
    [{ on: "attack", modifier: 2, when: { hpAtLeast: 100, row: "front", enemyClass: "セイバー" } }, "A F3+2", "B F3"],
    [{ on: "attack", modifier: 2, when: { territory: true } }, "A F3", "B F3"],
    [{ on: "attack", modifier: 2, when: { enemyTag: "dragon" } }, "A F3", "B F3"],
  ])("%j makes the rolls %s and %s", (effects, ...checks) => {
    expect(blow(withSkill(effects), [7, 7]).checks).toEqual(checks);
  });

  test("conditions on HP, territory and tags can hold", () => {
    const effects = { on: "attack", modifier: 2, when: { hpAtMost: 50, territory: true, enemyTag: "dragon" } };
    expect(blow(withSkill(effects, { hp: 7, territory: true }, { tags: "Dragon" }), [7, 7]).checks[0]).toBe("A F3+2");
  });

  test("a Master's work from the rear, on its own Servant", () => {
    expect(blow({ sides: [{ fighters: [servant(), master({ skills: "tempering" })] }, {}] }, [7, 7]).checks[0]).toBe(
      "A F3+3",
    );
  });

  test("of an optional modifier, a thinking camp stops at +10, and attack-only takes all", () => {
    const skills = {
      mine: [
        { on: "attack", modifier: 8 },
        { on: "attack", upTo: 3 },
      ],
    };
    const rolled = (side) => blow({ sides: [side, { maxHp: 99 }], skills }, [40, 7]).checks[0];
    expect([rolled(thinking(servant({ skills: "mine" }))), rolled({ skills: "mine" })]).toEqual(["A F3+10", "A F3+11"]);
  });

  test("a thinking camp keeps a Noble Phantasm that would make its roll worse", () => {
    const played = (modifier) => {
      stage({
        sides: [thinking(servant({ str: "EX", skills: ["mine", "np"] })), { str: 12, maxHp: 99 }],
        skills: {
          mine: { on: "physical-attack", modifier: 10 },
          np: { noblePhantasm: true, effects: { on: "attack", modifier } },
        },
      });
      planAttack(A, A.lead, B.lead.bit, false);
      return state.notes.best.skill;
    };
    expect([played(1), played(9)]).toEqual([DECLINE, 1]);
  });

  test("a policy knows an enemy's skill only once it has seen it", () => {
    stage({ sides: [thinking(servant({ str: "A", mag: "B" })), { skills: "iron-hide" }] });
    const kind = () => [planAttack(A, A.lead, B.lead.bit, false), state.notes.best.kind][1];
    const unseen = kind();
    B.seenBy[A.id] = B.lead.skills;
    expect([unseen, kind()]).toEqual([AttackKind.Physical, AttackKind.Magic]);
  });

  test("a reroll comes after the dice, and a use for each engagement is then gone", () => {
    const staged = stage({ sides: [{ skills: "second-thought" }, {}] });
    staged.aim("B");
    expect(staged.play(() => [0, 1].map(() => attack(A.lead)), [4, 12, 10, 4, 3]).damage).toEqual(["B 2", "B 1"]);
  });

  test("a whole-row attack is rolled once, and each in front defends", () => {
    const row = { fighters: [servant(), master(), servant({ camp: "other" })] };
    expect(blow({ sides: [{ skills: "long-thunder" }, row] }, [20, 18, 15], { skill: 0 }).damage).toEqual([
      "B 2",
      "B2 5",
    ]);
  });

  test("a lethal hit can be survived, once", () => {
    const staged = stage({ sides: [{}, { hp: 2, skills: "not-yet" }] });
    staged.aim("B");
    const told = staged.play(() => [0, 1].map(() => attack(A.lead)), [18, 3, 18, 3]);
    expect([told.of("survival")[0].hp, told.who("down")]).toEqual([10, "B"]);
  });

  describe("debuffs", () => {
    const armoured = (...more) => ({ skills: ["iron-hide", ...more] });
    const harms = { on: "attack", enemyModifier: -2, enemyFaces: -1, nullifies: "plus", inflicts: { stuns: true } };

    test("lower, shrink and nullify a roll, and inflict states", () => {
      const told = blow(withSkill(harms, {}, armoured()), [10, 1]);
      expect([told.checks[1], told.who("state")]).toEqual(["B F3-2@-1", "B"]);
    });

    test("do nothing to one that is immune", () => {
      const told = blow(withSkill(harms, {}, armoured("clear-mind")), [10, 9]);
      expect([told.checks[1], told.who("state")]).toEqual(["B F3+5", ""]);
    });

    test("of a class skill pierce immunity", () => {
      expect(
        blow({ sides: [{ skills: "outer-being" }, armoured("clear-mind", "mad-enhancement")] }, [10, 9]).checks[1],
      ).toBe("B F3+5");
    });

    test("do not include the penalty for large modifiers", () => {
      const told = blow(
        { sides: [{ skills: ["mine", "clear-mind"] }, {}], skills: { mine: { on: "attack", modifier: 11 } } },
        [14, 14],
      );
      expect(told.of("roll")[0].dice).toBe("14D5");
    });
  });
});

describe("redirection", () => {
  const exposed = (guard, side = thinking) => side(servant(guard), master({ row: "front" }));
  const struck = (attacker, side) => blow({ sides: [attacker, side] }, [10, 10], { at: "B1" }).damage[0];

  test.each([
    ["a skill draws an attack", {}, exposed({ skills: "standard-bearer" }), "B"],
    ["but not to the rear", {}, exposed({ skills: "standard-bearer", row: "rear" }), "B1"],
    ["nor from one who ignores it", { skills: "true-aim" }, exposed({ skills: "standard-bearer" }), "B1"],
    ["nor from one immune to debuffs", { skills: "clear-mind" }, exposed({ skills: "standard-bearer" }), "B1"],
    ["unless it is a class skill", { skills: "clear-mind" }, exposed({ skills: "self-field-defence" }), "B"],
    ["and nothing stops a seal", { skills: ["clear-mind", "true-aim"] }, exposed({}, sealed), "B"],
  ])("%s", (_, attacker, side, target) => {
    expect(struck(attacker, side)).toBe(`${target} 0`);
  });
});

describe("a seal", () => {
  const uses = (told) => told.of("seal").map(({ use, seals }) => `${use} ${seals}`);

  test.each([
    [SealUse.Modifier, "A F3+5"],
    [SealUse.Faces, "A F3@1"],
  ])("of use %i makes the attack %s", (seal, check) => {
    const told = blow({ sides: [sealed(servant()), {}] }, [10, 10], { seal });
    expect([told.checks[0], A.seals]).toEqual([check, 2]);
  });

  test("rerolls a fatal defence with +3", () => {
    const told = blow({ sides: [{}, sealed(servant({ hp: 8 }))] }, [15, 4, 20]);
    expect([told.checks, uses(told), told.hp("B")]).toEqual([["A F3", "B F3", "B F3+3"], ["reroll 1"], 8]);
  });

  test("does nothing for a mount", () => {
    const staged = stage({ sides: [{ str: "EX" }, sealed(servant({ skills: "riding" }))] });
    staged.play(() => takeTurn(B), [12, 18]);
    staged.aim(2);
    const told = staged.play(() => attack(A.lead), [48, 4]);
    expect([told.who("down"), uses(told)]).toEqual(["B's mount", []]);
  });

  test("heals 30 on its own turn, and the Servant still attacks", () => {
    const staged = stage({ sides: [{ ...sealed(servant({ hp: 5, maxHp: 50 })), sealPolicy: "last-resort" }, {}] });
    const told = staged.play(() => takeTurn(A), [10, 10]);
    expect([uses(told), staged.hp("A"), told.damage]).toEqual([["heal 1"], 35, ["B 0"]]);
  });

  test("two restore a Noble Phantasm", () => {
    const spent = servant({ skills: "mine", used: { mine: 1 }, seals: 2 });
    const staged = stage({
      sides: [sealed(spent), { str: "A+", mag: "A+" }],
      skills: { mine: { noblePhantasm: true, effects: { on: "attack", modifier: 10, faces: 4 } } },
    });
    const told = staged.play(() => takeTurn(A), [70, 20]);
    expect([uses(told), told.checks[0]]).toEqual([["restore 2"], "A F3+10@4"]);
  });

  test("takes a Servant that has acted behind its mount", () => {
    const staged = stage({
      sides: [
        { ...sealed(servant({ skills: "riding", maxHp: 4 })), sealPolicy: "last-resort" },
        { str: "A++", mag: "A++" },
      ],
    });
    const told = staged.play(() => takeTurn(A), [10, 10]);
    expect([uses(told), staged.front()]).toEqual([["row 1"], "B"]);
  });

  test("cannot be used once its Master is dead", () => {
    const staged = stage({ sides: [{}, sealed(servant({ hp: 8 }), master())] });
    staged.play(() => kernel.hurt(staged.unit("B1"), 99, null));
    staged.aim("B");
    expect(staged.play(() => attack(A.lead), [15, 4]).who("down")).toBe("B");
  });
});

describe("the order of an attack", () => {
  test("a Noble Phantasm that weakens the attack is played before the attack is rolled", () => {
    const skills = { veil: { noblePhantasm: true, effects: { on: "defence", enemyModifier: -2 } } };
    expect(blow({ skills, sides: [{}, { skills: "veil" }] }, [3, 9]).checks).toEqual(["A F3-2", "B F3"]);
  });

  test("a bonus against the declared target is lost when a guard takes the attack", () => {
    const guarded = {
      policy: "steadfast",
      fighters: [servant({ tags: "giant" }), servant({ skills: "self-field-defence" })],
    };
    expect(blow({ sides: [{ skills: "giant-slayer" }, guarded] }, [9, 9]).checks).toEqual(["A F3", "B1 F3"]);
  });
});
