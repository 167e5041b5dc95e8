import { type RuleChanges, type SettingValue, valuesInForce } from "../../../settings.js";
import { LIMITS } from "../terms.js";
import { NPC_EVENTS, PC_EVENTS, TABLE_SETTINGS, WAR_SETTINGS } from "./settings.js";
import { FREQUENCIES, TRAIT_NAMES } from "./traits.js";

const FACES = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9] as const;

function indexIn(names: readonly string[], name: string): number {
  return names.indexOf(name);
}

/** The settings as the war's kernel reads them. `classTraits` has each class's values in the order of `TRAIT_NAMES`. */
export function compileWarRules(changes: RuleChanges, classTraits: readonly (readonly SettingValue[])[]) {
  const rows = valuesInForce(TABLE_SETTINGS, changes);
  const traits = new Int32Array(LIMITS.classes * TRAIT_NAMES.length);
  traits.set(classTraits.flat().map((value) => (typeof value === "string" ? indexIn(FREQUENCIES, value) : +value)));
  return {
    /** By their paths, so that the kernel names each rule as users do. */
    rule: valuesInForce(WAR_SETTINGS, changes),
    /** The `Deed` of each face of the protagonist's die, and then of the other camps'. */
    tables: Int32Array.of(
      ...FACES.map((face) => indexIn(PC_EVENTS, rows[`events.pc.${face}`])),
      ...FACES.map((face) => PC_EVENTS.length + indexIn(NPC_EVENTS, rows[`events.npc.${face}`])),
    ),
    traits,
  };
}

export type WarRules = ReturnType<typeof compileWarRules>;
