import { rm } from "node:fs/promises";
import { isAbsolute } from "node:path";
import { build } from "rolldown";

/** A declared function can be reassigned, so V8 checks it before each call. A constant it need not check. */
export const constantFunctions = {
  name: "constant-functions",
  transform: {
    filter: { id: /[\\/](kernel|strategy|random)[\\/]|bits\.ts$/ },
    handler: (code) => code.replace(/^(export )?function (\w+)\(/gm, "$1const $2 = function ("),
  },
};

/**
 * The kernels are fast only when bundled: their enum offsets become literals, and their arrays become constants of one
 * module, which V8 compiles into the code. It does neither for what a module imports.
 */
export default async function bundle() {
  await rm("dist/chunks", { recursive: true, force: true });
  const common = {
    platform: "node",
    external: (id, importer) => importer !== undefined && !id.startsWith(".") && !isAbsolute(id),
  };
  await build([
    {
      ...common,
      input: { index: "index.ts", cli: "cli/main.ts", vitest: "vitest.ts" },
      output: { dir: "dist", chunkFileNames: "chunks/[name]-[hash].js" },
    },
    { ...common, input: "sim/pool/worker.node.ts", plugins: [constantFunctions], output: { file: "dist/worker.js" } },
  ]);
}
