import { formulaSettings } from "../../../effects/skillbook.js";
import type { Definition } from "../../../ruleset.js";
import type { Settings } from "../../../settings.js";
import { classSettings, classTraitSettings, skillSettings } from "../content/catalogue.js";
import { WAR_FORMULAS } from "../content/formulas.js";
import type { BattleBody, Content, FighterDefinition } from "../content/schema.js";
import { BATTLE_SETTINGS } from "../content/settings.js";
import { PARAMETERS } from "../content/terms.js";
import { VOCABULARY } from "../content/vocabulary.js";
import type { WarBody } from "../content/war/schema.js";
import { TABLE_SETTINGS, WAR_SETTINGS } from "../content/war/settings.js";
import { TRAIT_NAMES } from "../content/war/traits.js";
import type { Character } from "./character.js";
import type { Game } from "./game.js";
import { mergeVarieties, type Source, type Variety } from "./population.js";

/** Which settings can bear on a scenario, so that a report lists the guesses that matter and no others. */

export function usesRanks(fighters: readonly FighterDefinition[]): boolean {
  return fighters.some((fighter) => PARAMETERS.some((parameter) => typeof fighter[parameter] === "string"));
}

type Idle = readonly (readonly [isIdle: boolean, paths: RegExp])[];

/** Of the classes' and skills' settings, only those of the ones that can turn up. */
function inForce(
  all: readonly string[],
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
  return all
    .filter((path) => !/^(classes|skills)\./.test(path) || present.some((prefix) => path.startsWith(prefix)))
    .filter((path) => !idle.some(([isIdle, paths]) => isIdle && paths.test(path)));
}

function settingsOf(content: Content): Settings {
  return {
    ...BATTLE_SETTINGS,
    ...WAR_SETTINGS,
    ...TABLE_SETTINGS,
    ...formulaSettings(VOCABULARY),
    ...classSettings(content),
    ...classTraitSettings(content),
    ...skillSettings(content),
  };
}

let usualSettings: Settings | undefined;

/** Most scenarios have no class or skill of their own, and share one list. */
export function allSettings(content: Content = {}): Settings {
  if (content.skills || content.extraClasses) return settingsOf(content);
  usualSettings ??= Object.freeze(settingsOf({}));
  return usualSettings;
}

function isOfWar(path: string): boolean {
  const isTrait = path.startsWith("classes.") && TRAIT_NAMES.some((trait) => path.endsWith(`.${trait}`));
  return (
    isTrait || WAR_FORMULAS.some((id) => path === `formulas.${id}`) || path in WAR_SETTINGS || path in TABLE_SETTINGS
  );
}

export function battleSettingsInForce(
  { body }: Definition<BattleBody>,
  game: Game,
  places: readonly { readonly fights: boolean; readonly source: Source }[],
): string[] {
  const variety = mergeVarieties(places.map(({ source }) => source.variety));
  const named = [...(body.roster ?? []), ...places.flatMap(({ source }) => source.character?.definition ?? [])];
  const paths = Object.keys(allSettings(body)).filter((path) => !isOfWar(path));
  return inForce(paths, game, variety, named, [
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
  return inForce(Object.keys(allSettings(body)), game, variety, named, [
    [body.leyLines !== undefined, /^map\.(leyLines|grades)/],
    [body.sides.every(({ freeForAll }) => freeForAll), /^events\.betrayal\.factions/],
    [body.sides.every(({ generate }) => generate?.masterMag !== undefined), /^master\.mag/],
  ]);
}
