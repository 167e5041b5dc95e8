import { type KeyPath, refuse } from "../../problem.js";
import { toText } from "../../schema.js";
import { type Text, text } from "../../text.js";
import type { Catalogue, SkillInForce } from "./content.js";
import { Clause, Flag, Gift, On, Period, Scope, Skill } from "./kernel/layout.js";
import type { Rules } from "./settings.js";
import type { ClauseDefinition, StateDefinition } from "./skill-schema.js";
import { CHECKS, type RANKS, STATS } from "./terms.js";

/** Compiles skills into the rows that the kernel reads. */

const MOMENT_BITS: Readonly<Record<string, number>> = {
  ...Object.fromEntries(CHECKS.map(({ id }, check) => [id, 1 << check])),
  attack: On.AnyAttack,
  defence: On.AnyAttack << 3,
  any: On.AnyRoll,
  turn: On.Turn,
  targeted: On.Targeted,
  lethal: On.Lethal,
};

type Effect = Exclude<keyof ClauseDefinition, "on" | "for" | "when">;

/** Each effect's place: the moments that it can have, and how to say so. */
const PLACES: readonly (readonly [moments: number, needs: string, effects: readonly Effect[]])[] = [
  [
    On.AnyRoll,
    "on: attack, defence, initiative, escape …",
    ["modifier", "upTo", "faces", "reroll", "enemyModifier", "enemyFaces", "nullifies"],
  ],
  [On.AnyAttack, "on: attack", ["wholeRow", "ignoresRedirect"]],
  [On.AnyAttack | On.Turn, "on: attack / turn", ["inflicts"]],
  [On.Turn, "on: turn", ["heal", "grants", "summon", "action"]],
  [On.Targeted, "on: targeted", ["redirect"]],
  [On.Lethal, "on: lethal", ["survives"]],
  [0, "", ["maxHp", "stats", "heroPoints", "sealsLost", "lingers", "surprise", "immune", "builds"]],
];

function momentsOf(on: readonly string[] = []): number {
  return on.reduce((bits, moment) => bits | MOMENT_BITS[moment], 0);
}

/** An effect at a moment when it could do nothing is refused, and not ignored. */
export function checkClause(clause: ClauseDefinition, path: KeyPath): void {
  const moments = momentsOf(clause.on);
  const given = PLACES.flatMap(([allowed, needs, effects]) =>
    effects.filter((effect) => clause[effect] !== undefined).map((effect) => ({ effect, allowed, needs })),
  );
  if (given.length === 0) refuse(text("has no effect", "効果がありません"), { path });
  if ((clause.when?.hpAtLeast ?? 0) > (clause.when?.hpAtMost ?? 100))
    refuse(
      text("can never hold: hpAtLeast is above hpAtMost", "は成立しません（hpAtLeast が hpAtMost を超えています）"),
      { path: [...path, "when"] },
    );
  for (const { effect, allowed, needs } of given) {
    const where = { path: [...path, effect] };
    if (allowed === 0 && (clause.on || clause.when || clause.for)) {
      refuse(
        text(
          "always holds for its own holder. Put it in a clause without on, when and for",
          "は常に本人に働きます。on・when・for のない項目に分けてください",
        ),
        where,
      );
    }
    if (allowed !== 0 && (moments === 0 || moments & ~allowed))
      refuse(text(`needs ${needs}`, `には ${needs} が必要です`), where);
    if (effect === "reroll" && given.length > 1)
      refuse(text("must have a clause of its own", "は単独の項目にしてください"), where);
  }
}

export function rankValue(rules: Rules, value: number | (typeof RANKS)[number]): number {
  return typeof value === "number" ? value : rules[`ranks.${value}`];
}

export class SkillTable {
  readonly skills: Int32Array;
  /** Row 0 stands for none. */
  readonly clauses: number[] = Array(Clause.Width).fill(0);
  /** By row, what a state or a summon is called. */
  readonly labels = new Map<number, Text>();

  constructor(
    private readonly catalogue: Catalogue,
    private readonly rules: Rules,
  ) {
    this.skills = new Int32Array(catalogue.skills.length * Skill.Width);
    for (const [i, skill] of catalogue.skills.entries()) this.addSkill(this.skills.subarray(i * Skill.Width), skill);
  }

  private addRow(columns: Partial<Record<Clause, number | boolean>>, stats: readonly number[] = []): number {
    const row = Array.from({ length: Clause.Width }, (_, column) =>
      Number(columns[column as Clause] ?? stats[column - Clause.Stats] ?? 0),
    );
    return this.clauses.push(...row) - Clause.Width;
  }

  addState(state: StateDefinition, label: Text, pierces = false): number {
    const row = this.addRow(
      {
        [Clause.On]: momentsOf(state.on ?? ["any"]),
        [Clause.Rounds]: state.rounds,
        [Clause.Modifier]: state.modifier,
        [Clause.Faces]: state.faces,
        [Clause.Hp]: state.damage,
        [Clause.Flags]: state.stuns ? Flag.Stuns : 0,
        [Clause.Pierces]: pierces,
      },
      STATS.map((stat) => state.stats?.[stat] ?? 0),
    );
    this.labels.set(row, label);
    return row;
  }

