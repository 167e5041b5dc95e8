import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { build } from "rolldown";
import { afterAll, expect, test } from "vitest";
import { CASES } from "../api/fingerprints.testkit.js";
import { findChromium } from "../scripts/chromium.js";

// The hashes that Node is held to, from the library bundled for a browser.

const recorded = JSON.parse(readFileSync("api/fingerprints.json", "utf8")).cases;
const { output } = await build({
  input: "web/bytes.testkit.ts",
  platform: "browser",
  write: false,
  checks: { eval: false, pluginTimings: false },
  output: { format: "iife", name: "kit", codeSplitting: false },
});

const browser = await chromium.launch({ executablePath: findChromium() });
afterAll(() => browser.close());
const page = await browser.newPage();
// Hashing needs a secure context, which a file is and a blank page is not.
await page.goto(pathToFileURL(resolve("package.json")).href);
await page.addScriptTag({ content: output[0].code });

test.for(CASES.map((one) => [one.title, one]))("%s gives the same bytes in Chromium", async ([title, one]) => {
  const source = readFileSync(`scenarios/${one.scenario}.yaml`, "utf8");
  const found = await page.evaluate((given) => globalThis.kit.fingerprintsHere(...given), [one, source]);
  expect(found).toEqual(recorded[title]);
});
