import type { Definition } from "../../ruleset.js";
import { classSettings, skillSettings } from "./content.js";
import type { Game } from "./game.js";
import { mergeVarieties, type Variety } from "./population.js";
import type { BattleBody, Content, FighterDefinition } from "./schema.js";
import { BATTLE_SETTINGS } from "./settings.js";
import type { Place } from "./stage.js";
import { PARAMETERS } from "./terms.js";

/** Which settings can bear on a scenario, so that a report lists the guesses that matter and no others. */

/** The settings of the classes and skills that can turn up. */
export function contentSettingsInForce(content: Content, { catalogue }: Game, variety: Variety): string[] {
  const prefixes = [
    ...variety.classes.map((index) => `classes.${catalogue.classes[index].id}.`),
    ...variety.skills.map((index) => `skills.${catalogue.skills[index].id}.`),
  ];
  return Object.keys({ ...classSettings(content), ...skillSettings(content) }).filter((path) =>
    prefixes.some((prefix) => path.startsWith(prefix)),
  );
}

export function usesRanks(fighters: readonly FighterDefinition[]): boolean {
  return fighters.some((fighter) => PARAMETERS.some((parameter) => typeof fighter[parameter] === "string"));
}

export function battleSettingsInForce(
  { body }: Definition<BattleBody>,
  game: Game,
  places: readonly Place[],
): string[] {
  const variety = mergeVarieties(places.map((place) => place.variety));
  const named = [...(body.roster ?? []), ...places.flatMap(({ character }) => character?.definition ?? [])];
  const hasSubs = places.filter(({ fights }) => fights).length > 2;
  const idle: readonly (readonly [isIdle: boolean, paths: RegExp])[] = [
    [true, /^(build|unknown)\./],
    [!usesRanks(named), /^ranks\./],
    [!hasSubs, /subShare|^battle\.defeat|^retreat\.(perCamp|payment)/],
    [!named.some(({ camp }) => camp !== undefined), /doubleContract/],
    [places.every(({ fights }) => fights), /helper/],
    [variety.skills.length === 0, /^battle\.cancel|^retreat\.least|^mana\.npPaid/],
    [game.setting("battle.masters") !== "always", /^master\.(level|parameter)/],
    [body.sides.every(({ sealPolicy }) => sealPolicy === "never"), /^(seals|retreat)\./],
  ];
  const general = Object.keys(BATTLE_SETTINGS).filter(
    (path) => !idle.some(([isIdle, paths]) => isIdle && paths.test(path)),
  );
  return [...general, ...contentSettingsInForce(body, game, variety)];
}
