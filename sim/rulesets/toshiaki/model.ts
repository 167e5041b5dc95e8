import { holds, lowestBit } from "../../bits.js";
import { keyOf } from "../../keys.js";
import type { TrialDice } from "../../random/dice.js";
import { records } from "../../records.js";
import type { Breakdown, Definition, Duration, Key, Model, Narration, Policies } from "../../ruleset.js";
import { DAYS, ROUNDS, WAR_OUTCOMES } from "../common/metrics.js";
import { Head, Line, Scoreboard } from "../common/scoreboard.js";
import { skillSettings } from "./content.js";
import { fightBattle } from "./kernel/encounter.js";
import { roundsFor } from "./kernel/engagement.js";
import { Nothing, Role, Skill, Stat } from "./kernel/layout.js";
import { camps, Field, field, held, isOneSide, statSlot, units } from "./kernel/state.js";
import { fightWar } from "./kernel/war.js";
import { narrate } from "./narration.js";
import { greatestStatOf, skillsOf } from "./recruits.js";
import { CAUSES, ENDINGS, FIGHT_OCCURRENCES, WAR_OCCURRENCES } from "./results.js";
import type { Body } from "./schema.js";
import { SETTINGS } from "./settings.js";
import { Stage } from "./stage.js";
import { CLASSES, LIMITS, SEAL_USES, STAT_FIELDS } from "./terms.js";

function winningSide(): number {
  const standing = field[Field.Standing];
  return standing !== 0 && isOneSide(standing) ? camps.side[lowestBit(standing)] : Nothing.None;
}

/** A battle or a war as shared code sees it. */
export class ToshiakiModel implements Model {
  readonly classes = CLASSES;
  readonly outcomes: readonly Key[];
  readonly width: number;
  readonly breakdowns: readonly Breakdown[];
  readonly duration: Duration;
  readonly policies: Policies;
  readonly hasFixedCast: boolean;
  readonly subject: Model["subject"];
  readonly settingsInForce: readonly string[];
  private readonly stage: Stage;
  private readonly board: Scoreboard;
  private readonly skillSlots: number;
  private readonly greatestValue: number;
  /** 0 in a war. */
  private readonly engagements: number;

  constructor(definition: Definition<Body>) {
    const isWar = definition.kind === "war";
    this.stage = new Stage(definition);
    const { game, berths, sides, named, recruiters, characters, policyKeys } = this.stage;
    const variety = berths.map((_, camp) => {
      const own = named[camp];
      return own
        ? { skills: skillsOf(own), mostSkills: skillsOf(own).length, greatestStat: greatestStatOf(own) }
        : (recruiters[camp] as NonNullable<Stage["recruiters"][number]>);
    });
    const added = this.stage.handicap?.skills ?? [];
    const skills = new Set(
      [...added, ...variety.flatMap((one) => one.skills)].map((index) => game.catalogue.skills[index].id),
    );
    this.engagements = isWar ? 0 : (definition.body.engagements ?? 1);
    this.skillSlots = Math.max(...variety.map(({ mostSkills }) => mostSkills)) + added.length;
    // A skill can raise a stat for good.
    this.greatestValue =
      this.skillSlots > 0 || this.stage.handicap
        ? LIMITS.stat
        : Math.max(...variety.map(({ greatestStat }) => greatestStat));
    this.board = new Scoreboard({
      sides,
      sidesDiffer: berths.some(({ side, members }) => members.length > 0 || !side.freeForAll),
      campSides: berths.map(({ sideName }) => sides.indexOf(sideName)),
      classes: CLASSES,
      fields: STAT_FIELDS,
      greatestValue: this.greatestValue,
      fighters:
        berths.length > 2 || berths.some(({ side }) => side.draw)
          ? characters.map(({ definition: { name } }) => keyOf(name))
          : [],
      policies: policyKeys,
      skills: game.catalogue.skills,
      skillSlots: this.skillSlots,
      sealUses: SEAL_USES,
      mostSeals:
        game.rules["seals.max"] +
        (isWar ? berths.length * game.rules["war.days"] * Math.min(1, game.rules["war.bounty"]) : 0),
      occurrences: [...FIGHT_OCCURRENCES, ...(isWar ? WAR_OCCURRENCES : [])],
      war: isWar ? { lastDay: game.rules["war.days"], causes: CAUSES } : undefined,
    });
    this.outcomes = isWar ? WAR_OUTCOMES : ENDINGS;
    this.subject = this.stage.subject;
    this.width = this.board.width;
    this.breakdowns = this.board.breakdowns;
    this.duration = isWar
      ? { column: Head.Length, longest: game.rules["war.days"], unit: DAYS }
      : { column: Head.Length, longest: this.engagements * roundsFor(field[Field.Standing]), unit: ROUNDS };
    this.policies = this.stage.policies;
    this.hasFixedCast = named.every(Boolean);
    this.settingsInForce = [
      ...Object.keys(SETTINGS).filter(
        (path) => (isWar || !path.startsWith("war.")) && (berths.length > 2 || !/^(alliance|betrayal)\./.test(path)),
      ),
      ...Object.keys(skillSettings(definition.body)).filter((path) => skills.has(path.split(".")[1])),
    ];
  }

