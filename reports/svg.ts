import type { TopLevelSpec } from "vega-lite";

interface TextItem {
  readonly fontSize?: number;
  readonly limit?: number;
}

/** Widths in ems, as the chart font has them. It is wider than those that stand in for it in a browser. */
function emWidth(character: string): number {
  if (character > "\u2e7f") return 1;
  if (/[ilj.,:;'|!() -]/.test(character)) return 0.38;
  if (/[mwMW%]/.test(character)) return 1;
  return /[a-z]/.test(character) ? 0.63 : 0.77;
}

/** Without a canvas, Vega takes every character to be 0.8 em wide, and clips Japanese labels. */
function textWidth({ fontSize = 11, limit = 0 }: TextItem, words: unknown): number {
  const width = [...String(words ?? "")].reduce((sum, character) => sum + emWidth(character), 0) * fontSize;
  return limit > 0 ? Math.min(width, limit) : width;
}

interface Measuring {
  readonly textMetrics: Record<"width", (item: TextItem, words: unknown) => number>;
}

export async function toSvg(spec: TopLevelSpec): Promise<string> {
  // Vega awaits as it loads, so the command's CommonJS bundle could not take a static import of it.
  const [vega, { compile }] = await Promise.all([import("vega"), import("vega-lite")]);
  (vega as unknown as Measuring).textMetrics.width = textWidth;
  const view = new vega.View(vega.parse(compile(spec).spec), { renderer: "none" });
  try {
    return await view.toSVG();
  } finally {
    view.finalize();
  }
}
