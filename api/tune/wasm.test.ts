import { testTuner } from "./tune.testkit.js";

await testTuner("wasm");
