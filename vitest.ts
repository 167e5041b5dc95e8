import { expect } from "vitest";
import { type CheckOptions, check } from "./api/gate.node.js";
import { composeCheckReport } from "./reports/gate/report.js";
import { terminalReport } from "./reports/terminal.js";

/** `import "seihai/vitest"` adds the matcher. */

declare module "vitest" {
  interface Assertion<T> {
    /** Of a baseline's path, or a list of them: a check finds no drift. It must be awaited. */
    toHaveNoDrift(options?: CheckOptions): Promise<T>;
  }
}

expect.extend({
  async toHaveNoDrift(baselines: string | readonly string[], options?: CheckOptions) {
    const result = await check(baselines, options);
    // An undecided check shows neither that there is drift nor that there is none.
    const pass = result.verdict === "undecided" ? this.isNot : result.verdict === "pass";
    return { pass, message: () => terminalReport(composeCheckReport(result, "en")) };
  },
});
