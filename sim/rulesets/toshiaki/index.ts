import type { Definition, Kind, Ruleset } from "../../ruleset.js";
import { text } from "../../text.js";
import { requireNamedFighters } from "../shared/camps.js";
import { oddsBetween, sampledWorking, withGuesses } from "../shared/sampled.js";
import { skillSettings } from "./content.js";
import { solveDuel } from "./exact.js";
import { ToshiakiModel } from "./model.js";
import { NOTATION } from "./notation.js";
import { ENDINGS } from "./results.js";
import { type Body, battleSchema, warSchema } from "./schema.js";
import { SETTINGS } from "./settings.js";
import { eachStat } from "./skill-schema.js";
import { Stage } from "./stage.js";
import { STARTER } from "./starter.js";
import { STAT_FIELDS } from "./terms.js";
import { duelWorking, opening } from "./working.js";

/** The ends of what an unknown value could be. Unknown HP may be full. */
const GUESSES = { ...eachStat(["E", "EX"] as const), hp: [1, undefined] } as const;

const compile = (definition: Definition<Body>): ToshiakiModel => new ToshiakiModel(definition);

const battle: Kind<Body> = {
  noun: { one: text("battle", "戦闘"), many: text("battles", "戦") },
  defaultTrials: 300_000,
  schema: battleSchema,
  review: (definition) => new Stage(withGuesses(definition, GUESSES, () => false)).game.warnings,
  compile,
  odds(definition, sample) {
    requireNamedFighters(definition.body.sides);
    const range = oddsBetween(definition, GUESSES, (guessed) => solveDuel(new Stage(guessed)) ?? sample(guessed));
    if (range) return range;
    const stage = new Stage(definition);
    const { asRead, working } = opening(stage);
    const exact = solveDuel(stage);
    if (exact) return { odds: { ...exact, asRead }, working: [...working, ...duelWorking(exact)] };
    const sampled = sample(definition);
    return { odds: { ...sampled, asRead }, working: [...working, ...sampledWorking(sampled, ENDINGS)] };
  },
};

const war: Kind<Body> = {
  noun: { one: text("war", "戦争"), many: text("wars", "戦争") },
  defaultTrials: 50_000,
  schema: warSchema,
  review: (definition) => new Stage(definition).game.warnings,
  compile,
};

export const toshiaki: Ruleset<Body> = {
  id: "toshiaki",
  title: text("Toshiaki's Holy Grail War TRPG", "としあきの聖杯戦争TRPG"),
  fields: STAT_FIELDS,
  notation: NOTATION,
  kinds: { battle, war },
  starter: STARTER,
  settings: (body) => ({ ...SETTINGS, ...skillSettings(body ?? {}) }),
};
