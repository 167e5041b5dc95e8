import { keyOf, numberKeys } from "../../../keys.js";
import type { TrialDice } from "../../../random/dice.js";
import type { Breakdown, Definition, Duration, Key, Metric, Model, Narration, Policies } from "../../../ruleset.js";
import { DAYS, METRICS, WAR_OUTCOMES } from "../../common/metrics.js";
import { Sheet } from "../kernel/layout.js";
import { servantBreakdowns } from "../servant-record.js";
import { warSettingsInForce } from "../settings-in-force.js";
import { Campaign } from "./campaign.js";
import { chronicle } from "./chronicle.js";
import { hasDaysLeft, playDay } from "./kernel/day.js";
import { CAUSES, SEAL_PURPOSES, WAR_METRICS } from "./metrics.js";
import { OCCURRENCES } from "./occurrences.js";
import { CampColumn, Column, SideColumn, WarRecord, warOutcome, winningSide } from "./record.js";
import type { WarBody } from "./schema.js";

function breakdownsOf(campaign: Campaign, record: WarRecord): Breakdown[] {
  const { game, entrants, sides, playbook, characters, definition } = campaign;
  const { servants, variety } = record;
  const classes = variety.classes.map((index) => game.catalogue.classes[index]);
  const days = numberKeys(record.eve, record.eve + record.days - 1);
  const byCamp = (metric: Metric, keys: readonly Key[], key: CampColumn, success = CampColumn.Won) => ({
    metric,
    cells: keys.map((one) => ({ key: one })),
    slots: entrants.map((_, camp) => ({ key: record.ofCamp(camp, key), success: record.ofCamp(camp, success) })),
  });
  const byDay = (
    metric: Metric,
    groups: readonly Key[],
    columns: (group: number, day: number) => { total: number; appearances?: number },
    from = 0,
  ) => ({
    metric,
    cells: groups.flatMap((group, i) => days.map((key, day) => ({ group, key, ...columns(i, day) })).slice(from)),
  });

  const anyNamed = definition.body.sides.some(({ generate }) => generate === undefined);
  const [byClass, classSurvival, ...byServant] = servantBreakdowns(
    game.catalogue,
    variety,
    servants,
    anyNamed ? characters : undefined,
  );
  const hasFactions = sides.length < entrants.length;
  return [
    hasFactions ? { ...byClass, metric: METRICS.teamClass } : byClass,
    { ...classSurvival, metric: { ...classSurvival.metric, isHeadline: hasFactions } },
    {
      metric: WAR_METRICS.victims,
      cells: byClass.cells,
      slots: servants.map(({ sheet, camp }) => ({
        key: sheet + Sheet.Class,
        success: record.ofCamp(camp, CampColumn.Victims),
      })),
    },
    record.classCurves.breakdown(METRICS.classCurves),
    byCamp(WAR_METRICS.strategy, playbook.strategies, CampColumn.Strategy),
    byCamp(WAR_METRICS.strategySurvival, playbook.strategies, CampColumn.Strategy, CampColumn.Survived),
    record.strategyCurves.breakdown(WAR_METRICS.strategyCurves),
    {
      // Seats that are filled afresh in each war differ only by chance.
      metric: { ...METRICS.side, isHeadline: entrants.some(({ source, side }) => !source || !side.freeForAll) },
      cells: sides.map((name, side) => ({ key: keyOf(name), total: record.ofSide(side, SideColumn.Won) })),
    },
    {
      metric: METRICS.sideSurvival,
      cells: sides.map((name, side) => ({
        key: keyOf(name),
        total: record.ofSide(side, SideColumn.Survivors),
        appearances: record.ofSide(side, SideColumn.Camps),
      })),
    },
    {
      metric: METRICS.cause,
      cells: CAUSES.map((key, cause) => ({ key, total: Column.Causes + cause, appearances: Column.Fallen })),
    },
    byDay(WAR_METRICS.sealDays, SEAL_PURPOSES, (purpose, day) => ({ total: record.ofSeals(purpose, day) }), 1),
    byDay(WAR_METRICS.manaDays, classes, (place, day) => ({
      total: record.ofMana(place, day),
      appearances: record.ofMana(place, day) + 1,
    })),
    ...byServant,
    // A seal that is given away can be lost again, and so on each day.
    byCamp(
      WAR_METRICS.sealsUsed,
      numberKeys(
        0,
        entrants.reduce((sum, { seals }) => sum + seals, record.days),
      ),
      CampColumn.SealsLost,
    ),
    {
      ...byCamp({ ...METRICS.sealUse, caveat: WAR_METRICS.sealsUsed.caveat }, SEAL_PURPOSES, CampColumn.SealPurposes),
      keysAreSets: true,
    },
    { metric: METRICS.occurrences, flags: record.deeds, cells: OCCURRENCES },
  ];
}

/** A war scenario as shared code sees it. */
export class WarModel implements Model {
  readonly outcomes = WAR_OUTCOMES;
  readonly width: number;
  readonly breakdowns: readonly Breakdown[];
  readonly duration: Duration;
  readonly classes: readonly Key[];
  readonly policies: Policies;
  readonly hasFixedCast: boolean;
  readonly subject: Model["subject"];
  readonly settingsInForce: readonly string[];
  private readonly campaign: Campaign;
  private readonly record: WarRecord;

  constructor(definition: Definition<WarBody>) {
    this.campaign = new Campaign(definition);
    this.record = new WarRecord(this.campaign);
    const { game, rules, playbook, entrants, characters } = this.campaign;
    this.subject = this.campaign.subject;
    this.width = this.record.width;
    this.breakdowns = breakdownsOf(this.campaign, this.record);
    this.duration = { column: Column.LastDay, longest: rules.rule["war.days"], unit: DAYS };
    this.classes = game.catalogue.classes;
    this.policies = playbook.policies;
    this.hasFixedCast = entrants.every(({ source }) => source === undefined);
    this.settingsInForce = warSettingsInForce(definition, game, this.record.variety, characters);
  }

  play(dice: TrialDice, at: number): void {
    this.campaign.begin(dice);
    this.record.open(at);
    while (hasDaysLeft()) {
      playDay(dice);
      this.record.addDay(at);
    }
    this.record.close(at);
  }

  narrate(dice: TrialDice): Narration {
    const events = chronicle(this.campaign, () => this.play(dice, 0));
    return { winner: this.campaign.sides[winningSide()] ?? null, outcome: WAR_OUTCOMES[warOutcome()].id, events };
  }
}
