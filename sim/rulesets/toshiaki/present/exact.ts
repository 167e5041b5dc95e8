import type { Odds, Policies } from "../../../ruleset.js";
import type { Cast } from "../compile/cast.js";
import { KERNEL, totalsOf } from "../host.js";
import { Moment, SealStyle, UNOPPOSED } from "../kernel/terms.js";
import type { Unit } from "../kernel.generated.js";
import { lineUp, skillsOf } from "./narration.js";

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

function isPlain(cast: Cast, unit: Unit): boolean {
  const { script, seals } = unit.camp;
  const hasClauses = skillsOf(cast, unit).some(({ definition }) => definition.effects.some(({ on }) => on));
  return script.attacks && !script.thinks && (script.seals === SealStyle.Never || seals === 0) && !hasClauses;
}

function isPlainDuel(cast: Cast, units: readonly Unit[], attacks: number): boolean {
  const positions = units.reduce((product, { hp, exStats }) => product * (hp + 1) * (exStats + 1) ** 2, 1);
  return (
    units.length === 2 &&
    cast.playbook.plans.length === 2 &&
    units.every((unit) => isPlain(cast, unit)) &&
    KERNEL.state.runningCount === 0 &&
    Math.min(positions, 100 ** Math.min(attacks, 4)) * attacks * 50 < MOST_WORK
  );
}

function poolFor(unit: Unit, check: Moment): number {
  const { poolOf, statFor } = KERNEL.functions;
  return poolOf(unit.stats[statFor(check)], 0, 0, 0);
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
  const { attacksOpenTo, plainestKind, damageOf } = KERNEL.functions;
  const [unit, target] = [attacker, 1 - attacker].map((id) => KERNEL.state.units[id]);
  const kind = plainestKind(unit.camp, unit, target, attacksOpenTo(unit, false));
  const [own, opposing] = [poolFor(unit, Moment.Attack + kind), poolFor(target, Moment.Defence + kind)];
  const outcomes: Outcomes = new Map();
  for (const [attack, chance] of checkOutcomes(own, rerolls, UNOPPOSED)) {
    for (const [defence, again] of checkOutcomes(opposing, targetRerolls, attack >> 3)) {
      add(
        outcomes,
        64 * damageOf(unit, target, (attack >> 3) - (defence >> 3)) + 8 * (attack & 7) + (defence & 7),
        chance * again,
      );
    }
  }
  return outcomes;
}

/** Ties are rolled again, and those who can only tie toss a coin. */
function chanceToGoFirst(): number {
  const [own, other] = [0, 1].map((unit) => totalsOf(poolFor(KERNEL.state.units[unit], Moment.Initiative)));
  const lead = own.minus(other);
  const [ahead, behind] = [lead.chanceThat((by) => by > 0), lead.chanceThat((by) => by < 0)];
  return ahead + behind === 0 ? 0.5 : ahead / (ahead + behind);
}

/** A position is each fighter's HP times 8 plus its rerolls, with the second fighter's `HALF` times as much. */
const HALF = 2 ** 17;

class Duel {
  readonly wins = [0, 0];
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
      const share = Math.abs(first - chanceToGoFirst());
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

/** Gives nothing unless two lone fighters, without skills that act, only attack and spend no seal. */
export function solveDuel(cast: Cast): DuelOdds | undefined {
  const units = lineUp(cast);
  const { engagements = 1 } = cast.definition.body;
  const rounds = KERNEL.functions.roundsFor(KERNEL.state.standing);
  if (!isPlainDuel(cast, units, 2 * rounds * engagements)) return undefined;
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
    initiative: Object.fromEntries(cast.sides.map((side, i) => [side, Math.abs(i - chanceToGoFirst())])),
  };
}
