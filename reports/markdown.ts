import type { Report, Section, Table } from "./report.js";

/** Besides markup, this defuses mentions and the addresses that renderers turn into links. */
export function markdownText(words: string): string {
  return words
    .replace(/[\\`*_[\]|~$!#@]|:(?=\/\/)|(?<=www)\.|^[-+=]|(?<=^\d+)[.)](?= )/g, "\\$&")
    .replaceAll("&", "&amp;")
    .replaceAll("<", "&lt;")
    .replaceAll(">", "&gt;");
}

export function markdownTable({ head, rows }: Table): string | undefined {
  const line = (cells: readonly string[]): string => `| ${cells.map(markdownText).join(" | ")} |`;
  return rows.length === 0 ? undefined : [line(head), `|${" --- |".repeat(head.length)}`, ...rows.map(line)].join("\n");
}

export function toMarkdown(report: Report): string {
  const section = ({ title, note, table: own }: Section, body = markdownTable(own)) => [
    `## ${markdownText(title)}`,
    note && markdownText(note),
    body,
  ];
  const parts = [
    `# ${markdownText(report.title)}`,
    markdownText(report.subtitle),
    report.description && markdownText(report.description),
    report.findings.map((finding) => `- ${markdownText(finding)}`).join("\n"),
    ...report.rates.flatMap((rates) =>
      section(rates, rates.chart && `![${markdownText(rates.title)}](charts/${rates.id}.png)`),
    ),
    ...report.method.flatMap((method) => section(method)),
  ];
  return `${parts.filter(Boolean).join("\n\n")}\n`;
}
