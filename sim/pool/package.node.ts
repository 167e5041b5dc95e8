import { createRequire } from "node:module";
import { dirname, join } from "node:path";

/** A file of this package, found the same way from the source, the bundle or an installed copy. */
export function packageFile(...path: string[]): string {
  return join(dirname(createRequire(import.meta.url).resolve("seihai/package.json")), ...path);
}
