import { type KeyPath, refuse } from "../../problem.js";
import type { TrialDice } from "../../random/dice.js";
import type { Definition, Subject } from "../../ruleset.js";
import { text } from "../../text.js";
import { groupIntoCamps, isMaster, type Listed, listed, requireOneSource } from "../common/camps.js";
import { subjectAmong } from "../common/handicap.js";
import { requireDistinctNames } from "../common/lookup.js";
import { type CampSheet, readCamp, requireAtMost, standInMaster } from "./camps.js";
import { type Character, readCharacter } from "./character.js";
import { warnOfBarredPicks, warnOfIdleSkills } from "./doubts.js";
import { type Game, gameOf } from "./game.js";
import { handicapCharacter, handicapSource } from "./handicap.js";
import { arena, occupy, setTactics, state } from "./kernel/arena.js";
import { fight } from "./kernel/battle.js";
import { Camp, Fight, Nothing, Seat, Sheet, Side } from "./kernel/layout.js";
import { addCamp, addCharacter, beginFight, beginSide, stateSize } from "./kernel/muster.js";
import { Drawn, type Recruiter } from "./kernel/recruits.js";
import { compileTactics, type Tactics } from "./policies.js";
import { generated, RosterDraws, readRoster, type Source, type Variety, varietyOf } from "./population.js";
import type { BattleBody, FighterDefinition, SideDefinition } from "./schema.js";
import { LIMITS, PARAMETERS } from "./terms.js";

export const SEATS = [Seat.Player, Seat.Gm] as const;

/** A character's block in the state, and who can stand there. */
export interface Place {
  readonly at: number;
  readonly side: number;
  readonly fights: boolean;
  readonly isServant: boolean;
  readonly variety: Variety;
  /** Absent where a Servant is drawn or generated in each trial. */
  readonly character?: Character;
}

interface Member {
  readonly camp: CampSheet;
  readonly fights: boolean;
  readonly who: Character | Source;
}

/** A battle scenario, laid out once in a template that each trial copies. */
export class Stage {
  readonly game: Game;
  /** The player's and the GM's. */
  readonly tactics: Tactics[];
  readonly places: Place[] = [];
  /** As written, but for a handicap's seal policy. */
  readonly sides: SideDefinition[];
  readonly subject: Subject;
  /** By `Sheet.Identity`: the roster, then those listed on the sides. */
  readonly characters: Character[];
  /** The state as a trial starts, but for those drawn in it. */
  readonly template: Int32Array;
  private readonly vacancies: { readonly at: number; readonly recruiter: Recruiter }[] = [];
  private readonly drawn = new Drawn(2 * LIMITS.fighters);

  constructor(readonly definition: Definition<BattleBody>) {
    const { sides, roster, picks = [] } = definition.body;
    requireDistinctNames(sides.map(({ name }, i) => ({ name, path: ["sides", i] })));
    this.game = gameOf(definition);
    this.characters = readRoster(this.game, roster);
    const draws = new RosterDraws([...this.characters], this.drawn);
    const members = sides.map((side, i) => readSide(this.game, side, draws, ["sides", i]));
    this.sides = [...sides];
    this.subject = this.handicap(members);
    const size = stateSize(new Set(members.flat().map(({ camp }) => camp)).size, members.flat().length);
    this.template = new Int32Array(size);
    beginFight(this.template);
    for (const [i, pick] of picks.entries()) {
      if (picks.indexOf(pick) < i)
        refuse(text(`${pick} is picked twice`, `${pick} が2回選ばれています`), { path: ["picks", i] });
      this.template[Fight.PlayerPick + i] = PARAMETERS.indexOf(pick);
    }
    for (const [identity, { sheet }] of this.characters.entries()) sheet[Sheet.Identity] = identity;
    for (const [i, seat] of SEATS.entries()) this.layOut(seat, sides[i], members[i]);
    if (sides.some(({ draw }) => draw !== undefined)) {
      requireDistinctNames(this.characters.map(({ definition, path }) => ({ name: definition.name, path })));
    }
    warnOfBarredPicks(this.game, this.places, picks);
    this.tactics = this.sides.map(compileTactics);
  }

