import Papa from "papaparse";
import { ENOUGH_STATS, type Fact } from "./facts.js";
import type { Gatherer } from "./gather.js";
import { hasWords, type Span, spanOf } from "./spans.js";
import { parseValue, VALUE_START } from "./values.js";
import { bonusIn, classIn, type Vocabulary } from "./vocabulary.js";

/** Recognisers of tables: a character to a row, a character to a column, or labels beside their values. */

export interface Row {
  readonly cells: readonly string[];
  readonly line: number;
}

const WIKI_MARKUP = /^ *(?:[~!]|(?:left|center|right|(?:bg)?color\([^()]{0,30}\)|size\(\d+\)):)+|'{2,3}|\*\*/gi;
const SUMMARY =
  /^[【[(]?(合計|平均|平均値|計|小計|総計|最大値?|最小値?|中央値|total|subtotal|sum|average|avg|mean|median|max|min)[】\])]?:?$/;

function delimitedRows(text: string, delimiter: string): Row[] {
  let line = 1;
  return Papa.parse<string[]>(text, { delimiter, newline: "\n" }).data.map((cells) => {
    const row = { cells, line };
    line += cells.join("").split("\n").length;
    return row;
  });
}

function barredRows(text: string): Row[] {
  return text.split("\n").map((written, i) => {
    const cells = written
      .trim()
      .replace(/(?<=\|)[hfc]$/, "")
      .split(/\|\||!!|[|｜│┃║]/);
    return { cells: cells.map((cell) => cell.replace(WIKI_MARKUP, "")), line: i + 1 };
  });
}

/** The way to cut the text that puts the most stats' labels in cells of their own. With none, each line is one cell. */
export function rowsOf(text: string, vocabulary: Vocabulary): Row[] {
  const score = (rows: readonly Row[]): number =>
    rows
      .slice(0, 300)
      .filter(({ cells }) => cells.length > 1)
      .flatMap(({ cells }) => cells.slice(0, 60))
      .filter((cell) => cell.length <= 40 && vocabulary.isStat(vocabulary.keyOf(spanOf(cell, 0).plain))).length;
  const ways = [
    ...["\t", ",", ";", "，", "、"].filter((mark) => text.includes(mark)).map((mark) => delimitedRows(text, mark)),
    barredRows(text),
  ];
  const [best] = ways.map((rows) => ({ rows, score: score(rows) })).sort((a, b) => b.score - a.score);
  return best.score >= ENOUGH_STATS ? best.rows : text.split("\n").map((cell, i) => ({ cells: [cell], line: i + 1 }));
}

interface Cells {
  readonly spans: readonly Span[];
  readonly keys: readonly (string | undefined)[];
  readonly row: Row;
}

export class TableReader {
  /** Headings that mean nothing to us. */
  readonly unreadHeadings: Span[] = [];
  private side: Span | undefined;
  private header: (Cells & { readonly isSpaced: boolean }) | undefined;

  constructor(
    private readonly vocabulary: Vocabulary,
    private readonly gatherer: Gatherer,
  ) {}

  read(rows: readonly Row[]): void {
    const all = rows.map((row) => this.cellsOf(row));
    const labelColumn = this.labelColumnOf(all);
    if (labelColumn < 0) for (const cells of all) this.readRow(cells);
    else this.readColumns(all, labelColumn);
  }

  private cellsOf(row: Row): Cells {
    const spans = row.cells.map((cell) => spanOf(cell, row.line));
    return { spans, keys: spans.map(({ plain }) => this.vocabulary.keyOf(plain)), row };
  }

  private statsIn(keys: Cells["keys"]): number {
    return keys.filter((key) => this.vocabulary.isStat(key)).length;
  }

  /** The column of labels, where two or more columns of values follow it. */
  private labelColumnOf(all: readonly Cells[]): number {
    const rows = all.filter(({ keys }) => this.statsIn(keys) === 1);
    const column = rows[0]?.keys.findIndex((key) => this.vocabulary.isStat(key)) ?? -1;
    const wide = rows.filter(
      ({ keys, spans }) =>
        this.vocabulary.isStat(keys[column]) &&
        spans.slice(column + 1).filter(({ plain }) => VALUE_START.test(plain)).length > 1,
    );
    const naming = all.some(
      ({ keys, spans }) =>
        (["name", "class"].includes(keys[column] ?? "") || !spans[column]?.plain) &&
        spans.slice(column + 1).filter(hasWords).length > 1,
    );
    return wide.length >= ENOUGH_STATS && naming ? column : -1;
  }

  private noteHeadings(spans: readonly Span[], keys: Cells["keys"]): void {
    for (const [i, span] of spans.entries()) {
      if (!keys[i] && hasWords(span)) this.unreadHeadings.push(span);
      this.gatherer.bonus = bonusIn(span.plain) ?? this.gatherer.bonus;
    }
  }

  /** A merged cell is written only in its first row. */
  private sideIn(cell: Span | undefined): Span | undefined {
    if (cell && !/^(〃|″|同上|↑)?$/.test(cell.plain)) this.side = cell;
    return this.side;
  }

