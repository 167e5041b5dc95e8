import type { Verdict } from "../../sim/experiments/drift.js";
import { formatChange, formatEnd } from "../../sim/stats/format.js";
import { grouped, type Language, showValue, type Text, text } from "../../sim/text.js";
import { forestChart } from "../charts/forest.js";
import { describeInput, firstFew } from "../lab/writer.js";
import { markdownTable, markdownText } from "../markdown.js";
import type { RateSection, Report, Table } from "../report.js";
import type { BaselineCheck, CheckResult } from "./results.js";

const VERDICTS: Readonly<Record<Verdict, Text>> = {
  pass: text("no drift", "変動なし"),
  drift: text("drift", "変動あり"),
  undecided: text("undecided", "判定できず"),
};

const MOST_CHARTED = 40;

/** Those that failed come first. */
function cellsIn({ cells }: BaselineCheck) {
  return Object.entries(cells)
    .map(([name, cell]) => ({ name, ...cell }))
    .sort((a, b) => +(a.verdict === "pass") - +(b.verdict === "pass"));
}

function tableOf(cells: ReturnType<typeof cellsIn>, language: Language): Table {
  const head = [
    text("Cell", "項目"),
    text("Baseline", "基準"),
    text("Now", "現在"),
    text("Change", "変化"),
    text("Interval", "区間"),
    text("Verdict", "判定"),
  ];
  return {
    head: head.map((heading) => heading[language]),
    rows: cells.map((cell) => [
      cell.name,
      formatEnd(cell.before),
      formatEnd(cell.after),
      ...formatChange(cell),
      VERDICTS[cell.verdict][language],
    ]),
  };
}

function headingOf({ file, verdict, tolerance, trials }: BaselineCheck, language: Language): string {
  return text(
    `${file}: ${VERDICTS[verdict].en} (tolerance ${tolerance}, ${grouped(trials)} trials)`,
    `${file}：${VERDICTS[verdict].ja}（許容差${tolerance}ポイント、${grouped(trials)}試行）`,
  )[language];
}

function detailsOf(
  { moved, undecided, appeared, disappeared, notGated, inputs, overrides }: BaselineCheck,
  language: Language,
): string[] {
  const lists: [Text, readonly string[]][] = [
    [text("Moved", "変動した項目"), moved],
    [text("Undecided", "判定できない項目"), undecided],
    [text("Appeared", "新しく現れた項目"), appeared],
    [text("Disappeared", "なくなった項目"), disappeared],
    [text("Inputs that changed", "変更された入力"), inputs.map(describeInput)],
    [
      text("Set by the baseline, whatever the scenario says", "シナリオに関係なくベースラインが固定している値"),
      Object.entries(overrides).map(([path, value]) => `${path}=${showValue(value)}`),
    ],
    [text("Not gated, as too rare, new or gone", "まれ・新規・消滅のため対象外"), notGated],
  ];
  return lists.flatMap(([what, items]) =>
    items.length === 0 ? [] : `${what[language]}: ${firstFew(items, language)}`,
  );
}

function adviceOf({ baselines }: CheckResult, language: Language): string[] {
  const files = (wanted: Verdict): string =>
    baselines
      .filter(({ verdict }) => verdict === wanted)
      .map(({ file }) => (/^[\w./-]+$/.test(file) ? file : JSON.stringify(file)))
      .join(" ");
  const drifted = text(
    `If the change is meant, and is in the scenario or its patches, run: seihai accept ${files("drift")}`,
    `意図した変更なら、シナリオかパッチに反映してから次を実行してください: seihai accept ${files("drift")}`,
  );
  const open = text(
    "Undecided means that a change is close to the tolerance, or that there were too few trials. Raise --trials or --tolerance, or accept the change. A tolerance below the baseline's own needs a new baseline.",
    "変化が許容差に近いか、試行数が足りないため判定できません。--trials か --tolerance を増やすか、accept で変更を受け入れてください。許容差を基準より狭めるには、ベースラインの作り直しが必要です。",
  );
  return [...(files("drift") ? [drifted[language]] : []), ...(files("undecided") ? [open[language]] : [])];
}

function titleOf({ verdict }: CheckResult, language: Language): string {
  return `${text("Win-rate check", "勝率の変動チェック")[language]}: ${VERDICTS[verdict][language]}`;
}

const INTERVAL_NOTE = text(
  "Changes are in points. The intervals count the baseline's own error, and hold for all cells at once.",
  "変化の単位はポイント。区間は基準側の誤差を含み、全項目について同時に成り立ちます。",
);

function sectionOf(check: BaselineCheck, place: number, isAlone: boolean, language: Language): RateSection {
  const cells = cellsIn(check);
  const title = headingOf(check, language);
  const rows = cells.slice(0, MOST_CHARTED).map((cell) => {
    const [figure, detail] = formatChange(cell);
    return {
      label: cell.name,
      value: 100 * cell.delta,
      low: 100 * cell.low,
      high: 100 * cell.high,
      figure,
      detail,
      standsOut: cell.verdict === "drift",
    };
  });
  const notes = [
    text("The shaded band is the tolerance. Drift is in colour.", "網掛けは許容差。色付きは変動した項目。")[language],
  ];
  const axisTitle = text("Change, in points", "変化（ポイント）")[language];
  return {
    id: `baseline-${place + 1}`,
    title,
    note: INTERVAL_NOTE[language],
    isHeadline: isAlone || check.verdict !== "pass",
    chart: rows.length > 0 ? forestChart({ title, notes, axisTitle, rows, margin: check.tolerance }) : undefined,
    table: tableOf(cells, language),
    data: cells,
  };
}

export function composeCheckReport(result: CheckResult, language: Language): Report {
  const { baselines } = result;
  return {
    lang: language,
    title: titleOf(result, language),
    subtitle: INTERVAL_NOTE[language],
    findings: [
      ...baselines.map((check) => [headingOf(check, language), ...detailsOf(check, language)].join(". ")),
      ...adviceOf(result, language),
    ],
    rates: baselines.map((check, i) => sectionOf(check, i, baselines.length === 1, language)),
    method: [],
  };
}

/** For a pull request: no pictures, and a table only of the cells that did not pass. */
export function checkMarkdown(result: CheckResult, language: Language): string {
  const parts = result.baselines.flatMap((check) => [
    `**${markdownText(headingOf(check, language))}**`,
    detailsOf(check, language)
      .map((detail) => `- ${markdownText(detail)}`)
      .join("\n"),
    markdownTable(
      tableOf(
        cellsIn(check).filter(({ verdict }) => verdict !== "pass"),
        language,
      ),
    ),
  ]);
  const closing = [...adviceOf(result, language), INTERVAL_NOTE[language]].map(markdownText);
  return `${[`## ${titleOf(result, language)}`, ...parts, ...closing].filter(Boolean).join("\n\n")}\n`;
}
