import { text } from "../../../text.js";
import { type OccurrenceEntry, occurrenceGroup } from "../../common/occurrences.js";
import { Deed } from "./kernel/deeds.js";
import { SEAL_PURPOSES } from "./metrics.js";

/** The deeds that results count, by the share of wars in which each happens. */

export const OCCURRENCES = [
  ...occurrenceGroup("pcEvents", text("PC event", "PC用イベント"), [
    [Deed.Quiet, "nothing", "Nothing", "何も起こらない"],
    [Deed.Lucky, "lucky", "Good luck", "幸運"],
    [Deed.Bad, "bad", "Ill luck", "不運"],
    [Deed.Meeting, "meeting", "Meeting an enemy", "敵との遭遇"],
    [Deed.Witness, "witness", "Seeing others meet", "他の組の遭遇を目撃"],
    [Deed.Missile, "missile", "Missile strike", "ミサイル攻撃"],
    [Deed.SmallPatrol, "small-patrol", "Small patrol", "小規模の哨戒"],
    [Deed.LargePatrol, "large-patrol", "Large patrol", "大規模の哨戒"],
  ]),
  ...occurrenceGroup("npcEvents", text("NPC event", "NPC用イベント"), [
    [Deed.NpcQuiet, "nothing", "Nothing", "何も起こらない"],
    [Deed.DistantLuck, "distant-luck", "Distant good luck", "遠くでの幸運"],
    [Deed.DistantBad, "distant-bad", "Distant ill luck", "遠くでの不運"],
    [Deed.Gathering, "gathering", "Two camps meet", "2組の遭遇"],
    [Deed.Standoff, "standoff", "Two enemies meet", "敵同士の遭遇"],
    [Deed.Skirmish, "skirmish", "Two bands meet", "複数組同士の遭遇"],
    [Deed.Brawl, "brawl", "Brawl", "総力戦"],
    [Deed.Temptation, "betrayal", "A chance to betray", "裏切りの機会"],
    [Deed.NpcSmallPatrol, "small-patrol", "Small patrol", "小規模の哨戒"],
    [Deed.NpcLargePatrol, "large-patrol", "Large patrol", "大規模の哨戒"],
  ]),
  ...occurrenceGroup("investigation", text("Investigation", "調査"), [
    [Deed.BroadSearch, "broadSearch", "Broad search", "広く浅く"],
    [Deed.MediumSearch, "mediumSearch", "Medium search", "ほどほど"],
    [Deed.DeepSearch, "deepSearch", "Deep search", "狭く深く"],
    [Deed.Stepped, "step", "A step", "1マスの移動"],
    [Deed.ArmyFound, "armyFound", "Finding the army", "軍の発見"],
    [Deed.ArmyPatrol, "armyPatrol", "Caught by the army", "軍との接触"],
  ]),
  ...occurrenceGroup("actions", text("Action", "行動"), [
    [Deed.Crafted, "craft", "Crafting", "礼装の作成"],
    [Deed.Rested, "rest", "Rest", "休息"],
    [Deed.SoulEating, "soulEating", "Soul eating", "魂喰い"],
    [Deed.Intervened, "intervention", "Intervening in it", "魂喰いへの介入"],
    [Deed.AimedRaid, "aimedRaid", "Aimed raid", "相手を指定した襲撃"],
    [Deed.RandomRaid, "randomRaid", "Random raid", "ランダム襲撃"],
    [Deed.Moved, "move", "Moving", "移動"],
    [Deed.Transferred, "manaTransfer", "Mana transfer", "魔力供給行動"],
    [Deed.Disobeyed, "disobedience", "Disobedience", "命令の拒否"],
  ]),
  ...occurrenceGroup("items", text("Item used", "礼装の使用"), [
    [Deed.GemUsed, "gem", "Gem", "魔宝石"],
    [Deed.CharmUsed, "charm", "Charm", "必勝符"],
    [Deed.CrystalUsed, "crystal", "Crystal", "水晶球"],
    [Deed.WhipUsed, "whip", "Whip", "鞭"],
    [Deed.GlassesUsed, "glasses", "Glasses", "眼鏡"],
  ]),
  ...occurrenceGroup("traits", text("Class trait", "クラス特性"), [
    [Deed.EvenDayMove, "evenDayMove", "Second move, even days", "偶数日の2回移動"],
    [Deed.DailyMove, "dailyMove", "Second move, any day", "毎日の2回移動"],
    [Deed.EvenDaySearch, "evenDaySearch", "Second search, even days", "偶数日の2回調査"],
    [Deed.DailySearch, "dailySearch", "Second search, any day", "毎日の2回調査"],
    [Deed.Sniped, "snipe", "Snipe", "狙撃"],
    [Deed.Struck, "strike", "Strike", "暗殺"],
    [Deed.SkilledCraft, "craft", "Skilled crafting", "道具作成"],
    [Deed.WorkshopUsed, "workshop", "Rest in a workshop", "工房での休息"],
  ]),
  ...occurrenceGroup("seals", text("Seals", "令呪"), [
    ...SEAL_PURPOSES.map(({ id, label }, i): OccurrenceEntry => [Deed.SealsBoost + i, id, label.en, label.ja]),
    [Deed.SealsSeized, "seized", "Seized by a skill", "スキルによる奪取"],
  ]),
  ...occurrenceGroup("social", text("Social", "コミュ"), [
    [Deed.Truce, "truce", "Enemies part in peace", "戦わずに別れる"],
    [Deed.Allied, "alliance", "An alliance forms", "同盟の成立"],
    [Deed.Parted, "parting", "An alliance ends", "同盟の解消"],
    [Deed.Betrayed, "betrayal", "An ally is betrayed", "同盟相手への裏切り"],
    [Deed.Defected, "defection", "A camp changes sides", "陣営の寝返り"],
    [Deed.Shared, "sharedKnowledge", "Shared knowledge", "情報の共有"],
    [Deed.FoughtTogether, "jointFight", "Fighting as main and subs", "メイン・サブでの共闘"],
    [Deed.HelpedFromOutside, "outsideHelp", "Help from outside a fight", "戦闘外からの援護"],
  ]),
  ...occurrenceGroup("mana", text("Mana", "魔力"), [
    [Deed.Deficit, "deficit", "A night in deficit", "魔力不足での夜越し"],
    [Deed.DoubledCost, "doubledCost", "A double contract pays double", "2重契約の消費倍増"],
    [Deed.Vanished, "vanishing", "Vanishing", "消滅"],
  ]),
];
