import { arena, rules, state, tacticsOf } from "./arena.js";
import { Camp, Fate, Happening, handle, Nothing, SealUse, Side } from "./layout.js";
import { spareSeals } from "./reserve.js";
import { spendSeals } from "./seals.js";

/** A price after skills, which can lower it only so far. */
function shifted(side: number, price: number): number {
  return Math.max(price + state[side + Side.RetreatShift], Math.min(price, rules.retreatLeast));
}

/** The camps that retreat together. None do if there is only one, or if any betrays. */
function cooperating(side: number): number {
  if (state[side + Side.FirstCamp] + Camp.Width === state[side + Side.CampsEnd]) return 0;
  let camps = 0;
  for (let camp = state[side + Side.FirstCamp]; camp < state[side + Side.CampsEnd]; camp += Camp.Width) {
    if (state[camp + Camp.AtStake] && state[camp + Camp.Betrays]) return 0;
    camps += state[camp + Camp.AtStake];
  }
  return camps > 1 ? camps : 0;
}

/** What camps pay in all, if they pool their seals. */
function pooledPrice(side: number, together: number): number {
  return shifted(side, together * rules.retreatPerCamp);
}

/** What one camp pays from its own seals. */
function ownPrice(side: number, together: number): number {
  return shifted(side, together > 0 && !rules.retreatPooled ? rules.retreatPerCamp : rules.retreatAlone);
}

function sealsAtStake(side: number): number {
  let seals = 0;
  for (let camp = state[side + Side.FirstCamp]; camp < state[side + Side.CampsEnd]; camp += Camp.Width) {
    seals += state[camp + Camp.AtStake] * state[camp + Camp.Seals];
  }
  return seals;
}

export function retreatPrice(side: number): number {
  const together = cooperating(side);
  return together > 0 && rules.retreatPooled ? pooledPrice(side, together) : ownPrice(side, together);
}

/** The seals that can go toward this camp's retreat. */
export function retreatFunds(camp: number): number {
  const side = state[camp + Camp.Side];
  return cooperating(side) > 0 && rules.retreatPooled ? sealsAtStake(side) : state[camp + Camp.Seals];
}

/** The pool is paid by whoever can best spare a seal. */
function richestAtStake(side: number): number {
  let richest: number = Nothing.None;
  for (let camp = state[side + Side.FirstCamp]; camp < state[side + Side.CampsEnd]; camp += Camp.Width) {
    const isRicher = richest === Nothing.None || spareSeals(camp) > spareSeals(richest);
    if (state[camp + Camp.AtStake] && state[camp + Camp.Seals] > 0 && isRicher) richest = camp;
  }
  return richest;
}

function payTogether(side: number, price: number): boolean {
  if (price > (tacticsOf(side).seals.retreats ? sealsAtStake(side) : 0)) return false;
  for (let paid = 0; paid < price; paid++) spendSeals(richestAtStake(side), SealUse.Retreat, 1);
  return true;
}

function payAlone(side: number, camp: number, price: number): boolean {
  if (price === 0) return true;
  if (price > state[camp + Camp.Seals] || !tacticsOf(side).seals.retreats) return false;
  spendSeals(camp, SealUse.Retreat, price);
  return true;
}

/** Each camp at stake on the beaten side pays to retreat, or is out. */
export function sufferDefeat(seat: number): void {
  const side = handle(seat);
  const together = cooperating(side);
  const paidTogether = together > 0 && rules.retreatPooled && payTogether(side, pooledPrice(side, together));
  const price = ownPrice(side, together);
  const end = state[side + Side.CampsEnd];
  for (let camp = state[side + Side.FirstCamp]; camp < end; camp += Camp.Width) {
    if (!state[camp + Camp.AtStake]) continue;
    state[camp + Camp.Fate] = paidTogether || payAlone(side, camp, price) ? Fate.Retreated : Fate.Eliminated;
    arena.narrator?.(Happening.Fate, camp, 0, 0);
  }
}
