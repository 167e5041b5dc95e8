import { explainOdds } from "../api/explain.node.js";
import { fingerprintsOf } from "../api/fingerprints.testkit.js";
import { compareOn } from "../api/lab/compare.js";
import * as portable from "../api/portable.js";
import { runOn } from "../api/run.js";

const executor = portable.inProcess();
const library = {
  ...portable,
  explainOdds,
  run: (scenario, options) => runOn(executor, scenario, options),
  compare: (before, after, options) => compareOn(executor, before, after, options),
};

export const fingerprintsHere = (one, source) => fingerprintsOf(library, one, source);
