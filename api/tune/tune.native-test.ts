import { expect, test } from "vitest";
import { loadTensorFlow } from "../../sim/experiments/tuning/tensorflow.node.js";
import { testTuner } from "./tune.testkit.js";

await testTuner("tfjs-node");

test("the native binding is chosen when it is there", async () => {
  const { tf, backend } = await loadTensorFlow();
  expect([backend, tf.getBackend()]).toEqual(["tfjs-node", "tensorflow"]);
});