  private addSummon(summon: NonNullable<ClauseDefinition["summon"]>): number {
    const stats = STATS.map((stat) => rankValue(this.rules, summon[stat]));
    const hp = summon.hp ?? rankValue(this.rules, summon.end) * this.rules["hp.perEnd"];
    return this.addRow({ [Clause.Hp]: hp, [Clause.Flags]: summon.mount ? Flag.IsMount : 0 }, stats);
  }

  /** It adds the rows that the clause points to, and returns its own columns. */
  private columnsOf(
    clause: ClauseDefinition,
    { label, definition }: SkillInForce,
    path: KeyPath,
  ): Partial<Record<Clause, number | boolean>> {
    const { when = {}, inflicts, grants, summon } = clause;
    const flags: [unknown, Flag][] = [
      [clause.reroll, Flag.Reroll],
      [clause.wholeRow, Flag.WholeRow],
      [clause.ignoresRedirect, Flag.IgnoresRedirect],
      [clause.nullifies === "plus", Flag.NullifiesPlus],
      [clause.nullifies === "class-skill", Flag.NullifiesClassSkill],
      [clause.action, Flag.UsesAction],
      [clause.when, Flag.HasConditions],
    ];
    const sign = (wanted: boolean | undefined): number => (wanted === undefined ? 0 : wanted ? 1 : -1);
    return {
      [Clause.On]: momentsOf(clause.on) & (clause.redirect === false ? 0 : -1),
      [Clause.Scope]: { self: Scope.Self, servant: Scope.Servant, allies: Scope.Allies }[clause.for ?? "self"],
      [Clause.Flags]: flags.reduce((bits, [isSet, flag]) => (isSet ? bits | flag : bits), 0),
      [Clause.EnemyTags]: this.catalogue.tagBits(when.enemyTag),
      [Clause.EnemyClasses]: this.catalogue.classBits(when.enemyClass, [...path, "when", "enemyClass"]),
      [Clause.HpAtMost]: when.hpAtMost ?? 100,
      [Clause.HpAtLeast]: when.hpAtLeast,
      [Clause.Territory]: sign(when.territory),
      [Clause.Front]: sign(when.row && when.row === "front"),
      [Clause.Modifier]: clause.modifier,
      [Clause.UpTo]: clause.upTo,
      [Clause.Faces]: clause.faces,
      [Clause.EnemyMinus]: -(clause.enemyModifier ?? 0),
      [Clause.EnemyFacesLost]: -(clause.enemyFaces ?? 0),
      [Clause.Inflicts]: inflicts && this.addState(inflicts, label, definition.classSkill),
      [Clause.Grants]: grants && this.addState(grants, label),
      [Clause.Summons]: summon && this.addSummon(summon),
      [Clause.Hp]: clause.heal ?? clause.survives,
      [Clause.Pierces]: definition.classSkill,
    };
  }

  private addSkill(row: Int32Array, skill: SkillInForce): void {
    const {
      effects,
      noblePhantasm = false,
      cost = 0,
      uses = noblePhantasm ? { war: 1 } : undefined,
    } = skill.definition;
    const pathOf = (clause: ClauseDefinition): KeyPath => ["skills", skill.id, "effects", effects.indexOf(clause)];
    for (const clause of effects) checkClause(clause, pathOf(clause));
    const timed = effects.filter(({ on }) => on).map((clause) => this.columnsOf(clause, skill, pathOf(clause)));
    row[Skill.Period] = !uses
      ? Period.Unlimited
      : "war" in uses
        ? Period.War
        : "round" in uses
          ? Period.Round
          : Period.Engagement;
    row[Skill.Uses] = Object.values(uses ?? {})[0] ?? 0;
    row[Skill.IsNoblePhantasm] = +noblePhantasm;
    row[Skill.Cost] = cost;
    row[Skill.FirstClause] = this.clauses.length;
    for (const columns of timed) this.addRow(columns);
    row[Skill.ClausesEnd] = this.clauses.length;
    for (const { maxHp = 0, heroPoints = 0, sealsLost = 0, lingers = 0, surprise, immune, builds, stats } of effects) {
      row[Skill.MaxHp] += maxHp;
      row[Skill.HeroPoints] += heroPoints;
      row[Skill.SealsLost] += sealsLost;
      row[Skill.Lingers] += lingers;
      row[Skill.Gifts] |= (surprise ? Gift.Surprise : 0) | (immune ? Gift.Immune : 0) | (builds ? Gift.Builds : 0);
      for (const [i, stat] of STATS.entries()) row[Skill.Stats + i] += stats?.[stat] ?? 0;
    }
  }
}

/** What a skill's summon is called. */
export function summonLabel({ definition, label }: SkillInForce): Text {
  const name = definition.effects.find(({ summon }) => summon)?.summon?.name;
  return name === undefined ? label : toText(name);
}
