import { refuse } from "../../problem.js";
import type { TrialDice } from "../../random/dice.js";
import type { Definition, Key, Policies } from "../../ruleset.js";
import { valuesInForce } from "../../settings.js";
import { text } from "../../text.js";
import {
  agreed,
  type Berth,
  berthsOf,
  campName,
  groupIntoCamps,
  isMaster,
  type Listed,
  listed,
  requireSeals,
} from "../common/camps.js";
import { Deck } from "../common/deck.js";
import { subjectAmong } from "../common/handicap.js";
import { finder, requireDistinctNames } from "../common/lookup.js";
import { Playbook } from "../common/playbook.js";
import { handicapped } from "./handicap.js";
import { Camp, Deed, Nothing, Role, Unit } from "./kernel/layout.js";
import { Field, of, ofCamp, type Plan, rule, state, table, unitOf } from "./kernel/state.js";
import { skillsInForce } from "./library.js";
import { POLICIES, SEAL_POLICIES } from "./policies.js";
import { ROSTER } from "./roster.js";
import type { Body, FighterDefinition, SideDefinition } from "./schema.js";
import { SETTINGS } from "./settings.js";
import { type Character, type Game, readCharacter } from "./sheet.js";
import { LIMITS } from "./terms.js";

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
  const characters = members.map((one) => readCharacter(game, one));
  return {
    name: campName(members),
    characters,
    seals: agreed(members, "seals"),
    affinity: agreed(members, "affinity") ?? 0,
  };
}

function withHandicap(game: Game, handicap: NonNullable<Body["handicap"]>, pair: Pair): Pair {
  const characters = pair.characters.map((character) => {
    const changed = handicapped(game, handicap, character);
    changed.sheet[Unit.Identity] = character.sheet[Unit.Identity];
    return changed;
  });
  return { ...pair, characters, seals: handicap.seals ?? pair.seals };
}

/** A scenario, laid out once in a template that each trial copies. */
export class Stage {
  readonly game: Game;
  readonly berths: readonly Berth<SideDefinition, FighterDefinition>[];
  readonly sides: readonly string[];
  readonly subject: ReturnType<typeof subjectAmong>;
  /** By camp: those who can stand there, and who does in this trial. */
  readonly candidates: readonly (readonly Pair[])[];
  readonly cast: Pair[];
  /** By `Unit.Identity`. */
  readonly characters: readonly Character[];
  /** The policies in use, which a plan's `policy` indexes. */
  readonly policyKeys: readonly Key[];
  readonly plans: readonly (Plan & { readonly policy: number })[];
  readonly policies: Policies;
  private readonly roster: readonly Pair[];
  private readonly dealers: readonly (ReturnType<Deck["dealer"]> | undefined)[];
  private readonly planChoices: readonly (readonly number[])[];
  private readonly fake: Int32Array;
  private readonly template: Int32Array;
  private readonly varies: boolean;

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
    this.berths = berthsOf<FighterDefinition, SideDefinition>(sides, LIMITS.camps);
    this.subject = subjectAmong(this.berths, handicap?.for);
    this.sides = [...new Set(this.berths.map(({ sideName }) => sideName))];
    this.roster = sides.some(({ draw }) => draw !== undefined)
      ? groupIntoCamps(listed(roster, ["roster"])).map((members) => readPair(game, members))
      : [];
    const deck = new Deck(
      this.roster.map(({ name, characters }) => ({
        name,
        classIndex: Math.max(...characters.map(({ sheet }) => sheet[Unit.Class])),
      })),
    );
    const dealers = sides.map(({ draw, seals }, i) => {
      requireSeals(game, seals, ["sides", i, "seals"]);
      return draw === undefined ? undefined : deck.dealer(draw, ["sides", i, "draw"]);
    });
    this.dealers = this.berths.map(({ side }) => dealers[sides.indexOf(side)]);
    const candidates = this.berths.map(
      ({ members }, camp) => this.dealers[camp]?.pool.map((entry) => this.roster[entry]) ?? [readPair(game, members)],
    );
    this.characters = [...new Set(candidates.flat())].flatMap(({ characters }) => characters);
    requireDistinctNames(this.characters.map(({ definition: { name }, path }) => ({ name, path })));
    for (const [identity, { sheet }] of this.characters.entries()) sheet[Unit.Identity] = identity;
    requireSeals(game, handicap?.seals, ["handicap", "seals"]);
    this.candidates = candidates.map((pairs, camp) =>
      handicap && camp === this.subject.camp ? pairs.map((pair) => withHandicap(game, handicap, pair)) : pairs,
    );
    this.cast = this.candidates.map(([first]) => first);

