import type { SealPolicy } from "../policies.js";
import { isServant, rules, state, tacticsOf } from "./arena.js";
import { Camp, enemyOf, Fight, Fighter, Nothing, Position, SealUse, Seat, Side } from "./layout.js";
import { chanceFor, chanceOn, clampChance } from "./power.js";
import { spareSeals } from "./reserve.js";
import { retreatFunds, retreatPrice } from "./retreat.js";
import { boostOf, usesAffordable } from "./seals.js";

/** The judgement behind the weighing seal policies: how many seals to spend, and on what, given the enemy's answer. */

/** The spare seals of the other camps that have a Servant in the fight. */
function alliedSeals(side: number, lead: number): number {
  let counted = 1 << ((state[lead + Fighter.Camp] - state[side + Side.FirstCamp]) / Camp.Width);
  let seals = 0;
  for (let fighter = lead + Fighter.Width; fighter < state[side + Side.FightersEnd]; fighter += Fighter.Width) {
    const camp = state[fighter + Fighter.Camp];
    const bit = 1 << ((camp - state[side + Side.FirstCamp]) / Camp.Width);
    if (!isServant(fighter) || counted & bit) continue;
    counted |= bit;
    seals += spareSeals(camp);
  }
  return seals;
}

const enum Option {
  Stats,
  Boosts,
  /** The lead gained in every parameter, and the points of chance. */
  Shift,
  Gain,
  /** What a win and a loss are then worth. */
  IfWon,
  IfLost,
  Width,
}

/** At most this many of each use are weighed, which is more than any one Master has under the printed rules. */
const MOST_STATS = 3;
const MOST_BOOSTS = 6;

/** The ways that one side could spend its seals, cheapest first within each number of parameter rises. */
class Options {
  readonly rows = new Int32Array((MOST_STATS + 1) * (MOST_BOOSTS + 1) * Option.Width);
  end = 0;

  list(side: number, policy: SealPolicy, alreadySpent: number, allowStats: boolean): void {
    const { rows } = this;
    const lead = state[side + Side.Lead];
    this.end = 0;
    if (lead === Nothing.None) {
      rows.fill(0, 0, Option.Width);
      rows[Option.IfWon] = 100;
      this.end = Option.Width;
      return;
    }
    const camp = state[lead + Fighter.Camp];
    const spare = spareSeals(camp);
    // What was spent already came from this camp if it could, and else from an ally.
    const own = Math.max(0, spare - alreadySpent);
    const allied = Math.max(0, alliedSeals(side, lead) + Math.min(0, spare - alreadySpent));
    const funds = retreatFunds(camp) - (state[camp + Camp.Seals] - spare) - alreadySpent;
    const alliesFundRetreat = +(funds > own);
    const price = retreatPrice(side);
    const isMain = state[lead + Fighter.Position] === Position.Main;
    const shift = isMain ? rules.statsBonus : ((rules.statsBonus * rules.subShare) / 100) | 0;
    const boostPrice = rules.sealPrice[SealUse.Boost];
    const mostStats = allowStats ? Math.min(MOST_STATS, usesAffordable(side, SealUse.Stats, own)) : 0;

    for (let stats = 0; stats <= mostStats; stats++) {
      const onStats = stats * rules.sealPrice[SealUse.Stats];
      const ownBoosts = usesAffordable(side, SealUse.Boost, own - onStats);
      const mostBoosts = Math.min(MOST_BOOSTS, usesAffordable(side, SealUse.Boost, ownBoosts * boostPrice + allied));
      for (let boosts = 0; boosts <= mostBoosts; boosts++, this.end += Option.Width) {
        const byAllies = Math.max(0, boosts - ownBoosts);
        const left = own + allied - onStats - boosts * boostPrice;
        const canRetreat = funds - onStats - (boosts - byAllies * (1 - alliesFundRetreat)) * boostPrice >= price;
        rows[this.end + Option.Stats] = stats;
        rows[this.end + Option.Boosts] = boosts;
        rows[this.end + Option.Shift] = stats * shift;
        rows[this.end + Option.Gain] = (boosts - byAllies) * boostOf(lead) + byAllies * rules.subBoost;
        rows[this.end + Option.IfWon] = 100 + policy.sealWorth * left;
        rows[this.end + Option.IfLost] = canRetreat
          ? policy.retreatWorth + policy.sealWorth * Math.max(0, left - price)
          : 0;
      }
    }
  }

  worth(option: number, chance: number): number {
    return chance * this.rows[option + Option.IfWon] + (100 - chance) * this.rows[option + Option.IfLost];
  }
}

/** Scratch space and the last verdict. A thread weighs one choice at a time. */
class Scales {
  stats = 0;
  boosts = 0;
  private readonly own = new Options();
  private readonly answers = new Options();

  /**
   * Finds the best spending for a side whose chance is `chance`, and returns its worth. The GM's side declares first,
   * so it expects the player to answer as it would itself: it cannot know the player's policy.
   */
  weigh(side: number, chance: number, alreadySpent: number, allowStats: boolean): number {
    const { own, answers } = this;
    const policy = tacticsOf(side).seals;
    own.list(side, policy, alreadySpent, allowStats);
    answers.end = 0;
    if (side === Seat.Gm) answers.list(enemyOf(side), policy, 0, allowStats);

    let best = -1;
    for (let option = 0; option < own.end; option += Option.Width) {
      const shift = own.rows[option + Option.Shift];
      const gain = own.rows[option + Option.Gain];
      const unanswered = clampChance(shifted(side, chance, shift) + gain);
      // No answer makes an option better, so one that is already no better than the best needs no second look.
      if (own.worth(option, unanswered) * 128 + unanswered <= best) continue;
      const answered = answers.end === 0 ? unanswered : this.afterAnswer(side, chance, shift, gain);
      // Between equals, it prefers the one that does more if the enemy fails to answer.
      const score = own.worth(option, answered) * 128 + unanswered;
      if (score <= best) continue;
      best = score;
      this.stats = own.rows[option + Option.Stats];
      this.boosts = own.rows[option + Option.Boosts];
    }
    return best >> 7;
  }

  private afterAnswer(side: number, chance: number, shift: number, gain: number): number {
    const { answers } = this;
    let best = -1;
    let outcome = 0;
    let base = 0;
    for (let answer = 0; answer < answers.end; answer += Option.Width) {
      if (answers.rows[answer + Option.Boosts] === 0)
        base = shifted(side, chance, shift - answers.rows[answer + Option.Shift]);
      const after = clampChance(base + gain - answers.rows[answer + Option.Gain]);
      const worth = answers.worth(answer, 100 - after);
      if (worth <= best) continue;
      best = worth;
      outcome = after;
    }
    return outcome;
  }
}

/** A side's chance were it `shift` further ahead in every parameter. */
function shifted(side: number, chance: number, shift: number): number {
  if (shift === 0) return chance;
  const towardPlayer = side === Seat.Player ? shift : -shift;
  return chanceFor(side, chanceOn(state[Fight.PlayerPick], state[Fight.GmPick], state[Fight.Third], towardPlayer));
}

export const scales = new Scales();
