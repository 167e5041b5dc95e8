import type { Key } from "../../ruleset.js";
import { text } from "../../text.js";
import { state } from "./kernel/arena.js";
import { enemyOf, Fight, Side } from "./kernel/layout.js";

/** How a battle can end, by whether anyone remains of the side that won the roll, and of the side that lost it. */
export const OUTCOMES: readonly Key[] = [
  { id: "elimination", label: text("The loser is eliminated", "敗者が脱落") },
  { id: "retreat", label: text("The loser gets away", "敗者が離脱") },
  { id: "mutualDestruction", label: text("Mutual destruction", "相討ち") },
  { id: "victorVanished", label: text("The victor vanishes and the loser gets away", "勝者が消滅し、敗者は離脱") },
];

export function outcomeOf(): number {
  const victor = state[Fight.Victor];
  return 2 * (1 - state[victor + Side.Remains]) + state[enemyOf(victor) + Side.Remains];
}
