import { z } from "zod";
import { effectSchemas, type PeriodSpec, type SkillSpec } from "../../../effects/schema.js";
import { amountSchema, expression } from "../../../effects/values.js";
import type { Written } from "../../../effects/vocabulary.js";
import { flag, integer, listOrOne, name, oneOf } from "../../../schema.js";
import { text } from "../../../text.js";
import { LIMITS } from "./terms.js";
import type { StateDefinition, SummonDefinition } from "./values.js";
import { VOCABULARY } from "./vocabulary.js";

const conditions = z.strictObject({
  enemyTag: listOrOne(name, LIMITS.tags).optional(),
  enemyClass: listOrOne(name, LIMITS.tags).optional(),
  hpAtMost: integer(0, 100).optional().describe("In percent, of whoever it works on."),
  hpAtLeast: integer(0, 100).optional(),
  territory: flag.optional().describe("Its camp is in its own territory."),
  row: oneOf(["front", "rear"]).optional().describe("Where its holder stands."),
});

export type ConditionKeys = z.output<typeof conditions>;

/** The keys that are lowered. The rest are the table's effects, as they are. */
export interface ClauseDefinition {
  on?: string[];
  of?: string;
  for?: string;
  when?: Written | ConditionKeys;
  only?: Written;
  lasts?: SkillSpec["lasts"];
  inflicts?: StateDefinition;
  grants?: StateDefinition;
  summon?: SummonDefinition;
  [effect: string]: unknown;
}

export interface SkillDefinition extends Omit<SkillSpec, "effects" | "modes" | "uses"> {
  readonly cost?: number;
  readonly uses?: PeriodSpec | number;
  readonly effects?: readonly ClauseDefinition[];
  readonly modes?: readonly (Pick<SkillSpec, "name" | "pay"> & { readonly effects: readonly ClauseDefinition[] })[];
}

const schemas = effectSchemas(VOCABULARY, {
  when: z.union([conditions, expression, z.boolean()]).optional(),
  heroPoints: amountSchema(0, 99).optional(),
  sealsLost: amountSchema(0, LIMITS.seals).optional(),
});

export const { scenarioKeys } = schemas;

const times = integer(1, LIMITS.uses);
const per = (span: string) => z.strictObject({ [span]: times });

export const skillSchema = z
  .strictObject({
    ...schemas.skillKeys,
    cost: integer(0, 99).optional().describe("Hero points."),
    noblePhantasm: flag.optional().describe("One a roll, and by default one use in a war."),
    classSkill: flag.optional().describe("Debuff immunity does not stop it."),
    uses: z
      .union([per("war"), per("engagement"), per("round"), per("fight"), per("day"), times])
      .optional()
      .describe("A number alone is for the whole war."),
  })
  .refine(({ effects, modes }) => effects !== undefined || modes !== undefined, {
    params: { message: text("needs effects, or modes", "には effects か modes が必要です") },
  }) as z.ZodType<SkillDefinition>;
