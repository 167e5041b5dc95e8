import { Streams } from "../../random/streams.js";
import type { Odds, Policies } from "../../ruleset.js";
import { Total } from "./kernel/checks.js";
import { afterReroll, damageOf, poolOf, totalsOf } from "./kernel/dice.js";
import { roundsFor } from "./kernel/engagement.js";
import { statFor } from "./kernel/hands.js";
import { Stat } from "./kernel/layout.js";
import { camps, Field, field, planOf, rule, units } from "./kernel/state.js";
import { statOf } from "./kernel/states.js";
import { SealStyle } from "./policies.js";
import type { Stage } from "./stage.js";
import { plainestAttack } from "./strategy/attacking.js";
import { wantsReroll } from "./strategy/rerolling.js";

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

/** Its units are 0 and 1, as are its camps. The stage must have begun. */
function isPlainDuel(stage: Stage, attacks: number): boolean {
  const isSimple = (camp: number): boolean =>
    planOf(camp).attacks && !planOf(camp).thinks && (planOf(camp).seals === SealStyle.Never || camps.seals[camp] === 0);
  const states = (units.hp[0] + 1) * (units.hp[1] + 1) * (units.exStats[0] + 1) ** 2 * (units.exStats[1] + 1) ** 2;
  return (
    field[Field.UnitCount] === 2 &&
    stage.plans.length === 2 &&
    [0, 1].every(isSimple) &&
    field[Field.EntryCount] + field[Field.StateCount] === 0 &&
    Math.min(states, 100 ** Math.min(attacks, 4)) * attacks * 50 < MOST_WORK
  );
}

type Outcomes = Map<number, number>;

function add(outcomes: Outcomes, key: number, chance: number): void {
  outcomes.set(key, (outcomes.get(key) ?? 0) + chance);
}

/** A check with rerolls to spare. Each key is a total times 8, plus the rerolls left. */
function checkOutcomes(pool: number, rerolls: number, enough: number): Outcomes {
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
  const target = 1 - attacker;
  const [own, opposing] = [attacker, target].map((unit) =>
    poolOf(statOf(unit, statFor(plainestAttack(attacker, target))), 0, 0, 0),
  );
  const outcomes: Outcomes = new Map();
  for (const [attack, chance] of checkOutcomes(own, rerolls, Total.Unbounded)) {
    for (const [defence, again] of checkOutcomes(opposing, targetRerolls, attack >> 3)) {
      add(
        outcomes,
        64 * damageOf(attacker, target, (attack >> 3) - (defence >> 3)) + 8 * (attack & 7) + (defence & 7),
        chance * again,
      );
    }
  }
  return outcomes;
}

/** Ties are rolled again, and those who can only tie toss a coin. */
function chanceToGoFirst(): number {
  const [own, other] = [0, 1].map((unit) => totalsOf(poolOf(statOf(unit, Stat.Agi), 0, 0, 0)));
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

function withRerollsRestored(positions: Outcomes): Outcomes {
  const restored: Outcomes = new Map();
  for (const [position, chance] of positions) {
    add(
      restored,
      ((position % HALF) & ~7) + units.exStats[0] + HALF * ((Math.floor(position / HALF) & ~7) + units.exStats[1]),
      chance,
    );
  }
  return restored;
}

/** Gives nothing unless two lone fighters, without skills that act, only attack and spend no seal. */
export function solveDuel(stage: Stage): DuelOdds | undefined {
  stage.begin(new Streams("").seek(0));
  const { engagements = 1 } = stage.definition.body;
  const rounds = roundsFor(field[Field.Standing]);
  if (!isPlainDuel(stage, 2 * rounds * engagements)) return undefined;
  const duel = new Duel();
  const stretch = rule["initiative.eachRound"] ? 1 : rounds;
  let positions: Outcomes = new Map([[8 * units.hp[0] + HALF * 8 * units.hp[1], 1]]);
  for (let engagement = 0; engagement < engagements; engagement++) {
    positions = withRerollsRestored(positions);
    for (let round = 0; round < rounds; round += stretch) positions = duel.play(positions, stretch);
  }
  const { wins } = duel;
  const undecided = [...positions.values()].reduce((sum, chance) => sum + chance, 0);
  return {
    exact: true,
    bySide: Object.fromEntries(
      stage.sides.map((side, i) => [side, { rate: Math.min(1, wins[i]), survival: Math.max(0, 1 - wins[1 - i]) }]),
    ),
    outcomes: { victory: Math.min(1, wins[0] + wins[1]), mutualDestruction: 0, escape: 0, truce: 0, undecided },
    policies: stage.policies,
    initiative: Object.fromEntries(stage.sides.map((side, i) => [side, Math.abs(i - chanceToGoFirst())])),
  };
}
