export const LANGUAGES = ["en", "ja"] as const;
export type Language = (typeof LANGUAGES)[number];

/** Words in both languages. Translations sit side by side in the source, so that neither can go missing. */
export type Text = Readonly<Record<Language, string>>;

export function text(en: string, ja: string): Text {
  return { en, ja };
}

/** A name or number, which reads the same in both languages. */
export function verbatim(value: string | number): Text {
  return text(String(value), String(value));
}

export function inEachLanguage(write: (language: Language) => string): Text {
  return text(write("en"), write("ja"));
}

export function listOf(items: readonly Text[]): Text {
  return text(items.map((item) => item.en).join(", "), items.map((item) => item.ja).join("、"));
}

/** A value as `--set` would take it. */
export function showValue(value: unknown): string {
  return typeof value === "string" ? value : JSON.stringify(value);
}

export function signed(value: number): string {
  return value < 0 ? String(value) : `+${value}`;
}

export function grouped(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}

export function plural(count: number, noun: string): string {
  return `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** An exact chance as a percentage. What can still go either way is never rounded to 0% or 100%. */
export function exactPercent(chance: number): string {
  const percent = Number((chance * 100).toFixed(2));
  if (percent === 100 && chance < 1) return ">99.99%";
  if (percent === 0 && chance > 0) return "<0.01%";
  return `${percent}%`;
}

/** A ruleset's working, free of any layout, for a terminal or a page to set. */
export type Block =
  | { readonly type: "heading" | "paragraph"; readonly text: Text }
  | { readonly type: "table"; readonly head: readonly Text[]; readonly rows: readonly (readonly Text[])[] };
