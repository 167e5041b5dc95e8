import { cpSync } from "node:fs";
import { expect, test } from "vitest";
import { hasField, released, usageIn } from "../api/released.testkit.js";
import { scratchFolder } from "../scratch.testkit.js";
import { seihai } from "./cli.testkit.js";
import { ExitCode } from "./failure.js";
import { addCommands, newContext } from "./program.js";

// The command may add to what the first release offered, and may take none of it away.

test.each(Object.entries(released("commands")))("%s keeps its arguments and flags", async (name, kept) => {
  const context = newContext("en");
  await addCommands(context, name);
  const now = usageIn(context.program.commands.find((one) => one.name() === name).helpInformation());
  expect(now.flags).toEqual(expect.arrayContaining(kept.flags));
  // Further arguments must be optional.
  expect(now.arguments.replace(kept.arguments, "")).toMatch(/^( ?\[[^\]]+\])*$/);
  expect(now.arguments.startsWith(kept.arguments)).toBe(true);
});

test.each(Object.entries(released("results")))("%s keeps its exit code and JSON fields", (line, { exit, fields }) => {
  const cwd = scratchFolder();
  for (const folder of ["api/released", "bench/scenarios"]) cpSync(folder, cwd, { recursive: true });
  const { status, stdout, stderr } = seihai(`${line} --json`, { cwd });
  expect(status, stderr).toBe(exit);
  const json = JSON.parse(stdout);
  const paths = Object.entries(fields).flatMap(([above, names]) =>
    names.split(" ").map((name) => (above === "" ? name : `${above}.${name}`)),
  );
  expect(paths.filter((path) => !hasField(json, path.split(".")))).toEqual([]);
});

test("the exit codes keep their numbers", () => {
  const { Done, Drift, BadInput, Undecided, Failed, Interrupted } = ExitCode;
  expect([Done, Drift, BadInput, Undecided, Failed, Interrupted]).toEqual([0, 1, 2, 3, 4, 130]);
});
