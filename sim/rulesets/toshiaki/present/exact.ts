import { namesIn, partsOf, rangeOf, rollsDice, type Term } from "../../../effects/bytecode.js";
import { Op, SkillKind } from "../../../effects/kernel/terms.js";
import { clausesOf, type Effect, type Skill, termsOf } from "../../../effects/skill.js";
import { enumerate } from "../../../random/enumerate.js";
import type { Odds, Policies } from "../../../ruleset.js";
import { type Text, text } from "../../../text.js";
import type { Cast } from "../compile/cast.js";
import { changesRoll } from "../compile/digests.js";
import { KERNEL, totalsOf } from "../host.js";
import { SealStyle, UNOPPOSED } from "../kernel/terms.js";
import type { Unit } from "../kernel.generated.js";
import { lineUp } from "./narration.js";

/** Exact odds of a plain duel. It sums over both sides' HP and EX rerolls, and asks the kernel for each rule. */

export interface DuelOdds extends Odds {
  readonly exact: true;
  readonly bySide: Readonly<Record<string, { readonly rate: number; readonly survival: number }>>;
  readonly outcomes: Readonly<Record<string, number>>;
  readonly policies: Policies;
  /** Each side's chance to go first. */
  readonly initiative: Readonly<Record<string, number>>;
}

/** Beyond this many sums, sampling is quicker. */
const MOST_WORK = 2e8;

/** Beyond this many ways for skills' dice to fall on one roll, it is too. */
const MOST_PATHS = 500;

/** The names whose values no duel of such skills can change. */
const STEADY_NAMES =
  /^(str|end|agi|mag|luk|maxHp|seals|sealsSpent|items|allies|enemies|area|day|allied|knowsName|has|holds|stacks|is.*|in.*)$/;

/** Standing effects that do not change from one attack to the next. */
const IDLE = ["stats", "maxHp", "lingers", "immune", "surprise", "builds", "ranged", "scouts"];

const isSteady = (term: Term): boolean => namesIn(term).every(({ id }) => STEADY_NAMES.test(id));

/** It changes rolls alone, and the same way each time but for its dice. */
function isRepeatable(skill: Skill): boolean {
  const { kind, uses, cooldown, modes } = skill;
  const clauses = clausesOf(skill).filter(({ isOnSheet }) => !isOnSheet);
  const fits = (effect: Effect): boolean =>
    changesRoll(effect)
      ? !["inflicts", "reroll", "ignoresMinus", "breaksTerritory"].includes(effect.id)
      : IDLE.includes(effect.id);
  const isFree = !uses && !cooldown && modes.length === 1 && modes[0].costs.length === 0;
  return (
    kind <= SkillKind.NoblePhantasm &&
    (clauses.length === 0 || isFree) &&
    clauses.every(({ effects }) => effects.every(fits)) &&
    termsOf(skill).every(isSteady)
  );
}

function pathsThrough(term: Term): number {
  if (term.op === Op.Chance) return 2;
  return term.op === Op.Dice ? Math.max(1, rangeOf(term.parts[1])[1]) ** Math.max(0, rangeOf(term.parts[0])[1]) : 1;
}

export function whySampled({ game: { book }, inPlay }: Cast): Text | undefined {
  const [damage, initiative] = ["damage", "initiative"].map((id) => book.formulas.get(id));
  if ((damage && (rollsDice(damage) || !isSteady(damage))) || (initiative && !isSteady(initiative)))
    return text(
      "A formula rolls dice or reads what changes in the fight, so one attack is not like the next.",
      "計算式がダイスや戦闘中に変わる値を使うため、攻撃ごとの結果が一定になりません。",
    );
  const changing = inPlay.find((skill) => !isRepeatable(skill));
  if (changing)
    return text(
      `With ${changing.label.en} in play, one attack is not like the next.`,
      `「${changing.label.ja}」があるため、攻撃ごとの結果が一定になりません。`,
    );
  const paths = inPlay
    .flatMap(termsOf)
    .flatMap(partsOf)
    .reduce((product, term) => product * pathsThrough(term), 1);
  return paths > MOST_PATHS
    ? text(
        "The skills' dice can fall in too many ways to sum.",
        "スキルのダイスの出方が多すぎて、すべては数えられません。",
      )
    : undefined;
}

