import { formatChange, formatEnd } from "../../sim/stats/format.js";
import { markupText } from "../html.js";
import type { BaselineCheck, CheckResult } from "./results.js";

type Case = readonly [name: string, outcome?: "failure" | "error" | "skipped", message?: string];

/** Drift is a failure, and an undecided cell an error. */
function casesOf({ cells, tolerance, appeared, disappeared, notGated }: BaselineCheck): Case[] {
  const judged = Object.entries(cells).map(([name, cell]): Case => {
    const [figure, interval] = formatChange(cell);
    const message = `${cell.verdict}: ${formatEnd(cell.before)} to ${formatEnd(cell.after)}, ${figure} points (${interval}), tolerance ${tolerance}`;
    return cell.verdict === "pass" ? [name] : [name, cell.verdict === "drift" ? "failure" : "error", message];
  });
  return [
    ...judged,
    ...appeared.map((name): Case => [name, "failure", "appeared"]),
    ...disappeared.map((name): Case => [name, "failure", "disappeared"]),
    ...notGated.map((name): Case => [name, "skipped", "not gated"]),
  ];
}

function counts(cases: readonly Case[]): string {
  const count = (wanted: Case[1]): number => cases.filter(([, outcome]) => outcome === wanted).length;
  return `tests="${cases.length}" failures="${count("failure")}" errors="${count("error")}" skipped="${count("skipped")}"`;
}

export function checkJunit({ baselines }: CheckResult): string {
  const suites = baselines.flatMap((check) => {
    const file = markupText(check.file);
    const lines = casesOf(check).map(([name, outcome, message = ""]) => {
      const start = `    <testcase classname="${file}" name="${markupText(name)}"`;
      return outcome ? `${start}><${outcome} message="${markupText(message)}"/></testcase>` : `${start}/>`;
    });
    return [`  <testsuite name="${file}" ${counts(casesOf(check))}>`, ...lines, "  </testsuite>"];
  });
  const all = `<testsuites name="seihai check" ${counts(baselines.flatMap(casesOf))}>`;
  return ['<?xml version="1.0" encoding="UTF-8"?>', all, ...suites, "</testsuites>", ""].join("\n");
}