  play(dice: TrialDice, at: number): void {
    this.stage.begin(dice);
    if (this.engagements > 0) {
      records[at + Head.Outcome] = fightBattle(dice, this.engagements);
      records[at + Head.Length] = field[Field.Length];
    } else {
      fightWar(dice);
      records[at + Head.Outcome] = isOneSide(field[Field.Standing]) ? +(field[Field.Standing] === 0) : 2;
      records[at + Head.Length] = field[Field.Day];
    }
    for (let column = 0; column < Field.Width - Field.Deeds; column++)
      records[at + Head.Flags + column] = field[Field.Deeds + column];
    const winner = winningSide();
    for (let camp = 0; camp < field[Field.CampCount]; camp++)
      this.writeLine(at + this.board.lineOf(camp), camp, winner);
    this.board.complete(at);
  }

  private writeLine(line: number, camp: number, winner: number): void {
    const lead = camps.lead[camp];
    const isServant = units.role[lead] === Role.Servant;
    records[line + Line.Side] = camps.side[camp];
    records[line + Line.Class] = units.servantClass[lead];
    records[line + Line.Fighter] = units.identity[lead];
    records[line + Line.Policy] = this.stage.plans[camps.plan[camp]].policy;
    records[line + Line.Won] = +(camps.side[camp] === winner);
    records[line + Line.Survived] = +holds(field[Field.Standing], camp);
    records[line + Line.Seals] = camps.sealsSpent[camp];
    records[line + Line.SealUses] = camps.sealUses[camp];
    records[line + Line.Damage] = camps.damageDealt[camp];
    records[line + Line.FellOn] = camps.fellOn[camp];
    records[line + Line.Cause] = camps.cause[camp];
    for (let stat = 0; stat < Stat.Count; stat++)
      records[line + Line.Fields + stat] = isServant
        ? Math.min(this.greatestValue, units.stats[statSlot(lead, stat)])
        : 0;
    if (this.skillSlots > 0) this.writeSkills(line + Line.Skills, camp);
  }

  private writeSkills(start: number, camp: number): void {
    let column = start;
    for (let rest = camps.units[camp]; rest !== 0; rest &= rest - 1) {
      const first = lowestBit(rest) << 3;
      for (let key = first; key < first + units.skillCount[lowestBit(rest)]; key++) {
        records[column++] = held.skill[key] / Skill.Width;
        records[column++] = held.firings[key];
      }
    }
    for (; column < start + 2 * this.skillSlots; column += 2) {
      records[column] = Nothing.None;
      records[column + 1] = 0;
    }
  }

  narrate(dice: TrialDice): Narration {
    const events = narrate(this.stage, () => this.play(dice, 0));
    return {
      winner: this.stage.sides[winningSide()] ?? null,
      outcome: this.outcomes[records[Head.Outcome]].id,
      events,
    };
  }
}
