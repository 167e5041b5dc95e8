export { playBatch as default } from "./executor.js";
