import type { Report, Section, Table } from "./report.js";

/** Besides markup, this defuses mentions and the addresses that renderers turn into links. */
function escaped(words: string): string {
  return words
    .replace(/[\\`*_[\]|~$!#@]|:(?=\/\/)|(?<=www)\.|^[-+=]|(?<=^\d+)[.)](?= )/g, "\\$&")
    .replaceAll("&", "&amp;")
    .replaceAll("<", "&lt;")
    .replaceAll(">", "&gt;");
}

function table({ head, rows }: Table): string | undefined {
  const line = (cells: readonly string[]): string => `| ${cells.map(escaped).join(" | ")} |`;
  return rows.length === 0 ? undefined : [line(head), `|${" --- |".repeat(head.length)}`, ...rows.map(line)].join("\n");
}

export function toMarkdown(report: Report): string {
  const section = ({ title, note, table: own }: Section, body = table(own)) => [
    `## ${escaped(title)}`,
    note && escaped(note),
    body,
  ];
  const parts = [
    `# ${escaped(report.title)}`,
    escaped(report.subtitle),
    report.description && escaped(report.description),
    report.findings.map((finding) => `- ${escaped(finding)}`).join("\n"),
    ...report.rates.flatMap((rates) =>
      section(rates, rates.chart && `![${escaped(rates.title)}](charts/${rates.id}.png)`),
    ),
    ...report.method.flatMap((method) => section(method)),
  ];
  return `${parts.filter(Boolean).join("\n\n")}\n`;
}
