// Speeds as ratios to a native yardstick, measured turn about in one run, and peak memory at two run lengths.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";

const ROUNDS = 7;
const YARDSTICK_TRIALS = 20_000_000;
const WORKLOADS = [
  { scenario: "taisen/open-field", trials: 5_000_000, workers: 1 },
  { scenario: "taisen/open-field", trials: 10_000_000, workers: 2 },
  { scenario: "taisen/class-study", trials: 200_000, workers: 1 },
  { scenario: "taisen/war", trials: 25_000, workers: 1 },
  { scenario: "taisen/great-war", trials: 10_000, workers: 1 },
  { scenario: "toshiaki/duel", trials: 600_000, workers: 1 },
  { scenario: "toshiaki/pairs", trials: 150_000, workers: 1 },
  { scenario: "toshiaki/war", trials: 15_000, workers: 1 },
  { scenario: "rolldice/duel", trials: 600_000, workers: 1 },
  { scenario: "rolldice/war", trials: 12_000, workers: 1 },
];
const MEMORY = [
  { scenario: "taisen/open-field", trials: 10_000_000 },
  { scenario: "taisen/war", trials: 30_000 },
];

const here = (file) => join(import.meta.dirname, file);
const json = (program, args) => JSON.parse(execFileSync(program, args.map(String), { encoding: "utf8" }));
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const whole = (value) => Math.round(value).toLocaleString("en");

/** Each measurement gets a process of its own, so that no workload trains the compiler for another. */
function measure({ scenario, trials, workers }) {
  return json(process.execPath, [here("measure.js"), scenario, trials, workers]);
}

function speeds(yardstick) {
  const rounds = Array.from({ length: ROUNDS }, () => ({
    native: json(yardstick, [YARDSTICK_TRIALS]).trialsPerSecond,
    ours: WORKLOADS.map((workload) => measure(workload).trialsPerSecond),
  }));
  console.log(`Yardstick: ${whole(median(rounds.map(({ native }) => native)))} battles a second`);
  return WORKLOADS.map(({ scenario, workers }, i) => {
    const ratios = rounds.map(({ native, ours }) => ours[i] / native);
    const ratio = median(ratios);
    return {
      scenario,
      workers,
      "trials a second": whole(median(rounds.map(({ ours }) => ours[i]))),
      "ratio to yardstick": Number(ratio.toPrecision(3)),
      "lowest..highest": [Math.min(...ratios), Math.max(...ratios)].map((end) => end.toPrecision(3)).join(".."),
      "yardstick battles a trial": Number((1 / ratio).toPrecision(3)),
    };
  });
}

function memory() {
  return MEMORY.map(({ scenario, trials }) => {
    const [short, long] = [trials, 10 * trials].map(
      (count) => measure({ scenario, trials: count, workers: 2 }).peakMegabytes,
    );
    return {
      scenario,
      trials: whole(trials),
      "peak MB": Math.round(short),
      "at ten times": Math.round(long),
      ratio: Number((long / short).toFixed(2)),
    };
  });
}

const folder = mkdtempSync(join(tmpdir(), "seihai-bench-"));
try {
  const yardstick = join(folder, "open-field");
  execFileSync(process.env.CC ?? "cc", ["-O3", "-march=native", "-o", yardstick, here("open-field.c")]);
  console.log(`${cpus()[0].model}, ${cpus().length} cores, Node ${process.version}. Medians of ${ROUNDS} rounds.`);
  console.table(speeds(yardstick));
  console.table(memory());
} finally {
  rmSync(folder, { recursive: true });
}
