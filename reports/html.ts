import { text } from "../sim/text.js";
import { COLOURS } from "./palette.js";
import type { RateSection, Report, Section, Table } from "./report.js";
import { figureColumns } from "./words.js";

const ENTITIES: Readonly<Record<string, string>> = {
  "&": "&amp;",
  "<": "&lt;",
  ">": "&gt;",
  '"': "&quot;",
  "'": "&#39;",
};

export function markupText(words: string): string {
  return words.replace(/[&<>"']/g, (character) => ENTITIES[character]);
}

function element(tag: string, words: string | undefined, className?: string): string {
  return words === undefined ? "" : `<${tag}${className ? ` class="${className}"` : ""}>${markupText(words)}</${tag}>`;
}

const STYLE = `
body { margin: 0; background: #f5f6f8; color: ${COLOURS.ink}; font: 16px/1.65 system-ui, "Hiragino Sans", Meiryo, "Noto Sans CJK JP", sans-serif; }
main { max-width: 880px; margin: 0 auto; padding: 40px 16px; }
h1 { margin: 0; font-size: 1.9rem; line-height: 1.25; }
h2 { margin: 0 0 8px; font-size: 1.15rem; }
h1, p, li, td { overflow-wrap: break-word; }
section { margin-top: 20px; padding: 20px 24px; background: #fff; border: 1px solid ${COLOURS.grid}; border-radius: 10px; }
.findings { border-left: 5px solid #0072b2; }
.findings ul { margin: 0; padding-left: 1.2em; }
.findings li { margin: 8px 0; }
.note, summary, footer { color: ${COLOURS.muted}; font-size: 0.9rem; }
.note { margin: 6px 0; }
.scroll { overflow-x: auto; }
.scroll > svg { display: block; max-width: 100%; min-width: 560px; height: auto; margin: -8px 0 0; }
summary { cursor: pointer; }
table { width: 100%; margin-top: 8px; border-collapse: collapse; font-size: 0.87rem; font-variant-numeric: tabular-nums; }
th, td { padding: 4px 12px 4px 0; border-bottom: 1px solid ${COLOURS.grid}; text-align: left; vertical-align: top; }
th { color: ${COLOURS.muted}; font-weight: 600; white-space: nowrap; }
.figure { text-align: right; white-space: nowrap; }
#assumptions td:nth-child(3) { white-space: nowrap; }
footer { margin-top: 24px; text-align: center; }
@media (max-width: 600px) { section { padding: 14px 12px; } }
@media print { body { background: #fff; } section { break-inside: avoid; } }
`;

function table({ head, rows }: Table): string {
  if (rows.length === 0) return "";
  const figures = figureColumns({ head, rows });
  const line = (tag: string, cells: readonly string[]): string =>
    `<tr>${cells.map((cell, column) => element(tag, cell, figures[column] ? "figure" : undefined)).join("")}</tr>`;
  return `<div class="scroll"><table><thead>${line("th", head)}</thead><tbody>\n${rows.map((row) => line("td", row)).join("\n")}\n</tbody></table></div>`;
}

function plainSection(section: Section, className = "method"): string {
  return `<section id="${section.id}" class="${className}">${element("h2", section.title)}${element("p", section.note, "note")}${table(section.table)}</section>`;
}

/** One page that needs no network and runs no script. `pictures` holds each chart's SVG, by section id. */
export function toHtml(report: Report, pictures: ReadonlyMap<string, string>): string {
  const say = (en: string, ja: string): string => text(en, ja)[report.lang];
  const rateSection = (section: RateSection): string => {
    const picture = pictures.get(section.id);
    if (!picture) return plainSection(section, "rates");
    const numbers = `<details>${element("summary", say("The numbers", "数値を見る"))}${table(section.table)}</details>`;
    return `<section id="${section.id}" class="rates" aria-label="${markupText(section.title)}"><div class="scroll">${picture}</div>${element("p", section.note, "note")}${numbers}</section>`;
  };
  return `<!doctype html>
<html lang="${report.lang}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
${element("title", report.title)}
<style>${STYLE}</style>
</head>
<body>
<main>
<header>${element("h1", report.title)}${element("p", report.subtitle, "note")}${element("p", report.description)}</header>
<section class="findings">${element("h2", say("Findings", "わかったこと"))}<ul>${report.findings.map((finding) => element("li", finding)).join("\n")}</ul></section>
${report.rates.map(rateSection).join("\n")}
${report.method.map((section) => plainSection(section)).join("\n")}
${element("footer", say("Made with seihai, an unofficial fan tool.", "非公式のファンツール seihai で作成。"))}
</main>
</body>
</html>
`;
}
