import type { RecordSpace } from "../../engine/record.js";
import { numberKeys } from "../../keys.js";
import type { Key, Metric, TotalledBreakdown } from "../../ruleset.js";

/** The columns of the kernel's `Curves`, and their breakdown. */
export class SurvivalCurves {
  readonly data: { readonly counts: number; readonly groups: number; readonly eve: number; readonly days: number };

  /** `eve` is the day before the first. */
  constructor(
    record: RecordSpace,
    private readonly groups: readonly Key[],
    eve: number,
    lastDay: number,
  ) {
    const days = lastDay - eve + 1;
    this.data = { counts: record.take(4 * groups.length * (days + 1)), groups: groups.length, eve, days };
  }

  breakdown(metric: Metric): TotalledBreakdown {
    const { counts, eve, days } = this.data;
    const cells = this.groups.flatMap((group, i) => {
      const appearances = counts + 4 * i * (days + 1);
      return numberKeys(eve, eve + days - 1).map((key, day) => ({
        group,
        key,
        appearances,
        total: appearances + 4 * (1 + day),
      }));
    });
    return { metric, cells };
  }
}
