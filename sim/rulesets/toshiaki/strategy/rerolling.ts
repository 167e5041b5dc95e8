import { twiceMean } from "../kernel/dice.js";

/** Every policy rerolls an attack, defence or escape that is under its mean, unless it is enough as it stands. */
export function wantsReroll(pool: number, total: number, enough: number): boolean {
  return total < enough && 2 * total < twiceMean(pool);
}
