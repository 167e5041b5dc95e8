import type { Piscina } from "piscina";
import { Failure } from "../problem.js";
import type { Batch, Executor } from "./executor.js";

/** V8 lets garbage pile up in proportion to these. A worker's live heap is a few tens of megabytes at most. */
const HEAP_LIMITS = { maxYoungGenerationSizeMb: 6, maxOldGenerationSizeMb: 512 };

/** Threads that run this file. They start with the first batch. */
export function poolOf(filename: string, workers: number): Executor {
  let pool: Promise<Piscina<Batch, Float64Array>> | undefined;
  const start = async (): Promise<Piscina<Batch, Float64Array>> => {
    const { Piscina } = await import("piscina");
    // The host's flags, such as --input-type, may be ones that a worker refuses.
    const started = new Piscina<Batch, Float64Array>({
      filename,
      minThreads: workers,
      maxThreads: workers,
      execArgv: [],
      resourceLimits: HEAP_LIMITS,
    });
    // A worker that dies in a batch rejects that batch. One that dies idle has lost nothing.
    started.on("error", () => {});
    return started;
  };
  return {
    concurrency: workers,
    async play(batch) {
      pool ??= start();
      return (await pool).run(batch).catch((error) => {
        throw error.cause?.words ? new Failure(error.cause.words) : error;
      });
    },
    async close() {
      await (await pool)?.destroy();
    },
  };
}