function isPlain({ camp: { script, seals } }: Unit): boolean {
  return script.attacks && !script.thinks && (script.seals === SealStyle.Never || seals === 0);
}

function isPlainDuel(cast: Cast, units: readonly Unit[], attacks: number): boolean {
  const positions = units.reduce((product, { hp, exStats }) => product * (hp + 1) * (exStats + 1) ** 2, 1);
  return (
    units.length === 2 &&
    units.every(({ hp }) => 8 * hp + 8 < HALF) &&
    cast.playbook.plans.length === 2 &&
    units.every(isPlain) &&
    Math.min(positions, 100 ** Math.min(attacks, 4)) * attacks * 50 < MOST_WORK
  );
}

/** What `read` gives for each way that the skills' dice can fall, with its chance. */
function waysOf<Result>(read: () => Result): (readonly [chance: number, result: Result])[] {
  return enumerate((dice) => KERNEL.trace(dice, read)).map(({ ways, outOf, result }) => [ways / outOf, result]);
}

type Outcomes = Map<number, number>;

function add(outcomes: Outcomes, key: number, chance: number): void {
  outcomes.set(key, (outcomes.get(key) ?? 0) + chance);
}

/** A check with rerolls to spare. Each key is a total times 8, plus the rerolls left. */
function checkOutcomes(pool: number, rerolls: number, enough: number): Outcomes {
  const { wantsReroll, afterReroll } = KERNEL.functions;
  const { least, chances } = totalsOf(pool);
  const kept: Outcomes = new Map();
  let open: Outcomes = new Map(Array.from(chances, (chance, i) => [least + i, chance]));
  for (let left = rerolls; open.size > 0; left--) {
    const next: Outcomes = new Map();
    for (const [total, chance] of open) {
      if (left === 0 || !wantsReroll(pool, total, enough)) add(kept, 8 * total + left, chance);
      else for (const [i, again] of chances.entries()) add(next, afterReroll(total, least + i), chance * again);
    }
    open = next;
  }
  return kept;
}

/** One attack. Each key is its damage times 64, plus the attacker's rerolls left times 8, plus the target's. */
function attackOutcomes(attacker: number, rerolls: number, targetRerolls: number): Outcomes {
  const { attacksOpenTo, plainestKind, damageOf, setUpAttack } = KERNEL.functions;
  const { state } = KERNEL;
  const [unit, target] = [attacker, 1 - attacker].map((id) => state.units[id]);
  const kind = plainestKind(unit.camp, unit, target, attacksOpenTo(unit, false));
  const hands = new Map<string, number>();
  const ways = waysOf(() => {
    setUpAttack(unit, target, kind);
    return [state.attack.pool, state.defence.pool, state.attack.flags].join();
  });
  for (const [chance, key] of ways) hands.set(key, (hands.get(key) ?? 0) + chance);
  const outcomes: Outcomes = new Map();
  for (const [key, share] of hands) {
    const [own, opposing, flags] = key.split(",").map(Number);
    state.attack.flags = flags;
    for (const [attack, chance] of checkOutcomes(own, rerolls, UNOPPOSED)) {
      for (const [defence, again] of checkOutcomes(opposing, targetRerolls, attack >> 3)) {
        const damage = damageOf(state.attack, target, attack >> 3, defence >> 3);
        add(outcomes, 64 * damage + 8 * (attack & 7) + (defence & 7), share * chance * again);
      }
    }
  }
  return outcomes;
}

/** Ties are rolled again, and those who can only tie toss a coin. */
function chanceToGoFirst(): number {
  const { state, functions } = KERNEL;
  const ways = waysOf(() => {
    functions.setUpInitiative(state.standing);
    return totalsOf(state.initiative[0].pool).minus(totalsOf(state.initiative[1].pool));
  });
  return ways.reduce((sum, [chance, lead]) => {
    const [ahead, behind] = [lead.chanceThat((by) => by > 0), lead.chanceThat((by) => by < 0)];
    return sum + chance * (ahead + behind === 0 ? 0.5 : ahead / (ahead + behind));
  }, 0);
}

