// Speeds as ratios to a native yardstick, measured turn about in one run, and how time and memory grow.
import { execFile, execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";

const ROUNDS = 7;
const YARDSTICK_TRIALS = 20_000_000;
const WORKLOADS = [
  { scenario: "taisen/open-field", trials: 5_000_000 },
  { scenario: "taisen/class-study", trials: 200_000 },
  { scenario: "taisen/war", trials: 25_000 },
  { scenario: "taisen/great-war", trials: 10_000 },
  { scenario: "toshiaki/duel", trials: 600_000 },
  { scenario: "toshiaki/pairs", trials: 150_000 },
  { scenario: "toshiaki/war", trials: 15_000 },
  { scenario: "rolldice/duel", trials: 600_000 },
  { scenario: "rolldice/war", trials: 12_000 },
];
const STARTS = 21;

const here = (file) => join(import.meta.dirname, file);
const json = (program, args) => JSON.parse(execFileSync(program, args.map(String), { encoding: "utf8" }));
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const whole = (value) => Math.round(value).toLocaleString("en");

/** Each measurement gets a process of its own, so that no workload trains the compiler for another. */
function measure({ scenario, trials }, workers = 1) {
  return json(process.execPath, [here("measure.js"), scenario, workers * trials, workers]);
}

function speeds(yardstick) {
  const rounds = Array.from({ length: ROUNDS }, () => ({
    native: json(yardstick, [YARDSTICK_TRIALS]).trialsPerSecond,
    ours: WORKLOADS.map((workload) => measure(workload).trialsPerSecond),
  }));
  console.log(`Yardstick: ${whole(median(rounds.map(({ native }) => native)))} battles a second`);
  return WORKLOADS.map(({ scenario }, i) => {
    const ratios = rounds.map(({ native, ours }) => ours[i] / native);
    const ratio = median(ratios);
    return {
      scenario,
      "trials a second": whole(median(rounds.map(({ ours }) => ours[i]))),
      "ratio to yardstick": Number(ratio.toPrecision(3)),
      "lowest..highest": [Math.min(...ratios), Math.max(...ratios)].map((end) => end.toPrecision(3)).join(".."),
      "yardstick battles a trial": Number((1 / ratio).toPrecision(3)),
    };
  });
}

/** Shared cores give two yardsticks less than twice the speed of one, so that is what two workers are held to. */
async function scaling(yardstick) {
  const native = async () =>
    JSON.parse((await promisify(execFile)(yardstick, [String(YARDSTICK_TRIALS)])).stdout).trialsPerSecond;
  const rounds = [];
  for (let round = 0; round < ROUNDS; round++) {
    const [alone, [one, other]] = [await native(), await Promise.all([native(), native()])];
    const [single, double] = [1, 2].map((workers) => measure(WORKLOADS[0], workers).trialsPerSecond);
    rounds.push({ theirs: (one + other) / alone, ours: double / single });
  }
  const [ours, theirs] = ["ours", "theirs"].map((whose) => median(rounds.map((round) => round[whose])));
  console.log(
    `Two workers: ${ours.toFixed(2)} times one, and two yardsticks ${theirs.toFixed(2)}: ${whole((100 * ours) / theirs)}% of their speed-up`,
  );
}

/** Extra certificates slow every start of Node alike, which flatters the ratio, so it is also taken without them. */
function starting() {
  const { NODE_EXTRA_CA_CERTS: certificates, ...plain } = process.env;
  for (const env of certificates ? [plain, process.env] : [plain]) {
    const time = (...args) => {
      const started = performance.now();
      execFileSync(process.execPath, args, { env });
      return performance.now() - started;
    };
    const pairs = Array.from({ length: STARTS }, () => [
      time("-e", "0"),
      time(here("../dist/cli.js"), "odds", "taisen/duel"),
    ]);
    const [bare, odds] = [0, 1].map((i) => median(pairs.map((pair) => pair[i])));
    const note = env === plain ? "" : ", with NODE_EXTRA_CA_CERTS";
    console.log(`odds taisen/duel: ${whole(odds)} ms, ${(odds / bare).toFixed(1)} times node -e 0${note}`);
  }
}

function growth() {
  return json(process.execPath, [here("growth.js")]).map((work) => {
    const [small, large] = [1, 10].map((scale) => json(process.execPath, [here("growth.js"), work, scale]));
    return {
      work,
      seconds: Number(small.seconds.toFixed(1)),
      "seconds at ten times": Number(large.seconds.toFixed(1)),
      "peak MB": Math.round(small.peakMegabytes),
      "MB at ten times": Math.round(large.peakMegabytes),
    };
  });
}

const folder = mkdtempSync(join(tmpdir(), "seihai-bench-"));
try {
  const yardstick = join(folder, "open-field");
  execFileSync(process.env.CC ?? "cc", ["-O3", "-march=native", "-o", yardstick, here("open-field.c")]);
  console.log(`${cpus()[0].model}, ${cpus().length} cores, Node ${process.version}. Medians of ${ROUNDS} rounds.`);
  console.table(speeds(yardstick));
  await scaling(yardstick);
  starting();
  console.table(growth());
} finally {
  rmSync(folder, { recursive: true });
}
