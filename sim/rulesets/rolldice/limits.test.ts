import { expect, test } from "vitest";
import { InputError, parseScenario } from "../../../index.js";
import { playChecked } from "../../engine/conformance.testkit.js";
import { compile } from "../index.js";
import { LIMITS } from "./content/terms.js";
import { master, servant } from "./fight.testkit.js";

const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));
const skillsOf = (count, prefix) => Object.fromEntries(times(count, (i) => [`${prefix}${i}`, "EX"]));
const defined = (count, prefix, skill = {}) => Object.fromEntries(times(count, (i) => [`${prefix}${i}`, skill]));
const STARTER_SKILLS = 25;

const pairs = (count, own = {}, masters = {}) =>
  times(count, (i) => ({
    name: `Side ${i}`,
    fighters: [servant({ name: `S${i}`, ...own }), master({ name: `M${i}`, ...masters })],
  }));
const war = (more) => ({ kind: "war", sides: pairs(2), ...more });
const strongest = {
  adds: ["attack", "trap", "support"],
  allows: ["magic", "sabotage", "summons"],
  power: LIMITS.amount,
};

const SCENARIOS = {
  camps: (count) => war({ sides: pairs(count, { skills: { "shadow-summoning": "A" } }) }),
  rank: (rank) => war({ sides: pairs(2, { rank }) }),
  points: (points) => war({ sides: pairs(2, { maxHp: points, maxMp: points, skills: { "battle-magic": "EX" } }) }),
  amount: (amount) =>
    war({
      sides: pairs(2, { power: amount, items: amount, iv: amount, affinity: amount, skills: { sabotage: "EX" } }),
      rules: { "territory.bonus": LIMITS.amount },
    }),
  seals: (seals) => war({ rules: { "seals.max": seals } }),
  skillsHeld: (count) =>
    war({
      rules: { "dice.mostSkills": 3, "dice.exStat": 20, "dice.exSkill": 10 },
      skills: { ...defined(count, "s", strongest), ...defined(count, "m", strongest) },
      sides: pairs(2, { skills: skillsOf(count, "s") }, { skills: skillsOf(count, "m") }),
    }),
  skillsDefined: (count) => war({ skills: defined(count - STARTER_SKILLS, "s") }),
  roster: (count) =>
    war({
      roster: pairs(count).flatMap(({ fighters }) => fighters),
      sides: [{ name: "All", freeForAll: true, draw: LIMITS.camps }],
    }),
  classes: (count) => war({ extraClasses: defined(count - 8, "c"), sides: pairs(2, { class: `c${count - 9}` }) }),
  places: (places) => war({ rules: { "war.places": places } }),
  days: (days) => war({ rules: { "war.days": days }, sides: pairs(2, { armour: 99 }, { armour: 99 }) }),
  rounds: (rounds) => ({ rules: { "combat.rounds": rounds }, sides: pairs(2, { armour: 99 }, { armour: 99 }) }),
};

test.each(Object.entries(LIMITS))("%s plays at %i, and is refused at one more", (limit, most) => {
  const read = (value) => parseScenario({ ruleset: "rolldice", ...SCENARIOS[limit](value) });
  for (const agents of ["scripted", "random"]) playChecked(compile(read(most).definition), agents, 20);
  expect(() => read(most + 1)).toThrow(InputError);
});
