import { Row } from "../../../engine/kernel/memory";

/** Survival curves in the record: for each group, how many it has, and then how many remain at the end of each day. */
@unmanaged
export class Curves {
  counts: Row<i32>;
  groups: i32;
  /** The day before the first, and the number of days from it to the last. */
  eve: i32;
  days: i32;

  clear(): void {
    memory.fill(this.counts.address, 0, 4 * this.groups * (this.days + 1));
  }

  /** Adds one who fell on a day, or on day 0 if it never did. */
  add(group: i32, fellOn: i32): void {
    assert(group >= 0 && group < this.groups);
    const counts = this.counts;
    const size = group * (this.days + 1);
    for (let at = size + (fellOn === 0 ? this.days : fellOn - this.eve); at >= size; at--) counts[at]++;
  }
}
