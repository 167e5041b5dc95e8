import { refuse } from "../../../problem.js";
import type { TrialDice } from "../../../random/dice.js";
import type { Definition, Subject } from "../../../ruleset.js";
import { text } from "../../../text.js";
import { requireDistinctNames } from "../../common/lookup.js";
import { type Character, skillsOn } from "../character.js";
import { classTraitSettings } from "../content.js";
import { type Game, gameOf } from "../game.js";
import { arena, occupy } from "../kernel/arena.js";
import { Nothing, Sheet } from "../kernel/layout.js";
import { Drawn, EachClass, Handicapped } from "../kernel/recruits.js";
import { RosterDraws, readRoster } from "../population.js";
import { type Entrant, readEntrants, stated } from "./entrants.js";
import { beginWar, type Opening } from "./kernel/summoning.js";
import { campState, camps, Item, itemSlot, Member, members, rule, tables, traits, war } from "./kernel/world.js";
import { compileWarRules, type WarRules } from "./rules.js";
import type { WarBody } from "./schema.js";
import { WAR_LIMITS } from "./settings.js";
import { readSituation } from "./situation.js";
import { readSquare } from "./squares.js";
import { Playbook } from "./strategy/plans.js";
import { TRAIT_NAMES } from "./traits.js";

/** A war scenario, laid out once in an opening that each war copies. */
export class Campaign {
  readonly game: Game;
  readonly rules: WarRules;
  readonly entrants: readonly Entrant[];
  readonly subject: Subject;
  readonly sides: readonly string[];
  /** By camp, the side that it starts on. */
  readonly firstSides: readonly number[];
  readonly playbook: Playbook;
  /** By `Sheet.Identity`: the roster, then those listed on the sides. */
  readonly characters: Character[];
  /** By camp, where its first member starts. */
  readonly firstMembers: number[] = [];
  readonly opening: Opening;
  private readonly drawn = new Drawn(WAR_LIMITS.camps);
  private readonly dealers: readonly EachClass[];

  constructor(readonly definition: Definition<WarBody>) {
    const { body, rules: changes } = definition;
    const traitSettings = classTraitSettings(body);
    this.game = gameOf(definition);
    this.rules = compileWarRules(
      changes,
      this.game.catalogue.classes.map(({ id }) =>
        TRAIT_NAMES.map(
          (trait) => changes[`classes.${id}.${trait}`] ?? traitSettings[`classes.${id}.${trait}`].default,
        ),
      ),
    );
    const roster = readRoster(this.game, body.roster);
    const usualMag = this.game.setting("master.mag");
    ({ entrants: this.entrants, subject: this.subject } = readEntrants(
      this.game,
      body,
      new RosterDraws(roster, this.drawn),
    ));
    this.sides = [...new Set(this.entrants.map(({ sideName }) => sideName))];
    this.firstSides = this.entrants.map(({ sideName }) => this.sides.indexOf(sideName));
    this.playbook = new Playbook(body, this.entrants, this.game.warnings);
    this.characters = [
      ...roster,
      ...this.entrants.flatMap(({ characters }) => characters.map(({ character }) => character)),
    ];
    const present = this.characters.slice(body.sides.some(({ draw }) => draw !== undefined) ? 0 : roster.length);
    requireDistinctNames(present.map(({ definition, path }) => ({ name: definition.name, path })));
    for (const [identity, { sheet }] of this.characters.entries()) sheet[Sheet.Identity] = identity;
    const vacancies = this.entrants.flatMap(({ source, masterMag }, camp) =>
      source ? { camp, recruiter: source.recruiter, masterMag } : [],
    );
    this.dealers = [
      ...new Set(
        vacancies
          .map(({ recruiter }) => (recruiter instanceof Handicapped ? recruiter.inner : recruiter))
          .filter((recruiter) => recruiter instanceof EachClass),
      ),
    ];
    this.opening = {
      ...this.layOut(),
      ...readSituation(this.rules, body, this.entrants),
      campCount: this.entrants.length,
      vacancies,
      usualMag,
      rosterMags: roster.map(({ definition }) => definition.masterMag ?? usualMag),
      planChoices: this.playbook.choices,
    };
  }

  /** Summons the camps of one trial, under this scenario's rules. */
  begin(dice: TrialDice): void {
    occupy(this.game);
    arena.countsMana = true;
    if (war.plans !== this.playbook.plans) {
      Object.assign(rule, this.rules.rule);
      tables.set(this.rules.tables);
      traits.set(this.rules.traits);
      war.plans = this.playbook.plans;
    }
    this.drawn.count = 0;
    for (let i = 0; i < this.dealers.length; i++) this.dealers[i].gatherIn();
    beginWar(dice, this.opening);
  }

  /** It writes in the kernel's own arrays, which have the names, and copies them. */
  private layOut(): Pick<Opening, "campState" | "members"> {
    campState.fill(0);
    members.fill(0);
    let end = 0;
    for (const [camp, entrant] of this.entrants.entries()) {
      this.firstMembers.push(end);
      camps.first[camp] = end;
      for (const { character, fights } of [
        ...(entrant.source ? [{ character: undefined, fights: true }] : []),
        ...entrant.characters,
      ]) {
        if (character) this.writeMember(end, character);
        members[end + Member.Camp] = camp;
        members[end + Member.Fights] = +fights;
        end += Member.Width;
      }
      camps.end[camp] = end;
      this.writeCamp(camp, entrant);
    }
    return { campState: campState.slice(), members: members.slice(0, end) };
  }

  private writeMember(member: number, { sheet, definition, path }: Character): void {
    members.set(sheet, member);
    for (const [skill, times] of Object.entries(definition.used ?? {})) {
      members[member + Member.TimesUsed + skillsOn(sheet, 0).indexOf(this.game.catalogue.findSkill(skill, path))] =
        times;
    }
  }

  private writeCamp(camp: number, { sideName, listed, masterMag, betrays, seals, items, path }: Entrant): void {
    const mostWhips = this.rules.rule["items.whip.max"];
    if (items[Item.Whip] > mostWhips) {
      refuse(
        text(
          `has more whips than items.whip.max, ${mostWhips}`,
          `鞭の数が上限の${mostWhips}（items.whip.max）を超えています`,
        ),
        { path },
      );
    }
    const [at, base] = [stated(listed, "at"), stated(listed, "base")].map(
      (square) => square && readSquare(this.rules, square),
    );
    camps.side[camp] = this.firstSides[camp];
    for (const [other, entrant] of this.entrants.entries())
      camps.comrades[camp] |= +(entrant.sideName === sideName) << other;
    camps.masterMag[camp] = masterMag[0];
    camps.betrays[camp] = +betrays;
    camps.at[camp] = at ?? base ?? Nothing.None;
    camps.base[camp] = base ?? at ?? Nothing.None;
    camps.workshop[camp] = +(stated(listed, "workshop")?.value ?? false);
    camps.seals[camp] = seals;
    for (const [item, count] of items.entries()) camps.items[itemSlot(camp, item)] = count;
  }
}
