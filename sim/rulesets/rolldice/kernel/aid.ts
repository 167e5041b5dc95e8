import type { Dice } from "../../../random/dice.js";
import { roll } from "./checks.js";
import { Camp, Check, Deed, Role, Unit } from "./layout.js";
import { canPay, pay, restoreBoth, spendMp } from "./mana.js";
import { campOf, half, of, ofCamp, state, tell, unitOf } from "./state.js";

/** Support and healing, in combat or out of it. */

/** A Master gives up to its result plus their affinity, and pays what it gives less the affinity. */
export function support(dice: Dice, master: number): void {
  const affinity = state[ofCamp(campOf(master), Camp.Affinity)];
  const servant = unitOf(campOf(master), Role.Servant);
  const given = Math.max(0, Math.min(roll(dice, master, Check.Support), state[of(master, Unit.Mp)]) + affinity);
  state[of(servant, Unit.Support)] += given;
  tell(Deed.Banked, servant, state[of(servant, Unit.Support)]);
  if (given > 0) spendMp(master, Math.max(0, given - affinity));
}

/** Half the result for nothing, or all of it for half in MP. One who cannot pay for that heals the half. */
export function heal(dice: Dice, healer: number, patient: number, isFull: boolean): void {
  const result = roll(dice, healer, Check.Heal);
  const pays = isFull && canPay(healer, half(result));
  restoreBoth(patient, pays ? result : half(result));
  if (pays) pay(healer, half(result));
}
