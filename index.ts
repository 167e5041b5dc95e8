export { explainOdds } from "./api/explain.node.js";
export * from "./api/portable.js";
export { type PoolOptions, run, threadPool, type WriteOptions, writeReport } from "./api/run.node.js";
export { bundledScenarios, loadPatch, loadScenario } from "./scenarios/files.node.js";
