import { rm } from "node:fs/promises";
import { isAbsolute } from "node:path";
import { build } from "rolldown";

/**
 * The kernels are fast only when bundled: their enum offsets become literals, and their arrays become constants of one
 * module, which V8 compiles into the code. It does neither for what a module imports.
 */
export default async function bundle() {
  await rm("dist/chunks", { recursive: true, force: true });
  await build({
    input: { index: "index.ts", cli: "cli/main.ts", worker: "sim/pool/worker.node.ts" },
    platform: "node",
    external: (id, importer) => importer !== undefined && !id.startsWith(".") && !isAbsolute(id),
    output: { dir: "dist", chunkFileNames: "chunks/[name]-[hash].js" },
  });
}
