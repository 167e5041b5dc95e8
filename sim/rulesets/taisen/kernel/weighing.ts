import type { SealPolicy } from "../policies.js";
import { isServant, rules, state, tacticsOf } from "./arena.js";
import { Camp, Fight, Fighter, handle, Nothing, Position, SealUse, Seat, Side } from "./layout.js";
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

const enum Table {
  /** A side's own options, and then the enemy's answers: (MOST_STATS + 1) × (MOST_BOOSTS + 1) of each. */
  Own = 0,
  Answers = 168,
  Size = 336,
}

const options = new Int32Array(Table.Size);

/** A thread weighs one choice at a time. `stats` and `boosts` are the last verdict. */
export const scales = { ownEnd: 0, answersEnd: 0, stats: 0, boosts: 0 };

/** Lists the ways that a side could spend its seals, cheapest first within each number of rises. Returns their end. */
function listOptions(
  start: Table,
  side: number,
  policy: SealPolicy,
  alreadySpent: number,
  allowStats: boolean,
): number {
  const lead = state[side + Side.Lead];
  if (lead === Nothing.None) {
    for (let field = 0; field < Option.Width; field++) options[start + field] = field === Option.IfWon ? 100 : 0;
    return start + Option.Width;
  }
  const { sealWorth, retreatWorth } = policy;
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
  const ownBoost = boostOf(lead);
  const boostPrice = rules.sealPrice[SealUse.Boost];
  const mostStats = allowStats ? Math.min(MOST_STATS, usesAffordable(side, SealUse.Stats, own)) : 0;

  let end: number = start;
  for (let stats = 0; stats <= mostStats; stats++) {
    const onStats = stats * rules.sealPrice[SealUse.Stats];
    const ownBoosts = usesAffordable(side, SealUse.Boost, own - onStats);
    const allBoosts = allied === 0 ? ownBoosts : usesAffordable(side, SealUse.Boost, ownBoosts * boostPrice + allied);
    for (let boosts = 0; boosts <= Math.min(MOST_BOOSTS, allBoosts); boosts++, end += Option.Width) {
      const option = handle(end);
      const byAllies = Math.max(0, boosts - ownBoosts);
      const left = own + allied - onStats - Math.imul(boosts, boostPrice);
      const canRetreat = funds - onStats - Math.imul(boosts - (alliesFundRetreat ? 0 : byAllies), boostPrice) >= price;
      options[option + Option.Stats] = stats;
      options[option + Option.Boosts] = boosts;
      options[option + Option.Shift] = Math.imul(stats, shift);
      options[option + Option.Gain] = Math.imul(boosts - byAllies, ownBoost) + Math.imul(byAllies, rules.subBoost);
      options[option + Option.IfWon] = 100 + Math.imul(sealWorth, left);
      options[option + Option.IfLost] = canRetreat ? retreatWorth + Math.imul(sealWorth, Math.max(0, left - price)) : 0;
    }
  }
  return end;
}

function worth(at: number, chance: number): number {
  const option = handle(at);
  return (
    (Math.imul(chance, options[option + Option.IfWon]) + Math.imul(100 - chance, options[option + Option.IfLost])) | 0
  );
}

/** A side's chance were it `shift` further ahead in every parameter. */
function shifted(side: number, chance: number, shift: number): number {
  if (shift === 0) return chance;
  const towardPlayer = side === Seat.Player ? shift : -shift;
  return chanceFor(side, chanceOn(state[Fight.PlayerPick], state[Fight.GmPick], state[Fight.Third], towardPlayer));
}

function afterAnswer(side: number, chance: number, shift: number, gain: number): number {
  let best = -1;
  let outcome = 0;
  let base = 0;
  for (let at = Table.Answers; at < scales.answersEnd; at += Option.Width) {
    const answer = handle(at);
    if (options[answer + Option.Boosts] === 0) {
      // Nothing after this can beat the best so far, even with a sure win.
      if (100 * options[answer + Option.IfWon] <= best) break;
      base = shifted(side, chance, shift - options[answer + Option.Shift]);
    }
    const after = clampChance(base + gain - options[answer + Option.Gain]);
    const answerWorth = worth(answer, 100 - after);
    if (answerWorth <= best) continue;
    best = answerWorth;
    outcome = after;
  }
  return outcome;
}

/** The GM's side declares first, so it expects the player to answer as it would itself: it cannot know the player's policy. */
export function listAnswers(side: number, allowStats: boolean): void {
  scales.answersEnd =
    side === Seat.Gm ? listOptions(Table.Answers, Seat.Player, tacticsOf(side).seals, 0, allowStats) : 0;
}

export function listOwnOptions(side: number, alreadySpent: number, allowStats: boolean): void {
  scales.ownEnd = listOptions(Table.Own, side, tacticsOf(side).seals, alreadySpent, allowStats);
}

/** Finds the best of the options listed, for a side whose chance is `chance`, and returns its worth. */
export function weigh(side: number, chance: number): number {
  let best = -1;
  let base = 0;
  for (let at: number = Table.Own; at < scales.ownEnd; at += Option.Width) {
    const option = handle(at);
    const shift = options[option + Option.Shift];
    const gain = options[option + Option.Gain];
    if (options[option + Option.Boosts] === 0) {
      if (worth(option, 100) * 128 + 100 <= best) break;
      base = shifted(side, chance, shift);
    }
    const unanswered = clampChance(base + gain);
    // No answer makes an option better, so one that is already no better than the best needs no second look.
    if (worth(option, unanswered) * 128 + unanswered <= best) continue;
    const answered = scales.answersEnd === 0 || unanswered === 0 ? unanswered : afterAnswer(side, chance, shift, gain);
    // Between equals, it prefers the one that does more if the enemy fails to answer.
    const score = worth(option, answered) * 128 + unanswered;
    if (score <= best) continue;
    best = score;
    scales.stats = options[option + Option.Stats];
    scales.boosts = options[option + Option.Boosts];
  }
  return best >> 7;
}
