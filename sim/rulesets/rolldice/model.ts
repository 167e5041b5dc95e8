import { lowestBit } from "../../bits.js";
import { keyOf } from "../../keys.js";
import type { TrialDice } from "../../random/dice.js";
import { records } from "../../records.js";
import type { Breakdown, Definition, Duration, Key, Model, Narration, Policies } from "../../ruleset.js";
import { CLASS_KEYS } from "../common/classes.js";
import { DAYS, METRICS, ROUNDS, WAR_OUTCOMES } from "../common/metrics.js";
import { Head, Line, Scoreboard } from "../common/scoreboard.js";
import { fight } from "./kernel/combat.js";
import { Camp, Nothing, Role, Unit } from "./kernel/layout.js";
import { Field, has, isDecided, of, ofCamp, roleOf, rule, state, today } from "./kernel/state.js";
import { fightWar } from "./kernel/war.js";
import { skillSettings } from "./library.js";
import { narrate } from "./narration.js";
import { CAUSES, ENDINGS, FIGHT_OCCURRENCES, WAR_OCCURRENCES } from "./results.js";
import type { Body } from "./schema.js";
import { SETTINGS } from "./settings.js";
import { type Pair, Stage } from "./stage.js";
import { LEVELS, SEAL_USES, SERVANT_FIELDS } from "./terms.js";

const WAR_SETTINGS = /^(war|works|territory|fake|sleep|soulEating|gather|identify|supply)\./;

function skillsOf({ characters }: Pair): number[] {
  return [...new Set(characters.flatMap(({ skills }) => skills.map(([skill]) => skill)))];
}

function winningSide(): number {
  return state[Field.Standing] !== 0 && isDecided()
    ? state[ofCamp(lowestBit(state[Field.Standing]), Camp.Side)]
    : Nothing.None;
}

/** A battle or a war as shared code sees it. */
export class RolldiceModel implements Model {
  readonly classes = CLASS_KEYS;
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
  private readonly isWar: boolean;
  private readonly skills: ReadonlyMap<Pair, readonly number[]>;
  private readonly skillSlots: number;

  constructor(definition: Definition<Body>) {
    this.isWar = definition.kind === "war";
    this.stage = new Stage(definition);
    const { game, berths, sides, candidates, characters, policyKeys, policies } = this.stage;
    this.skills = new Map(candidates.flat().map((pair) => [pair, skillsOf(pair)]));
    const held = [...this.skills.values()];
    this.skillSlots = Math.max(...held.map(({ length }) => length));
    this.hasFixedCast = berths.every(({ members }) => members.length > 0);
    this.board = new Scoreboard({
      sides,
      sidesDiffer: berths.some(({ side, members }) => members.length > 0 || !side.freeForAll),
      campSides: berths.map(({ sideName }) => sides.indexOf(sideName)),
      classes: CLASS_KEYS,
      fields: SERVANT_FIELDS,
      greatestValue: LEVELS.length,
      fighters:
        berths.length > 2 || !this.hasFixedCast ? characters.map(({ definition: { name } }) => keyOf(name)) : [],
      policies: policyKeys,
      skills: game.skills,
      skillSlots: this.skillSlots,
      sealUses: SEAL_USES,
      mostSeals: game.rules["seals.max"],
      occurrences: [...FIGHT_OCCURRENCES, ...(this.isWar ? WAR_OCCURRENCES : [])],
      war: this.isWar ? { lastDay: game.rules["war.days"], causes: CAUSES } : undefined,
    });
    this.outcomes = this.isWar ? WAR_OUTCOMES : ENDINGS;
    this.subject = this.stage.subject;
    this.width = this.board.width;
    // A skill here is dice that join a check, and does not fire.
    this.breakdowns = this.board.breakdowns.filter(({ metric }) => metric !== METRICS.skillFirings);
    this.duration = {
      column: Head.Length,
      longest: game.rules[this.isWar ? "war.days" : "combat.rounds"],
      unit: this.isWar ? DAYS : ROUNDS,
    };
    this.policies = policies;
    const ids = new Set(held.flat().map((skill) => game.skills[skill].id));
    this.settingsInForce = [
      ...Object.keys(SETTINGS).filter((path) => (this.isWar ? path !== "combat.rounds" : !WAR_SETTINGS.test(path))),
      ...Object.keys(skillSettings(definition.body)).filter((path) => ids.has(path.split(".")[1])),
    ];
  }

  play(dice: TrialDice, at: number): void {
    this.stage.begin(dice);
    if (this.isWar === true) fightWar(dice);
    else fight(dice, state[Field.Alive], rule["combat.rounds"], Nothing.None, Nothing.None);
    records[at + Head.Outcome] = isDecided() ? +(state[Field.Standing] === 0) : 2;
    records[at + Head.Length] = this.isWar === true ? today() : state[Field.Rounds];
    for (let column = 0; column < Field.Width - Field.Deeds; column++)
      records[at + Head.Flags + column] = state[Field.Deeds + column];
    const winner = winningSide();
    for (let camp = 0; camp < state[Field.CampCount]; camp++)
      this.writeLine(at + this.board.lineOf(camp), camp, winner);
    this.board.complete(at);
  }

  private writeLine(line: number, camp: number, winner: number): void {
    const own = ofCamp(camp, 0);
    const lead = state[own + Camp.Lead];
    records[line + Line.Side] = state[own + Camp.Side];
    records[line + Line.Class] = state[of(lead, Unit.Class)];
    records[line + Line.Fighter] = state[of(lead, Unit.Identity)];
    records[line + Line.Policy] = this.stage.plans[state[own + Camp.Plan]].policy;
    records[line + Line.Won] = +(state[own + Camp.Side] === winner);
    records[line + Line.Survived] = +has(Field.Standing, camp);
    records[line + Line.Seals] = state[own + Camp.SealsSpent];
    records[line + Line.SealUses] = state[own + Camp.SealUses];
    records[line + Line.Damage] = state[own + Camp.DamageDealt];
    records[line + Line.FellOn] = state[own + Camp.FellOn];
    records[line + Line.Cause] = state[own + Camp.Cause];
    for (let stat = 0; stat < SERVANT_FIELDS.length; stat++)
      records[line + Line.Fields + stat] = roleOf(lead) === Role.Servant ? state[of(lead, Unit.Stats + stat)] : 0;
    const skills = this.skillSlots === 0 ? undefined : this.skills.get(this.stage.cast[camp]);
    for (let slot = 0; skills && slot < this.skillSlots; slot++)
      records[line + Line.Skills + 2 * slot] = slot < skills.length ? skills[slot] : Nothing.None;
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
