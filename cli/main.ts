#!/usr/bin/env node
import { readFileSync } from "node:fs";
import { inspect } from "node:util";
import { Command } from "commander";
import { packageFile } from "../sim/pool/package.node.js";
import { oneOf } from "../sim/schema.js";
import { LANGUAGES } from "../sim/text.js";
import { Context, checked, withoutPasswords } from "./context.js";
import { explainFailure } from "./failure.js";
import { addOdds, addReplay } from "./fight.js";
import { addExploits, addTune } from "./fixing.js";
import { addGate } from "./gate.js";
import { addLab } from "./lab.js";
import { languageOf } from "./language.js";
import { addCheckpoint, addWorker } from "./long-runs.js";
import { addInit, addRules, addScenarios, addSchema } from "./reference.js";
import { addRoll } from "./roll.js";
import { addRun } from "./run.js";
import { addServe } from "./serve.js";
import { addSheet } from "./sheet.js";

const HELP_TITLES = new Map([
  ["Usage:", "使い方:"],
  ["Arguments:", "引数:"],
  ["Options:", "オプション:"],
  ["Global Options:", "共通オプション:"],
  ["Commands:", "コマンド:"],
]);

const program = new Command("seihai");
const context = new Context(program, languageOf(process.argv, process.env));
const { say } = context;
const { version } = JSON.parse(readFileSync(packageFile("package.json"), "utf8")) as { version: string };

program
  .description(
    say(
      "Odds and balance reports for fan-made Holy Grail War games",
      "同人の聖杯戦争ゲームのための勝率計算・バランス分析ツール",
    ),
  )
  .version(version, "-V, --version", say("print the version", "バージョンを表示する"))
  .option(
    "--lang <ja|en>",
    say("the language (default: the locale's)", "表示言語（既定：ロケールに従う）"),
    checked("--lang", oneOf(LANGUAGES)),
  )
  .helpOption("-h, --help", say("show this help", "ヘルプを表示する"))
  .helpCommand(false)
  .configureHelp({ showGlobalOptions: true, styleTitle: (title) => say(title, HELP_TITLES.get(title) ?? title) })
  .configureOutput({ outputError: () => {} })
  .exitOverride();
for (const add of [
  addRun,
  addOdds,
  addSheet,
  addServe,
  addReplay,
  addRoll,
  addLab,
  addTune,
  addExploits,
  addGate,
  addCheckpoint,
  addWorker,
  addRules,
  addScenarios,
  addInit,
  addSchema,
])
  add(context);

function fail(error: unknown): void {
  const { code, lines } = explainFailure(error, program);
  for (const line of lines) context.tell(`${say("error", "エラー")}: ${line[context.lang]}`);
  if (process.env.SEIHAI_DEBUG) console.error(withoutPasswords(inspect(error)));
  process.exitCode = code;
}

// A reader such as `head` may close the pipe early, which is no failure.
process.stdout.on("error", (error: NodeJS.ErrnoException) => error.code === "EPIPE" || fail(error));
// It is not awaited: lazy chunks import this module, and could not load while it waited for them.
void program.parseAsync().catch(fail);
