import { readFileSync } from "node:fs";
import { Ajv } from "ajv";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import {
  bundledScenarios,
  describeProblem,
  InputError,
  loadScenario,
  odds,
  parsePatch,
  parseScenario,
  replay,
  scenarioJsonSchema,
  starterScenario,
} from "../index.js";

const DUEL = `ruleset: taisen
sides:
  - name: Red
    sealPolicy: never
    fighters:
      - name: Aoi
        class: saber
        level: 60
        str: 50
        end: 50
        agi: 40
        mag: 20
        luk: 30
        np: 40
  - name: Blue
    fighters: [{ name: Kai, class: lancer, level: 55, str: 40, end: 30, agi: 60, mag: 30, luk: 10, np: 40 }]
`;

const read = (content, options) => parseScenario(content, { source: "duel.yaml", ...options });
const redRate = (content, options) => odds(read(content, options)).bySide.Red.rate;

function refusal(work, language = "en") {
  try {
    work();
  } catch (error) {
    if (error instanceof InputError) return describeProblem(error.problems[0])[language];
    throw error;
  }
  throw new Error("it was accepted");
}

describe("a file as people save or type it", () => {
  const utf16 = Buffer.from(`\ufeff${DUEL}`, "utf16le");
  const [before, after] = DUEL.split("saber");

  test.each([
    ["a byte order mark and CRLF", Buffer.from(`\ufeff${DUEL.replaceAll("\n", "\r\n")}`)],
    ["UTF-16", utf16],
    ["big-endian UTF-16", Buffer.from(utf16).swap16()],
    ["Shift_JIS", Buffer.concat([Buffer.from(before), Buffer.from("835a8343836f815b", "hex"), Buffer.from(after)])],
    ["JSON", JSON.stringify(parse(DUEL), null, "\t")],
    [
      "wide digits, colons and spaces",
      DUEL.replace("        level: 60", "　　　　level：６０").replace("str: 40", "str:　４０"),
    ],
    [
      "quoted numbers and other spellings",
      DUEL.replace("50", '"50"').replace("saber", "SABER").replace("lancer", "ランサー").replace("never", "Never"),
    ],
    ["Japanese keys", DUEL.replace("str: 50", "筋: 50").replace("level: 55", "レベル: 55")],
    ["a heading with nothing under it", `rules:\n${DUEL}`],
  ])("reads the same with %s", (_, content) => {
    expect(redRate(content)).toBe(0.65);
  });

  test("keeps a name or seed that looks like a number as it was typed", () => {
    const scenario = read(`seed: 1.50\n${DUEL.replace("Blue", "007")}`);
    expect([scenario.seed, Object.keys(odds(scenario).bySide)]).toEqual(["1.50", ["Red", "007"]]);
  });
});

