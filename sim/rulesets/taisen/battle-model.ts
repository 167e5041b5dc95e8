import { keyOf, numberKeys } from "../../keys.js";
import type { TrialDice } from "../../random/dice.js";
import { records } from "../../records.js";
import type { Breakdown, Definition, Key, KeyedBreakdown, Metric, Model, Narration } from "../../ruleset.js";
import { state } from "./kernel/arena.js";
import { Camp, Fighter, Nothing, Seat, Sheet, Side } from "./kernel/layout.js";
import { METRICS } from "./metrics.js";
import { narrate } from "./narration.js";
import { OUTCOMES, outcomeOf } from "./outcomes.js";
import { policyNames } from "./policies.js";
import { mergeVarieties } from "./population.js";
import type { BattleBody } from "./schema.js";
import { keySkills, type ServantColumns, servantBreakdowns } from "./servant-record.js";
import { battleSettingsInForce } from "./settings-in-force.js";
import { SEATS, Stage } from "./stage.js";
import { SEAL_USES } from "./terms.js";

/** A record is a few keys, and then a copy of the state that the fight left. */
const enum Column {
  Outcome,
  /** Each of these two has the player's key, and then the GM's. */
  Side,
  Matchup = Side + 2,
  State = Matchup + 2,
}

/** A battle scenario as shared code sees it. */
export class BattleModel implements Model {
  readonly outcomes = OUTCOMES;
  readonly width: number;
  readonly breakdowns: readonly Breakdown[];
  readonly classes: readonly Key[];
  readonly policies: Model["policies"];
  readonly hasFixedCast: boolean;
  readonly subject: Model["subject"];
  readonly settingsInForce: readonly string[];
  private readonly stage: Stage;
  private readonly stateInUse: Int32Array;
  private readonly servants: readonly ServantColumns[];
  private readonly skillSlots: number;
  private readonly manaMatters: boolean;

  constructor(definition: Definition<BattleBody>) {
    this.stage = new Stage(definition);
    const { game, places, characters, template, sides, subject } = this.stage;
    this.subject = subject;
    const servants = places.filter(({ fights, isServant }) => fights && isServant);
    const variety = mergeVarieties(servants.map((place) => place.variety));
    this.stateInUse = state.subarray(0, template.length);
    this.servants = servants.map(({ at, side }) => ({
      sheet: Column.State + at,
      won: Column.State + side + Side.Won,
      survived: Column.State + at + Fighter.Remains,
    }));
    this.skillSlots = variety.mostSkills;
    this.manaMatters = this.stage.manaMatters();
    this.width = Column.State + template.length;
    this.classes = game.catalogue.classes;
    this.policies = Object.fromEntries(sides.map((side) => [side.name, policyNames(side)]));
    this.hasFixedCast = places.every(({ character }) => character !== undefined);
    this.settingsInForce = battleSettingsInForce(definition, game, places);

    const bySide = (
      metric: Metric,
      keys: readonly Key[],
      column: (side: number, i: number) => number,
    ): KeyedBreakdown => ({
      metric,
      cells: keys.map((key) => ({ key })),
      slots: SEATS.map((side, i) => ({
        key: column(side, i),
        success:
          Column.State + (metric.measure === "win" ? side + Side.Won : template[side + Side.Main] + Fighter.Remains),
      })),
    });
    const names = sides.map(({ name }) => keyOf(name));
    const named = sides.some(({ draw }) => draw !== undefined) ? characters : undefined;
    const [byClass, ...byServant] = servantBreakdowns(game.catalogue, variety, this.servants, named);
    const camps = new Set(places.map(({ at }) => template[at + Fighter.Camp]));
    const mostSeals = [...camps].reduce((sum, camp) => sum + template[camp + Camp.Seals], 0);
    this.breakdowns = [
      byClass,
      {
        ...bySide(METRICS.matchup, [], (_, i) => Column.Matchup + i),
        cells: this.classes.flatMap((group) => this.classes.map((key) => ({ group, key }))),
      },
      bySide(METRICS.side, names, (_, i) => Column.Side + i),
      bySide(METRICS.sideSurvival, names, (_, i) => Column.Side + i),
      ...byServant,
      bySide(METRICS.sealsUsed, numberKeys(0, mostSeals), (side) => Column.State + side + Side.SealsSpent),
      { ...bySide(METRICS.sealUse, SEAL_USES, (side) => Column.State + side + Side.UsesMade), keysAreSets: true },
    ];
  }

  play(dice: TrialDice, at: number): void {
    const { servants, skillSlots } = this;
    this.stage.play(dice, this.manaMatters);
    const classCount = this.classes.length;
    const player = state[state[Seat.Player + Side.Main] + Sheet.Class];
    const gm = state[state[Seat.Gm + Side.Main] + Sheet.Class];
    const bothServants = player !== Nothing.None && gm !== Nothing.None;
    records[at + Column.Outcome] = outcomeOf();
    records[at + Column.Side] = 0;
    records[at + Column.Side + 1] = 1;
    records[at + Column.Matchup] = bothServants ? player * classCount + gm : Nothing.None;
    records[at + Column.Matchup + 1] = bothServants ? gm * classCount + player : Nothing.None;
    records.set(this.stateInUse, at + Column.State);
    if (skillSlots > 0) for (let i = 0; i < servants.length; i++) keySkills(at + servants[i].sheet, skillSlots);
  }

  narrate(dice: TrialDice): Narration {
    const events = narrate(this.stage, dice);
    const winner = SEATS.find((side) => state[side + Side.Won]);
    return {
      winner: winner === undefined ? null : this.stage.sideName(winner),
      outcome: OUTCOMES[outcomeOf()].id,
      events,
    };
  }
}
