import { z } from "zod";
import { asNumber, bilingual, flag, integer, LONGEST_NAME, listOrOne, name, oneOf } from "../../../schema.js";
import { CHECKS, LIMITS, RANKS, type StatId } from "./terms.js";

export function eachStat<Value>(value: Value): Record<StatId, Value> {
  return { str: value, end: value, agi: value, mag: value, luk: value };
}

export const statValue = z.preprocess(
  (value) => asNumber(typeof value === "string" ? value.normalize("NFKC").trim().toUpperCase() : value),
  z.union([z.int().min(1).max(LIMITS.stat), z.enum(RANKS)]),
);

const ROLLS = [...CHECKS.map(({ id }) => id), "attack", "defence", "any"];
const MOMENTS = ["turn", "targeted", "lethal"] as const;

const TIMING_ALIASES = new Map([
  ...CHECKS.map(({ id, label }) => [id, label.ja] as const),
  ["attack", "攻撃"],
  ["defence", "防御"],
]);
const timing = (ids: readonly string[]) =>
  listOrOne(
    oneOf(ids, (id) => [id.replace("defence", "defense"), TIMING_ALIASES.get(id) ?? id]),
    ids.length,
  ).optional();

const signed = integer(-LIMITS.modifier, LIMITS.modifier).optional();
const faces = integer(-8, 8).optional();
const hp = integer(1, LIMITS.hp);
const stats = z.strictObject(eachStat(integer(-LIMITS.stat, LIMITS.stat).optional())).optional();

export const stateSchema = z.strictObject({
  rounds: integer(1, 99).optional().describe("By default it lasts the engagement."),
  on: timing(ROLLS).describe("The rolls that it changes: any, by default."),
  modifier: signed,
  faces,
  stats,
  damage: hp.optional().describe("Lost at the start of each of its camp's turns."),
  stuns: flag.optional().describe("It takes no action."),
});

const conditions = z.strictObject({
  enemyTag: listOrOne(name, LIMITS.tags).optional(),
  enemyClass: listOrOne(name, LIMITS.tags).optional(),
  hpAtMost: integer(0, 100).optional().describe("In percent, of whoever it works on."),
  hpAtLeast: integer(0, 100).optional(),
  territory: flag.optional().describe("Its camp is in its own territory."),
  row: oneOf(["front", "rear"]).optional().describe("Where its holder stands."),
});

const clauseSchema = z.strictObject({
  on: timing([...ROLLS, ...MOMENTS]).describe("Left out, the clause always holds."),
  for: oneOf(["self", "servant", "allies"]).optional().describe("Whom it works on."),
  when: conditions.optional(),

  modifier: signed,
  upTo: integer(1, LIMITS.modifier).optional().describe("A modifier of which it takes as much as it likes."),
  faces,
  reroll: flag.optional(),
  enemyModifier: integer(-LIMITS.modifier, -1).optional(),
  enemyFaces: integer(-8, -1).optional(),
  nullifies: oneOf(["plus", "class-skill"]).optional(),
  wholeRow: flag.optional(),
  ignoresRedirect: flag.optional(),
  inflicts: stateSchema.optional().describe("On an enemy: one that the attack hurts, or one in front on its turn."),

  heal: hp.optional(),
  grants: stateSchema.optional(),
  summon: z
    .strictObject({
      name: bilingual(LONGEST_NAME).optional(),
      ...eachStat(statValue),
      hp: hp.optional(),
      mount: flag.optional(),
    })
    .optional(),
  action: flag.optional().describe("On its turn, this uses its holder's action."),
  redirect: flag.optional(),
  survives: hp.optional().describe("The HP that a lethal hit leaves."),

  maxHp: integer(-LIMITS.hp, LIMITS.hp).optional(),
  stats,
  heroPoints: integer(0, 99).optional(),
  sealsLost: integer(0, LIMITS.seals).optional(),
  lingers: integer(0, 9).optional().describe("Engagements that it lasts without a Master."),
  surprise: flag.optional().describe("It may make surprise attacks."),
  immune: flag.optional().describe("To debuffs."),
  builds: flag.optional().describe("It can build a territory."),
});

const times = integer(1, LIMITS.uses);

export const skillSchema = z.strictObject({
  name: bilingual(LONGEST_NAME).optional(),
  cost: integer(0, 99).optional().describe("Hero points."),
  noblePhantasm: flag.optional().describe("One a roll, and by default one use in a war."),
  classSkill: flag.optional().describe("Debuff immunity does not stop it."),
  uses: z
    .union([z.strictObject({ war: times }), z.strictObject({ engagement: times }), z.strictObject({ round: times })])
    .optional(),
  effects: listOrOne(clauseSchema, LIMITS.clauses),
});

export type SkillDefinition = z.output<typeof skillSchema>;
export type ClauseDefinition = z.output<typeof clauseSchema>;
export type StateDefinition = z.output<typeof stateSchema>;
