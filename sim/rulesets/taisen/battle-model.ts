import type { TrialDice } from "../../random/dice.js";
import type { Breakdown, Definition, Key, Metric, Model, Narration } from "../../ruleset.js";
import { verbatim } from "../../text.js";
import { isServant, remains, sideOf, state } from "./kernel/arena.js";
import { hasWon } from "./kernel/battle.js";
import { enemyOf, Nothing, Seat, Sheet, Side } from "./kernel/layout.js";
import { METRICS } from "./metrics.js";
import { narrate } from "./narration.js";
import { OUTCOMES, outcomeOf } from "./outcomes.js";
import { policyNames } from "./policies.js";
import { mergeVarieties } from "./population.js";
import type { BattleBody } from "./schema.js";
import { Entry, numberKeys, ServantRecorder } from "./servant-record.js";
import { battleSettingsInForce } from "./settings-in-force.js";
import { SEATS, Stage } from "./stage.js";
import { LIMITS, SEAL_USES } from "./terms.js";

const enum SideEntry {
  Index,
  Won,
  Survived,
  Matchup,
  SealsSpent,
  /** For each use, 0 if it was made and -1 if not. */
  Uses,
  Width = Uses + 6,
}

const enum Column {
  Outcome,
  /** A `SideEntry` for each side. */
  Player,
  Gm = Player + 11,
  Servants = Gm + 11,
}

/** A battle scenario as shared code sees it. */
export class BattleModel implements Model {
  readonly outcomes = OUTCOMES;
  readonly width: number;
  readonly breakdowns: readonly Breakdown[];
  readonly classes: readonly Key[];
  readonly policies: Model["policies"];
  readonly settingsInForce: readonly string[];
  private readonly stage: Stage;
  /** Where the Servants who fight stand in the state. */
  private readonly servants: Int32Array;
  private readonly recorder: ServantRecorder;

  constructor(definition: Definition<BattleBody>) {
    const { sides } = definition.body;
    this.stage = new Stage(definition);
    const { game, places, characters } = this.stage;
    const servants = places.filter(({ fights, isServant }) => fights && isServant);
    this.servants = Int32Array.from(servants, ({ at }) => at);
    this.recorder = new ServantRecorder(mergeVarieties(servants.map(({ variety }) => variety)));
    this.width = Column.Servants + servants.length * this.recorder.width;
    this.classes = game.catalogue.classes;
    this.policies = Object.fromEntries(sides.map((side) => [side.name, policyNames(side)]));
    this.settingsInForce = battleSettingsInForce(definition, game, places);

    const bySide = (metric: Metric, cells: Breakdown["cells"], key: number): Breakdown => ({
      metric,
      cells,
      slots: [Column.Player, Column.Gm].map((entry) => ({
        key: entry + key,
        success: entry + (metric.measure === "win" ? SideEntry.Won : SideEntry.Survived),
      })),
    });
    const names = sides.map(({ name }) => ({ key: { id: name, label: verbatim(name) } }));
    const entries = servants.map((_, i) => Column.Servants + i * this.recorder.width);
    const drawsFromRoster = sides.some(({ draw }) => draw !== undefined);
    const [byClass, ...byServant] = this.recorder.breakdowns(
      game.catalogue,
      entries,
      drawsFromRoster ? characters : undefined,
    );
    this.breakdowns = [
      byClass,
      bySide(
        METRICS.matchup,
        this.classes.flatMap((group) => this.classes.map((key) => ({ group, key }))),
        SideEntry.Matchup,
      ),
      bySide(METRICS.side, names, SideEntry.Index),
      bySide(METRICS.sideSurvival, names, SideEntry.Index),
      ...byServant,
      bySide(
        METRICS.sealsUsed,
        numberKeys(0, LIMITS.seals * (LIMITS.fighters + LIMITS.helpers)).map((key) => ({ key })),
        SideEntry.SealsSpent,
      ),
      ...SEAL_USES.map((key, use) => bySide(METRICS.sealUse, [{ key }], SideEntry.Uses + use)),
    ];
  }

  play(dice: TrialDice, records: Int32Array, at: number): void {
    const { servants, recorder } = this;
    this.stage.play(dice);
    records[at + Column.Outcome] = outcomeOf();
    this.writeSide(Seat.Player, records, at + Column.Player);
    this.writeSide(Seat.Gm, records, at + Column.Gm);
    for (let i = 0; i < servants.length; i++) {
      const entry = at + Column.Servants + i * recorder.width;
      const sideEntry = sideOf(servants[i]) === Seat.Player ? Column.Player : Column.Gm;
      records[entry + Entry.Won] = records[at + sideEntry + SideEntry.Won];
      records[entry + Entry.Survived] = +remains(servants[i]);
      recorder.write(servants[i], records, entry);
    }
  }

  narrate(dice: TrialDice): Narration {
    const events = narrate(this.stage, dice);
    const winner = SEATS.find((side) => hasWon(side));
    return {
      winner: winner === undefined ? null : this.stage.sideName(winner),
      outcome: OUTCOMES[outcomeOf()].id,
      events,
    };
  }

  private writeSide(side: number, records: Int32Array, entry: number): void {
    const main = state[side + Side.Main];
    const enemyMain = state[enemyOf(side) + Side.Main];
    const matchup = state[main + Sheet.Class] * this.classes.length + state[enemyMain + Sheet.Class];
    records[entry + SideEntry.Index] = +(side === Seat.Gm);
    records[entry + SideEntry.Won] = +hasWon(side);
    records[entry + SideEntry.Survived] = +remains(main);
    records[entry + SideEntry.Matchup] = isServant(main) && isServant(enemyMain) ? matchup : Nothing.None;
    records[entry + SideEntry.SealsSpent] = state[side + Side.SealsSpent];
    for (let use = 0; use < SEAL_USES.length; use++)
      records[entry + SideEntry.Uses + use] = ((state[side + Side.UsesMade] >> use) & 1) - 1;
  }
}
