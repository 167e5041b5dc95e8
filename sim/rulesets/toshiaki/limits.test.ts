import { expect, test } from "vitest";
import { InputError, parseScenario, replay, roll } from "../../../index.js";
import { playChecked } from "../../engine/conformance.testkit.js";
import { compile } from "../index.js";
import { LIBRARY } from "./content/library.js";
import { CLASSES, LIMITS } from "./content/terms.js";
import { master, servant } from "./fight.testkit.js";

const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));
const named = (count, prefix) => times(count, (i) => `${prefix}${i}`);
const defined = (count, effects, more = {}) =>
  Object.fromEntries(named(count, "s").map((id) => [id, { effects, ...more }]));
const read = (data) => parseScenario({ ruleset: "toshiaki", ...data });

/** Each has a Master, and Servants for the rest of its size. */
const camps = (count, own = {}, size = 2) =>
  times(count, (i) => ({
    name: `Side ${i}`,
    fighters: [
      ...times(size - 1, (j) => servant({ name: `S${i}-${j}`, camp: `C${i}`, ...own })),
      master({ name: `M${i}`, camp: `C${i}`, ...own }),
    ],
  }));
const war = (more) => ({ kind: "war", sides: camps(3), ...more });
const all = (value) => ({ str: value, end: value, agi: value, mag: value, luk: value });
const holding = (count, effects, more, own) => ({
  skills: defined(count, effects, more),
  sides: camps(3, { skills: named(count, "s"), ...own }),
});

const SCENARIOS = {
  camps: (count) => war({ sides: camps(count, { skills: ["riding", "paper-soldier"] }) }),
  characters: (count) => ({
    sides: [
      {
        name: "All",
        freeForAll: true,
        fighters: times(count, (i) =>
          servant({ name: `S${i}`, camp: `C${i % LIMITS.camps}`, skills: ["riding", "paper-soldier", "long-thunder"] }),
        ),
      },
    ],
  }),
  campSize: (size) => war({ sides: camps(3, { skills: Object.keys(LIBRARY).slice(-LIMITS.skillsHeld) }, size) }),
  stat: (stat) =>
    war({
      ...holding(
        LIMITS.skillsHeld,
        times(LIMITS.clauses, () => ({ stats: all(stat) })),
        {},
        all(stat),
      ),
      rules: { "hp.perEnd": 99, "dice.faces": 2, "war.days": 3 },
    }),
  hp: (hp) => war(holding(LIMITS.skillsHeld, [{ maxHp: hp }, { on: "turn", heal: hp }], {}, { hp })),
  modifier: (modifier) =>
    war(holding(2, { on: "any", for: "allies", modifier, upTo: modifier, enemyModifier: -modifier })),
  seals: (seals) => war({ rules: { "seals.max": seals, "war.bounty": seals, "war.moves": 9, "war.days": 1 } }),
  uses: (uses) => war(holding(2, { on: "any", modifier: 1 }, { uses: { war: uses } }, { used: { s0: uses } })),
  skillsHeld: (count) => ({
    skills: defined(count, { on: "any", modifier: 1 }, { noblePhantasm: true }),
    sides: camps(LIMITS.camps, { skills: named(count, "s") }, LIMITS.campSize),
    handicap: { skills: ["riding", "venom"] },
  }),
  skillsDefined: (count) =>
    war({
      skills: defined(count - Object.keys(LIBRARY).length, { on: "attack", modifier: 1 }),
      sides: [
        {
          name: "All",
          freeForAll: true,
          generate: { count: 4, classSkills: true, skills: 4, noblePhantasms: 2, master: { skills: 4 } },
        },
      ],
    }),
  clauses: (count) =>
    war(
      holding(
        LIMITS.skillsHeld,
        times(count, () => ({
          on: "turn",
          for: "allies",
          grants: { damage: 1 },
          inflicts: { rounds: 2, modifier: -1 },
        })),
      ),
    ),
  items: (items) => war(holding(1, { on: "turn", items }, { pay: { items: 1 }, useWhen: true }, { items })),
  classes: (count) =>
    war({
      extraClasses: Object.fromEntries(
        named(count - CLASSES.length, "c").map((id) => [id, { skills: ["riding", "venom", "hex", "not-yet"] }]),
      ),
      sides: [
        {
          name: "All",
          freeForAll: true,
          generate: { count: 4, classes: named(count - CLASSES.length, "c"), skills: 4, noblePhantasms: 2 },
        },
      ],
    }),
  // A starter skill looks for giants.
  tags: (count) =>
    war(
      holding(
        1,
        { on: "attack", modifier: 1, when: { enemyTag: ["giant", ...named(count - 1, "t")] } },
        {},
        { tags: named(count, "t") },
      ),
    ),
  roster: (count) =>
    war({
      roster: camps(count).flatMap(({ fighters }) => fighters),
      sides: [{ name: "All", freeForAll: true, draw: LIMITS.camps }],
    }),
  engagements: (engagements) => ({
    engagements,
    sides: camps(2, { maxHp: LIMITS.hp }),
    rules: { "rounds.perPlayer": 20 },
  }),
  areas: (areas) => war({ rules: { "war.areas": areas } }),
  days: (days) => war({ rules: { "war.days": days }, sides: camps(3, { maxHp: LIMITS.hp }) }),
};

test.each(Object.entries(LIMITS).filter(([limit]) => limit !== "dice"))(
  "%s plays at %i, and is refused at one more",
  (limit, most) => {
    const model = compile(read(SCENARIOS[limit](most)).definition);
    for (const agents of ["scripted", "random"]) playChecked(model, agents, 10);
    expect(() => read(SCENARIOS[limit](most + 1))).toThrow(InputError);
  },
);

test("a check is refused past the most dice, and in play stops at them", () => {
  expect(roll(`F${LIMITS.dice}`).dice).toBe("200D6");
  expect(() => roll(`F${LIMITS.dice + 1}`)).toThrow(InputError);
  const scenario = read({
    ...holding(3, { on: "any", modifier: 99, faces: 8 }),
    rules: { "dice.mostFaces": 20, "dice.faces": 20, "dice.penaltyEvery": 999 },
  });
  expect(replay(scenario).events.find(({ type }) => type === "roll").dice).toBe("200D20");
});
