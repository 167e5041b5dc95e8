import { allBelow, holds } from "../../../engine/kernel/bits";
import { buildDice } from "../../../engine/kernel/dice";
import { List } from "../../../engine/kernel/memory";

/** Draws that start afresh in each trial: call `gatherIn` on every dealer before any deals. */

/** A roster from which nobody is drawn twice in a trial. Its lists are by entry. */
@unmanaged
export class Deck {
  classes: List<i32>;
  taken: List<i32>;
  offered: List<i32>;
}

/** Deals one side's camps from a deck. */
@unmanaged
export class Dealer {
  deck: Deck;
  pool: List<i32>;
  /** Every class comes once before any comes twice. */
  eachClass: bool;
  dealtClasses: i32;

  gatherIn(): void {
    this.dealtClasses = 0;
    for (let place = 0; place < this.pool.length; place++) this.deck.taken[this.pool[place]] = 0;
  }

  /** A place in the pool. */
  deal(): i32 {
    const deck = this.deck;
    let count = this.eachClass ? this.offer() : 0;
    if (count === 0) {
      this.dealtClasses = 0;
      count = this.offer();
    }
    const place = deck.offered[buildDice.below(count)];
    deck.taken[this.pool[place]] = 1;
    this.dealtClasses |= 1 << deck.classes[this.pool[place]];
    return place;
  }

  private offer(): i32 {
    const deck = this.deck;
    const pool = this.pool;
    let count = 0;
    for (let place = 0; place < pool.length; place++) {
      deck.offered[count] = place;
      count += i32(deck.taken[pool[place]] === 0) & i32(!holds(this.dealtClasses, deck.classes[pool[place]]));
    }
    return count;
  }
}

/** Deals 0 to `count` - 1: at random, or like cards so that each comes once before any comes twice. */
@unmanaged
export class ClassDealer {
  count: i32;
  inTurn: bool;
  left: i32;

  gatherIn(): void {
    this.left = 0;
  }

  deal(): i32 {
    if (this.left === 0 || !this.inTurn) this.left = allBelow(this.count);
    const place = buildDice.anyOf(this.left);
    this.left &= ~(1 << place);
    return place;
  }
}