  /** Whether mana could decide anything: a skill may be used, or a Servant may be in deficit or vanish. */
  manaMatters(): boolean {
    const { levelCost, vanishAt } = this.game.rules;
    return this.places.some(({ variety: { mostSkills, leastMana, greatest } }) => {
      const dearestFight = (greatest[Sheet.Level] * Math.max(...levelCost)) / 100;
      return mostSkills > 0 || leastMana < 0 || leastMana - dearestFight <= vanishAt;
    });
  }

  sideName(side: number): string {
    return this.definition.body.sides[side === Seat.Player ? 0 : 1].name;
  }

  /** Plays a trial, and leaves its result in the arena's `state`. */
  play(dice: TrialDice, countsMana = true): void {
    const { vacancies } = this;
    occupy(this.game);
    setTactics(this.tactics[0], this.tactics[1]);
    arena.countsMana = countsMana;
    state.set(this.template);
    this.drawn.count = 0;
    for (let i = 0; i < vacancies.length; i++) vacancies[i].recruiter.recruit(dice.builds, vacancies[i].at);
    fight(dice);
  }

  private handicap(members: Member[][]): Subject {
    const { game, sides } = this;
    const { handicap = {} } = this.definition.body;
    const candidates = members.flatMap((own, i) =>
      own
        .filter(({ fights, who }, place) => fights && (place === 0 || ("sheet" in who && !isMaster(who.definition))))
        .map((member) => {
          const { name } = sides[i];
          return {
            name,
            sideName: name,
            side: sides[i],
            members: "sheet" in member.who ? [member.who] : [],
            member,
            i,
          };
        }),
    );
    const subject = subjectAmong(candidates, handicap.for);
    const { member, i } = candidates[subject.camp];
    const { seals = member.camp.seals, sealPolicy = sides[i].sealPolicy } = handicap;
    requireAtMost(game, "seals.max", seals, ["handicap", "seals"]);
    Object.assign(member.camp, { seals });
    sides[i] = { ...sides[i], sealPolicy };
    if ("sheet" in member.who) handicapCharacter(game, handicap, member.who);
    else if (handicap.plus || handicap.skills)
      Object.assign(member, { who: handicapSource(game, handicap, member.who) });
    return subject;
  }

  private layOut(side: number, definition: SideDefinition, members: readonly Member[]): void {
    const { template } = this;
    beginSide(template, side);
    template[side + Side.Charms] = definition.charms ?? 0;
    // In a lone battle both sheets are on the table.
    template[side + Side.Informed] = 1;
    const camps = new Map<CampSheet, number>();
    for (const sheet of new Set(members.map(({ camp }) => camp))) {
      const camp = addCamp(template, side, sheet.seals, sheet.gems);
      template[camp + Camp.Betrays] = +sheet.betrays;
      template[camp + Camp.Shared] = +(sheet.servants > 1);
      camps.set(sheet, camp);
    }
    for (const { camp, fights, who } of members) {
      const isServant = "recruiter" in who || !isMaster(who.definition);
      const at = addCharacter(template, this.game.rules, side, camps.get(camp) ?? Nothing.None, fights, isServant);
      if ("recruiter" in who) {
        template[at + Sheet.Identity] = Nothing.None;
        this.vacancies.push({ at, recruiter: who.recruiter });
        this.places.push({ at, side, fights, isServant, variety: who.variety });
      } else {
        who.sheet[Sheet.Identity] = this.characters.push(who) - 1;
        template.set(who.sheet, at);
        this.places.push({
          at,
          side,
          fights,
          isServant,
          variety: varietyOf(who),
          character: who,
        });
      }
    }
  }
}

