import type { Dice, TrialDice } from "../../../random/dice.js";
import { PickStyle } from "../policies.js";
import { arena, outlook, rules, state, tacticsOf } from "./arena.js";
import { Claim, Count, Fight, Happening, lowestBit, Nothing, Seat, Side } from "./layout.js";
import { lookAhead, skillsPending } from "./outlook.js";
import { clampChance, leadIn } from "./power.js";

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
  let pick = 0;
  let best: number = -Score.Beyond;
  for (let rest = options; rest !== 0; rest &= rest - 1) {
    const score = direction(side) * scoreAfter(taken | (rest & -rest), picksMade + 1);
    if (score > best) {
      best = score;
      pick = lowestBit(rest);
    }
  }
  return pick;
}

/** The option in which a side has the most power, less `enemyWeight` times the enemy's. Ties go to the first. */
function greatest(side: number, options: number, enemyWeight: number): number {
  let best: number = -Score.Beyond;
  for (let rest = options; rest !== 0; rest &= rest - 1) {
    const parameter = lowestBit(rest);
    const value = enemyWeight ? direction(side) * leadIn(parameter) : state[side + Side.Power + parameter];
    // The parameter rides in the low bits, and the larger is taken by mask: a branch here would be a coin toss.
    const gain = (value << 3) + (7 - parameter) - best;
    best += gain & ~(gain >> 31);
  }
  return 7 - (best & 7);
}

function randomOf(dice: Dice, options: number): number {
  let count = 0;
  for (let rest = options; rest !== 0; rest &= rest - 1) count++;
  let rest = options;
  for (let skip = dice.below(count); skip > 0; skip--) rest &= rest - 1;
  return lowestBit(rest);
}

/** With nothing left to change the numbers, the chance rises with each lead, so the largest lead is the best pick. */
function needsSearch(): boolean {
  const bound = state[Seat.Player + Side.Claim] | state[Seat.Gm + Side.Claim] | state[Seat.Gm + Side.ForbiddenPicks];
  return skillsPending() || bound !== 0 || !rules.tableRewardsLeads;
}

/** The pick policies. */
function choose(dice: TrialDice, side: number, options: number, taken: number, picksMade: number): number {
  const style = tacticsOf(side).picks;
  if (style === PickStyle.Random) return randomOf(dice.policy, options);
  if (style === PickStyle.Best && needsSearch()) return searchedPick(side, options, taken, picksMade);
  return greatest(side, options, style === PickStyle.Strongest ? 0 : 1);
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

/** The player picks, then the GM, then the die. Picks that the scenario has already made stand. */
export function makePicks(dice: TrialDice): void {
  let taken = 0;
  for (let made = 0; made < 2; made++) {
    const side = made === 0 ? Seat.Player : Seat.Gm;
    const pick = Fight.PlayerPick + made;
    if (state[pick] === Nothing.None) state[pick] = choose(dice, side, allowed(side, taken), taken, made);
    taken |= 1 << state[pick];
    arena.narrator?.(Happening.Pick, side, state[pick], 0);
  }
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
