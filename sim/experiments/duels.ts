import type { Design, DesignSpace } from "../designs.js";
import { cellNamed } from "../stats/cells.js";
import { estimateRate, type Rate } from "../stats/rate.js";
import { contrast, type PairedCell } from "./contrast.js";
import type { Session } from "./session.js";

/** How one design fares against another, over both seats. */
export interface Score {
  readonly wins: Rate;
  readonly losses: Rate;
}

export function marginOf({ wins, losses }: Score): number {
  return wins.rate - losses.rate;
}

/** Both seatings play the same trials, so the two together are the independent unit. */
function overBothSeats({ before, after, cross: [wW, wN, nW, nN] }: PairedCell): Rate {
  return estimateRate({
    wins: before.wins + after.wins,
    n: before.n + after.n,
    winsSquared: before.winsSquared + after.winsSquared + 2 * wW,
    winsTimesN: before.winsTimesN + after.winsTimesN + wN + nW,
    nSquared: before.nSquared + after.nSquared + 2 * nN,
  });
}

/** Plays some duels, all on the same trials. */
export async function playDuels(
  session: Session,
  space: DesignSpace,
  pairs: readonly (readonly [Design, Design])[],
  trials: number,
): Promise<Score[]> {
  const duels = pairs.map(([one, other]) => space.duel(one, other));
  const cells = [...new Set(duels.flatMap(({ keys }) => keys))].map((key) => cellNamed(duels[0].table, key));
  const contrasts = await contrast(
    session,
    duels.map(({ seatings }) => seatings),
    cells,
    { trials },
  );
  return contrasts.map(({ cells: counted }, i) => {
    const [wins, losses] = duels[i].keys.flatMap((id) => counted.filter(({ key }) => key.id === id).map(overBothSeats));
    return { wins, losses };
  });
}
