import { policyDice } from "../../../engine/kernel/dice";
import { observe } from "../kernel/observation";
import { Decision } from "../kernel/terms";

/** It challenges anyone, and spends one seal against a foe that is no weaker. */
export function answer(camp: i32, decision: Decision, options: i32, subject: i32, _detail: i32): i32 {
  if (decision === Decision.Foe) return policyDice.anyOf(options);
  return i32(observe(camp).spendsSeals && subject >= observe(camp).str);
}
