import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { odds, parseScenario } from "../../api/portable.js";
import { withFragment } from "./link.js";
import { draftOf, gameOf, NEW_TABLE, scenarioDataOf, tableSchema } from "./table.js";

const saved = JSON.parse(readFileSync("web/state/format-1.json", "utf8"));

test("a table that the first release saved opens whole", () => {
  const table = tableSchema.parse(saved);
  expect(table).toMatchObject(saved);
  expect(odds(parseScenario(scenarioDataOf(table))).exact).toBe(true);
});

test("a share link of the first release opens whole", async () => {
  const table = await withFragment(NEW_TABLE, readFileSync("api/released/link.txt", "utf8"));
  expect([gameOf(table).rules, draftOf(table)]).toMatchObject([gameOf(saved).rules, draftOf(saved)]);
});
