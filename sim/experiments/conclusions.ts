import { type Counted, nameOf } from "../stats/cells.js";
import { estimateRate } from "../stats/rate.js";

/** What a table of win rates says, and whether another table of the same cells says so too. */

export const CLAIMS = ["highest", "lowest", "aboveAverage", "belowAverage"] as const;
export type Claim = (typeof CLAIMS)[number];
export type Standing = "holds" | "overturned" | "unclear";

/** A claim holds or is overturned only where the intervals stand clear of each other, or of the average. */
export function standingOf(cells: readonly Counted[], name: string, claim: Claim): Standing {
  const cell = cells.find((one) => nameOf(one) === name);
  if (!cell) return "unclear";
  const table = cells.filter((one) => one.table.id === cell.table.id);
  const total = (column: "wins" | "n"): number => table.reduce((sum, { sums }) => sum + sums[column], 0);
  const average = total("wins") / total("n");
  const { low, high } = estimateRate(cell.sums);
  const rivals = claim.endsWith("Average")
    ? [{ low: average, high: average }]
    : table.filter((one) => one !== cell).map(({ sums }) => estimateRate(sums));
  const sign = claim === "highest" || claim === "aboveAverage" ? 1 : -1;
  const leads = rivals.map((rival) => sign * (low > rival.high ? 1 : high < rival.low ? -1 : 0));
  if (leads.includes(-1)) return "overturned";
  return leads.length > 0 && !leads.includes(0) ? "holds" : "unclear";
}

/** The claims that hold. Of two keys, that one is highest says it all. */
export function conclusionsOf(cells: readonly Counted[]): { readonly cell: string; readonly claim: Claim }[] {
  return CLAIMS.flatMap((claim) =>
    cells
      .filter(({ table }) => claim === "highest" || cells.filter((one) => one.table.id === table.id).length > 2)
      .map(nameOf)
      .filter((cell) => standingOf(cells, cell, claim) === "holds")
      .map((cell) => ({ cell, claim })),
  );
}
