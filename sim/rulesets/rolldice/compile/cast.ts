import { forDrawing } from "../../../engine/distributions.js";
import { NONE } from "../../../engine/kernel/terms.js";
import { type Program, programOf } from "../../../engine/program.js";
import { rulesInForce } from "../../../engine/rules.js";
import { refuse } from "../../../problem.js";
import { sumOfDice } from "../../../random/distribution.js";
import type { Definition } from "../../../ruleset.js";
import { valuesInForce } from "../../../settings.js";
import { text } from "../../../text.js";
import type { Scoreboard } from "../../common/board.js";
import {
  agreed,
  type CampEntry,
  campName,
  campsOf,
  groupIntoCamps,
  isMaster,
  type Listed,
  listed,
  requireSeals,
} from "../../common/camps.js";
import { type DealerData, RosterDraws } from "../../common/draws.js";
import { subjectAmong } from "../../common/handicap.js";
import { finder, requireDistinctNames } from "../../common/lookup.js";
import { Playbook } from "../../common/playbook.js";
import { skillsInForce } from "../content/library.js";
import { POLICIES, type PolicyName, SEAL_POLICIES } from "../content/policies.js";
import { ROSTER } from "../content/roster.js";
import type { Body, FighterDefinition, SideDefinition } from "../content/schema.js";
import { SETTINGS } from "../content/settings.js";
import { LIMITS } from "../content/terms.js";
import { KERNEL } from "../host.js";
import { handicapped } from "./handicap.js";
import { type Character, type Game, readCharacter } from "./sheet.js";

/** A Servant and a Master, or either alone. */
export interface Pair {
  readonly name: string;
  readonly characters: readonly Character[];
  readonly seals: number | undefined;
  readonly affinity: number;
}

function readPair(game: Game, members: readonly Listed<FighterDefinition>[]): Pair {
  const [, second] = members.filter(({ definition }) => !isMaster(definition));
  if (second)
    refuse(text("a camp has one Servant in this game", "このゲームでは1陣営のサーヴァントは1騎です"), {
      path: second.path,
    });
  for (const { definition, path } of members) requireSeals(game, definition.seals, [...path, "seals"]);
  const characters = members.map((one) => readCharacter(game, one, NONE));
  return {
    name: campName(members),
    characters,
    seals: agreed(members, "seals"),
    affinity: agreed(members, "affinity") ?? 0,
  };
}

function withHandicap(game: Game, handicap: NonNullable<Body["handicap"]>, pair: Pair): Pair {
  const characters = pair.characters.map((character) => handicapped(game, handicap, character));
  return { ...pair, characters, seals: handicap.seals ?? pair.seals };
}

export function skillsOf({ characters }: Pair): number[] {
  return [...new Set(characters.flatMap(({ skills }) => skills.map(([skill]) => skill)))];
}

function fakeServant(game: Game): Character {
  const level = game.rules["fake.level"];
  const stats = { str: level, end: level, agi: level, mag: level, luk: level, np: level };
  return readCharacter(game, { path: [], definition: { name: "", class: "extra", rank: 7, ...stats } }, NONE);
}

/** Who takes part in a scenario, and how each plays. Names and defaults end here. */
export class Cast {
  readonly game: Game;
  readonly entries: readonly CampEntry<SideDefinition, FighterDefinition>[];
  readonly sides: readonly string[];
  readonly subject: ReturnType<typeof subjectAmong>;
  /** By camp, those who can stand there. */
  readonly candidates: readonly (readonly Pair[])[];
  /** By `Sheet.identity`. */
  readonly characters: readonly Character[];
  readonly playbook: Playbook<PolicyName, (typeof SEAL_POLICIES)[number]>;
  private readonly dealers: readonly (DealerData | undefined)[];

  constructor(readonly definition: Definition<Body>) {
    const { body, rules: changes } = definition;
    const { sides, roster = ROSTER, handicap } = body;
    const skills = skillsInForce(body, changes);
    if (skills.length > LIMITS.skillsDefined)
      refuse(
        text(`at most ${LIMITS.skillsDefined} can be defined`, `定義できるのは${LIMITS.skillsDefined}個までです`),
        { path: ["skills"] },
      );
    const game = {
      rules: valuesInForce(SETTINGS, changes),
      skills,
      findSkill: finder(text("skill", "スキル"), skills),
    };
    this.game = game;
    this.entries = campsOf<FighterDefinition, SideDefinition>(sides, LIMITS.camps);
    this.subject = subjectAmong(this.entries, handicap?.for);
    this.sides = [...new Set(this.entries.map(({ sideName }) => sideName))];
    const pairs = sides.some(({ draw }) => draw !== undefined)
      ? groupIntoCamps(listed(roster, ["roster"])).map((members) => readPair(game, members))
      : [];
    const deck = new RosterDraws(
      pairs.map(({ name, characters }) => ({
        name,
        classIndex: Math.max(...characters.map(({ sheet }) => sheet.servantClass)),
      })),
    );
    const dealers = sides.map(({ draw, seals }, i) => {
      requireSeals(game, seals, ["sides", i, "seals"]);
      return draw === undefined ? undefined : deck.dealer(draw, ["sides", i, "draw"]);
    });
    this.dealers = this.entries.map(({ side }) => dealers[sides.indexOf(side)]);
    const candidates = this.entries.map(
      ({ members }, camp) => this.dealers[camp]?.pool.map((entry) => pairs[entry]) ?? [readPair(game, members)],
    );
    this.characters = [...new Set(candidates.flat())].flatMap(({ characters }) => characters);
    requireDistinctNames(this.characters.map(({ definition: { name }, path }) => ({ name, path })));
    for (const [identity, { sheet }] of this.characters.entries()) sheet.identity = identity;
    requireSeals(game, handicap?.seals, ["handicap", "seals"]);
    this.candidates = candidates.map((own, camp) =>
      handicap && camp === this.subject.camp ? own.map((pair) => withHandicap(game, handicap, pair)) : own,
    );
    this.playbook = new Playbook(POLICIES, SEAL_POLICIES, this.entries, this.subject.camp, handicap?.sealPolicy);
  }

  /** Without a scoreboard it can be begun and looked at, but not played to its end. */
  program(scoreboard?: Scoreboard): Program {
    const { game, playbook, definition } = this;
    const scripts = playbook.plans.map(({ id, ...plan }) => ({ ...POLICIES[id], ...plan }));
    const entrants = this.entries.map(({ side, sideName }, camp) => ({
      side: this.sides.indexOf(sideName),
      dealer: this.dealers[camp],
      scripts: playbook.choices[camp].map((plan) => scripts[plan]),
      pairs: this.candidates[camp].map((pair) => ({
        servant: pair.characters.find((one) => !isMaster(one.definition))?.sheet,
        master: pair.characters.find((one) => isMaster(one.definition))?.sheet,
        seals: pair.seals ?? side.seals ?? game.rules["seals.max"],
        affinity: pair.affinity,
        skills: skillsOf(pair),
      })),
    }));
    return programOf(KERNEL, {
      rules: rulesInForce(SETTINGS, definition.rules),
      scoreboard: scoreboard?.data,
      isWar: definition.kind === "war",
      draws: entrants.some((entrant) => entrant.dealer || entrant.scripts.length > 1),
      entrants,
      fake: fakeServant(game).sheet,
      sleep: forDrawing(sumOfDice(game.rules["sleep.dice"], 6)),
    });
  }
}