describe("bad input is refused with its place and cause", () => {
  test.each([
    [
      "sealPolicy: never",
      "sealPolcy: never",
      /^duel.yaml:4:5: sides\[0\].sealPolcy: unknown key "sealPolcy". Did you mean "sealPolicy"\?/,
    ],
    ["never", "nevr", /:4:5: .*Did you mean "never"/],
    ["saber", "sabre", /:7:9: sides\[0\].fighters\[0\].class: .*Did you mean "saber"/],
    ["saber", "セイバ", /Did you mean "セイバー"/],
    ["str: 50", "str: 4294967346", /:9:9: .*str: must be at most 9,999/],
    ["saber", "マスター", /role: master/],
    ["end: 50", "筋力: 50", /unknown key "筋力". Valid/],
    ["str: 40", "str:40", /space after a colon/],
    ["sides:", "rules:\n  seals.max:\nsides:", /:3:3: seals.max: has no value/],
    ["str: 50", "str: -1", /must be at least 0/],
    ["str: 50", "str: 50.5", /:9:9: .*must be a whole number/],
    ["str: 50", "str: .inf", /:9:9: .*must be a number/],
    ["str: 50", "str: 5O", /:9:9: .*"5O" must be a number, a rank/],
    ["        str: 50\n", "", /:6:9: .*str: is missing/],
    ["end: 50", "str: 50", /:10:9: the key "str" is given twice/],
    ["np: 40\n", "np: 40\n        skills: [sixth-sens]\n", /:15:18: .*Did you mean "sixth-sense"/],
    ["np: 40\n", "np: 40\n        mana: -100\n", /has vanished already/],
    ["sealPolicy: never", "seals: 4", /:4:5: .*seals.max is 3/],
    ["sealPolicy: never", "charms: 11", /items.charm.max is 10/],
    ["sealPolicy: never", "draw: 1", /exactly one of/],
    ["Blue", "Red", /:15:5: .*"Red" is used twice/],
    ["Blue", '"\\e[31m"', /control characters/],
    ["    sealPolicy", "\tsealPolicy", /:4:1: .*tab/],
    ["ruleset: taisen", "ruleset: taisan", /:1:1: .*Did you mean "taisen"/],
    ["sides:", "version: 2\nsides:", /:2:1: .*format 2.*Upgrade/],
    ["sides:", "picks: [end, 耐]\nsides:", /picks\[1\]: end is picked twice/],
    ["sides:", "rules:\n  battle:\n    totalPowr: all\nsides:", /:4:5: .*Did you mean "battle.totalPower"/],
    ["sides:", "rules: { seals.boost.main: 1e12 }\nsides:", /:2:10: seals.boost.main: must be at most 999/],
    [
      "sides:",
      "skills: { x: { timing: setup, when: { picked: str }, effects: {} } }\nsides:",
      /skills.x.when: setup comes before the picks/,
    ],
    ["sides:", "__proto__: { kind: battle }\nsides:", /cannot be a key/],
  ])("%j as %j", (from, to, message) => {
    expect(refusal(() => read(DUEL.replace(from, to)))).toMatch(message);
  });

  test.each([
    [{ level: 60 }, /needs parameters or budget/],
    [{ level: { min: 70, max: 30 }, parameters: 10 }, /min 70 is above max 30/],
    [{ level: 60, budget: { points: 400, cap: 60 } }, /no build spends exactly 400/],
    [{ level: 60, parameters: 10, noblePhantasms: 9 }, /cannot draw 9 from 4/],
    [{ level: 60, parameters: 10, count: 4 }, /battle.maxFighters is 3/],
  ])("the population %j", (generate, message) => {
    expect(refusal(() => read({ ruleset: "taisen", sides: ["A", "B"].map((name) => ({ name, generate })) }))).toMatch(
      message,
    );
  });

  test("in Japanese too", () => {
    expect(refusal(() => read(DUEL.replace("level: 60", "levl: 60")), "ja")).toMatch(
      /キー "levl" はありません。"level" のことですか/,
    );
  });

  const laughs = Array.from({ length: 9 }, (_, i) => `a${i + 1}: &a${i + 1} [${Array(9).fill(`*a${i}`)}]`);

  test.each([
    ["size", "#".repeat(2 ** 20 + 1), /larger than the limit of 1,048,576 bytes/],
    ["brackets", `a: ${"[".repeat(200_000)}`, /nested more than 32/],
    ["dashes", "- ".repeat(200_000), /nested more than 32/],
    ["indents", Array.from({ length: 1200 }, (_, i) => `${" ".repeat(i)}a:`).join("\n"), /nested more than 32/],
    ["aliases", `a: &a 1\nb: [${Array(1001).fill("*a")}]`, /more than 1000 aliases/],
    ["expansion", `a0: &a0 x\n${laughs.join("\n")}`, /more than 200,000 values/],
    ["a cycle", "a: &a [*a]", /nested more than 32/],
    ["nothing", "# only a comment", /is empty/],
    ["bytes that are no text", Uint8Array.of(0x89, 0x50, 0xff, 0xff), /is not text/],
  ])("past the limit on %s", (_, content, message) => {
    expect(refusal(() => read(content))).toMatch(message);
  });

  test("and no damage to a file causes any other error", () => {
    const starter = starterScenario("taisen");
    const scraps = fc.constantFrom(
      "",
      "null",
      "[",
      "}",
      "&a ",
      "*a",
      ": ",
      "\n",
      "-1",
      "constructor",
      "{}",
      "[]",
      "!!binary ",
      "9e99",
      "? ",
      "<<: ",
    );
    const property = fc.property(fc.nat(starter.length), fc.nat(12), scraps, (at, cut, scrap) => {
      try {
        const { events } = replay(read(starter.slice(0, at) + scrap + starter.slice(at + cut)));
        expect(events.filter(({ type }) => type === "roll")).toHaveLength(1);
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
      }
    });
    fc.assert(property, { seed: 3, numRuns: 300 });
  });
});

