import { policyDice } from "../../engine/kernel/dice";

/** Any legal option, each as likely as the next. It knows no game, and so tries what no script would. */
export function answerAtRandom(options: i32, isAmount: bool): i32 {
  return isAmount ? policyDice.below(options + 1) : policyDice.anyOf(options);
}
