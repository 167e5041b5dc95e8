import { type KeyPath, refuse } from "../../../problem.js";
import { text } from "../../../text.js";
import { agreed, groupIntoCamps, type Listed, readCamp, requireAtMost, standInMaster } from "../camps.js";
import { type Character, isMaster, readCharacter, requireDistinctNames } from "../character.js";
import type { Game } from "../game.js";
import type { Span } from "../kernel/builds.js";
import { Dealer } from "../kernel/recruits.js";
import { generated, type RosterDraws, type Source, spanOf } from "../population.js";
import { requireOneSource } from "../stage.js";
import { ITEMS, type WarFighter, type WarSide } from "./schema.js";
import { WAR_LIMITS } from "./settings.js";

/** Reads a war's sides into its camps. */

/** A value, and where it was written. */
export interface Stated<Value> {
  readonly value: Value;
  readonly path: KeyPath;
}

export interface Entrant {
  readonly name: string;
  readonly sideName: string;
  readonly side: WarSide;
  readonly path: KeyPath;
  /** Its first Servant, where that is drawn or generated in each war. */
  readonly source?: Source;
  readonly listed: readonly Listed<WarFighter>[];
  readonly characters: readonly { readonly character: Character; readonly fights: boolean }[];
  readonly masterMag: Span;
  readonly betrays: boolean;
  readonly seals: number;
  /** By `Item`. */
  readonly items: readonly number[];
  readonly strategies: Stated<readonly string[]>;
}

/** What one of a camp's characters says of it. Any others that say it must agree. */
export function stated<Key extends keyof WarFighter>(
  listed: readonly Listed<WarFighter>[],
  key: Key,
): Stated<NonNullable<WarFighter[Key]>> | undefined {
  const value = agreed(listed, key);
  const teller = listed.find(({ definition }) => definition[key] !== undefined);
  return teller && value !== undefined && value !== null ? { value, path: [...teller.path, key] } : undefined;
}

function kitOf(game: Game, side: WarSide, sidePath: KeyPath, listed: readonly Listed<WarFighter>[]) {
  requireAtMost(game, "seals.max", side.seals ?? 0, [...sidePath, "seals"]);
  return {
    side,
    listed,
    seals: agreed(listed, "seals") ?? side.seals ?? game.setting("seals.max"),
    items: ITEMS.map((item) => agreed(listed, item) ?? side[item] ?? 0),
    strategies: stated(listed, "strategy") ?? { value: side.strategy ?? ["default"], path: [...sidePath, "strategy"] },
  };
}

/** Where Masters always fight, one stands in for each that is not listed with numbers. */
function standIn(game: Game, camp: string, masterMag: number, path: KeyPath): Entrant["characters"] {
  if (game.setting("battle.masters") !== "always") return [];
  const definition = standInMaster(game, `${camp} M`, masterMag);
  return [{ character: readCharacter(game, definition, { path, fights: true, masterMag }), fights: true }];
}

function namedCamp(game: Game, side: WarSide, sidePath: KeyPath, group: readonly Listed<WarFighter>[]): Entrant[] {
  if (group.every(({ definition }) => isMaster(definition))) {
    const message = text(
      "this Master has no Servant. Give it and its Servant the same camp: name",
      "このマスターにはサーヴァントがいません。サーヴァントと同じ camp: を付けてください",
    );
    refuse(message, { path: group[0].path });
  }
  const listed = group.filter(({ definition }) => !definition.out);
  const lead = listed.find(({ definition }) => !isMaster(definition));
  if (!lead || group.some(({ definition }) => definition.out && isMaster(definition))) return [];
  if (listed.length >= WAR_LIMITS.campSize + (listed.some(({ definition }) => isMaster(definition)) ? 1 : 0)) {
    const most = WAR_LIMITS.campSize - 1;
    refuse(text(`a camp has at most ${most} Servants`, `1組のサーヴァントは${most}騎までです`), { path: lead.path });
  }
  const { masterMag, betrays } = readCamp(game, listed, 0);
  const name = lead.definition.camp ?? lead.definition.name;
  const characters = listed.map(({ definition, path }) => {
    const fights =
      !isMaster(definition) || (definition.str !== undefined && game.setting("battle.masters") !== "never");
    return { character: readCharacter(game, definition, { path, fights, masterMag }), fights };
  });
  const masterFights = characters.some(({ character, fights }) => fights && isMaster(character.definition));
  const hasRoom = characters.length < WAR_LIMITS.campSize;
  return [
    {
      ...kitOf(game, side, sidePath, listed),
      name,
      sideName: side.freeForAll ? name : side.name,
      path: lead.path,
      characters: [...characters, ...(masterFights || !hasRoom ? [] : standIn(game, name, masterMag, lead.path))],
      masterMag: [masterMag, 1, 1],
      betrays,
    },
  ];
}

function sourceOf(game: Game, { generate, draw }: WarSide, draws: RosterDraws, path: KeyPath): [count: number, Source] {
  if (!generate) {
    const { count = 1, from = undefined } = typeof draw === "number" ? { count: draw } : (draw ?? {});
    return [count, draws.draw(count, from, [...path, "draw"])];
  }
  const { recruiter, variety } = generated(game, generate, [...path, "generate"]);
  return [
    generate.count ?? 1,
    { recruiter: generate.eachClass ? new Dealer(recruiter, variety.classes.length) : recruiter, variety },
  ];
}

function drawnCamps(game: Game, side: WarSide, draws: RosterDraws, path: KeyPath): Entrant[] {
  const [count, source] = sourceOf(game, side, draws, path);
  const masterMag = spanOf(side.generate?.masterMag ?? game.setting("master.mag"), [...path, "generate", "masterMag"]);
  return Array.from({ length: count }, (_, i) => {
    const name = count === 1 ? side.name : `${side.name} ${i + 1}`;
    return {
      ...kitOf(game, side, path, []),
      name,
      sideName: side.freeForAll ? name : side.name,
      path,
      source,
      characters: standIn(game, name, masterMag[0], path),
      masterMag,
      betrays: false,
    };
  });
}

/** Those who are `out` are left out. */
export function readEntrants(game: Game, sides: readonly WarSide[], draws: RosterDraws): Entrant[] {
  const entrants = sides.flatMap((side, i) => {
    const path = ["sides", i];
    requireOneSource(side, path);
    if (!side.fighters) return drawnCamps(game, side, draws, path);
    const listed = side.fighters.map((definition, j) => ({ definition, path: [...path, "fighters", j] }));
    return groupIntoCamps(listed).flatMap((group) => namedCamp(game, side, path, group));
  });
  requireDistinctNames(entrants);
  requireDistinctNames([
    ...sides.flatMap(({ name, freeForAll }, i) => (freeForAll ? [] : { name, path: ["sides", i] })),
    ...entrants.filter(({ side }) => side.freeForAll),
  ]);
  if (entrants.length > WAR_LIMITS.camps) {
    const message = text(
      `a war has at most ${WAR_LIMITS.camps} camps, and this has ${entrants.length}`,
      `参加できるのは${WAR_LIMITS.camps}組までですが、${entrants.length}組あります`,
    );
    refuse(message, { path: ["sides"] });
  }
  if (new Set(entrants.map(({ sideName }) => sideName)).size < 2) {
    const message = text(
      "a war needs two sides that are still in it. To set a side's camps against each other, give it freeForAll: true",
      "戦争には残っている陣営が2つ以上必要です。同じ陣営の組同士を戦わせるには freeForAll: true を付けてください",
    );
    refuse(message, { path: ["sides"] });
  }
  return entrants;
}
