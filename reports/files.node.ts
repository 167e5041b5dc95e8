import { readFileSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { renderAsync } from "@resvg/resvg-js";
import { stringify } from "csv-stringify/sync";
import { writeAtomically } from "./atomic.node.js";
import { CHART_FONT } from "./charts/frame.js";
import { toHtml } from "./html.js";
import { toJson } from "./json.js";
import { toMarkdown } from "./markdown.js";
import type { RateSection, Report } from "./report.js";
import { toSvg } from "./svg.js";

const FONT_FILES = ["400Regular/BIZUDPGothic_400Regular.ttf", "700Bold/BIZUDPGothic_700Bold.ttf"];

/** Hangul, emoji, rare kanji and the like. */
const BEYOND_FONT = /[\u0530-\u1fff\ua000-\ud7ff\u{10000}-\u{10ffff}]/u;

/** The font comes with seihai, so that a picture is the same on every machine, unless a name needs another. */
async function toPng(svg: string): Promise<Uint8Array> {
  const fontFiles = FONT_FILES.map((file) =>
    createRequire(import.meta.url).resolve(`@expo-google-fonts/biz-udpgothic/${file}`),
  );
  const image = await renderAsync(svg, {
    font: { fontFiles, loadSystemFonts: BEYOND_FONT.test(svg), defaultFontFamily: CHART_FONT },
    fitTo: { mode: "zoom", value: 2 },
  });
  return image.asPng();
}

/** Excel needs the byte order mark to read UTF-8, and would run a name such as =1+1 as a formula. */
function toCsv({ data }: RateSection): string {
  return stringify([...data], { header: true, bom: true, escape_formulas: true, record_delimiter: "windows" });
}

/** The charts and tables of the report that is in the folder now, as its page names them. */
function earlierFiles(folder: string): string[] {
  try {
    const sections = readFileSync(join(folder, "report.html"), "utf8").matchAll(
      /<section id="([a-z\d-]+)" class="rates"/g,
    );
    return [...sections].flatMap(([, id]) => [
      ...["vl.json", "svg", "png"].map((end) => `charts/${id}.${end}`),
      `tables/${id}.csv`,
      `tables/${id}.json`,
    ]);
  } catch {
    return [];
  }
}

/** Writes a report's files, and returns the path of its page. */
export async function writeReportFiles(
  report: Report,
  result: object,
  folder: string,
  signal?: AbortSignal,
): Promise<string> {
  const files = new Map<string, string | Uint8Array>([["result.json", toJson(result)]]);
  const pictures = new Map<string, string>();
  for (const section of report.rates) {
    const { id, chart, data } = section;
    files.set(`tables/${id}.json`, toJson(data)).set(`tables/${id}.csv`, toCsv(section));
    if (!chart) continue;
    const svg = await toSvg(chart);
    pictures.set(id, svg);
    files
      .set(`charts/${id}.vl.json`, toJson(chart))
      .set(`charts/${id}.svg`, svg)
      .set(`charts/${id}.png`, await toPng(svg));
    signal?.throwIfAborted();
  }
  files.set("report.md", toMarkdown(report)).set("report.html", toHtml(report, pictures));
  // A chart left from another run would pass for one of this run's.
  const outdated = earlierFiles(folder).filter((name) => !files.has(name));
  writeAtomically(folder, files);
  for (const name of outdated) rmSync(join(folder, name), { force: true });
  return join(folder, "report.html");
}
