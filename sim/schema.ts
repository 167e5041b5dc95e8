import { z } from "zod";
import { fold } from "./problem.js";
import type { Setting, SettingValue } from "./settings.js";
import { type Text, text } from "./text.js";

/** Schema parts that accept values as people type them: quoted, full-width, or in another case. */

export const LONGEST_NAME = 100;

/** Input methods give a long-vowel mark or a dash where a minus sign was meant. */
const MINUS_LOOKALIKE = /^[−ー‐–—]/;
const NUMERAL = /^[+-]?([1-9]\d{0,2}(,\d{3})+|\d+(_\d{3})*)(\.\d+)?(e\+?\d+)?$/i;

export function asNumber(value: unknown): unknown {
  if (typeof value !== "string") return value;
  const typed = value.normalize("NFKC").trim().replace(MINUS_LOOKALIKE, "-");
  return NUMERAL.test(typed) ? Number(typed.replace(/[,_]/g, "")) : value;
}

export function integer(min: number, max: number) {
  return z.preprocess(asNumber, z.int().min(min).max(max));
}

const TRUTHS = new Map([
  ...["true", "yes", "on"].map((word) => [word, true] as const),
  ...["false", "no", "off"].map((word) => [word, false] as const),
]);

export const flag = z.preprocess(
  (value) => (typeof value === "string" && TRUTHS.has(fold(value)) ? TRUTHS.get(fold(value)) : value),
  z.boolean(),
);

/** Users' words. A name such as 47 is text too. Control characters would reach terminals and break SVG. */
export function words(longest: number) {
  return z.preprocess(
    (value) => (typeof value === "number" || typeof value === "boolean" ? String(value) : value),
    z
      .string()
      .trim()
      .min(1)
      .max(longest)
      .refine((value) => !/[\p{Cc}\p{Cs}\ufffe\uffff]/u.test(value), {
        params: {
          message: text("must be one line, without control characters", "制御文字を含まない1行にしてください"),
        },
      }),
  );
}

export const name = words(LONGEST_NAME);

/** One text for both languages, or one for each. */
export function bilingual(longest: number) {
  return z.union([words(longest), z.strictObject({ en: words(longest), ja: words(longest) })]);
}

export function toText(value: string | Text): Text {
  return typeof value === "string" ? text(value, value) : value;
}

/** One of some ids, or another spelling of one. */
export function oneOf<const Id extends string>(ids: readonly Id[], aliases: (id: Id) => readonly string[] = () => []) {
  const bySpelling = new Map(ids.flatMap((id) => [id, ...aliases(id)].map((spelling) => [fold(spelling), id])));
  return z.preprocess(
    (value) => (typeof value === "string" ? (bySpelling.get(fold(value)) ?? value) : value),
    z.enum(ids),
  );
}

/** An object whose keys may also be given by other names. A key given twice keeps its name, and so is refused. */
export function withKeyAliases<Schema extends z.ZodType>(
  schema: Schema,
  aliases: Readonly<Record<string, readonly string[]>>,
) {
  const ids = new Map(
    Object.entries(aliases).flatMap(([id, others]) => [id, ...others].map((other) => [fold(other), id])),
  );
  return z.preprocess((value) => {
    if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
    const renamed = new Map<string, unknown>();
    for (const [key, own] of Object.entries(value)) {
      const id = ids.get(fold(key)) ?? key;
      renamed.set(id in value || renamed.has(id) ? key : id, own);
    }
    return Object.fromEntries(renamed);
  }, schema);
}

/** A list, where a lone item may go without brackets. */
export function listOrOne<Item extends z.ZodType>(item: Item, longest: number) {
  return z.union([z.array(item).min(1).max(longest), item.transform((value) => [value])]);
}

export function settingSchema(setting: Setting): z.ZodType<SettingValue> {
  if (setting.inputs)
    return z.preprocess((value) => (typeof value === "object" ? value : String(value)), z.string().min(1));
  if (setting.choices) return oneOf(setting.choices);
  if (!setting.range) return flag;
  const { min, max, whole } = setting.range;
  return whole ? integer(min, max) : z.preprocess(asNumber, z.number().min(min).max(max).multipleOf(0.01));
}
