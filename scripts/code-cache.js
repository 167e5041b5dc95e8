// node scripts/code-cache.js ARGUMENTS runs the command, and keeps all that V8 compiled for it.
import { writeFileSync } from "node:fs";
import { cacheFile, script } from "../dist/cli.js";

process.on("exit", () => writeFileSync(cacheFile, script.createCachedData()));