test("a build over its budget is only a warning", () => {
  const { warnings } = read(DUEL.replace("str: 50", "str: 500"));
  expect(warnings.map((warning) => describeProblem(warning).en)).toEqual([
    expect.stringMatching(/^duel.yaml:6:9: .*650 points .* budget of 240/),
  ]);
});

test.each([
  ["a pick that a skill forbids", "picks: [end, str]", "skills: [陽動、騎乗]", /picks\[1\]: .*Feint/],
  [
    "a misspelt tag",
    "skills: { x: { timing: main, when: { enemyTag: dragon }, effects: {} } }",
    "tags: dragn",
    /Did you mean "dragon"/,
  ],
])("%s gets a warning", (_, top, own, message) => {
  const { warnings } = read(`${top}\n${DUEL.replace("np: 40\n", `np: 40\n        ${own}\n`)}`);
  expect(warnings.map((warning) => describeProblem(warning).en)).toEqual([expect.stringMatching(message)]);
});

describe("changes", () => {
  // Without the level difference, each of the duel's four sums is 5 lower.
  test.each([
    ["rules", `rules: { battle: { perLevel: 0 } }\n${DUEL}`, {}],
    ["set", DUEL, { set: { "battle.perLevel": "0" } }],
    ["a bare patch", DUEL, { patches: [parsePatch("battle:\n  perLevel: 0")] }],
    ["a full patch", DUEL, { patches: [parsePatch("version: 1\nruleset: taisen\nrules: { battle.perLevel: 0 }")] }],
    [
      "set over a patch over rules",
      `rules: { battle.perLevel: 3 }\n${DUEL}`,
      { patches: [parsePatch("battle.perLevel: 2")], set: { "battle.perLevel": 0 } },
    ],
    ["a fighter's value", DUEL, { set: { "sides.Blue.fighters.Kai.level": 60 } }],
  ])("come through %s", (_, content, options) => {
    expect(redRate(content, options)).toBe(0.6);
  });

  test("name the patch or flag that is wrong", () => {
    const patched = (patch) => refusal(() => read(DUEL, { patches: [parsePatch(patch, "p.yaml")] }));
    expect(patched("\nseals: { boots: { main: 1 } }")).toMatch(/^p.yaml:2:\d+: .*Did you mean "seals.boost.main"/);
    expect(patched("ruleset: toshiaki\nseals.max: 1")).toMatch(/patch for toshiaki/);
    expect(patched("sides.Red.fighters.Aio.str: 1")).toMatch(/^p.yaml:1:1: .*Did you mean "Aoi"/);
    expect(patched("sides.Red.seal: 1")).toMatch(/^p.yaml:1:1: .*Did you mean "seals"/);
  });
});

describe("the JSON Schema", () => {
  const accepts = new Ajv({ strict: false }).compile(scenarioJsonSchema());

  test.each(bundledScenarios())("accepts %s, which loads without a warning", async (name) => {
    expect(accepts(parse(readFileSync(`scenarios/${name}.yaml`, "utf8"), { merge: true }))).toBe(true);
    expect((await loadScenario(name)).warnings).toEqual([]);
  });

  test("accepts the starter, and refuses an unknown key or a bad setting", () => {
    expect(accepts(parse(starterScenario("taisen", { lang: "ja" })))).toBe(true);
    expect(accepts(parse(DUEL.replace("level", "levl")))).toBe(false);
    expect(accepts(parse(`rules: { battle: { totalPower: some } }\n${DUEL}`))).toBe(false);
  });
});

test("a change to one side leaves alone another that shares its values through an alias", async () => {
  const { definition } = await loadScenario("taisen/open-field", { set: { "sides.Player.generate.level.min": 70 } });
  expect(definition.body.sides.map(({ generate }) => generate.level.min)).toEqual([70, 30]);
});

test("a draw that could repeat a class skill is refused", async () => {
  const set = { "sides.GM.generate.skills": { count: 1, from: ["riding", "feint"] } };
  await expect(loadScenario("taisen/class-study", { set })).rejects.toThrow(/Riding could come twice/);
});
