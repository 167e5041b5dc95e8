import { rm, writeFile } from "node:fs/promises";
import bundle from "./bundle.js";
import buildPage from "./page.js";

await rm("dist", { recursive: true, force: true });
await bundle();
await buildPage();
const { scenarioJsonSchema } = await import("../dist/index.js");
await writeFile("dist/scenario.schema.json", `${JSON.stringify(scenarioJsonSchema(), null, 2)}\n`);
