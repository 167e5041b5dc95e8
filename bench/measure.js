// node bench/measure.js SCENARIO TRIALS WORKERS: times one run through the public API, after a shorter one to warm up.
import { loadScenario, run, threadPool } from "../dist/index.js";

const [name, trials, workers] = process.argv.slice(2).map((arg, i) => (i === 0 ? arg : Number(arg)));
const scenario = await loadScenario(name);
const executor = threadPool(workers);
await run(scenario, { executor, trials: Math.ceil(trials / 5) });
const started = performance.now();
await run(scenario, { executor, trials });
const trialsPerSecond = trials / ((performance.now() - started) / 1000);
await executor.close();
console.log(JSON.stringify({ trialsPerSecond }));
