import type { Definition } from "../../ruleset.js";
import type { Settings } from "../../settings.js";
import type { Character } from "./character.js";
import { classSettings, classTraitSettings, skillSettings } from "./content.js";
import type { Game } from "./game.js";
import { mergeVarieties, type Variety } from "./population.js";
import type { BattleBody, Content, FighterDefinition } from "./schema.js";
import { BATTLE_SETTINGS } from "./settings.js";
import type { Place } from "./stage.js";
import { PARAMETERS } from "./terms.js";
import type { WarBody } from "./war/schema.js";
import { TABLE_SETTINGS, WAR_SETTINGS } from "./war/settings.js";

/** Which settings can bear on a scenario, so that a report lists the guesses that matter and no others. */

export function usesRanks(fighters: readonly FighterDefinition[]): boolean {
  return fighters.some((fighter) => PARAMETERS.some((parameter) => typeof fighter[parameter] === "string"));
}

type Idle = readonly (readonly [isIdle: boolean, paths: RegExp])[];

/** Of the classes' and skills' settings, only those of the ones that can turn up. */
function inForce(
  settings: Settings,
  game: Game,
  variety: Variety,
  named: readonly FighterDefinition[],
  more: Idle,
): string[] {
  const present = [
    ...variety.classes.map((index) => `classes.${game.catalogue.classes[index].id}.`),
    ...variety.skills.map((index) => `skills.${game.catalogue.skills[index].id}.`),
  ];
  const idle: Idle = [
    [true, /^(build|unknown)\./],
    [!usesRanks(named), /^ranks\./],
    [!named.some(({ camp }) => camp !== undefined), /doubleContract/],
    [variety.skills.length === 0, /^battle\.cancel|^retreat\.least|^mana\.npPaid/],
    [game.setting("battle.masters") !== "always", /^master\.(level|parameter)/],
    ...more,
  ];
  return Object.keys(settings)
    .filter((path) => !/^(classes|skills)\./.test(path) || present.some((prefix) => path.startsWith(prefix)))
    .filter((path) => !idle.some(([isIdle, paths]) => isIdle && paths.test(path)));
}

export function allSettings(content: Content = {}): Settings {
  return {
    ...BATTLE_SETTINGS,
    ...WAR_SETTINGS,
    ...TABLE_SETTINGS,
    ...classSettings(content),
    ...classTraitSettings(content),
    ...skillSettings(content),
  };
}

export function battleSettingsInForce(
  { body }: Definition<BattleBody>,
  game: Game,
  places: readonly Place[],
): string[] {
  const variety = mergeVarieties(places.map((place) => place.variety));
  const named = [...(body.roster ?? []), ...places.flatMap(({ character }) => character?.definition ?? [])];
  return inForce({ ...BATTLE_SETTINGS, ...classSettings(body), ...skillSettings(body) }, game, variety, named, [
    [true, /\.war\./],
    [places.filter(({ fights }) => fights).length <= 2, /subShare|^battle\.defeat|^retreat\.(perCamp|payment)/],
    [places.every(({ fights }) => fights), /helper/],
    [!body.handicap?.sealPolicy && body.sides.every(({ sealPolicy }) => sealPolicy === "never"), /^(seals|retreat)\./],
  ]);
}

export function warSettingsInForce(
  { body }: Definition<WarBody>,
  game: Game,
  variety: Variety,
  characters: readonly Character[],
): string[] {
  const named = characters.map(({ definition }) => definition);
  return inForce(allSettings(body), game, variety, named, [
    [body.leyLines !== undefined, /^map\.(leyLines|grades)/],
    [body.sides.every(({ freeForAll }) => freeForAll), /^events\.betrayal\.factions/],
    [body.sides.every(({ generate }) => generate?.masterMag !== undefined), /^master\.mag/],
  ]);
}
