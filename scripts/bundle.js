import { rm, writeFile } from "node:fs/promises";
import { isAbsolute } from "node:path";
import { build } from "rolldown";
import { kernelPlugins } from "./kernel-plugins.js";
import { noticesOf } from "./notices.js";

/** Finding and loading these, file by file, would take most of a quick command's time. */
const NEEDED_AT_START = ["commander", "fastest-levenshtein", "get-east-asian-width", "seedrandom", "yaml", "zod"];

/**
 * The kernels are fast only when bundled: their enum offsets become literals, and their arrays become constants of one
 * module, which V8 compiles into the code. It does neither for what a module imports.
 */
export default async function bundle() {
  await rm("dist/chunks", { recursive: true, force: true });
  const options = (bundled) => ({
    platform: "node",
    checks: { pluginTimings: false },
    external: (id, importer) =>
      importer !== undefined &&
      !id.startsWith(".") &&
      !isAbsolute(id) &&
      !bundled.includes(id) &&
      !importer.includes("node_modules"),
  });
  const bundles = await build([
    {
      ...options([]),
      input: { index: "index.ts", vitest: "vitest.ts" },
      output: { dir: "dist", chunkFileNames: "chunks/[name]-[hash].js" },
    },
    {
      ...options(NEEDED_AT_START),
      input: { cli: "cli/main.ts" },
      output: {
        dir: "dist",
        chunkFileNames: "chunks/cli-[name]-[hash].js",
        minify: { mangle: false },
        codeSplitting: { groups: [{ name: "start", tags: ["$initial"] }] },
      },
    },
    {
      ...options(NEEDED_AT_START),
      input: "sim/pool/worker.node.ts",
      plugins: kernelPlugins,
      output: { file: "dist/worker.js" },
    },
  ]);
  await writeFile("dist/third-party.txt", noticesOf(bundles.flatMap(({ output }) => output)));
}
