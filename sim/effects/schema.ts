import { z } from "zod";
import type { KeyPath } from "../problem.js";
import { bilingual, flag, integer, LONGEST_NAME, listOrOne, name, oneOf, withKeyAliases } from "../schema.js";
import type { Text } from "../text.js";
import { EffectLimit } from "./kernel/terms.js";
import { amountSchema, conditionSchema } from "./values.js";
import type { Spelt, Vocabulary, Written } from "./vocabulary.js";

/** The format of skills, states and house rules, which is the same in every game but for its vocabulary. */

export const HOUSE_LIMITS = { states: 100, rules: 8, numbers: 100, tags: 31 } as const;

/** One key, such as `{ rounds: 3 }`. */
export type PeriodSpec = Readonly<Record<string, number | undefined>>;
export type Costs = Readonly<Record<string, Written | undefined>>;

/** A game that lowers an older format can mark a clause with these two. */
export const WRITTEN_AT = Symbol("where each of its keys was written, from the skill");
export const ON_SHEET = Symbol("the game has worked it into its holders' sheets, so the kernel does not play it");

/** And a state with this. */
export const WRITTEN_IN = Symbol("the path of a state that was written inside something else");

/** An older format's conditions: it holds if one from each list does. */
export type Conditions = readonly (readonly string[])[];

export interface ClauseSpec {
  readonly [WRITTEN_AT]?: (key: string) => KeyPath;
  readonly [ON_SHEET]?: boolean;
  readonly on?: readonly string[];
  readonly of?: string;
  readonly for?: string;
  readonly when?: Written | Conditions;
  readonly only?: Written | Conditions;
  readonly lasts?: PeriodSpec | "war";
  /** The rest are effects. */
  readonly [effect: string]: unknown;
}

export interface ModeSpec {
  readonly name?: string | Text;
  readonly pay?: Costs;
  readonly effects: readonly ClauseSpec[];
}

/** A game's older formats are lowered to this. */
export interface SkillSpec {
  readonly [WRITTEN_IN]?: KeyPath;
  readonly name?: string | Text;
  readonly noblePhantasm?: boolean;
  readonly classSkill?: boolean;
  readonly optional?: boolean;
  readonly when?: Written | Conditions;
  readonly useWhen?: Written;
  readonly pay?: Costs;
  readonly uses?: PeriodSpec | number;
  readonly cooldown?: PeriodSpec;
  readonly effects?: readonly ClauseSpec[];
  readonly modes?: readonly ModeSpec[];
  /** These are for a state. */
  readonly lasts?: PeriodSpec | "war";
  readonly stacks?: boolean | number;
  readonly debuff?: boolean;
}

export interface HouseSpec {
  readonly numbers?: Readonly<Record<string, number>>;
  readonly states?: Readonly<Record<string, SkillSpec>>;
  readonly houseRules?: Partial<Record<keyof Vocabulary["houseTriggers"], Readonly<Record<string, SkillSpec>>>>;
}

function period(...keys: string[]): z.ZodType<PeriodSpec> {
  const shape = Object.fromEntries(keys.map((key) => [key, integer(1, EffectLimit.Span).optional()]));
  const either = keys.join(" / ");
  const message = { en: `must have exactly one of ${either}`, ja: `${either} のどれか1つだけにしてください` };
  return z.strictObject(shape).refine((value) => Object.keys(value).length === 1, { params: { message } });
}

function idIn(table: Readonly<Record<string, Spelt>>) {
  return oneOf(Object.keys(table), (id) => [table[id].label.ja, ...(table[id].aliases ?? [])]);
}

function limited<Value extends z.ZodType>(value: Value, most: number) {
  const message = { en: `can define at most ${most}`, ja: `${most}個までしか定義できません` };
  return z
    .record(name, value)
    .refine((all) => Object.keys(all).length <= most, { params: { message } })
    .optional();
}

/** The parts of a game's schema. `clauseKeys` are those of its older format, which it lowers itself. */
export function effectSchemas(vocabulary: Vocabulary, clauseKeys: z.ZodRawShape = {}) {
  const { triggers, targets, resources, effects } = vocabulary;
  const lasts = z.union([z.literal("war"), period("rolls", "rounds", "fights", "days")]).optional();
  const written = Object.entries(effects).filter(([, { isLowered }]) => !isLowered);
  const clauseShape = {
    on: listOrOne(idIn(triggers), Object.keys(triggers).length).optional().describe("Its triggers."),
    of: idIn(targets).optional().describe("Whose trigger it answers: its holder's, by default."),
    for: idIn(targets).optional().describe("Whom it works on."),
    when: conditionSchema.optional(),
    only: conditionSchema.optional().describe("Which of its targets it works on."),
    lasts: lasts.describe("How long what it gives, copies or disables stays so."),
    ...Object.fromEntries(written.map(([id, { value, label }]) => [id, value.schema.optional().describe(label.en)])),
    ...clauseKeys,
  };
  const aliases = Object.fromEntries(written.map(([id, entry]) => [id, entry.aliases ?? []]));
  const clause = withKeyAliases(z.strictObject(clauseShape), aliases) as z.ZodType<ClauseSpec>;
  const clauses = listOrOne(clause, EffectLimit.Clauses);
  const pay = z
    .strictObject(Object.fromEntries(Object.keys(resources).map((id) => [id, amountSchema(0, 9999).optional()])))
    .optional()
    .describe("What each use costs.");
  const title = bilingual(LONGEST_NAME).optional();
  const skillKeys = {
    name: title,
    optional: flag
      .optional()
      .describe("Its holder decides whether to use it. By default, if it has a cost or a limit."),
    when: conditionSchema.optional().describe("It can be used only if this holds."),
    useWhen: conditionSchema.optional().describe("Its holder uses it if this holds, and keeps it back otherwise."),
    pay,
    uses: z
      .union([integer(1, EffectLimit.Span), period("round", "fight", "day", "war")])
      .optional()
      .describe("A number alone is for the whole war."),
    cooldown: period("rounds", "fights", "days").optional().describe("How long it rests after a use."),
    effects: clauses.optional(),
    modes: z
      .array(z.strictObject({ name: title, pay, effects: clauses }))
      .min(2)
      .max(EffectLimit.Modes)
      .optional()
      .describe("Each use is of one of these."),
  };
  const state = z.strictObject({
    name: title,
    lasts: lasts.describe("By default, until the fight ends."),
    stacks: z
      .union([z.boolean(), integer(1, EffectLimit.Stacks)])
      .optional()
      .describe("Whether it stacks, or how far."),
    debuff: flag.optional().describe("Immunity stops it."),
    effects: clauses.optional().describe("Without any, it is a counter."),
  });
  const houseRules = limited(z.strictObject(skillKeys), HOUSE_LIMITS.rules);
  const scenarioKeys = {
    numbers: limited(integer(-EffectLimit.Number, EffectLimit.Number), HOUSE_LIMITS.numbers).describe(
      "Numbers that expressions can use by name.",
    ),
    states: limited(state, HOUSE_LIMITS.states).describe("States and counters, by id."),
    houseRules: z.strictObject({ events: houseRules, actions: houseRules, sealUses: houseRules }).optional(),
  };
  return { clause, skillKeys, scenarioKeys };
}
