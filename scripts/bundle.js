import { rm } from "node:fs/promises";
import { build } from "esbuild";

/** Bundling inlines the kernels' enum offsets across files, which compiling file by file does not. */
export default async function bundle() {
  await rm("dist/chunks", { recursive: true, force: true });
  await build({
    entryPoints: { index: "index.ts", cli: "cli/main.ts", worker: "sim/pool/worker.node.ts" },
    outdir: "dist",
    chunkNames: "chunks/[name]-[hash]",
    bundle: true,
    splitting: true,
    packages: "external",
    format: "esm",
    platform: "node",
    target: "node20",
    charset: "utf8",
    logLevel: "warning",
  });
}
