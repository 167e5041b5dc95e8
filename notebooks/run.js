// node notebooks/run.js [--check] [NOTEBOOK...]: runs the notebooks, and saves their outputs unless it only checks.
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";

const here = import.meta.dirname;
const { values, positionals } = parseArgs({ options: { check: { type: "boolean" } }, allowPositionals: true });
const notebooks = positionals.length > 0 ? positionals : readdirSync(here).filter((file) => file.endsWith(".ipynb"));

// The kernel is declared in a folder of its own, since `deno jupyter --install` would write to the home folder.
const jupyter = mkdtempSync(join(tmpdir(), "seihai-jupyter-"));
const argv = [join(here, "node_modules/.bin/deno"), "jupyter", "--kernel", "--conn", "{connection_file}"];
try {
  mkdirSync(join(jupyter, "kernels/deno"), { recursive: true });
  writeFileSync(
    join(jupyter, "kernels/deno/kernel.json"),
    JSON.stringify({ argv, display_name: "Deno", language: "typescript" }),
  );
  for (const notebook of notebooks) {
    const started = performance.now();
    const destination = values.check ? ["--output-dir", jupyter] : ["--inplace"];
    execFileSync(
      "jupyter-nbconvert",
      [
        "--to=notebook",
        "--execute",
        "--log-level=WARN",
        "--ExecutePreprocessor.record_timing=False",
        ...destination,
        notebook,
      ],
      {
        cwd: here,
        stdio: "inherit",
        env: { ...process.env, JUPYTER_PATH: jupyter, DENO_NO_UPDATE_CHECK: "1", NO_COLOR: "1" },
      },
    );
    console.log(`${notebook} ran in ${Math.round((performance.now() - started) / 1000)} s`);
  }
} finally {
  rmSync(jupyter, { recursive: true });
}
