import CliTable from "cli-table3";
import type { Block, Language, Text } from "../sim/text.js";
import type { Report, Table } from "./report.js";

const NO_BORDERS = Object.fromEntries(
  ["top", "bottom", "left", "right", "mid"]
    .flatMap((edge) => [edge, `${edge}-mid`, `${edge}-left`, `${edge}-right`])
    .map((part) => [part, ""]),
);

const FIGURE = /^(-|[<>+-]?\d[\d,.–-]*%?)$/;

/** Columns of figures are set to the right. There are no rules between cells, so that a table pastes cleanly. */
export function terminalTable({ head, rows }: Table): string {
  const table = new CliTable({
    head: [...head],
    chars: { ...NO_BORDERS, middle: "" },
    style: { head: [], border: [], "padding-left": 2, "padding-right": 0 },
    colAligns: head.map((_, column) => (rows.every((row) => FIGURE.test(row[column])) ? "right" : "left")),
  });
  table.push(...rows.map((row) => [...row]));
  return table.toString().replace(/ +$/gm, "");
}

export function terminalBlocks(blocks: readonly Block[], language: Language): string {
  const say = (words: Text): string => words[language];
  const lines = blocks.map((block) => {
    if (block.type === "table")
      return terminalTable({ head: block.head.map(say), rows: block.rows.map((row) => row.map(say)) });
    return block.type === "heading" ? `\n${say(block.text)}` : `  ${say(block.text)}`;
  });
  return lines.join("\n").trimStart();
}

export function terminalReport({ title, subtitle, rates, findings, method }: Report): string {
  const tables = [...rates.filter(({ isHeadline }) => isHeadline), ...method.filter(({ id }) => id === "examples")].map(
    (section) => `${section.title}\n${terminalTable(section.table)}`,
  );
  return [`${title}\n${subtitle}`, ...tables, findings.map((finding) => `- ${finding}`).join("\n")].join("\n\n");
}
