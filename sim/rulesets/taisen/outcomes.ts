import type { Key } from "../../ruleset.js";
import { text } from "../../text.js";
import { state } from "./kernel/arena.js";
import { enemyOf, Fight, Side } from "./kernel/layout.js";

/** How a battle can end, by whether anyone remains of the side that won the roll, and of the side that lost it. */
export const OUTCOMES: readonly Key[] = [
  { id: "elimination", label: text("Elimination of the loser", "敗者の脱落") },
  { id: "retreat", label: text("Retreat of the loser", "敗者の撤退") },
  { id: "mutualDestruction", label: text("Mutual destruction", "相討ち") },
  { id: "victorVanished", label: text("Retreat from a victor who vanishes", "勝者の消滅と敗者の撤退") },
];

export function outcomeOf(): number {
  const victor = state[Fight.Victor];
  return 2 * (1 - state[victor + Side.Remains]) + state[enemyOf(victor) + Side.Remains];
}
