import { AgentKind } from "../../engine/kernel/terms";
import { answerAtRandom } from "./random";

/** Hands a decision to the kind of agent that plays the camp. @inline */
export function answer(
  kind: AgentKind,
  camp: i32,
  decision: i32,
  options: i32,
  isAmount: bool,
  subject: i32,
  detail: i32,
): i32 {
  if (kind === AgentKind.Random) return answerAtRandom(options, isAmount);
  return answerAsScripted(camp, decision, options, subject, detail);
}
