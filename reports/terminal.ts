import CliTable from "cli-table3";
import type { Block, Language, Text } from "../sim/text.js";
import type { Report, Table } from "./report.js";
import { figureColumns } from "./words.js";

const NO_BORDERS = Object.fromEntries(
  ["top", "bottom", "left", "right", "mid"]
    .flatMap((edge) => [edge, `${edge}-mid`, `${edge}-left`, `${edge}-right`])
    .map((part) => [part, ""]),
);

/** Columns of figures are set to the right. There are no rules between cells, so that a table pastes cleanly. */
export function terminalTable({ head, rows }: Table): string {
  const table = new CliTable({
    head: [...head],
    chars: { ...NO_BORDERS, middle: "" },
    style: { head: [], border: [], "padding-left": 2, "padding-right": 0 },
    colAligns: figureColumns({ head, rows }).map((isFigures) => (isFigures ? "right" : "left")),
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

const MOST_ROWS = 60;

/** Rows at even steps, where all would fill the screen. The report has the rest. */
function abridged({ head, rows }: Table): Table {
  const step = Math.ceil(rows.length / MOST_ROWS);
  if (step <= 1) return { head, rows };
  const gap = head.map((_, column) => (column === 0 ? `(1/${step})` : "-"));
  return { head, rows: [...rows.filter((_, i) => i % step === 0), gap] };
}

export function terminalReport({ title, subtitle, rates, findings, method }: Report): string {
  const tables = [...rates.filter(({ isHeadline }) => isHeadline), ...method.filter(({ id }) => id === "examples")].map(
    ({ title: heading, table }) => `${heading}\n${terminalTable(abridged(table))}`,
  );
  return [`${title}\n${subtitle}`, ...tables, findings.map((finding) => `- ${finding}`).join("\n")].join("\n\n");
}
