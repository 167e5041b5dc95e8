import { keyOf, numberKeys } from "../../keys.js";
import { records } from "../../records.js";
import type { Breakdown, Key, KeyedBreakdown, Metric } from "../../ruleset.js";
import { Curves } from "./curves.js";
import { METRICS } from "./metrics.js";
import type { Occurrence } from "./occurrences.js";

/** The record of a game in which camps fight with hit points: a head, and then a line for each camp. */

export const enum Head {
  Outcome,
  Length,
  /** A bit for each thing that happened, 32 to a column. */
  Flags,
  Width = Flags + 3,
}

/** Keys are -1 where there is none. */
export const enum Line {
  Side,
  Class,
  Fighter,
  Policy,
  Matchup,
  Won,
  Survived,
  Seals,
  SealUses,
  Damage,
  /** In a war: the day that it fell, or 0, and why. */
  FellOn,
  Cause,
  Fields,
  /** For each skill slot, its skill and how often it fired. */
  Skills = Fields + 6,
}

export interface Board {
  readonly sides: readonly string[];
  /** Seats that are filled afresh in each trial differ only by chance. */
  readonly sidesDiffer: boolean;
  /** By camp. */
  readonly campSides: readonly number[];
  readonly classes: readonly Key[];
  /** A Servant's parameters. A camp without one has a value of 0. */
  readonly fields: readonly Key[];
  readonly greatestValue: number;
  readonly fighters: readonly Key[];
  readonly policies: readonly Key[];
  readonly skills: readonly Key[];
  readonly skillSlots: number;
  readonly sealUses: readonly Key[];
  readonly mostSeals: number;
  readonly occurrences: readonly Occurrence[];
  readonly war?: { readonly lastDay: number; readonly causes: readonly Key[] };
}

const BY_RANK: Metric = { ...METRICS.parameter, step: 1 };

export class Scoreboard {
  readonly width: number;
  readonly breakdowns: readonly Breakdown[];
  private readonly lineWidth: number;
  /** Where the lines end. A war's count of the fallen, of each cause, and its curves follow. */
  private readonly fallen: number;
  private readonly curves: Curves | undefined;

  constructor(private readonly board: Board) {
    const { campSides, skillSlots, war, classes } = board;
    this.lineWidth = Line.Skills + 2 * skillSlots;
    this.fallen = this.lineOf(campSides.length);
    const curvesStart = this.fallen + 1 + (war?.causes.length ?? 0);
    this.curves = war && new Curves(curvesStart, classes, 0, war.lastDay);
    this.width = curvesStart + (this.curves?.width ?? 0);
    this.breakdowns = this.declare();
  }

  lineOf(camp: number): number {
    return Head.Width + camp * this.lineWidth;
  }

  private declare(): Breakdown[] {
    const {
      sides,
      campSides,
      classes,
      fields,
      greatestValue,
      fighters,
      policies,
      skills,
      skillSlots,
      sealUses,
      mostSeals,
      occurrences,
      war,
    } = this.board;
    const camps = [...campSides.keys()];
    const by = (
      metric: Metric,
      keys: readonly Key[],
      key: number,
      success = Line.Won,
      who = camps,
    ): KeyedBreakdown => ({
      metric,
      cells: keys.map((one) => ({ key: one })),
      slots: who.map((camp) => ({ key: this.lineOf(camp) + key, success: this.lineOf(camp) + success })),
    });
    const bySkill = (metric: Metric, success: (slot: number) => number): KeyedBreakdown => ({
      ...by(metric, skills, 0),
      slots: Array.from(
        { length: skillSlots },
        (_, slot) => by(metric, [], Line.Skills + 2 * slot, success(slot)).slots,
      ).flat(),
    });
    const hasTeams = sides.length < camps.length;
    const sideKeys = sides.map(keyOf);
    const matchup = {
      ...by(METRICS.matchup, [], Line.Matchup),
      cells: classes.flatMap((group) => classes.map((key) => ({ group, key }))),
    };
    return [
      by(hasTeams ? METRICS.teamClass : METRICS.class, classes, Line.Class),
      by(METRICS.classSurvival, classes, Line.Class, Line.Survived),
      ...(this.curves ? [this.curves.breakdown(METRICS.classCurves)] : []),
      ...(camps.length === 2 ? [matchup] : []),
      by(
        { ...METRICS.side, isHeadline: this.board.sidesDiffer },
        sideKeys,
        Line.Side,
        Line.Won,
        sides.map((_, side) => campSides.indexOf(side)),
      ),
      by(
        { ...(hasTeams ? METRICS.teamSurvival : METRICS.sideSurvival), isHeadline: !war },
        sideKeys,
        Line.Side,
        Line.Survived,
      ),
      ...(policies.length > 1
        ? [by(METRICS.policy, policies, Line.Policy), by(METRICS.policySurvival, policies, Line.Policy, Line.Survived)]
        : []),
      ...(fighters.length > 0 ? [by(METRICS.fighter, fighters, Line.Fighter)] : []),
      ...fields.map((group, i) => ({
        ...by(BY_RANK, [], Line.Fields + i),
        cells: numberKeys(1, greatestValue).map((key) => ({ group, key })),
        firstKey: 1,
      })),
      by(METRICS.damage, classes, Line.Class, Line.Damage),
      bySkill(METRICS.skill, () => Line.Won),
      bySkill(METRICS.skillFirings, (slot) => Line.Skills + 2 * slot + 1),
      by(METRICS.sealsUsed, numberKeys(0, mostSeals), Line.Seals),
      { ...by(METRICS.sealUse, sealUses, Line.SealUses), keysAreSets: true },
      ...(war
        ? [
            {
              metric: METRICS.cause,
              cells: war.causes.map((key, i) => ({ key, total: this.fallen + 1 + i, appearances: this.fallen })),
            },
          ]
        : []),
      { metric: METRICS.occurrences, flags: Head.Flags, cells: occurrences },
    ];
  }

  /** Works out the rest of a record whose lines have been written. */
  complete(at: number): void {
    const { campSides, classes } = this.board;
    if (campSides.length === 2) {
      const one = at + Head.Width;
      const other = one + this.lineWidth;
      const isPaired = (records[one + Line.Class] | records[other + Line.Class]) >= 0;
      records[one + Line.Matchup] = isPaired
        ? records[one + Line.Class] * classes.length + records[other + Line.Class]
        : -1;
      records[other + Line.Matchup] = isPaired
        ? records[other + Line.Class] * classes.length + records[one + Line.Class]
        : -1;
    }
    if (!this.curves) return;
    records.fill(0, at + this.fallen, at + this.width);
    for (let camp = 0; camp < campSides.length; camp++) {
      const line = at + this.lineOf(camp);
      if (records[line + Line.Class] >= 0) this.curves.add(at, records[line + Line.Class], records[line + Line.FellOn]);
      if (records[line + Line.FellOn] === 0) continue;
      records[at + this.fallen]++;
      records[at + this.fallen + 1 + records[line + Line.Cause]]++;
    }
  }
}
