import { type KeyPath, refuse, unknownName } from "../../problem.js";
import { anyOf, type Dice } from "../../random/dice.js";
import { text } from "../../text.js";

/** Draws for one side, which start afresh in each trial. */
export interface Dealer {
  gatherIn(): void;
  deal(dice: Dice): number;
}

/** Deals 0 to `count` - 1: at random, or like cards so that each comes once before any comes twice. */
export class ClassDealer implements Dealer {
  private left = 0;

  constructor(
    private readonly count: number,
    private readonly inTurn: boolean,
  ) {}

  gatherIn(): void {
    this.left = 0;
  }

  deal(dice: Dice): number {
    if (this.left === 0 || !this.inTurn) this.left = -1 >>> (32 - this.count);
    const place = anyOf(dice, this.left);
    this.left &= ~(1 << place);
    return place;
  }
}

interface Draw {
  readonly count?: number;
  readonly from?: readonly string[];
  readonly eachClass?: boolean;
}

/** A roster from which nobody is drawn twice in a trial. */
export class Deck {
  private readonly taken: Uint8Array;
  private readonly offered: Int32Array;
  private readonly earlier: { readonly pool: readonly number[]; readonly count: number }[] = [];

  constructor(private readonly entries: readonly { readonly name: string; readonly classIndex: number }[]) {
    this.taken = new Uint8Array(entries.length);
    this.offered = new Int32Array(entries.length);
  }

  /** Refuses a draw that could run dry, whoever the earlier ones took. */
  dealer(draw: number | Draw, path: KeyPath): Dealer & { readonly pool: readonly number[] } {
    const { count = 1, from, eachClass = false }: Draw = typeof draw === "number" ? { count: draw } : draw;
    const names = this.entries.map(({ name }) => name);
    const entryOf = (name: string, i: number): number =>
      names.includes(name)
        ? names.indexOf(name)
        : refuse(unknownName(text("roster name", "名簿の名前"), name, names), { path: [...path, "from", i] });
    const pool = [...new Set((from ?? names).map(entryOf))];
    const needed = this.earlier.reduce(
      (sum, other) => sum + Math.min(other.count, pool.filter((entry) => other.pool.includes(entry)).length),
      count,
    );
    if (pool.length < needed) {
      const message = text(
        `needs ${needed} Servants to draw from, since none is drawn twice, and the roster offers ${pool.length}`,
        `同じサーヴァントは2度引かれないため候補が${needed}騎必要ですが、名簿（roster）の候補は${pool.length}騎です`,
      );
      refuse(message, { path });
    }
    this.earlier.push({ pool, count });
    let dealtClasses = 0;
    return {
      pool,
      gatherIn: () => {
        dealtClasses = 0;
        for (let i = 0; i < pool.length; i++) this.taken[pool[i]] = 0;
      },
      deal: (dice) => {
        if (!eachClass || this.offer(pool, dealtClasses) === 0) dealtClasses = 0;
        const entry = this.offered[dice.below(this.offer(pool, dealtClasses))];
        this.taken[entry] = 1;
        dealtClasses |= 1 << this.entries[entry].classIndex;
        return entry;
      },
    };
  }

  private offer(pool: readonly number[], barredClasses: number): number {
    let count = 0;
    for (let i = 0; i < pool.length; i++) {
      if (!this.taken[pool[i]] && !(barredClasses & (1 << this.entries[pool[i]].classIndex)))
        this.offered[count++] = pool[i];
    }
    return count;
  }
}
