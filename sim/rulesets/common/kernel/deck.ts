import { allBelow, holds } from "../../../engine/kernel/bits";
import { buildDice } from "../../../engine/kernel/dice";
import { List, Row } from "../../../engine/kernel/memory";
import { EngineLimit } from "../../../engine/kernel/terms";

/** Draws that start afresh in each trial: call `gatherIn` on every dealer before any deals. */

/** A roster from which nobody is drawn twice in a trial. Its lists are by entry. */
@unmanaged
export class Deck {
  classes: List<i32>;
  taken: List<i32>;
  offered: List<i32>;
  /** The entries that are taken. */
  dealtCount: i32;
  @embed(EngineLimit.Camps) dealt: Row<i32>;
}

/** Deals one side's camps from a deck. */
@unmanaged
export class Dealer {
  deck: Deck;
  pool: List<i32>;
  /** By entry, its place in the pool, or the pool's length if it has none. */
  places: List<i32>;
  /** Every class comes once before any comes twice. */
  eachClass: bool;
  dealtClasses: i32;

  gatherIn(): void {
    this.dealtClasses = 0;
    const deck = this.deck;
    while (deck.dealtCount > 0) deck.taken[deck.dealt[--deck.dealtCount]] = 0;
  }

  /** A place in the pool. */
  deal(): i32 {
    const deck = this.deck;
    const place = this.eachClass ? this.ofNewClass() : this.anyLeft();
    deck.taken[this.pool[place]] = 1;
    deck.dealt[deck.dealtCount++] = this.pool[place];
    this.dealtClasses |= 1 << deck.classes[this.pool[place]];
    return place;
  }

  /** It steps over those that are taken, so a long roster costs no more than a short one. */
  private anyLeft(): i32 {
    const nth = buildDice.below(this.pool.length - this.takenUpTo(this.pool.length - 1));
    let place = nth;
    while (place !== nth + this.takenUpTo(place)) place = nth + this.takenUpTo(place);
    return place;
  }

  private takenUpTo(place: i32): i32 {
    let taken = 0;
    for (let i = 0; i < this.deck.dealtCount; i++) taken += i32(this.places[this.deck.dealt[i]] <= place);
    return taken;
  }

  private ofNewClass(): i32 {
    const count = this.offer();
    if (count > 0) return this.deck.offered[buildDice.below(count)];
    this.dealtClasses = 0;
    return this.anyLeft();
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
