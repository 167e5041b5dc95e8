import { type Problem, quote, refuse } from "../../sim/problem.js";
import type { Ruleset } from "../../sim/ruleset.js";
import { grouped, text } from "../../sim/text.js";
import { decodeText } from "../decode.js";
import { FILE_LIMITS } from "../limits.js";
import { Gatherer } from "./gather.js";
import { type Member, Reading, type ReadingOptions } from "./reading.js";
import { rowsOf, TableReader } from "./tables.js";
import { Vocabulary } from "./vocabulary.js";
import type { SheetFile } from "./workbook.js";

/** What some sheets hold. */
export interface Cast {
  readonly ruleset: Ruleset;
  /** By file. */
  readonly files: readonly (readonly Member[])[];
  readonly skills: Readonly<Record<string, object>>;
  readonly warnings: readonly Problem[];
}

const MOST_WARNINGS = 200;

function readFile({ source, content }: SheetFile, vocabulary: Vocabulary, reading: Reading): Member[] {
  const pages =
    typeof content === "object" && "pages" in content
      ? content.pages
      : [rowsOf(decodeText(content, source), vocabulary)];
  const gatherer = new Gatherer(vocabulary);
  const start = { members: reading.members.length, warnings: reading.warnings.length };
  for (const rows of pages) {
    const table = new TableReader(vocabulary, gatherer);
    table.read(rows);
    for (const { raw, line } of table.unreadHeadings)
      reading.warnings.push({
        source,
        line,
        message: text(`the heading ${quote(raw)} was not read`, `見出し ${quote(raw)} の欄は読み取っていません`),
      });
  }
  if (gatherer.drafts.length > FILE_LIMITS.characters) {
    const limit = grouped(FILE_LIMITS.characters);
    refuse(text(`has more than ${limit} characters`, `キャラクターが上限の${limit}人を超えています`), { source });
  }
  reading.add(gatherer, source);
  const own = reading.warnings.splice(start.warnings).sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
  const more = grouped(own.length - MOST_WARNINGS);
  reading.warnings.push(...own.slice(0, MOST_WARNINGS));
  if (own.length > MOST_WARNINGS)
    reading.warnings.push({
      source,
      message: text(`${more} more warnings are not shown`, `ほかに${more}件の警告があります`),
    });
  if (reading.members.length > start.members) return reading.members.slice(start.members);
  const [en, ja] = (["en", "ja"] as const).map((language) =>
    vocabulary.stats.map(({ label }) => label[language]).join(" "),
  );
  return refuse(
    text(
      `holds no character. A sheet needs its stats, each with its label: ${en}`,
      `キャラクターが見つかりません。ステータス（${ja}）を項目名付きで書いてください`,
    ),
    { source },
  );
}

export function readCast(ruleset: Ruleset, files: readonly SheetFile[], options: ReadingOptions): Cast {
  const vocabulary = new Vocabulary(ruleset.form);
  const reading = new Reading(vocabulary, options);
  const members = files.map((file) => readFile(file, vocabulary, reading));
  return { ruleset, files: members, skills: Object.fromEntries(reading.skills), warnings: reading.warnings };
}
