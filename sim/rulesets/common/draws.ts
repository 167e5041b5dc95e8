import { type KeyPath, refuse, unknownName } from "../../problem.js";
import { text } from "../../text.js";

/** The kernel's `Dealer`. It deals a place in `pool`, which lists entries of the roster. */
export interface DealerData {
  readonly deck: { readonly classes: readonly number[]; readonly taken: Int32Array; readonly offered: Int32Array };
  readonly pool: readonly number[];
  readonly places: Int32Array;
  readonly eachClass: boolean;
}

interface Draw {
  readonly count?: number;
  readonly from?: readonly string[];
  readonly eachClass?: boolean;
}

/** A roster from which nobody is drawn twice in a trial. */
export class RosterDraws {
  /** The kernel's `Deck`. */
  private readonly deck: DealerData["deck"];
  private readonly earlier: { readonly pool: ReadonlySet<number>; readonly count: number }[] = [];

  constructor(private readonly entries: readonly { readonly name: string; readonly classIndex: number }[]) {
    const room = () => new Int32Array(entries.length);
    this.deck = { classes: entries.map(({ classIndex }) => classIndex), taken: room(), offered: room() };
  }

  /** Refuses a draw that could run dry, whoever the earlier ones took. */
  dealer(draw: number | Draw, path: KeyPath): DealerData {
    const { count = 1, from, eachClass = false }: Draw = typeof draw === "number" ? { count: draw } : draw;
    const names = this.entries.map(({ name }) => name);
    const entries = new Map(names.map((name, entry) => [name, entry] as const).reverse());
    const entryOf = (name: string, i: number): number =>
      entries.get(name) ??
      refuse(unknownName(text("roster name", "名簿の名前"), name, names), { path: [...path, "from", i] });
    const pool = [...new Set((from ?? names).map(entryOf))];
    const needed = this.earlier.reduce(
      (sum, other) => sum + Math.min(other.count, pool.filter((entry) => other.pool.has(entry)).length),
      count,
    );
    if (pool.length < needed) {
      const message = text(
        `needs ${needed} Servants to draw from, since none is drawn twice, and the roster offers ${pool.length}`,
        `同じサーヴァントは2度引かれないため候補が${needed}騎必要ですが、名簿（roster）の候補は${pool.length}騎です`,
      );
      refuse(message, { path });
    }
    this.earlier.push({ pool: new Set(pool), count });
    const places = new Int32Array(names.length).fill(pool.length);
    for (const [place, entry] of pool.entries()) places[entry] = place;
    return { deck: this.deck, pool, places, eachClass };
  }
}
