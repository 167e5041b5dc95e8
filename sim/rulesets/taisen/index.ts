import type { Kind, Ruleset } from "../../ruleset.js";
import { text } from "../../text.js";
import { BattleModel } from "./battle-model.js";
import { classSettings, skillSettings } from "./content.js";
import { requireNamedFighters, solve, solveRange } from "./exact.js";
import { type BattleBody, battleSchema, type Content } from "./schema.js";
import { BATTLE_SETTINGS } from "./settings.js";
import { Stage } from "./stage.js";
import { STARTER } from "./starter.js";
import { LEVEL_FIELD, PARAMETER_FIELDS } from "./terms.js";
import { unknownsIn, withGuesses } from "./unknowns.js";
import { workingOf, workingOfRange } from "./working.js";

const battle: Kind<BattleBody> = {
  noun: { one: text("battle", "戦闘"), many: text("battles", "戦") },
  defaultTrials: 1_000_000,
  schema: battleSchema,
  review: (definition) => new Stage(withGuesses(definition, ({ min }) => min)).game.warnings,
  compile: (definition) => new BattleModel(definition),
  odds(definition) {
    requireNamedFighters(definition);
    if (unknownsIn(definition).length > 0) {
      const odds = solveRange(definition);
      return { odds, working: workingOfRange(definition, odds) };
    }
    const solution = solve(definition);
    return { odds: solution.odds, working: workingOf(solution) };
  },
};

export const taisen: Ruleset<Content> = {
  id: "taisen",
  title: text("The message-board Great Grail War", "安価 聖杯大戦"),
  fields: [...PARAMETER_FIELDS, LEVEL_FIELD],
  kinds: { battle },
  starter: STARTER,
  settings: (content = {}) => ({ ...BATTLE_SETTINGS, ...classSettings(content), ...skillSettings(content) }),
};
