import { holds, lowestBit } from "../../../bits.js";
import { records } from "../../../records.js";
import type { Key } from "../../../ruleset.js";
import { isMaster } from "../../common/camps.js";
import { Curves } from "../../common/curves.js";
import { Sheet } from "../kernel/layout.js";
import { mergeVarieties, type Variety, varietyOf } from "../population.js";
import { keySkills, type ServantColumns } from "../servant-record.js";
import type { Campaign } from "./campaign.js";
import { Cause, Deed } from "./kernel/deeds.js";
import { camps, deeds, Member, members, sealsToday, war } from "./kernel/world.js";
import { SEAL_PURPOSES } from "./metrics.js";

export const enum Column {
  Outcome,
  LastDay,
  Fallen,
  Causes,
}

export const enum CampColumn {
  Strategy,
  Won,
  Survived,
  SealsLost,
  SealPurposes,
  Victims,
  Width,
}

export const enum SideColumn {
  Won,
  Survivors,
  Camps,
  Width,
}

export function winningSide(): number {
  return war.over && war.alive !== 0 ? camps.side[lowestBit(war.alive)] : -1;
}

export function warOutcome(): number {
  return war.over ? +(war.alive === 0) : 2;
}

/** Where a war's record holds what, and the writing of it. */
export class WarRecord {
  width: number = Column.Causes + Cause.Count;
  readonly variety: Variety;
  readonly servants: readonly (ServantColumns & { readonly member: number; readonly camp: number })[];
  /** The eve of the first day, and the number of days from it to the last. */
  readonly eve: number;
  readonly days: number;
  readonly deeds: number;
  readonly camps: number;
  readonly sides: number;
  readonly classCurves: Curves;
  readonly strategyCurves: Curves;
  private readonly mana: number;
  private readonly seals: number;
  /** By class, its place among those that can turn up. */
  private readonly classPlaces: Int32Array;
  private readonly sheets: readonly Int32Array[];

  constructor(private readonly campaign: Campaign) {
    const { entrants, firstMembers, opening, rules, playbook, game } = campaign;
    const servants = entrants.flatMap(({ source, characters }, camp) =>
      source
        ? [{ camp, member: firstMembers[camp], variety: source.variety }]
        : characters.flatMap(({ character }, i) =>
            isMaster(character.definition)
              ? []
              : { camp, member: firstMembers[camp] + i * Member.Width, variety: varietyOf(character) },
          ),
    );
    this.variety = mergeVarieties(servants.map(({ variety }) => variety));
    const { classes } = this.variety;
    this.classPlaces = Int32Array.from(game.catalogue.classes, (_, index) => classes.indexOf(index));
    this.eve = opening.firstDay - 1;
    this.days = rules.rule["war.days"] - this.eve + 1;
    this.deeds = this.take(Math.ceil(Deed.Count / 32));
    this.camps = this.take(entrants.length * CampColumn.Width);
    this.sides = this.take(campaign.sides.length * SideColumn.Width);
    this.servants = servants.map(({ camp, member }) => ({
      camp,
      member,
      sheet: this.take(Sheet.Width),
      won: this.ofCamp(camp, CampColumn.Won),
      survived: this.take(1),
    }));
    this.sheets = servants.map(({ member }) => members.subarray(member, member + Sheet.Width));
    const curves = (groups: readonly Key[]): Curves => {
      const own = new Curves(this.width, groups, this.eve, rules.rule["war.days"]);
      this.take(own.width);
      return own;
    };
    this.classCurves = curves(classes.map((index) => game.catalogue.classes[index]));
    this.strategyCurves = curves(playbook.strategies);
    this.mana = this.take(2 * classes.length * this.days);
    this.seals = this.take(SEAL_PURPOSES.length * this.days);
  }

  private take(columns: number): number {
    this.width += columns;
    return this.width - columns;
  }

  ofCamp(camp: number, column: CampColumn): number {
    return this.camps + camp * CampColumn.Width + column;
  }

  ofSide(side: number, column: SideColumn): number {
    return this.sides + side * SideColumn.Width + column;
  }

  /** The total mana. The next column has the number of Servants. */
  ofMana(classPlace: number, day: number): number {
    return this.mana + 2 * (classPlace * this.days + day);
  }

  ofSeals(purpose: number, day: number): number {
    return this.seals + purpose * this.days + day;
  }

  /** The sheets are taken as summoned, before any soul eating. */
  open(at: number): void {
    records.fill(0, at, at + this.width);
    for (let i = 0; i < this.servants.length; i++) {
      records.set(this.sheets[i], at + this.servants[i].sheet);
      keySkills(at + this.servants[i].sheet, this.variety.mostSkills);
    }
    for (let camp = 0; camp < this.campaign.entrants.length; camp++)
      records[at + this.ofSide(camps.side[camp], SideColumn.Camps)]++;
    this.addMana(at);
  }

  private addMana(at: number): void {
    for (let i = 0; i < this.servants.length; i++) {
      const { member } = this.servants[i];
      if (members[member + Member.GoneOn]) continue;
      const column = at + this.ofMana(this.classPlaces[members[member + Sheet.Class]], war.day - this.eve);
      records[column] += members[member + Sheet.Mana];
      records[column + 1]++;
    }
  }

  addDay(at: number): void {
    this.addMana(at);
    for (let purpose = 0; purpose < sealsToday.length; purpose++) {
      if (sealsToday[purpose] > 0) records[at + this.ofSeals(purpose, war.day - this.eve)] = sealsToday[purpose];
    }
  }

  close(at: number): void {
    const { entrants, playbook } = this.campaign;
    const winner = winningSide();
    records[at + Column.Outcome] = warOutcome();
    records[at + Column.LastDay] = war.day;
    if (winner >= 0) records[at + this.ofSide(winner, SideColumn.Won)] = 1;
    for (let deed = 0; deed < Deed.Count; deed++) records[at + this.deeds + (deed >> 5)] |= +(deeds[deed] > 0) << deed;
    for (let camp = 0; camp < entrants.length; camp++) {
      const own = at + this.ofCamp(camp, 0);
      const { strategy } = playbook.plans[camps.plan[camp]];
      const survived = holds(war.alive, camp);
      records[own + CampColumn.Strategy] = strategy;
      records[own + CampColumn.Won] = +(camps.side[camp] === winner);
      records[own + CampColumn.Survived] = +survived;
      records[own + CampColumn.SealsLost] = camps.sealsLost[camp];
      records[own + CampColumn.SealPurposes] = camps.sealPurposes[camp];
      records[own + CampColumn.Victims] = camps.victims[camp];
      this.strategyCurves.add(at, strategy, camps.fellOn[camp]);
      if (survived) records[at + this.ofSide(this.campaign.firstSides[camp], SideColumn.Survivors)]++;
      else {
        records[at + Column.Fallen]++;
        records[at + Column.Causes + camps.cause[camp]]++;
      }
    }
    for (let i = 0; i < this.servants.length; i++) {
      const { member, survived } = this.servants[i];
      records[at + survived] = +(members[member + Member.GoneOn] === 0);
      this.classCurves.add(at, this.classPlaces[members[member + Sheet.Class]], members[member + Member.GoneOn]);
    }
  }
}
