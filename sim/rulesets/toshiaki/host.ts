import { forDrawing } from "../../engine/distributions.js";
import { Kernel } from "../../engine/kernel.js";
import { type Distribution, sumOfDice } from "../../random/distribution.js";
import { Pool } from "./kernel/terms.js";
import { COMPILED } from "./kernel.generated.js";

export function diceIn(pool: number): [count: number, faces: number] {
  return [pool >> Pool.FaceBits, pool % (1 << Pool.FaceBits)];
}

export function totalsOf(pool: number): Distribution {
  return sumOfDice(...diceIn(pool));
}

/** At each cap, the mean of the attack's lead over the defence, held to between 0 and that cap. */
function meanLeads(attack: number, defence: number): Float64Array {
  const { least, most, cumulative } = totalsOf(attack).minus(totalsOf(defence));
  const means = new Float64Array(Math.max(0, most) + 2);
  for (let cap = 1; cap < means.length; cap++) {
    const isShort = cap > most ? 1 : cap <= least ? 0 : cumulative[cap - 1 - least];
    means[cap] = means[cap - 1] + 1 - isShort;
  }
  return means;
}

/** A table's key is one pool, or an attack's and then a defence's. */
export const KERNEL = new Kernel(COMPILED, (key) => {
  const [attack, pool] = [key >> Pool.Bits, key % (1 << Pool.Bits)];
  if (attack !== 0) return ["Leads", { means: meanLeads(attack, pool) }];
  return ["Totals", { ...forDrawing(totalsOf(pool)), cumulative: totalsOf(pool).cumulative }];
});