    const playbook = new Playbook(POLICIES, SEAL_POLICIES, this.berths, this.subject.camp, handicap?.sealPolicy);
    ({ keys: this.policyKeys, choices: this.planChoices, policies: this.policies } = playbook);
    this.plans = playbook.plans.map(({ id, ...plan }) => ({ ...POLICIES[id], ...plan }));
    const level = game.rules["fake.level"];
    this.fake = readCharacter(game, {
      path: [],
      definition: {
        name: "",
        class: "extra",
        rank: 7,
        str: level,
        end: level,
        agi: level,
        mag: level,
        luk: level,
        np: level,
      },
    }).sheet;
    this.varies = dealers.some(Boolean) || this.planChoices.some((choices) => choices.length > 1);
    this.template = this.layOut();
  }

  /** Sets the kernel's state to the start of a trial. */
  begin(dice: TrialDice): void {
    if (table.plans !== this.plans) {
      Object.assign(rule, this.game.rules);
      table.plans = this.plans;
      table.fake = this.fake;
    }
    state.set(this.template);
    if (this.varies === true) this.draw(dice);
    table.narrator?.(Deed.Entered, 0, 0, 0);
  }

  private draw(dice: TrialDice): void {
    const { dealers, planChoices } = this;
    for (let camp = 0; camp < dealers.length; camp++) dealers[camp]?.gatherIn();
    for (let camp = 0; camp < dealers.length; camp++) {
      const dealer = dealers[camp];
      if (dealer) this.seat(camp, this.candidates[camp][dealer.pool.indexOf(dealer.deal(dice.builds))]);
      if (planChoices[camp].length > 1)
        state[ofCamp(camp, Camp.Plan)] = planChoices[camp][dice.policy.below(planChoices[camp].length)];
    }
  }

  private seat(camp: number, pair: Pair): void {
    this.cast[camp] = pair;
    for (let i = 0; i < pair.characters.length; i++) {
      const { sheet } = pair.characters[i];
      const unit = unitOf(camp, sheet[Unit.Class] === Nothing.None ? Role.Master : Role.Servant);
      state.set(sheet, of(unit, 0));
      state[Field.Alive] |= 1 << unit;
    }
    state[ofCamp(camp, Camp.Lead)] = unitOf(
      camp,
      state[Field.Alive] & (1 << unitOf(camp, Role.Servant)) ? Role.Servant : Role.Master,
    );
    state[ofCamp(camp, Camp.Seals)] = pair.seals ?? this.berths[camp].side.seals ?? this.game.rules["seals.max"];
    state[ofCamp(camp, Camp.Affinity)] = pair.affinity;
  }

  /** It writes in the kernel's own array, and copies it. */
  private layOut(): Int32Array {
    const count = this.berths.length;
    state.fill(0);
    state[Field.CampCount] = count;
    state[Field.Standing] = (1 << count) - 1;
    for (const [camp, { sideName }] of this.berths.entries()) {
      state[ofCamp(camp, Camp.Side)] = this.sides.indexOf(sideName);
      for (const [other, berth] of this.berths.entries())
        state[ofCamp(camp, Camp.Comrades)] |= +(berth.sideName === sideName) << other;
      state[ofCamp(camp, Camp.Plan)] = this.planChoices[camp][0];
      state[ofCamp(camp, Camp.Territory)] = Nothing.None;
      state.fill(Nothing.None, ofCamp(camp, Camp.Trails), ofCamp(camp, Camp.Traps));
      if (!this.dealers[camp]) this.seat(camp, this.cast[camp]);
    }
    return state.slice(0, of(unitOf(count - 1, Role.Fake), Unit.Width));
  }
}
