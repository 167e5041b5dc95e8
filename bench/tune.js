// node bench/tune.js: the tuner against coordinate search, and against itself with random proposals.
// All three get the same trials, and what each finds is judged on trials that none of them saw.
import { loadScenario, run, threadPool, tune } from "../dist/index.js";

const SEEDS = 5;
const BUDGET = 10_000_000;
const PROOF = 4_000_000;
/** As many candidates as the tuner tries. */
const EVALUATIONS = 100;

const bonuses = (low, high, paths) =>
  Object.fromEntries(paths.split(" ").map((path) => [`classes.${path.replace(".", ".bonus.")}`, { low, high }]));

const CASES = {
  "one bonus for each class": {
    vary: bonuses(0, 50, "archer.agi lancer.agi rider.np caster.mag assassin.agi berserker.str"),
    start: [0, 10, 10, 10, 0, 0],
  },
  // Saber's three bonuses add up in one rate, the price of power scales every bonus, and a tie breaks at each ten.
  "interacting, with cliffs": {
    vary: {
      ...bonuses(-10, 10, "saber.str saber.end saber.agi"),
      ...bonuses(0, 20, "archer.agi assassin.agi berserker.str"),
      "battle.perPower": { low: 0.5, high: 3, step: 0.05 },
    },
    start: [10, 10, 10, 0, 0, 0, 1],
  },
};

const executor = threadPool();
const scenario = await loadScenario("taisen/open-field");

async function ratesOf(set, seed, trials) {
  const { byClass } = await run(scenario.with({ set }), { executor, seed, trials });
  return Object.values(byClass).map(({ rate }) => rate);
}

/** Compass search on common random numbers. It minimises the rates' variance, on which it stalls less than on their spread. */
async function coordinateSearch({ vary, start }, seed) {
  const knobs = Object.entries(vary).map(([path, { low, high, step = 1 }]) => ({ path, low, high, step }));
  const setOf = (point) => Object.fromEntries(knobs.map(({ path }, i) => [path, point[i]]));
  const tried = new Map();
  const cost = async (point) => {
    if (!tried.has(String(point)) && tried.size < EVALUATIONS) {
      const rates = await ratesOf(setOf(point), seed, BUDGET / EVALUATIONS);
      const mean = rates.reduce((sum, rate) => sum + rate) / rates.length;
      tried.set(String(point), Math.hypot(...rates.map((rate) => rate - mean)));
    }
    return tried.get(String(point)) ?? Number.POSITIVE_INFINITY;
  };
  let best = start;
  for (let reach = 1 / 4; reach > 1 / 128; ) {
    const before = best;
    for (const [i, { low, high, step }] of knobs.entries()) {
      for (const sign of [1, -1]) {
        const move = sign * step * Math.max(1, Math.round((reach * (high - low)) / step));
        const next = best.with(i, Number(Math.max(low, Math.min(high, best[i] + move)).toFixed(2)));
        if ((await cost(best)) <= (await cost(next))) continue;
        best = next;
        break;
      }
    }
    if (best === before) reach /= 2;
  }
  return setOf(best);
}

async function tuner({ vary }, seed, proposesAtRandom) {
  const options = { executor, seed, vary, goal: "equal-classes", searchTrials: BUDGET, trials: 1000, backend: "wasm" };
  return (await tune(scenario, { ...options, proposesAtRandom })).patch;
}

const METHODS = {
  surrogate: (goal, seed) => tuner(goal, seed, false),
  "random proposals": (goal, seed) => tuner(goal, seed, true),
  "coordinate search": coordinateSearch,
};

try {
  for (const [name, goal] of Object.entries(CASES)) {
    for (const [method, search] of Object.entries(METHODS)) {
      const spreads = [];
      for (let seed = 0; seed < SEEDS; seed++) {
        const rates = await ratesOf(await search(goal, `search ${seed}`), "proof", PROOF);
        spreads.push(100 * (Math.max(...rates) - Math.min(...rates)));
      }
      const sorted = spreads.toSorted((a, b) => a - b).map((spread) => spread.toFixed(2));
      console.log(`${name}, ${method}: a median spread of ${sorted[SEEDS >> 1]} points (${sorted.join(", ")})`);
    }
  }
} finally {
  await executor.close();
}
