import { defineConfig } from "vitest/config";

export default defineConfig({
  // Worker threads and the command's tests run the bundle, so it must match the source.
  test: { globalSetup: "scripts/bundle.js", testTimeout: 180_000, maxWorkers: "100%" },
});
