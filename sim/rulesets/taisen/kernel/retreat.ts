import { spendSeals } from "./seals.js";
import { type Battle, Camp, Fate, Happening, Nothing, SealUse, Side } from "./state.js";

/** A price after skills, which can lower it only so far. */
function shifted({ state, rules }: Battle, side: number, price: number): number {
  return Math.max(price + state[side + Side.RetreatShift], Math.min(price, rules.retreatLeast));
}

/** The camps that retreat together. None do if there is only one, or if any betrays. */
function cooperating(state: Int32Array, side: number): number {
  let camps = 0;
  for (let camp = state[side + Side.FirstCamp]; camp < state[side + Side.CampsEnd]; camp += Camp.Width) {
    if (state[camp + Camp.AtStake] && state[camp + Camp.Betrays]) return 0;
    camps += state[camp + Camp.AtStake];
  }
  return camps > 1 ? camps : 0;
}

function pools({ state, rules }: Battle, side: number): boolean {
  return rules.retreatPooled && cooperating(state, side) > 0;
}

function pooledPrice(battle: Battle, side: number): number {
  return shifted(battle, side, cooperating(battle.state, side) * battle.rules.retreatPerCamp);
}

/** What one camp pays from its own seals. */
function ownPrice(battle: Battle, side: number): number {
  const { state, rules } = battle;
  return shifted(
    battle,
    side,
    !rules.retreatPooled && cooperating(state, side) > 0 ? rules.retreatPerCamp : rules.retreatAlone,
  );
}

function sealsAtStake(state: Int32Array, side: number): number {
  let seals = 0;
  for (let camp = state[side + Side.FirstCamp]; camp < state[side + Side.CampsEnd]; camp += Camp.Width) {
    seals += state[camp + Camp.AtStake] * state[camp + Camp.Seals];
  }
  return seals;
}

export function retreatPrice(battle: Battle, side: number): number {
  return pools(battle, side) ? pooledPrice(battle, side) : ownPrice(battle, side);
}

/** The seals that can go toward this camp's retreat. */
export function retreatFunds(battle: Battle, camp: number): number {
  const side = battle.state[camp + Camp.Side];
  return pools(battle, side) ? sealsAtStake(battle.state, side) : battle.state[camp + Camp.Seals];
}

function richestAtStake(state: Int32Array, side: number): number {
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

function payTogether(battle: Battle, side: number): boolean {
  const { state } = battle;
  if (!pools(battle, side)) return false;
  const price = pooledPrice(battle, side);
  if (price > (battle.tactics(side).seals.retreats ? sealsAtStake(state, side) : 0)) return false;
  for (let paid = 0; paid < price; paid++) spendSeals(battle, richestAtStake(state, side), SealUse.Retreat, 1);
  return true;
}

function payAlone(battle: Battle, side: number, camp: number): boolean {
  const price = ownPrice(battle, side);
  if (price > (battle.tactics(side).seals.retreats ? battle.state[camp + Camp.Seals] : 0)) return false;
  if (price > 0) spendSeals(battle, camp, SealUse.Retreat, price);
  return true;
}

/** Each camp at stake on the beaten side pays to retreat, or is out. */
export function sufferDefeat(battle: Battle, side: number): void {
  const { state } = battle;
  const paidTogether = payTogether(battle, side);
  for (let camp = state[side + Side.FirstCamp]; camp < state[side + Side.CampsEnd]; camp += Camp.Width) {
    if (!state[camp + Camp.AtStake]) continue;
    state[camp + Camp.Fate] = paidTogether || payAlone(battle, side, camp) ? Fate.Retreated : Fate.Eliminated;
    battle.narrator?.(Happening.Fate, camp, 0, 0);
  }
}
