#!/usr/bin/env node
import { createRequire, Module } from "node:module";
import { dirname } from "node:path";
import { Script } from "node:vm";

/**
 * Starts the command's bundle from V8's code cache, since compiling it would take longer than `odds` does. Node 20
 * can give a cache only to a script, so the bundle is CommonJS. V8 ignores a cache from another version of itself.
 */

// An import of node:fs would load all of its lazy parts.
const require = createRequire(import.meta.url);
const { existsSync, readFileSync }: typeof import("node:fs") = require("node:fs");

const filename = require.resolve("./cli/main.cjs");
export const cacheFile = `${filename}.cache`;
export const script = new Script(Module.wrap(readFileSync(filename, "utf8")), {
  filename,
  cachedData: existsSync(cacheFile) ? readFileSync(cacheFile) : undefined,
});

// The lazy chunks require this one, and must get the copy that is running.
const main = new Module(filename);
require.cache[filename] = main;
script.runInThisContext()(main.exports, createRequire(filename), main, filename, dirname(filename));
main.loaded = true;
