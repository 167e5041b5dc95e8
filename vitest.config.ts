import { defineConfig } from "vitest/config";

// `--mode browser` runs the files named `*.browser-test.ts`, and so on. Those need more than Node.
export default defineConfig(({ mode }) => ({
  test: {
    include: [mode === "test" ? "**/*.test.ts" : `**/*.${mode}-test.ts`],
    // Worker threads and the command's tests run the bundle, so it must match the source.
    globalSetup: [
      "scripts/kernels/index.js",
      ...(process.env.SEIHAI_BUILT ? [] : ["scripts/bundle.js", ...(mode === "browser" ? ["scripts/page.js"] : [])]),
    ],
    // Loading the rulesets afresh for each file would take a tenth of the time.
    isolate: false,
    testTimeout: 180_000,
    hookTimeout: 60_000,
    maxWorkers: "100%",
  },
}));
