import { join } from "node:path";
import { buildReport } from "../api/run.js";
import { run } from "../api/run.node.js";
import { requireWritableFolder } from "../reports/atomic.node.js";
import { terminalReport } from "../reports/terminal.js";
import { trialsSchema } from "../scenarios/scenario.js";
import { grouped } from "../sim/text.js";
import { type Context, checked, type ScenarioFlags } from "./context.js";
import { ExitCode } from "./failure.js";

interface RunFlags extends ScenarioFlags {
  readonly batchSize?: number;
  readonly report: boolean;
}

const DEFAULT_FOLDER = "seihai-out";
const LOG_EVERY_MILLISECONDS = 5000;

/** In a log, where a bar cannot redraw, it is printed only now and then, and when full. */
async function progressBar({ say, tell }: Context) {
  const { SingleBar, Presets, Format } = (await import("cli-progress")).default;
  const format = `{bar} {percentage}% | {counts} | ${say("{eta}s left", "残り{eta}秒")}`;
  const bar = new SingleBar({ format, barsize: 30, linewrap: true, etaBuffer: 40 }, Presets.shades_classic);
  const plain = { barsize: 30, barCompleteString: "#".repeat(30), barIncompleteString: "-".repeat(30), barGlue: "" };
  let logged = performance.now();
  return {
    update(done: number, total: number): void {
      const counts = `${grouped(done)} / ${grouped(total)}`;
      if (process.stderr.isTTY) {
        if (done === 0) bar.start(total, 0, { counts });
        else bar.update(done, { counts });
      } else if (done === total || performance.now() - logged > LOG_EVERY_MILLISECONDS) {
        logged = performance.now();
        tell(`${Format.BarFormat(done / total, plain)} ${Math.floor((100 * done) / total)}% | ${counts}`);
      }
    },
    stop: () => bar.stop(),
  };
}

async function runScenario(context: Context, name: string, flags: RunFlags): Promise<void> {
  const { lang, say } = context;
  // Files are written in one step that a signal cannot split, so there is nothing to tidy.
  process.once("SIGINT", () => {
    context.tell("");
    context.tell(say("Interrupted.", "中断しました。"));
    process.exit(ExitCode.Interrupted);
  });
  const scenario = await context.load(name, flags);
  const out = flags.report ? (flags.out ?? (flags.json ? undefined : join(DEFAULT_FOLDER, scenario.name))) : undefined;
  for (const folder of [out, flags.out]) if (folder !== undefined) requireWritableFolder(folder);

  const bar = await progressBar(context);
  const started = performance.now();
  const result = await run(scenario, { ...flags, onProgress: bar.update }).finally(bar.stop);
  const seconds = ((performance.now() - started) / 1000).toFixed(1);
  context.tell(say(`${grouped(result.trials)} trials in ${seconds} s`, `${grouped(result.trials)}試行、${seconds}秒`));

  // The result is printed first, so that it is not lost if its files cannot be written.
  const report = flags.json && flags.out === undefined ? undefined : await buildReport(scenario, result, { lang });
  context.deliver("result", result, () => (report ? `\n${terminalReport(report)}\n` : ""), {
    json: flags.json,
    out: flags.report ? undefined : flags.out,
  });
  if (out === undefined || !report) return;
  const { writeReportFiles } = await import("../reports/files.node.js");
  context.tell(`${say("Report", "レポート")}: ${await writeReportFiles(report, result, out)}`);
}

export function addRun(context: Context): void {
  const { say } = context;
  context
    .scenarioCommand("run", say("play many trials, and report who wins", "多数の試行を行い、勝率をレポートにする"))
    .option(
      "--batch-size <n>",
      say(
        "trials sent to a thread at a time (it never changes the result)",
        "1度にスレッドへ渡す試行数（結果は変わらない）",
      ),
      checked("--batch-size", trialsSchema),
    )
    .option("--no-report", say("write no report", "レポートを書き出さない"))
    .action((name: string, flags: RunFlags) => runScenario(context, name, flags));
}