  /** One character's cells. A row of totals is nobody. */
  private record(
    keys: Cells["keys"],
    cells: readonly (Span | undefined)[],
    written: readonly (string | undefined)[],
  ): boolean {
    const facts = keys.flatMap((key, i): Fact[] => {
      const value = key === "side" ? this.sideIn(cells[i]) : cells[i];
      if (!key || !value || (value.plain === "" && !this.vocabulary.isStat(key))) return [];
      return key === "skill"
        ? (written[i] ?? "").split("\n").map((one) => ({ key, value: spanOf(one, value.line) }))
        : [{ key, value }];
    });
    if (cells.some((cell, i) => cell && SUMMARY.test(cell.plain) && keys[i] !== "remark")) return true;
    if (facts.every(({ key, value }) => key === "side" || /^:?-*:?$/.test(value.plain))) return false;
    const filled = facts.filter(({ key, value }) => this.vocabulary.isStat(key) && value.plain !== "");
    const isNamed = facts.some(({ key, value }) => key === "class" && classIn(value.plain));
    if (filled.length < ENOUGH_STATS && !isNamed) return false;
    this.gatherer.record(facts.toSorted((a, b) => +isText(a) - +isText(b)));
    return true;
  }

  private readColumns(all: readonly Cells[], column: number): void {
    const isHeading = ({ keys, spans }: Cells): boolean => !keys[column] && spans.filter(hasWords).length <= 1;
    const body = all.filter((cells) => !isHeading(cells));
    for (const cells of all.filter(isHeading)) this.readAsText(cells);
    const hasNames = body.some(({ keys }) => keys[column] === "name");
    const keys = body.map((cells, i) => cells.keys[column] ?? (i === 0 && !hasNames ? "name" : undefined));
    this.noteHeadings(
      body.flatMap(({ spans }, i) => spans[column] ?? spanOf("", i)),
      keys,
    );
    const width = body.reduce((most, { spans }) => Math.max(most, spans.length), 0);
    // Long rows first, so that a ragged table costs no more than its cells.
    const rows = body.map((cells, i) => ({ ...cells, key: keys[i] }));
    for (let i = column + 1, left = rows; i < width; i++) {
      left = left.filter(({ spans }) => i < spans.length);
      this.record(
        left.map(({ key }) => key),
        left.map(({ spans }) => spans[i]),
        left.map(({ row }) => row.cells[i]),
      );
    }
  }

  private readRow(cut: Cells): void {
    const spaced =
      cut.spans.length === 1 && cut.spans[0].plain.length < 300
        ? this.cellsOf({ ...cut.row, cells: cut.spans[0].raw.split(/\s+/) })
        : cut;
    const isValue = ({ plain }: Span): boolean => ["known", "unknown"].includes(parseValue(plain).type);
    const isHeader = ({ keys, spans }: Cells): boolean => {
      const first = keys.findIndex((key) => this.vocabulary.isStat(key));
      const last = keys.findLastIndex((key) => this.vocabulary.isStat(key));
      return this.statsIn(keys) >= ENOUGH_STATS && !spans.slice(first, last).some(isValue);
    };
    if (isHeader(spaced)) {
      const first = spaced.keys.findIndex((key) => this.vocabulary.isStat(key));
      const isNameless = !spaced.keys.includes("name") && first > 0 && spaced.keys[0] === undefined;
      this.header = {
        ...spaced,
        keys: isNameless ? ["name", ...spaced.keys.slice(1)] : spaced.keys,
        isSpaced: spaced !== cut,
      };
      this.noteHeadings(spaced.spans, this.header.keys);
      return;
    }
    const { header } = this;
    const cells = header?.isSpaced ? this.aligned(spaced, header) : cut;
    if (!header || !cells || !this.record(header.keys.slice(0, cells.spans.length + 8), cells.spans, cells.row.cells))
      this.readAsText(cut);
  }

  /** Where spaces part the columns, any words to spare are those of a name. */
  private aligned(cells: Cells, { keys }: Cells): Cells | undefined {
    const [spare, at] = [cells.spans.length - keys.length, keys.indexOf("name")];
    const hasValues =
      cells.spans.filter(({ plain }) => VALUE_START.test(plain)).length >= ENOUGH_STATS &&
      this.statsIn(cells.keys) === 0;
    if (!hasValues || spare < 0 || (spare > 0 && at < 0)) return undefined;
    const { cells: words, line } = cells.row;
    return spare === 0
      ? cells
      : this.cellsOf({ line, cells: words.toSpliced(at, spare + 1, words.slice(at, at + spare + 1).join(" ")) });
  }

  private readAsText({ spans, keys, row }: Cells): void {
    const filled = spans.flatMap(({ raw }, i) => (raw === "" ? [] : { raw, isLabel: keys[i] !== undefined }));
    const words = filled.map(({ raw, isLabel }, i) =>
      isLabel && spans.length > 1 && !filled[i - 1]?.isLabel ? `【${raw.replace(/[【】]/g, "")}】` : raw,
    );
    this.gatherer.line(spans.length === 1 ? spans[0] : spanOf(words.join(" "), row.line));
  }
}

/** Skills come last, since a section of them ends at any other key. */
function isText({ key }: Fact): boolean {
  return key === "skill" || key === "noblePhantasm";
}
