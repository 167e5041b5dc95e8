import { lowestBit } from "../../../bits.js";
import { anyOf, type Dice, type TrialDice } from "../../../random/dice.js";
import { PickStyle } from "../policies.js";
import { arena, outlook, rules, state, tacticsOf } from "./arena.js";
import { Claim, Count, Fight, Happening, Nothing, Seat, Side } from "./layout.js";
import { lookAhead, skillsPending } from "./outlook.js";
import { clampChance } from "./power.js";

const enum Score {
  /** A point of real chance outweighs any margin beyond 0..100, which only breaks ties. */
  PerPoint = 100_000,
  MostMargin = 9_999,
  Beyond = 1 << 29,
}

const THIRD_CHOICES = Count.Parameters - 2;

function direction(side: number): number {
  return side === Seat.Player ? 1 : -1;
}

/** What a side may pick. A ban that would leave it nothing is void. */
function allowed(side: number, taken: number): number {
  const free = Nothing.AllParameters & ~taken;
  return free & ~state[side + Side.ForbiddenPicks] || free;
}

function claimStands(side: number, taken: number): boolean {
  const claim = state[side + Side.Claim];
  return claim === Claim.Choose || (claim !== 0 && !(taken & (1 << (claim - 1))));
}

/** The side whose skill names the third parameter. If both sides' do, the die decides after all. */
export function claimant(taken: number): number {
  if ((state[Seat.Player + Side.Claim] | state[Seat.Gm + Side.Claim]) === 0) return Nothing.None;
  const player = claimStands(Seat.Player, taken);
  if (player === claimStands(Seat.Gm, taken)) return Nothing.None;
  return player ? Seat.Player : Seat.Gm;
}

function claimed(side: number, taken: number): number {
  const claim = state[side + Side.Claim];
  return claim === Claim.Choose ? Nothing.AllParameters & ~taken : 1 << (claim - 1);
}

/** Four times the player's score once the parameters in `taken` are picked, if both sides play their best from there. */
function scoreAfter(taken: number, picksMade: number): number {
  if (picksMade === 3) return THIRD_CHOICES * scoreOf(outlook[taken]);
  const chooser = picksMade === 1 ? Seat.Gm : claimant(taken);
  if (chooser === Nothing.None) {
    let sum = 0;
    for (let rest = Nothing.AllParameters & ~taken; rest !== 0; rest &= rest - 1)
      sum += scoreOf(outlook[taken | (rest & -rest)]);
    return sum;
  }
  let best: number = -Score.Beyond;
  for (let rest = picksMade === 1 ? allowed(chooser, taken) : claimed(chooser, taken); rest !== 0; rest &= rest - 1) {
    best = Math.max(best, direction(chooser) * scoreAfter(taken | (rest & -rest), picksMade + 1));
  }
  return direction(chooser) * best;
}

function scoreOf(chance: number): number {
  return clampChance(chance) * Score.PerPoint + Math.max(-Score.MostMargin, Math.min(Score.MostMargin, chance));
}

function searchedPick(side: number, options: number, taken: number, picksMade: number): number {
  lookAhead(side);
  let chosen = 0;
  let best: number = -Score.Beyond;
  for (let rest = options; rest !== 0; rest &= rest - 1) {
    const score = direction(side) * scoreAfter(taken | (rest & -rest), picksMade + 1);
    if (score > best) {
      best = score;
      chosen = lowestBit(rest);
    }
  }
  return chosen;
}

/** The larger, taken by mask: a branch here would be a coin toss. */
function larger(a: number, b: number): number {
  return a ^ ((a ^ b) & ((a - b) >> 31));
}

/** A side's lead, with the parameter in the low bits so that ties go to the first. What is no option ranks 0. */
function ranked(parameter: number, flip: number, options: number): number {
  const lead = state[Seat.Player + Side.Power + parameter] - state[Seat.Gm + Side.Power + parameter];
  return (((lead ^ flip) << 3) + (Score.Beyond + 7 - parameter)) & ((options << (31 - parameter)) >> 31);
}

/** The option in which a side leads most. It is written out, so that every offset is a constant. */
export function largestLead(side: number, options: number): number {
  const flip = side === Seat.Player ? 0 : -1;
  const body = larger(larger(ranked(0, flip, options), ranked(1, flip, options)), ranked(2, flip, options));
  const spirit = larger(larger(ranked(3, flip, options), ranked(4, flip, options)), ranked(5, flip, options));
  return 7 - (larger(body, spirit) & 7);
}

function strongest(side: number, options: number): number {
  let best = lowestBit(options);
  for (let rest = options; rest !== 0; rest &= rest - 1) {
    if (state[side + Side.Power + lowestBit(rest)] > state[side + Side.Power + best]) best = lowestBit(rest);
  }
  return best;
}

/** With nothing left to change the numbers, the chance rises with each lead, so the largest lead is the best pick. */
function needsSearch(): boolean {
  if (state[Fight.Phases] === 0) return !rules.tableRewardsLeads;
  const bound = state[Seat.Player + Side.Claim] | state[Seat.Gm + Side.Claim] | state[Seat.Gm + Side.ForbiddenPicks];
  return skillsPending() || bound !== 0 || !rules.tableRewardsLeads;
}

/** The pick policies. */
function choose(dice: TrialDice, side: number, options: number, taken: number, picksMade: number): number {
  const style = tacticsOf(side).picks;
  if (style === PickStyle.Random) return anyOf(dice.policy, options);
  if (style === PickStyle.Best && needsSearch()) return searchedPick(side, options, taken, picksMade);
  return style === PickStyle.Strongest ? strongest(side, options) : largestLead(side, options);
}

export function takenByBoth(): number {
  return (1 << state[Fight.PlayerPick]) | (1 << state[Fight.GmPick]);
}

/** The die picks one of the four parameters left. */
export function rollThird(dice: Dice): void {
  const playerFirst = +(state[Fight.PlayerPick] < state[Fight.GmPick]);
  let third = dice.below(THIRD_CHOICES);
  third += +(third >= state[Fight.GmPick - playerFirst]);
  third += +(third >= state[Fight.PlayerPick + playerFirst]);
  state[Fight.Third] = third;
  arena.narrator?.(Happening.Pick, Nothing.None, third, 0);
}

/** Picks that the scenario has already made stand. */
function pickBySides(dice: TrialDice): number {
  let first = state[Fight.PlayerPick];
  if (first === Nothing.None) first = choose(dice, Seat.Player, allowed(Seat.Player, 0), 0, 0);
  state[Fight.PlayerPick] = first;
  arena.narrator?.(Happening.Pick, Seat.Player, first, 0);
  let second = state[Fight.GmPick];
  if (second === Nothing.None) second = choose(dice, Seat.Gm, allowed(Seat.Gm, 1 << first), 1 << first, 1);
  state[Fight.GmPick] = second;
  arena.narrator?.(Happening.Pick, Seat.Gm, second, 0);
  return (1 << first) | (1 << second);
}

/** The player picks, then the GM, then the die, unless a skill names the third. */
export function makePicks(dice: TrialDice): void {
  const taken = pickBySides(dice);
  const chooser = claimant(taken);
  if (state[Fight.Third] === Nothing.None) {
    if (chooser === Nothing.None) {
      rollThird(dice.combat);
      return;
    }
    state[Fight.Third] = choose(dice, chooser, claimed(chooser, taken), taken, 2);
  }
  arena.narrator?.(Happening.Pick, chooser, state[Fight.Third], 0);
}
