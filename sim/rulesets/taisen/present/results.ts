import { ENDLESS } from "../../../effects/skillbook.js";
import type { Key } from "../../../ruleset.js";
import { text } from "../../../text.js";
import { METRICS as SHARED } from "../../common/metrics.js";

/** The shared metrics, with what a reader must know of them in this game. */
export const METRICS = {
  ...SHARED,
  side: {
    ...SHARED.side,
    caveat: text(
      "The seat can matter too: the first side picks first, and declares its skills and seals second.",
      "席順も影響します。最初の陣営は先にパラメーターを選び、スキルと令呪は後から宣言します。",
    ),
  },
  sideSurvival: {
    ...SHARED.sideSurvival,
    title: text("Survival of the main fighter, by side", "陣営別のメインの生存率"),
  },
  parameter: {
    ...SHARED.parameter,
    caveat: text(
      "Values include the class bonus, so the highest belong to the classes that get one. On an equal budget, a higher value also means lower ones elsewhere.",
      "値はクラス補正込みなので、最も高い値は補正のあるクラスだけのものです。配分点が同じなら、ある値が高いほど他の値は低くなります。",
    ),
  },
};

/** How a battle can end, by whether anyone remains of the side that won the roll, and of the side that lost it. */
export const OUTCOMES: readonly Key[] = [
  { id: "elimination", label: text("Elimination of the loser", "敗者の脱落") },
  { id: "retreat", label: text("Retreat of the loser", "敗者の撤退") },
  { id: "mutualDestruction", label: text("Mutual destruction", "相討ち") },
  { id: "victorVanished", label: text("Retreat from a victor who vanishes", "勝者の消滅と敗者の撤退") },
];

export function outcomesOf({ skills }: { readonly skills: { readonly canBeEndless: boolean } }): readonly Key[] {
  return skills.canBeEndless ? [...OUTCOMES, ENDLESS] : OUTCOMES;
}
