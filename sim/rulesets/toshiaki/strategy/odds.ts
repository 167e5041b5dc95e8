import { totalsOf } from "../kernel/dice.js";

/** Exact odds of one pool against another, from tables that are made once. */

const MOST_TABLES = 5000;
const tables = new Map<number, Float64Array>();

/** At each cap, the mean of the attack's lead over the defence, held to between 0 and that cap. */
function makeTable(attack: number, defence: number): Float64Array {
  const { least, most, cumulative } = totalsOf(attack).minus(totalsOf(defence));
  const table = new Float64Array(Math.max(0, most) + 2);
  for (let cap = 1; cap < table.length; cap++) {
    const isShort = cap > most ? 1 : cap <= least ? 0 : cumulative[cap - 1 - least];
    table[cap] = table[cap - 1] + 1 - isShort;
  }
  if (tables.size === MOST_TABLES) tables.clear();
  tables.set((attack << 13) | defence, table);
  return table;
}

export function leadTable(attack: number, defence: number): Float64Array {
  return tables.get((attack << 13) | defence) ?? makeTable(attack, defence);
}

export function meanLead(table: Float64Array, cap: number): number {
  return table[Math.min(cap, table.length - 1)];
}

export function chanceOfLead(table: Float64Array, atLeast: number): number {
  return atLeast >= table.length ? 0 : table[atLeast] - table[atLeast - 1];
}

export function chanceAtMost(pool: number, total: number): number {
  const { least, cumulative } = totalsOf(pool);
  return total < least ? 0 : cumulative[Math.min(total - least, cumulative.length - 1)];
}
