import { fold, quote, refuse, unknownName } from "../../problem.js";
import type { TrialDice } from "../../random/dice.js";
import type { Definition, Key, Policies } from "../../ruleset.js";
import { text } from "../../text.js";
import { agreed, type Berth, berthsOf, groupIntoCamps, listed, requireSeals } from "../common/camps.js";
import { Deck } from "../common/deck.js";
import { subjectAmong } from "../common/handicap.js";
import { requireDistinctNames } from "../common/lookup.js";
import { Playbook } from "../common/playbook.js";
import { type Character, type NamedCamp, readCamp } from "./character.js";
import { Game } from "./game.js";
import { Handicap } from "./handicap.js";
import { join, mayAlly } from "./kernel/alliance.js";
import { Deed, Nothing, Sheet } from "./kernel/layout.js";
import { enrol } from "./kernel/muster.js";
import { camps, entriesStart, Field, field, type Plan, state, table } from "./kernel/state.js";
import { beginState } from "./kernel/states.js";
import { POLICIES, SEAL_POLICIES } from "./policies.js";
import { generator, type Recruiter, rosterRecruiter } from "./recruits.js";
import { ROSTER } from "./roster.js";
import type { Body, FighterDefinition, SideDefinition } from "./schema.js";
import { LIMITS } from "./terms.js";

const STARTING_STATE = text("its starting state", "開始時の状態");

/** A scenario, laid out once in a template that each trial copies. */
export class Stage {
  readonly game: Game;
  readonly berths: readonly Berth<SideDefinition, FighterDefinition>[];
  readonly sides: readonly string[];
  readonly subject: ReturnType<typeof subjectAmong>;
  /** By camp, one of these two. */
  readonly named: readonly (NamedCamp | undefined)[];
  readonly recruiters: readonly (Recruiter | undefined)[];
  /** By `Sheet.Identity`. */
  readonly characters: readonly Character[];
  /** The policies in use, which a plan's `policy` indexes. */
  readonly policyKeys: readonly Key[];
  readonly plans: readonly (Plan & { readonly policy: number })[];
  readonly policies: Policies;
  private readonly planChoices: readonly (readonly number[])[];
  readonly handicap: Handicap | undefined;
  private readonly template: Int32Array;
  /** Whether anything is drawn as a trial begins. */
  private readonly varies: boolean;

  constructor(readonly definition: Definition<Body>) {
    const { sides, roster = ROSTER, handicap } = definition.body;
    const game = new Game(definition);
    game.moveIn();
    this.game = game;
    this.berths = berthsOf<FighterDefinition, SideDefinition>(sides, LIMITS.camps);
    this.subject = subjectAmong(this.berths, handicap?.for);
    this.sides = [...new Set(this.berths.map(({ sideName }) => sideName))];
    this.handicap = handicap && new Handicap(game, handicap);
    requireSeals(game, handicap?.seals, ["handicap", "seals"]);
    const anyDraws = sides.some(({ draw }) => draw !== undefined);
    const pairs = anyDraws
      ? groupIntoCamps(listed(roster, ["roster"])).map((members) => readRosterCamp(game, members, roster === ROSTER))
      : [];
    const deck = new Deck(
      pairs.map(({ name, characters }) => ({
        name,
        classIndex: Math.max(...characters.map(({ sheet }) => sheet[Sheet.Class])),
      })),
    );
    const recruiters = sides.map((side, i) => {
      requireSeals(game, side.seals, ["sides", i, "seals"]);
      if (side.generate) return generator(game, side.generate, ["sides", i, "generate"]);
      return side.draw === undefined ? undefined : rosterRecruiter(pairs, deck, side.draw, ["sides", i, "draw"]);
    });
    this.recruiters = this.berths.map(({ side }) => recruiters[sides.indexOf(side)]);
    this.named = this.berths.map(({ members, side }) =>
      members.length > 0 ? readCamp(game, members, side.npc ?? false) : undefined,
    );
    this.characters = [...this.named, ...pairs].flatMap((camp) => camp?.characters ?? []);
    requireDistinctNames(this.characters.map(({ definition: { name }, path }) => ({ name, path })).reverse());
    for (const [identity, { sheet }] of this.characters.entries()) sheet[Sheet.Identity] = identity;

    warnOfUnheldTags(game, definition.body, this.characters);

    const playbook = new Playbook(POLICIES, SEAL_POLICIES, this.berths, this.subject.camp, handicap?.sealPolicy);
    ({ keys: this.policyKeys, choices: this.planChoices, policies: this.policies } = playbook);
    this.plans = playbook.plans.map(({ id, ...plan }) => ({ ...POLICIES[id].policy, ...plan }));
    this.varies = this.recruiters.some(Boolean) || this.planChoices.some((choices) => choices.length > 1);
    this.template = this.layOut();
  }

