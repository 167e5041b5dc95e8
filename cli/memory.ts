import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";

/** Settings of the whole process, which a command may choose and a library may not. */

/** By default V8 lets garbage reach four times what is live before it collects any. */
export function keepHeapSmall(): void {
  setFlagsFromString("--heap-growing-percent=30");
}

/** Lets the drawing of a report free each picture before the next. */
export function allowCollections(): void {
  setFlagsFromString("--expose-gc");
  globalThis.gc ??= runInNewContext("gc");
}
