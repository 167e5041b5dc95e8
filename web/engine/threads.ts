import type { Executor } from "../../sim/pool/executor.js";
import { InputError } from "../../sim/problem.js";
import type { FightAnswer, FightQuestion } from "./fight.js";
import type { Reply, Request } from "./worker.js";

/** The build puts the worker's bundle here. */
declare const WORKER_SOURCE: string;

const source = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));
const MOST_THREADS = 8;

/** A Web Worker, which answers in the order that it is asked. */
class Thread {
  private readonly worker = new Worker(source);
  readonly waiting: { resolve(value: unknown): void; reject(error: Error): void }[] = [];

  constructor() {
    this.worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      const asker = this.waiting.shift();
      if ("problems" in data) asker?.reject(new InputError(data.problems));
      else asker?.resolve(data.value);
    };
    this.worker.onerror = ({ message }) => {
      for (const { reject } of this.waiting.splice(0)) reject(new Error(message));
    };
  }

  ask<Answer>(request: Request): Promise<Answer> {
    this.worker.postMessage(request);
    return new Promise((resolve, reject) => this.waiting.push({ resolve, reject }));
  }

  stop(): void {
    this.worker.terminate();
  }
}

export function workerPool(): Executor {
  const concurrency = Math.min(MOST_THREADS, navigator.hardwareConcurrency || 2);
  const threads = Array.from({ length: concurrency }, () => new Thread());
  return {
    concurrency,
    play: (batch) => threads.reduce((a, b) => (b.waiting.length < a.waiting.length ? b : a)).ask({ batch }),
    async close() {
      for (const thread of threads) thread.stop();
    },
  };
}

const solver = new Thread();
let solving: Promise<unknown> = Promise.resolve();

/** A question that is no longer wanted when its turn comes is dropped, so that typing builds no backlog. */
export function solveFight(fight: FightQuestion, signal: AbortSignal): Promise<FightAnswer> {
  const answer = solving.then(() => {
    signal.throwIfAborted();
    return solver.ask<FightAnswer>({ fight });
  });
  solving = answer.catch(() => {});
  return answer;
}
