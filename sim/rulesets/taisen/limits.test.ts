import { describe, expect, test } from "vitest";
import { InputError, parseScenario } from "../../../api/portable.js";
import { playChecked } from "../../engine/conformance.testkit.js";
import { compile } from "../index.js";
import { LIBRARY } from "./content/library.js";
import { LIMITS } from "./content/terms.js";
import { WAR_LIMITS } from "./content/war/settings.js";
import { battleData, master, servant, values } from "./fight.testkit.js";
import { FIGHT } from "./host.js";

const several = (count, make) => Array.from({ length: count }, (_, i) => make(i));
const named = (count, prefix, make) => Object.fromEntries(several(count, (i) => [`${prefix}${i}`, make(i)]));
const skill = (effects, more) => ({ timing: "main", effects, ...more });
const starters = (count) => Object.keys(LIBRARY).slice(-count);
const generate = { level: { min: 50, max: 70 }, parameters: { min: 10, max: 60 }, classSkills: true, skills: 2 };

const battle = battleData;
const generating = (own, rest) => ({
  ...battle(rest),
  sides: ["Red", "Blue"].map((name) => ({ name, sealPolicy: "weigh", generate: { ...generate, ...own } })),
});
const war = (side, rest) => ({
  ruleset: "taisen",
  kind: "war",
  sides: [{ name: "All", freeForAll: true, ...(!side.fighters && { generate: { ...generate, count: 5 } }), ...side }],
  ...rest,
});
const crowd = (prefix, count, own) => several(count, (i) => servant({ name: `${prefix}${i}`, seals: 3, ...own }));

const AT_BATTLE_LIMIT = {
  parameter: (n) => generating({ parameters: { min: 0, max: n } }, { rules: { "classes.saber.bonus.str": 999 } }),
  level: (n) => generating({ level: { min: 1, max: n } }, { rules: { "mana.fightCost": "both-multiplied" } }),
  mana: (n) => battle({ red: servant({ mana: n, skills: starters(4) }) }),
  effect: (n) => battle({ skills: { big: skill({ self: { all: n }, mana: -n }) }, red: servant({ skills: "big" }) }),
  seals: (n) =>
    battle({ rules: { "seals.max": n }, red: { fighters: crowd("R", 3, { seals: n }), sealPolicy: "weigh" } }),
  items: (n) =>
    battle({ rules: { "items.charm.max": n }, red: { fighters: [servant({ mana: -99 })], charms: n, gems: n } }),
  fighters: (n) => generating({ count: n }, { rules: { "battle.maxFighters": LIMITS.fighters } }),
  helpers(n) {
    const side = (name) => ({
      fighters: crowd(name, LIMITS.fighters),
      helpers: crowd(`${name}H`, n, { skills: "covering-fire" }),
      sealPolicy: "weigh",
    });
    return battle({ rules: { "battle.maxFighters": LIMITS.fighters }, red: side("R"), blue: side("B") });
  },
  skillsHeld: (n) => generating({ classSkills: false, skills: n - 4, noblePhantasms: 4 }),
  skillsDefined: (n) =>
    generating({}, { skills: named(n - Object.keys(LIBRARY).length, "own", (i) => skill({ chance: i % 9 })) }),
  extraClasses: (n) =>
    generating({ classes: several(n, (i) => `own${i}`) }, { extraClasses: named(n, "own", () => ({})) }),
  classes: (n) => war({ generate: { ...generate, count: 5, eachClass: true, classes: Array(n).fill("saber") } }),
  tags: (n) =>
    battle({
      skills: named(n, "own", (i) => skill({ chance: 5 }, { when: { enemyTag: `tag${i}` } })),
      red: servant({ skills: `own${n - 1}` }),
      blue: servant({ tags: `tag${n - 1}` }),
    }),
  roster: (n) => ({
    ...battle(),
    roster: crowd("R", n, { seals: undefined }),
    sides: ["Red", "Blue"].map((name) => ({ name, draw: 3 })),
  }),
};

const fullCamp = (camp, size) => [
  ...crowd(`${camp}-`, size - 1, { camp, skills: "covering-fire" }),
  master({ name: `${camp}M`, camp }),
];

const AT_WAR_LIMIT = {
  camps(n) {
    const fighters = several(n, (i) => fullCamp(`C${i}`, WAR_LIMITS.campSize)).flat();
    const rules = { "battle.maxFighters": LIMITS.fighters, "map.width": 3, "map.height": 3 };
    const sides = [fighters.slice(0, 80), fighters.slice(80)].map((own, i) => ({ name: `Side${i}`, fighters: own }));
    return { ...war({}), sides, rules };
  },
  campSize: (n) => war({ fighters: [...fullCamp("A", n), ...fullCamp("B", n)] }),
  days: (n) =>
    war(
      {},
      {
        rules: { "war.days": n, "events.npc.4": "nothing" },
        strategies: { default: { attackAt: 101, patience: 999, eats: 100 } },
      },
    ),
  mapSide: (n) =>
    war(
      {},
      {
        rules: { "map.width": n, "map.height": n, "raid.range.random": 32 },
        leyLines: Object.fromEntries(several(256, (i) => [`${"ABCDEFGHIJKLMNOP"[i % 16]}${1 + (i >> 4)}`, 1])),
      },
    ),
  grade: (n) => war({}, { leyLines: { A1: n } }),
  strategies: (n) =>
    war({ strategy: several(n, (i) => `own${i}`) }, { strategies: named(n, "own", (i) => ({ attackAt: i })) }),
};

describe.each([
  ["a battle's", LIMITS, AT_BATTLE_LIMIT],
  ["a war's", WAR_LIMITS, AT_WAR_LIMIT],
])("%s limit", (_, limits, scenarios) => {
  test.each(Object.entries(limits))("on %s plays at %i, and is refused one past it", (name, limit) => {
    const model = compile(parseScenario(scenarios[name](limit)).definition);
    for (const agents of ["scripted", "random", "mixed"]) playChecked(model, agents, 30);
    expect(() => parseScenario(scenarios[name](limit + 1))).toThrow(InputError);
  });
});

test("the greatest lead gives its true chance, far past 32 bits in hundredths", () => {
  const { parameter, effect, fighters, helpers, skillsHeld } = LIMITS;
  const rise = { all: effect, ...values(effect) };
  const skills = named(skillsHeld, "own", () => skill({ self: rise, main: rise }, { timing: "always", outside: true }));
  const giant = { ...values(parameter), skills: Object.keys(skills) };
  const rules = {
    "battle.maxFighters": fighters,
    "battle.subShare": 100,
    "battle.totalPower": "all",
    "battle.perPower": 9.99,
  };
  const red = { fighters: crowd("R", fighters, giant), helpers: crowd("H", helpers, giant) };
  const model = compile(parseScenario(battle({ skills, rules, red })).definition);
  const { power } = model.narrate({ seed: "lead", trial: 0 }).events.find(({ type }) => type === "chance");
  const lead = fighters * parameter + (2 * fighters + helpers) * skillsHeld * 2 * effect - 40;
  expect([FIGHT.leads[0], power]).toEqual([lead, Math.trunc((6 * lead * 999) / 100)]);
});
