import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { resolve } from "node:path";
import { scratchFolder } from "../scratch.testkit.js";

export const CLI = resolve("dist/cli.js");
export const env = { ...process.env, LC_ALL: "C" };

export function seihai(line, options = {}) {
  const cwd = options.cwd ?? scratchFolder();
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...line.split(" ")], {
    encoding: "utf8",
    env,
    ...options,
    cwd,
  });
  return { status, stdout, stderr, files: readdirSync(cwd), cwd };
}
