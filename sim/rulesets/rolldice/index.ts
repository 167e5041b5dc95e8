import type { Ruleset } from "../../ruleset.js";
import { text } from "../../text.js";
import { campNames } from "../common/camps.js";
import { duelKinds } from "../common/kinds.js";
import { duelWorking, opening, solveDuel } from "./exact.js";
import { FORM } from "./form.js";
import { stepsOf } from "./handicap.js";
import { skillSettings } from "./library.js";
import { RolldiceModel } from "./model.js";
import { NOTATION } from "./notation.js";
import { POLICIES, SEAL_POLICIES } from "./policies.js";
import { ENDINGS } from "./results.js";
import { ROSTER } from "./roster.js";
import { type Body, bodySchema } from "./schema.js";
import { SETTINGS } from "./settings.js";
import { Stage } from "./stage.js";
import { STARTER } from "./starter.js";
import { STATS } from "./terms.js";

const LOWEST_SERVANT_RANK = 7;

export const rolldice: Ruleset<Body> = {
  id: "rolldice",
  title: text("Fate/roll dice", "Fate/roll dice"),
  form: FORM,
  notation: NOTATION,
  kinds: duelKinds({
    schemas: { battle: bodySchema, war: bodySchema },
    guesses: Object.fromEntries(STATS.map((stat) => [stat, ["E", "EX"] as const])),
    endings: ENDINGS,
    policies: POLICIES,
    stage: (definition) => new Stage(definition),
    warnings: ({ characters }) =>
      characters
        .filter(
          ({ definition: { role, rank = LOWEST_SERVANT_RANK } }) => role !== "master" && rank < LOWEST_SERVANT_RANK,
        )
        .map(({ path }) => ({
          message: text("is below 7, where Servants' rank levels start", "がサーヴァントの下限（7）を下回っています"),
          path: [...path, "rank"],
        })),
    compile: (definition) => new RolldiceModel(definition),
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
