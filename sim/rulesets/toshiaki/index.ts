import type { Definition, Ruleset } from "../../ruleset.js";
import { text } from "../../text.js";
import { campNames } from "../common/camps.js";
import { duelKinds } from "../common/kinds.js";
import { skillSettings } from "./content.js";
import { buildSpace } from "./designs.js";
import { solveDuel } from "./exact.js";
import { FORM } from "./form.js";
import { stepsOf } from "./handicap.js";
import { ToshiakiModel } from "./model.js";
import { NOTATION } from "./notation.js";
import { POLICIES, SEAL_POLICIES } from "./policies.js";
import { ENDINGS } from "./results.js";
import { ROSTER } from "./roster.js";
import { type Body, battleSchema, warSchema } from "./schema.js";
import { SETTINGS } from "./settings.js";
import { eachStat } from "./skill-schema.js";
import { Stage } from "./stage.js";
import { STARTER } from "./starter.js";
import { duelWorking, opening } from "./working.js";

export const toshiaki: Ruleset<Body> = {
  id: "toshiaki",
  title: text("Toshiaki's Holy Grail War TRPG", "としあきの聖杯戦争TRPG"),
  form: FORM,
  notation: NOTATION,
  kinds: duelKinds({
    schemas: { battle: battleSchema, war: warSchema },
    // Unknown HP may be full.
    guesses: { ...eachStat(["E", "EX"] as const), hp: [1, undefined] },
    endings: ENDINGS,
    policies: POLICIES,
    builds: buildSpace,
    stage: (definition: Definition<Body>) => new Stage(definition),
    warnings: ({ game }) => game.warnings,
    compile: (definition) => new ToshiakiModel(definition),
    opening,
    solveDuel,
    duelWorking,
  }),
  starter: STARTER,
  sealPolicies: SEAL_POLICIES,
  steps: stepsOf,
  roster: ({ roster = ROSTER }) => campNames(roster),
  settings: (body) => ({ ...SETTINGS, ...skillSettings(body ?? {}) }),
};
