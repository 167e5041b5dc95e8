import { type Counted, nameOf } from "../stats/cells.js";
import { estimateRate } from "../stats/rate.js";

/** What a table of win rates says, and whether another table of the same cells says so too. */

export const CLAIMS = ["highest", "lowest", "aboveAverage", "belowAverage"] as const;
export type Claim = (typeof CLAIMS)[number];
export type Standing = "holds" | "overturned" | "unclear";

const SLIGHTEST_LEAD = 0.005;

/** A claim holds where the intervals stand clear of each other, and is overturned where its lead is surely slight or gone. */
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
  const leads = rivals.map((rival) => [low - rival.high, high - rival.low].map((end) => sign * end));
  if (leads.length > 0 && leads.every((ends) => Math.min(...ends) > 0)) return "holds";
  return leads.some((ends) => Math.max(...ends) < SLIGHTEST_LEAD) ? "overturned" : "unclear";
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
