import { rulesInForce } from "../../../../engine/rules.js";
import { type RuleChanges, type SettingValue, settingReader, type valuesInForce } from "../../../../settings.js";
import { NPC_EVENTS, PC_EVENTS, TABLE_SETTINGS, WAR_SETTINGS } from "../../content/war/settings.js";
import { FREQUENCIES, TRAIT_NAMES } from "../../content/war/traits.js";
import { Event } from "../../kernel/terms.js";

const FACES = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9] as const;

export type WarSettings = ReturnType<typeof valuesInForce<typeof WAR_SETTINGS>>;

/** What the kernel's `Rules` has besides those of a fight. */
export function compileWarRules(changes: RuleChanges) {
  const setting = settingReader(WAR_SETTINGS, changes);
  const row = settingReader(TABLE_SETTINGS, changes);
  return {
    ...rulesInForce(WAR_SETTINGS, changes),
    meetingsAlwaysFight: setting("events.meetings") === "always",
    patrolIsChosen: setting("events.patrol.effect") === "chosen",
    luckResistsSnipes: setting("snipe.against") !== "agi",
    growthFades: setting("soulEating.growthLasts") === "next-fight",
    protagonistTable: FACES.map((face) => Event.Quiet + indexIn(PC_EVENTS, row(`events.pc.${face}`))),
    npcTable: FACES.map((face) => Event.NpcQuiet + indexIn(NPC_EVENTS, row(`events.npc.${face}`))),
  };
}

function indexIn(names: readonly string[], name: string): number {
  return names.indexOf(name);
}

/** A class's traits, as the kernel's `ServantClass` has them. */
export function traitsOf(id: string, setting: (path: string) => SettingValue): object {
  const values = TRAIT_NAMES.map((trait) => [trait, setting(`classes.${id}.${trait}`)] as const);
  return Object.fromEntries(
    values.map(([trait, value]) => [trait, typeof value === "string" ? indexIn(FREQUENCIES, value) : value]),
  );
}
