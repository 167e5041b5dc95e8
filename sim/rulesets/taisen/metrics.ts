import type { Metric } from "../../ruleset.js";
import { text } from "../../text.js";

const SIDE = text("Side", "陣営");
const CLASS = text("Class", "クラス");

const SEALS_ARE_NOT_CAUSES = text(
  "This is a correlation. It shows a seal's worth only where seals are spent at random: otherwise they go when a side is in trouble, and only losers retreat.",
  "これは相関です。令呪をランダムに使う場合を除き、令呪の価値は表しません。令呪は不利なときほど使われ、撤退するのは敗者だけだからです。",
);

export const METRICS = {
  side: {
    id: "bySide",
    title: text("Win rate by side", "陣営別の勝率"),
    caveat: text(
      "The seat can matter too: the first side picks first, and declares its skills and seals second.",
      "席順も影響します。最初の陣営は先にパラメーターを選び、スキルと令呪は後から宣言します。",
    ),
    keyTitle: SIDE,
    isHeadline: true,
    measure: "win",
    view: "bars",
  },
  sideSurvival: {
    id: "survivalBySide",
    title: text("Survival of the main fighter, by side", "陣営別のメインの生存率"),
    keyTitle: SIDE,
    measure: "survival",
    view: "bars",
  },
  class: {
    id: "byClass",
    title: text("Win rate by class", "クラス別の勝率"),
    keyTitle: CLASS,
    isHeadline: true,
    measure: "win",
    view: "ranking",
    ofClasses: true,
  },
  classSurvival: {
    id: "survivalByClass",
    title: text("Survival by class", "クラス別の生存率"),
    keyTitle: CLASS,
    measure: "survival",
    view: "ranking",
    ofClasses: true,
  },
  matchup: {
    id: "byMatchup",
    title: text("Class against class", "クラス同士の相性"),
    groupTitle: CLASS,
    keyTitle: text("Opponent", "対戦相手"),
    measure: "win",
    view: "matrix",
  },
  fighter: {
    id: "byFighter",
    title: text("Win rate by Servant", "サーヴァント別の勝率"),
    keyTitle: text("Servant", "サーヴァント"),
    keyNoun: "Servant",
    measure: "win",
    view: "ranking",
  },
  parameter: {
    id: "byParameter",
    title: text("Win rate by parameter", "パラメーター別の勝率"),
    groupTitle: text("Parameter", "パラメーター"),
    keyTitle: text("Value", "値"),
    measure: "win",
    view: "curve",
    caveat: text(
      "Values include the class bonus, so the highest belong to the classes that get one. On an equal budget, a higher value also means lower ones elsewhere.",
      "値はクラス補正込みなので、最も高い値は補正のあるクラスだけのものです。配分点が同じなら、ある値が高いほど他の値は低くなります。",
    ),
  },
  level: {
    id: "byLevel",
    title: text("Win rate by level", "レベル別の勝率"),
    keyTitle: text("Level", "レベル"),
    measure: "win",
    view: "curve",
  },
  skill: {
    id: "bySkill",
    title: text("Win rate by skill held", "所持スキル別の勝率"),
    keyTitle: text("Skill", "スキル"),
    measure: "win",
    view: "ranking",
    caveat: text(
      "A class skill's rate includes everything else that its classes have.",
      "クラススキルの勝率には、そのクラスの他の特徴もすべて含まれます。",
    ),
  },
  sealsUsed: {
    id: "bySealsUsed",
    title: text("Win rate by seals used", "令呪の使用数別の勝率"),
    keyTitle: text("Seals used", "使用画数"),
    measure: "win",
    view: "bars",
    isCorrelation: true,
    caveat: SEALS_ARE_NOT_CAUSES,
  },
  sealUse: {
    id: "bySealPurpose",
    title: text("Win rate by kind of seal use", "令呪の用途別の勝率"),
    keyTitle: text("Use", "用途"),
    measure: "win",
    view: "bars",
    isCorrelation: true,
    caveat: SEALS_ARE_NOT_CAUSES,
  },
} as const satisfies Record<string, Metric>;
