import type { Key } from "../../../ruleset.js";
import { text } from "../../../text.js";
import { type OccurrenceEntry, occurrenceGroup } from "../../common/occurrences.js";
import { SEAL_USES } from "../content/terms.js";
import { AttackKind, Event, SealUse } from "../kernel/terms.js";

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
    [Event.Attack + AttackKind.Physical, "physicalAttack", "Physical attack", "物理攻撃"],
    [Event.Attack + AttackKind.Magic, "magicAttack", "Magic attack", "魔術攻撃"],
    [Event.Attack + AttackKind.Surprise, "surpriseAttack", "Surprise attack", "奇襲攻撃"],
    [Event.Assist, "assist", "Assist", "援護"],
    [Event.EscapeAtInitiative, "escapeAtInitiative", "Escape at initiative", "先手判定時の逃走判定"],
    [Event.EscapeOnTurn, "escapeOnTurn", "Escape on its turn", "手番での逃走判定"],
    [Event.RowChange, "rowChange", "Changing row", "前衛・後衛の移動"],
    [Event.Pass, "pass", "Passing", "行動放棄"],
    [Event.Materialise, "materialise", "Leaving spirit form", "霊体化の解除"],
    [Event.Mount, "mount", "Summoning a mount", "乗騎の召喚"],
    [Event.Summon, "summon", "Another summon", "その他の召喚"],
    [Event.NoblePhantasm, "noblePhantasm", "Noble Phantasm", "宝具"],
    [Event.Alliance, "alliance", "Allying", "同盟"],
    [Event.Dissolution, "dissolution", "Dissolving an alliance", "同盟の解散"],
    [Event.Betrayal, "betrayal", "Betrayal", "裏切り"],
    [Event.BetrayalInEncounter, "betrayalInEncounter", "Betrayal outside a fight", "遭遇フェイズでの裏切り"],
    [Event.HandedOver, "handOver", "Handing over a seal", "令呪の譲渡"],
  ]),
  ...occurrenceGroup("events", text("Event", "出来事"), [
    [Event.Escaped, "escaped", "A camp gets away", "逃走の成功"],
    [Event.ForcedAdvance, "forcedAdvance", "Forced advance", "前衛への強制移動"],
    [Event.NewInitiative, "newInitiative", "Former allies roll initiative", "元の同盟での先手判定"],
    [Event.ExReroll, "exReroll", "An EX reroll", "EXの振り直し"],
    [Event.Redirect, "redirect", "A redirected attack", "攻撃対象の変更"],
    [Event.WholeRow, "wholeRow", "A whole-row attack", "前衛全体への攻撃"],
    [Event.SurvivedLethal, "survivedLethal", "Surviving a lethal hit", "致死ダメージに耐える"],
    [Event.StateBegan, "state", "A timed state", "持続効果"],
    [Event.TerritoryDestroyed, "territoryDestroyed", "A territory is destroyed", "陣地の破壊"],
    [Event.Vanished, "vanishing", "A masterless Servant vanishes", "マスター喪失による消滅"],
  ]),
  ...occurrenceGroup(
    "seals",
    text("Seal", "令呪"),
    SEAL_USES.slice(0, SealUse.Skill).map(
      ({ id, label }, use): OccurrenceEntry => [Event.Seal + use, id, label.en, label.ja],
    ),
  ),
];

export const WAR_OCCURRENCES = occurrenceGroup("moves", text("Move phase", "移動フェイズ"), [
  [Event.Move, "move", "Moving", "移動"],
  [Event.Hidden, "hiddenMove", "A hidden move", "移動の秘匿"],
  [Event.Followed, "follow", "Allies move together", "同盟での移動"],
  [Event.Scouted, "scout", "Scouting", "居場所の探知"],
  [Event.Ranged, "ranged", "A ranged attack", "遠距離攻撃"],
  [Event.TrueName, "trueName", "Seeking a true name", "真名看破"],
  [Event.Territory, "territory", "Building a territory", "陣地の作成"],
  [Event.MoveSkill, "skill", "Using a skill", "スキルの使用"],
  [Event.SoulEating, "soulEating", "Soul eating", "魂喰い"],
  [Event.Bounty, "bounty", "A bounty is paid", "討伐の報酬"],
]);