function readSide(game: Game, side: SideDefinition, draws: RosterDraws, path: KeyPath): Member[] {
  requireOneSource(side, path);
  requireAtMost(game, "items.charm.max", side.charms ?? 0, [...path, "charms"]);
  const members = side.fighters ? namedMembers(game, side, path) : drawnMembers(game, side, draws, path);
  const fighters = members.filter(({ fights }) => fights);
  const helpers = members.filter(({ fights }) => !fights);
  requireAtMost(game, "battle.maxFighters", fighters.length, [
    ...path,
    side.fighters ? "fighters" : side.draw ? "draw" : "generate",
  ]);
  for (const { who } of helpers) if ("sheet" in who) warnOfIdleSkills(game, who);
  return [...fighters, ...standIns(game, side, fighters, path), ...helpers];
}

function asMember(
  game: Game,
  { definition, path }: Listed<FighterDefinition>,
  camp: CampSheet,
  fights: boolean,
): Member {
  return { camp, fights, who: readCharacter(game, definition, { path, fights, masterMag: camp.masterMag }) };
}

/** The side's seals and gems are those of the main's camp. Another camp has none unless it says so. */
function namedMembers(game: Game, side: SideDefinition, path: KeyPath): Member[] {
  const mastersFight = game.setting("battle.masters") !== "never";
  const written = listed(side.fighters, [...path, "fighters"]);
  const fighters = written.filter(({ definition }) => mastersFight || !isMaster(definition));
  if (fighters.length === 0) {
    refuse(
      text("has only Masters, and battle.masters is never", "マスターしかいませんが、battle.masters が never です"),
      { path: [...path, "fighters"] },
    );
  }
  const everyone = [...written, ...listed(side.helpers, [...path, "helpers"])];
  const camps = groupIntoCamps(everyone).map((group) =>
    group.includes(fighters[0])
      ? readCamp(game, group, game.setting("seals.max"), [{ definition: side, path }])
      : readCamp(game, group, 0),
  );
  return everyone.flatMap((one) =>
    camps
      .filter(({ members }) => members.includes(one))
      .map((camp) => asMember(game, one, camp, fighters.includes(one))),
  );
}

/** Each drawn Servant is a camp of its own, with the side's seals and gems. */
function drawnMembers(game: Game, side: SideDefinition, draws: RosterDraws, path: KeyPath): Member[] {
  const draw = typeof side.draw === "number" ? { count: side.draw, from: undefined } : side.draw;
  const count = (side.generate ?? draw)?.count ?? 1;
  const who = side.generate
    ? generated(game, side.generate, [...path, "generate"])
    : draws.draw(count, draw?.from, [...path, "draw"]);
  const newCamp = (): CampSheet => readCamp(game, [], game.setting("seals.max"), [{ definition: side, path }]);
  const helpers = groupIntoCamps(listed(side.helpers, [...path, "helpers"])).flatMap((group) => {
    const camp = readCamp(game, group, 0);
    return group.map((one) => asMember(game, one, camp, false));
  });
  return [...Array.from({ length: count }, () => ({ camp: newCamp(), fights: true, who })), ...helpers];
}

/** Where Masters always fight, a stand-in joins for each camp whose Master does not, while there is room. */
function standIns(game: Game, side: SideDefinition, fighters: readonly Member[], path: KeyPath): Member[] {
  if (game.setting("battle.masters") !== "always") return [];
  const masterless = [...new Set(fighters.map(({ camp }) => camp))].filter(
    (camp) => !fighters.some((one) => one.camp === camp && "sheet" in one.who && isMaster(one.who.definition)),
  );
  return masterless
    .slice(0, game.setting("battle.maxFighters") - fighters.length)
    .map((camp, i) =>
      asMember(game, { definition: standInMaster(game, `${side.name} M${i + 1}`, camp.masterMag), path }, camp, true),
    );
}
