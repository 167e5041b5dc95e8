import { quote, refuse } from "../../sim/problem.js";
import { asNumber } from "../../sim/schema.js";
import type { SettingValue } from "../../sim/settings.js";
import { grouped, text } from "../../sim/text.js";

/** The values that a path is to take: a list, or a range. */
export type Values = readonly SettingValue[] | { readonly low: number; readonly high: number; readonly step?: number };

export const MOST_POINTS = 10_000;

/** Reads `PATH=LOW..HIGH`, `PATH=LOW..HIGH:STEP` or `PATH=A,B,C`. */
export function parseAxis(written: string, source = "--vary"): [path: string, values: Values] {
  const [, path, rest] = /^\s*([^=＝]+?)\s*[=＝](.+)$/.exec(written) ?? [];
  const parts =
    rest
      ?.replace(/[～〜~]/, "..")
      .normalize("NFKC")
      .split(/\.{2,}|:/)
      .map(asNumber) ?? [];
  const listed = rest?.split(/[,、，]/).map((one) => asNumber(one.trim()) as SettingValue);
  const [low, high, step] = parts.filter((part) => typeof part === "number");
  if (parts.length === 1 && !listed.includes("")) return [path, listed];
  if (parts.length > 1 && parts.length <= 3 && parts.every((part) => typeof part === "number"))
    return [path, { low, high, step }];
  const message = text(
    `${quote(written)} must be PATH=LOW..HIGH, PATH=LOW..HIGH:STEP or PATH=A,B,C`,
    `${quote(written)} は PATH=LOW..HIGH、PATH=LOW..HIGH:STEP、PATH=A,B,C のいずれかの形にしてください`,
  );
  return refuse(message, { source });
}

/** The least of 1, 2, 5, 10 and so on, times `unit`, that crosses a span in no more than `most` steps. */
function roundStep(span: number, unit: number, most: number): number {
  return (
    [1, 2, 5].map((factor) => factor * unit).find((step) => span / step <= most) ?? roundStep(span, 10 * unit, most)
  );
}

/** A range ends at its high end, even if the last step is short. */
export function listValues(path: string, values: Values, unit: number, mostSteps: number): readonly SettingValue[] {
  if (typeof values !== "object" || values === null || !(Array.isArray(values) || "low" in values))
    refuse(text("must be a list, or { low, high }", "はリストか { low, high } にしてください"), { path: [path] });
  if (!("low" in values))
    return [...new Set(values)].sort((a, b) =>
      values.every((one) => typeof one === "number") ? Number(a) - Number(b) : 0,
    );
  const { low, high } = values;
  if (!(low <= high && Number.isFinite(high - low)))
    refuse(text(`${low} is above ${high}`, `${low} が ${high} を超えています`), { path: [path] });
  const { step = roundStep(high - low, unit, mostSteps) } = values;
  if (!(step > 0) || (high - low) / step > MOST_POINTS) {
    const most = grouped(MOST_POINTS);
    refuse(
      text(
        `needs a step above 0 that gives at most ${most} points`,
        `刻みは正の数で、${most}点以内になるようにしてください`,
      ),
      { path: [path] },
    );
  }
  const below = Array.from({ length: Math.ceil((high - low) / step - 1e-9) }, (_, i) =>
    Number((low + i * step).toFixed(6)),
  );
  return [...below, high];
}
