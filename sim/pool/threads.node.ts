import { availableParallelism } from "node:os";
import type { Piscina } from "piscina";
import type { Batch, Executor } from "./executor.js";
import { packageFile } from "./package.node.js";

/** A pool of worker threads, one for each core by default. They start with the first batch. Close it when done. */
export function threadPool(workers: number = availableParallelism()): Executor {
  return poolOf(packageFile("dist", "worker.js"), workers);
}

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
    });
    // A worker that dies in a batch rejects that batch. One that dies idle has lost nothing.
    started.on("error", () => {});
    return started;
  };
  return {
    concurrency: workers,
    async play(batch) {
      pool ??= start();
      return (await pool).run(batch);
    },
    async close() {
      await (await pool)?.destroy();
    },
  };
}
