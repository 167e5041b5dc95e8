import type { Kind, Ruleset } from "../../ruleset.js";
import { text } from "../../text.js";
import { campNames, requireNamedFighters } from "../common/camps.js";
import { BattleModel } from "./battle-model.js";
import { buildSpace, strategySpace } from "./designs.js";
import { solve, solveRange } from "./exact.js";
import { FORM } from "./form.js";
import { stepsOf } from "./handicap.js";
import { SEAL_POLICY_NAMES } from "./policies.js";
import { threadLine } from "./rating.js";
import { type BattleBody, battleSchema, type Content } from "./schema.js";
import { allSettings } from "./settings-in-force.js";
import { Stage } from "./stage.js";
import { STARTER } from "./starter.js";
import { unknownsIn, withGuesses } from "./unknowns.js";
import { Campaign } from "./war/campaign.js";
import { WarModel } from "./war/model.js";
import { type WarBody, warSchema } from "./war/schema.js";
import { lineByThird, sealChoicesOf, workingOf, workingOfRange } from "./working.js";

const battle: Kind<BattleBody> = {
  noun: { one: text("battle", "戦闘"), many: text("battles", "戦") },
  defaultTrials: 1_000_000,
  searchTrials: 40_000_000,
  designs: buildSpace,
  schema: battleSchema,
  review: (definition) => new Stage(withGuesses(definition, ({ min }) => min)).game.warnings,
  compile: (definition) => new BattleModel(definition),
  odds(definition) {
    requireNamedFighters(definition.body.sides);
    if (unknownsIn(definition).length > 0) {
      const odds = solveRange(definition);
      return { odds, working: workingOfRange(definition, odds) };
    }
    const solution = solve(definition);
    const { odds } = solution;
    return {
      odds,
      working: workingOf(solution),
      line: threadLine(odds.roll.chance),
      detailedLine: lineByThird(odds),
      sealChoices: sealChoicesOf(odds),
    };
  },
};

const war: Kind<WarBody> = {
  noun: { one: text("war", "戦争"), many: text("wars", "戦争") },
  defaultTrials: 100_000,
  searchTrials: 1_000_000,
  designs: strategySpace,
  schema: warSchema,
  review: (definition) => new Campaign(definition).game.warnings,
  compile: (definition) => new WarModel(definition),
};

export const taisen: Ruleset<Content> = {
  id: "taisen",
  title: text("The message-board Great Grail War", "安価 聖杯大戦"),
  form: FORM,
  kinds: { battle, war },
  starter: STARTER,
  settings: allSettings,
  sealPolicies: SEAL_POLICY_NAMES,
  steps: stepsOf,
  roster: ({ roster }) => campNames(roster),
};
