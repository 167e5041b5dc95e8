import { arena, rules, state, tacticsOf } from "./arena.js";
import { Camp, Fate, Happening, Nothing, SealUse, Side } from "./layout.js";
import { spendSeals } from "./seals.js";

/** A price after skills, which can lower it only so far. */
function shifted(side: number, price: number): number {
  return Math.max(price + state[side + Side.RetreatShift], Math.min(price, rules.retreatLeast));
}

/** The camps that retreat together. None do if there is only one, or if any betrays. */
function cooperating(side: number): number {
  let camps = 0;
  for (let camp = state[side + Side.FirstCamp]; camp < state[side + Side.CampsEnd]; camp += Camp.Width) {
    if (state[camp + Camp.AtStake] && state[camp + Camp.Betrays]) return 0;
    camps += state[camp + Camp.AtStake];
  }
  return camps > 1 ? camps : 0;
}

function pools(side: number): boolean {
  return rules.retreatPooled && cooperating(side) > 0;
}

function pooledPrice(side: number): number {
  return shifted(side, cooperating(side) * rules.retreatPerCamp);
}

/** What one camp pays from its own seals. */
function ownPrice(side: number): number {
  return shifted(side, !rules.retreatPooled && cooperating(side) > 0 ? rules.retreatPerCamp : rules.retreatAlone);
}

function sealsAtStake(side: number): number {
  let seals = 0;
  for (let camp = state[side + Side.FirstCamp]; camp < state[side + Side.CampsEnd]; camp += Camp.Width) {
    seals += state[camp + Camp.AtStake] * state[camp + Camp.Seals];
  }
  return seals;
}

export function retreatPrice(side: number): number {
  return pools(side) ? pooledPrice(side) : ownPrice(side);
}

/** The seals that can go toward this camp's retreat. */
export function retreatFunds(camp: number): number {
  const side = state[camp + Camp.Side];
  return pools(side) ? sealsAtStake(side) : state[camp + Camp.Seals];
}

function richestAtStake(side: number): number {
  let richest: number = Nothing.None;
  for (let camp = state[side + Side.FirstCamp]; camp < state[side + Side.CampsEnd]; camp += Camp.Width) {
    if (
      state[camp + Camp.AtStake] &&
      (richest === Nothing.None || state[camp + Camp.Seals] > state[richest + Camp.Seals])
    ) {
      richest = camp;
    }
  }
  return richest;
}

function payTogether(side: number): boolean {
  if (!pools(side)) return false;
  const price = pooledPrice(side);
  if (price > (tacticsOf(side).seals.retreats ? sealsAtStake(side) : 0)) return false;
  for (let paid = 0; paid < price; paid++) spendSeals(richestAtStake(side), SealUse.Retreat, 1);
  return true;
}

function payAlone(side: number, camp: number): boolean {
  const price = ownPrice(side);
  if (price > (tacticsOf(side).seals.retreats ? state[camp + Camp.Seals] : 0)) return false;
  if (price > 0) spendSeals(camp, SealUse.Retreat, price);
  return true;
}

/** Each camp at stake on the beaten side pays to retreat, or is out. */
export function sufferDefeat(side: number): void {
  const paidTogether = payTogether(side);
  for (let camp = state[side + Side.FirstCamp]; camp < state[side + Side.CampsEnd]; camp += Camp.Width) {
    if (!state[camp + Camp.AtStake]) continue;
    state[camp + Camp.Fate] = paidTogether || payAlone(side, camp) ? Fate.Retreated : Fate.Eliminated;
    arena.narrator?.(Happening.Fate, camp, 0, 0);
  }
}
