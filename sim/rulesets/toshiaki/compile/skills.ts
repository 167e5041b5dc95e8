import { holds } from "../../../bits.js";
import type { Data } from "../../../engine/layout.js";
import type { KeyPath } from "../../../problem.js";
import { toText } from "../../../schema.js";
import type { Text } from "../../../text.js";
import type { Catalogue, SkillInForce } from "../content/catalogue.js";
import { checkClause, momentsOf } from "../content/clauses.js";
import type { Rules } from "../content/settings.js";
import type { ClauseDefinition, StateDefinition } from "../content/skill-schema.js";
import { type RANKS, STATS } from "../content/terms.js";
import { Flag, Moment, Period, PIERCING_SHIFT, Scope, Trait } from "../kernel/terms.js";
import type { Summon, TimedState } from "../kernel.generated.js";

/** Compiles skills into the kernel's structs. */

const UNLIMITED = 2 ** 31 - 1;
const MOMENTS = [...Array(Moment.Count).keys()];
/** One list, so that it is packed once. */
const NO_CLAUSES: readonly never[] = [];
const SCOPES = { self: Scope.Self, servant: Scope.Servant, allies: Scope.Allies };
const NULLIFYING = { plus: Flag.NullifiesPlus, "class-skill": Flag.NullifiesClassSkill };

export function rankValue(rules: Rules, value: number | (typeof RANKS)[number]): number {
  return typeof value === "number" ? value : rules[`ranks.${value}`];
}

/** Whatever lowers a roll is a debuff, even if it is the roller's own. Only a class skill's work on the immune. */
function effectOf(clause: ClauseDefinition, pierces: boolean) {
  const { modifier = 0, upTo, faces = 0, enemyModifier = 0, enemyFaces = 0, nullifies } = clause;
  const moments = clause.redirect === false ? 0 : momentsOf(clause.on);
  const isForSpeed = (moments & ((1 << Moment.Initiative) | (1 << Moment.Escape))) !== 0;
  const nullifying = nullifies ? NULLIFYING[nullifies] : 0;
  const plus = Math.max(0, modifier);
  const modifiers = { plus, upTo, minus: plus - modifier, faces };
  const debuff = { minus: Math.abs(enemyModifier), faces: Math.abs(enemyFaces) };
  return {
    modifiers: [modifiers, pierces ? modifiers : { plus, upTo, faces: Math.max(0, faces) }],
    debuffs: [debuff, pierces ? debuff : {}],
    flags:
      nullifying |
      (pierces ? nullifying << PIERCING_SHIFT : 0) |
      (clause.wholeRow ? Flag.WholeRow : 0) |
      (clause.ignoresRedirect ? Flag.IgnoresRedirect : 0),
    classPlus: pierces ? plus : 0,
    moments: moments | (+isForSpeed << Moment.EscapeAtInitiative),
    pierces,
    weakens: nullifying + debuff.minus + debuff.faces > 0,
  };
}

export type CompiledSkill = ReturnType<SkillCompiler["skill"]>;

export class SkillCompiler {
  /** By a timed state's `label`. */
  readonly labels: Text[] = [];

  constructor(
    private readonly catalogue: Catalogue,
    private readonly rules: Rules,
  ) {}

  timedState(state: StateDefinition, label: Text, pierces = false): Data<TimedState> {
    const { on = ["any"], modifier, faces, rounds, damage, stuns, stats } = state;
    return {
      ...effectOf({ on, modifier, faces }, pierces),
      ...{ rounds, damage, stuns },
      label: this.labels.push(label) - 1,
      stats: STATS.map((stat) => stats?.[stat] ?? 0),
    };
  }

  private summon(summon: NonNullable<ClauseDefinition["summon"]>): Data<Summon> {
    return {
      isMount: summon.mount,
      hp: summon.hp ?? rankValue(this.rules, summon.end) * this.rules["hp.perEnd"],
      stats: STATS.map((stat) => rankValue(this.rules, summon[stat])),
    };
  }

  private clause(clause: ClauseDefinition, { label, definition }: SkillInForce, path: KeyPath) {
    const { when, inflicts, grants, summon } = clause;
    const sign = (wanted: boolean | undefined): number => (wanted === undefined ? 0 : wanted ? 1 : -1);
    return {
      ...effectOf(clause, definition.classSkill ?? false),
      scope: SCOPES[clause.for ?? "self"],
      conditions: when && {
        enemyTags: this.catalogue.tagBits(when.enemyTag),
        enemyClasses: this.catalogue.classBits(when.enemyClass, [...path, "when", "enemyClass"]),
        hpAtMost: when.hpAtMost ?? 100,
        hpAtLeast: when.hpAtLeast,
        territory: sign(when.territory),
        front: sign(when.row && when.row === "front"),
      },
      rerolls: clause.reroll,
      usesAction: clause.action,
      hp: clause.heal ?? clause.survives,
      inflicts: inflicts && this.timedState(inflicts, label, definition.classSkill),
      grants: grants && this.timedState(grants, label),
      summons: summon && this.summon(summon),
    };
  }

  skill(skill: SkillInForce, index: number) {
    const {
      effects,
      noblePhantasm = false,
      cost = 0,
      uses = noblePhantasm ? { war: 1 } : undefined,
    } = skill.definition;
    const pathOf = (i: number): KeyPath => ["skills", skill.id, "effects", i];
    for (const [i, clause] of effects.entries()) checkClause(clause, pathOf(i));
    const clauses = effects.flatMap((clause, i) => (clause.on ? this.clause(clause, skill, pathOf(i)) : []));
    const sum = (amount: (clause: ClauseDefinition) => number | undefined): number =>
      effects.reduce((total, clause) => total + (amount(clause) ?? 0), 0);
    const trait = (key: "immune" | "surprise" | "builds", bit: Trait): number =>
      effects.some((clause) => clause[key]) ? bit : 0;
    return {
      ...{ index, cost },
      clauses: MOMENTS.map((moment) => {
        const own = clauses.filter(({ moments }) => holds(moments, moment));
        return own.length > 0 ? own : NO_CLAUSES;
      }),
      period: !uses || "war" in uses ? Period.Never : "round" in uses ? Period.Round : Period.Engagement,
      uses: Object.values(uses ?? {})[0] ?? UNLIMITED,
      isNoblePhantasm: noblePhantasm,
      isScarce: noblePhantasm || (uses !== undefined && "war" in uses),
      moments: clauses.reduce((bits, { moments }) => bits | moments, 0),
      weakens: clauses.some(({ weakens }) => weakens),
      heals: effects.some(({ heal }) => heal),
      isShared: clauses.some(({ scope }) => scope !== Scope.Self),
      maxHp: sum(({ maxHp }) => maxHp),
      heroPoints: sum(({ heroPoints }) => heroPoints),
      sealsLost: sum(({ sealsLost }) => sealsLost),
      lingers: sum(({ lingers }) => lingers),
      traits: trait("immune", Trait.Immune) | trait("surprise", Trait.Surprises) | trait("builds", Trait.Builds),
      stats: STATS.map((stat) => sum(({ stats }) => stats?.[stat])),
    };
  }
}

/** What a skill's summon is called. */
export function summonLabel({ definition, label }: SkillInForce): Text {
  const name = definition.effects.find(({ summon }) => summon)?.summon?.name;
  return name === undefined ? label : toText(name);
}