  /** Sets the kernel's state to the start of a trial. */
  begin(dice: TrialDice): void {
    if (table.plans !== this.plans) {
      this.game.moveIn();
      table.plans = this.plans;
    }
    state.set(this.template);
    if (this.varies === true) this.draw(dice);
    table.narrator?.(Deed.Entered, 0, 0, 0);
  }

  private sealsGiven(camp: number): number | undefined {
    return camp === this.subject.camp ? this.definition.body.handicap?.seals : undefined;
  }

  private draw(dice: TrialDice): void {
    const { recruiters, planChoices, berths } = this;
    for (let camp = 0; camp < recruiters.length; camp++) recruiters[camp]?.dealer.gatherIn();
    for (let camp = 0; camp < recruiters.length; camp++) {
      const seals = recruiters[camp]?.recruit(
        dice.builds,
        camp,
        camp === this.subject.camp ? this.handicap : undefined,
      );
      if (seals !== undefined) camps.seals[camp] = this.sealsGiven(camp) ?? berths[camp].side.seals ?? seals;
      if (planChoices[camp].length > 1)
        camps.plan[camp] = planChoices[camp][dice.policy.below(planChoices[camp].length)];
    }
  }

  /** It writes in the kernel's own arrays, which have the names, and copies them. */
  private layOut(): Int32Array {
    state.fill(0);
    for (const column of [camps.lead, camps.master, camps.territory, camps.rumoured]) column.fill(Nothing.None);
    field[Field.CampCount] = this.berths.length;
    field[Field.Standing] = (1 << this.berths.length) - 1;
    for (const [camp, { sideName, side, members }] of this.berths.entries()) {
      camps.side[camp] = this.sides.indexOf(sideName);
      for (const [other, berth] of this.berths.entries())
        camps.comrades[camp] |= +(berth.sideName === sideName) << other;
      camps.group[camp] = camps.comrades[camp];
      camps.isNpc[camp] = +(side.npc ?? false);
      camps.plan[camp] = this.planChoices[camp][0];
      if (agreed(members, "territory")) camps.territory[camp] = camps.area[camp];
      const named = this.named[camp];
      camps.seals[camp] = this.sealsGiven(camp) ?? named?.seals ?? side.seals ?? named?.fullSeals ?? 0;
      for (const character of named?.characters ?? []) this.place(camp, character);
    }
    for (const camp of this.berths.keys()) this.joinAllies(camp);
    field.fill(0, Field.Deeds);
    return state.slice(0, entriesStart + field[Field.EntryCount]);
  }

  private place(camp: number, { sheet, definition }: Character): void {
    const unit = enrol(camp, (definition.name === this.subject.name && this.handicap?.applyTo(sheet)) || sheet);
    for (const own of definition.states ?? []) {
      const row = this.game.table.addState(own, STARTING_STATE);
      this.game.moveIn();
      beginState(unit, row, Nothing.None);
    }
  }

  private joinAllies(camp: number): void {
    const namesOf = ({ name, sideName, members }: Stage["berths"][number]): string[] => [
      name,
      ...members.map(({ definition }) => definition.name),
      sideName,
    ];
    for (const { definition, path } of this.berths[camp].members) {
      for (const name of definition.allies ?? []) {
        const other = this.berths.findIndex((berth) => namesOf(berth).includes(name));
        const where = { path: [...path, "allies"] };
        if (other < 0)
          refuse(unknownName(text("camp", "陣営"), name, [...new Set(this.berths.flatMap(namesOf))]), where);
        if (camps.group[camp] & (1 << other)) continue;
        if (!mayAlly(camp, other)) {
          const message = text(
            `cannot ally with ${quote(name)}: only camps that are alone on their sides can, up to alliance.max`,
            `${quote(name)} とは同盟できません。同盟できるのは単独の陣営同士で、alliance.max までです`,
          );
          refuse(message, where);
        }
        join(camp, other);
      }
    }
  }
}

/** Our own roster is legal under the default rules, and house rules should not fill the screen with warnings about it. */
function readRosterCamp(
  game: Game,
  members: Berth<SideDefinition, FighterDefinition>["members"],
  isOurs: boolean,
): NamedCamp {
  for (const { definition, path } of members) {
    const stray = (["states", "territory", "allies"] as const).find((key) => definition[key] !== undefined);
    if (stray)
      refuse(
        text("is for a side's own fighters, and not for a roster", "は名簿ではなく、陣営の fighters に書いてください"),
        { path: [...path, stray] },
      );
  }
  return readCamp(game, members, isOurs);
}

function warnOfUnheldTags({ warnings }: Game, { skills = {} }: Body, characters: readonly Character[]): void {
  const held = characters.flatMap(({ definition: { tags = [] } }) => tags.map(fold));
  for (const [id, { effects }] of Object.entries(skills)) {
    for (const tag of effects.flatMap(({ when }) => when?.enemyTag ?? [])) {
      if (!held.includes(fold(tag)))
        warnings.push({
          message: text(`nobody has the tag ${quote(tag)}`, `タグ ${quote(tag)} を持つ者がいません`),
          path: ["skills", id],
        });
    }
  }
}
