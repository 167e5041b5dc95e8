import { type KeyPath, refuse } from "../../problem.js";
import { text } from "../../text.js";
import { isMaster, writtenValue } from "./character.js";
import type { Game } from "./game.js";
import type { FighterDefinition } from "./schema.js";

/** Sorts listed characters into camps: a Master, the Servants under contract, and what they hold between them. */

export interface Listed<Definition = FighterDefinition> {
  readonly definition: Definition;
  readonly path: KeyPath;
}

export interface Holdings {
  readonly seals?: number;
  readonly gems?: number;
  readonly masterMag?: number;
  readonly betrays?: boolean;
}

export interface CampSheet extends Required<Holdings> {
  readonly members: readonly Listed[];
  readonly servants: number;
}

export function requireAtMost(
  game: Game,
  setting: "seals.max" | "items.charm.max" | "battle.maxFighters",
  count: number,
  path: KeyPath,
): void {
  const most = game.setting(setting);
  if (count > most) {
    refuse(
      text(
        `${count} is more than the rules allow: ${setting} is ${most}`,
        `${count} はルールの上限を超えています（${setting} は ${most}）`,
      ),
      { path },
    );
  }
}

/** Each Servant is its own camp unless it names one. A Master that names none belongs to the first Servant. */
export function groupIntoCamps<One extends Listed>(listed: readonly One[]): One[][] {
  const firstServant = listed.find(({ definition }) => !isMaster(definition));
  const campOf = (one: Listed): string | Listed =>
    one.definition.camp ?? (isMaster(one.definition) && firstServant ? campOf(firstServant) : one);
  const camps = new Map<string | Listed, One[]>();
  for (const one of listed) camps.set(campOf(one), [...(camps.get(campOf(one)) ?? []), one]);
  return [...camps.values()];
}

export function agreed<Definition, Key extends keyof Definition & string>(
  statements: readonly Listed<Definition>[],
  key: Key,
): Definition[Key] | undefined {
  const [first, ...others] = statements.filter(({ definition }) => definition[key] !== undefined);
  const differing = others.find(({ definition }) => String(definition[key]) !== String(first.definition[key]));
  if (differing) {
    const message = text(
      `disagrees with the ${first.definition[key]} already given for this camp`,
      `同じ組にすでに書かれている ${first.definition[key]} と食い違っています`,
    );
    refuse(message, { path: [...differing.path, key] });
  }
  return first?.definition[key];
}

export function readCamp(
  game: Game,
  members: readonly Listed[],
  defaultSeals: number,
  others: readonly Listed<Holdings>[] = [],
): CampSheet {
  const [master, second] = members.filter(({ definition }) => isMaster(definition));
  if (second) {
    const message = text(
      `this camp has a Master already (${master.definition.name}). Give this Master and its Servant the same camp: name`,
      `この組にはすでにマスター（${master.definition.name}）がいます。このマスターとサーヴァントに同じ camp: を付けてください`,
    );
    refuse(message, { path: second.path });
  }
  const statements: Listed<Holdings>[] = [...others, ...members];
  for (const { definition, path } of statements)
    requireAtMost(game, "seals.max", definition.seals ?? 0, [...path, "seals"]);
  const listedMag =
    master?.definition.mag === undefined ? undefined : writtenValue(game, master.definition, "mag", master.path, false);
  return {
    members,
    servants: members.length - (master ? 1 : 0),
    seals: agreed(statements, "seals") ?? defaultSeals,
    gems: agreed(statements, "gems") ?? 0,
    masterMag: listedMag ?? agreed(statements, "masterMag") ?? game.setting("master.mag"),
    betrays: agreed(statements, "betrays") ?? false,
  };
}

/** The Master of a camp that lists none. */
export function standInMaster({ setting }: Game, name: string, mag: number): FighterDefinition {
  const value = setting("master.parameter");
  return { name, role: "master", level: setting("master.level"), str: value, end: value, agi: value, mag, luk: value };
}
