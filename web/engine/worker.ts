import { type Batch, playBatch } from "../../sim/pool/executor.js";
import type { Problem } from "../../sim/problem.js";
import { problemsOf } from "./failure.js";
import { answerFight, type FightQuestion } from "./fight.js";

export type Request = { readonly batch: Batch } | { readonly fight: FightQuestion };
export type Reply = { readonly value: unknown } | { readonly problems: readonly Problem[] };

function replyTo(request: Request): Reply {
  try {
    return { value: "batch" in request ? playBatch(request.batch) : answerFight(request.fight) };
  } catch (error) {
    return { problems: problemsOf(error) };
  }
}

addEventListener("message", ({ data }: MessageEvent<Request>) => postMessage(replyTo(data)));