/** A position is each fighter's HP times 8 plus its rerolls, with the second fighter's `HALF` times as much. */
const HALF = 2 ** 17;

class Duel {
  readonly wins = [0, 0];
  readonly firstGoesFirst = chanceToGoFirst();
  private readonly attacks = new Map<number, Outcomes>();

  strike(positions: Outcomes, attacker: number): Outcomes {
    const after: Outcomes = new Map();
    for (const [position, chance] of positions) {
      const both = [position % HALF, Math.floor(position / HALF)];
      const [own, target] = [both[attacker], both[1 - attacker]];
      const known = 64 * attacker + 8 * (own & 7) + (target & 7);
      const outcomes = this.attacks.get(known) ?? attackOutcomes(attacker, own & 7, target & 7);
      this.attacks.set(known, outcomes);
      for (const [outcome, again] of outcomes) {
        const hp = (target >> 3) - (outcome >> 6);
        const [first, second] = [(own & ~7) | ((outcome >> 3) & 7), 8 * hp + (outcome & 7)];
        if (hp <= 0) this.wins[attacker] += chance * again;
        else add(after, attacker === 0 ? first + HALF * second : second + HALF * first, chance * again);
      }
    }
    return after;
  }

  /** Some rounds under one initiative. */
  play(positions: Outcomes, rounds: number): Outcomes {
    const after: Outcomes = new Map();
    for (const first of [0, 1]) {
      const share = Math.abs(first - this.firstGoesFirst);
      let own: Outcomes = new Map([...positions].map(([position, chance]) => [position, chance * share]));
      for (let round = 0; round < rounds; round++) own = this.strike(this.strike(own, first), 1 - first);
      for (const [position, chance] of own) add(after, position, chance);
    }
    return after;
  }
}

function withRerollsRestored(positions: Outcomes, units: readonly Unit[]): Outcomes {
  const [own, other] = units.map(({ exStats }) => exStats);
  const restored: Outcomes = new Map();
  for (const [position, chance] of positions) {
    add(restored, ((position % HALF) & ~7) + own + HALF * ((Math.floor(position / HALF) & ~7) + other), chance);
  }
  return restored;
}

/** Gives nothing unless two lone fighters, whose skills work alike on every roll, only attack and spend no seal. */
export function solveDuel(cast: Cast): DuelOdds | undefined {
  if (whySampled(cast)) return undefined;
  const units = lineUp(cast);
  const { engagements = 1 } = cast.definition.body;
  const rounds = KERNEL.functions.roundsFor(KERNEL.state.standing);
  if (!isPlainDuel(cast, units, 2 * rounds * engagements)) return undefined;
  KERNEL.state.inSpiritForm = 0;
  KERNEL.functions.takeField(KERNEL.state.standing);
  KERNEL.functions.holdFronts();
  const duel = new Duel();
  const stretch = cast.game.rules["initiative.eachRound"] ? 1 : rounds;
  let positions: Outcomes = new Map([[8 * units[0].hp + HALF * 8 * units[1].hp, 1]]);
  for (let engagement = 0; engagement < engagements; engagement++) {
    positions = withRerollsRestored(positions, units);
    for (let round = 0; round < rounds; round += stretch) positions = duel.play(positions, stretch);
  }
  const { wins } = duel;
  const undecided = [...positions.values()].reduce((sum, chance) => sum + chance, 0);
  return {
    exact: true,
    bySide: Object.fromEntries(
      cast.sides.map((side, i) => [side, { rate: Math.min(1, wins[i]), survival: Math.max(0, 1 - wins[1 - i]) }]),
    ),
    outcomes: { victory: Math.min(1, wins[0] + wins[1]), mutualDestruction: 0, escape: 0, truce: 0, undecided },
    policies: cast.playbook.policies,
    initiative: Object.fromEntries(cast.sides.map((side, i) => [side, Math.abs(i - duel.firstGoesFirst)])),
  };
}
