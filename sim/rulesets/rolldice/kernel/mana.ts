import { Camp, Deed, Role, SealUse, Unit } from "./layout.js";
import { campOf, Field, has, of, ofCamp, roleOf, rule, state, tell, unitOf } from "./state.js";

/** HP and MP changing hands, and seals. */

export function missing(unit: number, points: Unit.Hp | Unit.Mp): number {
  return state[of(unit, points + Unit.MaxHp)] - state[of(unit, points)];
}

/** Returns what was left over. */
export function restore(unit: number, points: Unit.Hp | Unit.Mp, amount: number): number {
  const taken = Math.min(amount, missing(unit, points));
  state[of(unit, points)] += taken;
  if (taken > 0) tell(Deed.Hp + points, unit, taken);
  return amount - taken;
}

/** Points that can be split go to HP first. Returns what was left over. */
export function restoreBoth(unit: number, amount: number): number {
  return restore(unit, Unit.Mp, restore(unit, Unit.Hp, amount));
}

export function spendMp(unit: number, amount: number): void {
  state[of(unit, Unit.Mp)] -= amount;
  if (amount > 0) tell(Deed.Mp, unit, -amount);
}

export function masterOf(unit: number): number {
  return unitOf(campOf(unit), Role.Master);
}

/** What a Master pays for each point that reaches its Servant. */
function supplyCost(servant: number): number {
  return state[of(servant, Unit.Place)] === state[of(masterOf(servant), Unit.Place)] ? 1 : rule["supply.farCost"];
}

/** The points that a Servant's Master could give it. */
export function pointsOnOffer(servant: number): number {
  const master = masterOf(servant);
  const isAble = roleOf(servant) === Role.Servant && has(Field.Alive, master) && !has(Field.Asleep, master);
  return isAble ? (state[of(master, Unit.Mp)] / supplyCost(servant)) | 0 : 0;
}

export function supply(servant: number, points: number): void {
  if (supplyCost(servant) > 1) tell(Deed.FarSupply, servant);
  spendMp(masterOf(servant), points * supplyCost(servant));
  restoreBoth(servant, points);
}

/** In combat a Master can pay for its Servant only if they act at one IV, or it is not in the fight. */
export function canPay(unit: number, cost: number): boolean {
  const short = cost - state[of(unit, Unit.Mp)];
  return (
    short <= 0 ||
    (short <= pointsOnOffer(unit) && (!has(Field.Present, masterOf(unit)) || has(Field.MatchedIv, campOf(unit))))
  );
}

export function pay(unit: number, cost: number): void {
  const short = Math.max(0, cost - state[of(unit, Unit.Mp)]);
  spendMp(unit, cost - short);
  if (short === 0) return;
  tell(Deed.PaidFor, unit, short);
  spendMp(masterOf(unit), short * supplyCost(unit));
}

/** A Master can take only the boost itself, a fake Servant nothing, and a sleeping Master gives no order. */
export function sealsFor(unit: number, use: SealUse): number {
  const seals = state[ofCamp(campOf(unit), Camp.Seals)];
  if (seals === 0 || has(Field.Asleep, masterOf(unit))) return 0;
  return roleOf(unit) === Role.Servant || (roleOf(unit) === Role.Master && use === SealUse.Boost) ? seals : 0;
}

export function spendSeals(unit: number, use: SealUse, seals: number): void {
  const camp = campOf(unit);
  state[ofCamp(camp, Camp.Seals)] -= seals;
  state[ofCamp(camp, Camp.SealsSpent)] += seals;
  state[ofCamp(camp, Camp.SealUses)] |= 1 << use;
  tell(Deed.Seal + use, unit, seals, use);
}

export function refill(servant: number, points: Unit.Hp | Unit.Mp): void {
  spendSeals(servant, SealUse.Hp + points, 1);
  restore(servant, points, missing(servant, points));
}

/** A consumable takes no action. */
export function useItem(owner: number, unit: number): void {
  state[of(owner, Unit.Items)]--;
  tell(Deed.Item, owner, unit);
  restore(unit, Unit.Hp, rule["items.potion"]);
}
