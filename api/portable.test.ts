import { build } from "rolldown";
import { expect, test } from "vitest";

test("the portable half of the library bundles for a browser, with nothing of Node's", async () => {
  const { output } = await build({ input: "api/portable.ts", platform: "browser", write: false, logLevel: "silent" });
  const chunks = output.filter(({ type }) => type === "chunk");
  const outside = chunks
    .flatMap(({ imports, dynamicImports }) => [...imports, ...dynamicImports])
    .filter((id) => !chunks.some(({ fileName }) => fileName === id));
  expect(outside).toEqual([]);
  expect(chunks[0].exports).toContain("odds");
});
