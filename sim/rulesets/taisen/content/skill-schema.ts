import { z } from "zod";
import { bilingual, flag, integer, LONGEST_NAME, listOrOne, name, oneOf } from "../../../schema.js";
import { LIMITS, PARAMETER_FIELDS, PARAMETERS, type Parameter } from "./terms.js";

function parameterAliases(id: string): readonly string[] {
  return PARAMETER_FIELDS.find((field) => field.id === id)?.aliases ?? [];
}

export const parameter = oneOf(PARAMETERS, parameterAliases);

export function eachParameter<Value>(value: Value): Record<Parameter, Value> {
  return { str: value, end: value, agi: value, mag: value, luk: value, np: value };
}

const TIMINGS = { always: "常時", setup: "セットアップ", main: "メイン", cleanup: "クリンナップ" } as const;
export const POSITIONS = ["main", "sub", "outside"] as const;

const amount = integer(-LIMITS.effect, LIMITS.effect).optional();
const sealShift = integer(-LIMITS.seals, LIMITS.seals).optional();
const mana = integer(-LIMITS.mana, LIMITS.mana).optional();
const parameters = listOrOne(parameter, PARAMETERS.length).optional();
const shifts = z.strictObject({ ...eachParameter(amount), all: amount }).optional();

const conditions = z.strictObject({
  picked: parameters.describe("Any of these is among the three parameters in use."),
  ahead: parameters.describe("Its side leads in any of these."),
  behind: parameters.describe("Its side trails in any of these."),
  chanceAtLeast: integer(0, 100).optional().describe("Its side's chance as the timing opens, in percent."),
  chanceAtMost: integer(0, 100).optional().describe("Its side's chance as the timing opens, in percent."),
  position: listOrOne(oneOf(POSITIONS), POSITIONS.length).optional().describe("Where its holder stands."),
  seat: oneOf(["player", "gm"]).optional().describe("The attacker has the player's seat."),
  enemyClass: listOrOne(name, LIMITS.classes).optional().describe("Any enemy fighter has one of these classes."),
  enemyTag: listOrOne(name, LIMITS.tags).optional().describe("Any enemy fighter has one of these tags."),
  levelBehind: integer(1, LIMITS.level).optional().describe("The enemy's highest level is at least this much higher."),
  outnumbered: flag.optional().describe("The enemy has more fighters."),
  manaAtLeast: mana,
  manaAtMost: mana,
  sealsAtMost: integer(0, LIMITS.seals).optional().describe("Its camp has no more seals than this."),
});

const effects = z.strictObject({
  self: shifts.describe("Added to its holder's parameters."),
  main: shifts.describe("Added to the parameters of its own side's main fighter."),
  enemy: shifts.describe("Added to the parameters of the enemy's main fighter."),
  chance: amount.describe("Percentage points added to its side's chance."),
  forbid: parameters.describe("The enemy may not pick these."),
  third: oneOf([...PARAMETERS, "choose"], parameterAliases)
    .optional()
    .describe("Replaces the die for the third parameter."),
  mana: amount.describe("Added to its holder's mana after the fight."),
  enemyMana: amount.describe("Added to the mana of the enemy's main fighter after the fight."),
  retreat: sealShift.describe("Added to the seals that its side needs to retreat."),
  enemyRetreat: sealShift.describe("Added to the seals that the enemy needs to retreat."),
});

const warEffects = z.strictObject({
  snipe: amount.describe("Added to its camp's chance to snipe."),
  strike: amount.describe("Added to its camp's chance to strike."),
  craft: amount.describe("Added to its camp's chance to craft."),
  conceals: flag.optional().describe("A snipe does not reveal its camp."),
  seizes: integer(0, LIMITS.seals).optional().describe("Seals that it takes from a camp that it puts out."),
});

export const skillSchema = z.strictObject({
  name: bilingual(LONGEST_NAME).optional().describe("Skills of one name and timing cancel each other."),
  noblePhantasm: flag.optional().describe("A Noble Phantasm pays its own cost, and is not counted as a skill used."),
  timing: oneOf(["always", "setup", "main", "cleanup"], (timing) => [TIMINGS[timing]]),
  cost: integer(0, LIMITS.effect).optional().describe("Mana, on top of the charge for each skill used."),
  sealCost: integer(0, LIMITS.seals).optional(),
  uses: integer(1, LIMITS.items).optional().describe("In a whole war. No skill fires twice in one fight."),
  outside: flag.optional().describe("It also works from outside the fight."),
  when: conditions.optional().describe("All must hold."),
  effects: effects.prefault({}),
  war: warEffects.optional().describe("Effects on the map, which always apply and cost nothing."),
});

export type SkillDefinition = z.output<typeof skillSchema>;
