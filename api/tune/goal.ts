import { z } from "zod";
import { validate } from "../../scenarios/validate.js";
import { quote, refuse } from "../../sim/problem.js";
import type { Model } from "../../sim/ruleset.js";
import { asNumber } from "../../sim/schema.js";
import { type Cell, cellsOf, LENGTH, nameOf } from "../../sim/stats/cells.js";
import { text } from "../../sim/text.js";
import { namedCell } from "../lab/subject.js";

export interface Goal {
  /** `equal-classes`, or a cell's name. */
  readonly id: string;
  readonly cells: readonly Cell[];
  readonly target: number | null;
  /** In the cells' units. */
  readonly tolerance: number;
}

const EQUAL_CLASSES = "equal-classes";
/** In points for a rate, and in its own unit for a length. */
const USUAL_TOLERANCE = { rate: 1, mean: 0.25 };

/** Reads `equal-classes`, or `CELL=VALUE`: `Players=60%`, `byClass.saber=0.5`, `length=12`. */
export function goalOf(model: Model, written: unknown, tolerance: number | undefined): Goal {
  const given = validate(z.preprocess(asNumber, z.number().positive()).optional(), tolerance, ["tolerance"]);
  const ofRates = (given ?? USUAL_TOLERANCE.rate) / 100;
  const where = { path: ["goal"] };
  if (written === EQUAL_CLASSES)
    return { id: EQUAL_CLASSES, cells: cellsOf(model, ({ id }) => id === "byClass"), target: null, tolerance: ofRates };
  const [, name, number = "", percent] = /^\s*(.+?)\s*[=＝]\s*(.+?)\s*([%％])?\s*$/.exec(String(written)) ?? [];
  const value = asNumber(number);
  if (typeof value !== "number" || value < 0)
    refuse(
      text(
        `${quote(written ?? "")} must be equal-classes, SIDE=60% or length=12`,
        `${quote(written ?? "")} は equal-classes、陣営名=60%、length=12 のいずれかの形にしてください`,
      ),
      where,
    );
  if (name === LENGTH.id && !model.duration)
    refuse(text("this scenario's trials have no length", "このシナリオの試行に長さはありません"), where);
  const cell = namedCell(model, name === LENGTH.id ? `${LENGTH.id}.mean` : name, "goal");
  const isMean = cell.table.measure === "mean";
  const target = percent && !isMean ? value / 100 : value;
  if (!isMean && target > 1)
    refuse(text("is a rate, so write 0.6 or 60%", "は割合です。0.6 か 60% と書いてください"), where);
  return { id: nameOf(cell), cells: [cell], target, tolerance: isMean ? (given ?? USUAL_TOLERANCE.mean) : ofRates };
}

/** The spread between the best class and the worst, or the distance from the target. */
export function missOf({ target }: Goal, values: readonly number[]): number {
  return target === null ? Math.max(...values) - Math.min(...values) : Math.abs(values[0] - target);
}

/** The least and the most that the miss can be, with each figure anywhere in its interval. */
export function missBounds({ target }: Goal, intervals: readonly { readonly low: number; readonly high: number }[]) {
  const all = target === null ? intervals : [...intervals, { low: target, high: target }];
  const gaps = all.flatMap((one) =>
    all.filter((other) => other !== one).map((other) => [one.low - other.high, one.high - other.low]),
  );
  return { low: Math.max(0, ...gaps.map(([least]) => least)), high: Math.max(0, ...gaps.map(([, most]) => most)) };
}
