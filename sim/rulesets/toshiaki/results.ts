import type { Key } from "../../ruleset.js";
import { text } from "../../text.js";
import { type OccurrenceEntry, occurrenceGroup } from "../common/occurrences.js";
import { Deed } from "./kernel/layout.js";
import { SEAL_USES } from "./terms.js";

/** In the order of the kernel's `Ending`. */
export const ENDINGS: readonly Key[] = [
  { id: "victory", label: text("One side left", "一方の勝利") },
  { id: "mutualDestruction", label: text("Mutual destruction", "相討ち") },
  { id: "escape", label: text("An escape", "逃走") },
  { id: "truce", label: text("All passing", "全員の行動放棄") },
  { id: "undecided", label: text("Several sides still standing", "決着つかず") },
];

/** In the order of the kernel's `Cause`. */
export const CAUSES: readonly Key[] = [
  { id: "servantFell", label: text("Its Servant fell", "サーヴァントの敗北") },
  { id: "masterFell", label: text("Its Master fell", "マスターの死亡") },
  { id: "betrayed", label: text("Betrayed", "裏切り") },
];

export const FIGHT_OCCURRENCES = [
  ...occurrenceGroup("actions", text("Action", "行動"), [
    [Deed.PhysicalAttack, "physicalAttack", "Physical attack", "物理攻撃"],
    [Deed.MagicAttack, "magicAttack", "Magic attack", "魔術攻撃"],
    [Deed.SurpriseAttack, "surpriseAttack", "Surprise attack", "奇襲攻撃"],
    [Deed.Assist, "assist", "Assist", "援護"],
    [Deed.EscapeAtInitiative, "escapeAtInitiative", "Escape at initiative", "先手判定時の逃走判定"],
    [Deed.EscapeOnTurn, "escapeOnTurn", "Escape on its turn", "手番での逃走判定"],
    [Deed.RowChange, "rowChange", "Changing row", "前衛・後衛の移動"],
    [Deed.Pass, "pass", "Passing", "行動放棄"],
    [Deed.Materialise, "materialise", "Leaving spirit form", "霊体化の解除"],
    [Deed.Mount, "mount", "Summoning a mount", "乗騎の召喚"],
    [Deed.Summon, "summon", "Another summon", "その他の召喚"],
    [Deed.NoblePhantasm, "noblePhantasm", "Noble Phantasm", "宝具"],
    [Deed.Alliance, "alliance", "Allying", "同盟"],
    [Deed.Dissolution, "dissolution", "Dissolving an alliance", "同盟の解散"],
    [Deed.Betrayal, "betrayal", "Betrayal", "裏切り"],
  ]),
  ...occurrenceGroup("events", text("Event", "出来事"), [
    [Deed.Escaped, "escaped", "A camp gets away", "逃走の成功"],
    [Deed.ForcedAdvance, "forcedAdvance", "Forced advance", "前衛への強制移動"],
    [Deed.NewInitiative, "newInitiative", "Former allies roll initiative", "元の同盟での先手判定"],
    [Deed.ExReroll, "exReroll", "An EX reroll", "EXの振り直し"],
    [Deed.Redirect, "redirect", "A redirected attack", "攻撃対象の変更"],
    [Deed.WholeRow, "wholeRow", "A whole-row attack", "前衛全体への攻撃"],
    [Deed.SurvivedLethal, "survivedLethal", "Surviving a lethal hit", "致死ダメージに耐える"],
    [Deed.StateBegan, "state", "A timed state", "持続効果"],
    [Deed.Vanished, "vanishing", "A masterless Servant vanishes", "マスター喪失による消滅"],
  ]),
  ...occurrenceGroup(
    "seals",
    text("Seal", "令呪"),
    SEAL_USES.map(({ id, label }, use): OccurrenceEntry => [Deed.Seal + use, id, label.en, label.ja]),
  ),
];

export const WAR_OCCURRENCES = occurrenceGroup("moves", text("Move phase", "移動フェイズ"), [
  [Deed.Move, "move", "Moving", "移動"],
  [Deed.TrueName, "trueName", "Seeking a true name", "真名看破"],
  [Deed.Territory, "territory", "Building a territory", "陣地の作成"],
  [Deed.MoveSkill, "skill", "Using a skill", "スキルの使用"],
  [Deed.SoulEating, "soulEating", "Soul eating", "魂喰い"],
  [Deed.Bounty, "bounty", "A bounty is paid", "討伐の報酬"],
]);
