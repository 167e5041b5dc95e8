import { setFlagsFromString } from "node:v8";

// The kernels are many small functions, and V8's usual budget for inlining runs out early in a trial. Raising it takes
// a quarter off their instructions. The flags are the whole process's, and change nothing but how code is optimised.
setFlagsFromString("--max-inlined-bytecode-size=2000");
setFlagsFromString("--max-inlined-bytecode-size-cumulative=20000");
setFlagsFromString("--max-inlined-bytecode-size-absolute=40000");

export { playBatch as default } from "./executor.js";
