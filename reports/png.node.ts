import { createRequire } from "node:module";
import { setImmediate } from "node:timers/promises";
import { Resvg } from "@resvg/resvg-js";
import { CHART_FONT } from "./charts/frame.js";

const FONT_FILES = ["400Regular/BIZUDPGothic_400Regular.ttf", "700Bold/BIZUDPGothic_700Bold.ttf"];

/** Hangul, emoji, rare kanji and the like. */
const BEYOND_FONT = /[\u0530-\u1fff\ua000-\ud7ff\u{10000}-\u{10ffff}]/u;

/** The font comes with seihai, so that a picture is the same on every machine, unless a name needs another. */
function render(svg: string): Uint8Array {
  const fontFiles = FONT_FILES.map((file) =>
    createRequire(import.meta.url).resolve(`@expo-google-fonts/biz-udpgothic/${file}`),
  );
  const drawing = new Resvg(svg, {
    font: { fontFiles, loadSystemFonts: BEYOND_FONT.test(svg), defaultFontFamily: CHART_FONT },
    fitTo: { mode: "zoom", value: 2 },
  });
  return drawing.render().asPng();
}

export async function toPng(svg: string): Promise<Uint8Array> {
  const png = render(svg);
  // resvg frees its pixels only after a collection, and V8, which does not see them, is in no hurry to make one.
  globalThis.gc?.();
  await setImmediate();
  return png;
}
