import { numberKeys } from "../../keys.js";
import { records } from "../../records.js";
import type { Key, Metric, TotalledBreakdown } from "../../ruleset.js";

/** Survival curves in a record: for each group, how many it has, and then how many remain at the end of each day. */
export class Curves {
  readonly width: number;
  private readonly days: number;

  constructor(
    private readonly start: number,
    private readonly groups: readonly Key[],
    /** The day before the first. */
    private readonly eve: number,
    lastDay: number,
  ) {
    this.days = lastDay - eve + 1;
    this.width = groups.length * (this.days + 1);
  }

  breakdown(metric: Metric): TotalledBreakdown {
    const cells = this.groups.flatMap((group, i) => {
      const appearances = this.start + i * (this.days + 1);
      return numberKeys(this.eve, this.eve + this.days - 1).map((key, day) => ({
        group,
        key,
        appearances,
        total: appearances + 1 + day,
      }));
    });
    return { metric, cells };
  }

  /** Adds one who fell on a day, or on day 0 if it never did, to a record that began cleared. */
  add(at: number, group: number, fellOn: number): void {
    const size = at + this.start + group * (this.days + 1);
    for (let column = size + (fellOn === 0 ? this.days : fellOn - this.eve); column >= size; column--)
      records[column]++;
  }
}
