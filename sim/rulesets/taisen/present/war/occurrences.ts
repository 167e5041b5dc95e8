import { text } from "../../../../text.js";
import { type OccurrenceEntry, occurrenceGroup } from "../../../common/occurrences.js";
import { Event } from "../../kernel/terms.js";
import { SEAL_PURPOSES } from "./results.js";

/** The events that results count, by the share of wars in which each happens. */

export const OCCURRENCES = [
  ...occurrenceGroup("pcEvents", text("PC event", "PC用イベント"), [
    [Event.Quiet, "nothing", "Nothing", "何も起こらない"],
    [Event.Lucky, "lucky", "Good luck", "幸運"],
    [Event.Bad, "bad", "Ill luck", "不運"],
    [Event.Meeting, "meeting", "Meeting an enemy", "敵との遭遇"],
    [Event.Witness, "witness", "Seeing others meet", "他の組の遭遇を目撃"],
    [Event.Missile, "missile", "Missile strike", "ミサイル攻撃"],
    [Event.SmallPatrol, "small-patrol", "Small patrol", "小規模の哨戒"],
    [Event.LargePatrol, "large-patrol", "Large patrol", "大規模の哨戒"],
  ]),
  ...occurrenceGroup("npcEvents", text("NPC event", "NPC用イベント"), [
    [Event.NpcQuiet, "nothing", "Nothing", "何も起こらない"],
    [Event.DistantLuck, "distant-luck", "Distant good luck", "遠くでの幸運"],
    [Event.DistantBad, "distant-bad", "Distant ill luck", "遠くでの不運"],
    [Event.Gathering, "gathering", "Two camps meet", "2組の遭遇"],
    [Event.Standoff, "standoff", "Two enemies meet", "敵同士の遭遇"],
    [Event.Skirmish, "skirmish", "Two bands meet", "複数組同士の遭遇"],
    [Event.Brawl, "brawl", "Brawl", "総力戦"],
    [Event.Temptation, "betrayal", "A chance to betray", "裏切りの機会"],
    [Event.NpcSmallPatrol, "small-patrol", "Small patrol", "小規模の哨戒"],
    [Event.NpcLargePatrol, "large-patrol", "Large patrol", "大規模の哨戒"],
  ]),
  ...occurrenceGroup("investigation", text("Investigation", "調査"), [
    [Event.BroadSearch, "broadSearch", "Broad search", "広く浅く"],
    [Event.MediumSearch, "mediumSearch", "Medium search", "ほどほど"],
    [Event.DeepSearch, "deepSearch", "Deep search", "狭く深く"],
    [Event.Stepped, "step", "A step", "1マスの移動"],
    [Event.ArmyFound, "armyFound", "Finding the army", "軍の発見"],
    [Event.ArmyPatrol, "armyPatrol", "Caught by the army", "軍との接触"],
  ]),
  ...occurrenceGroup("actions", text("Action", "行動"), [
    [Event.Crafted, "craft", "Crafting", "礼装の作成"],
    [Event.Rested, "rest", "Rest", "休息"],
    [Event.SoulEating, "soulEating", "Soul eating", "魂喰い"],
    [Event.Intervened, "intervention", "Intervening in it", "魂喰いへの介入"],
    [Event.AimedRaid, "aimedRaid", "Aimed raid", "相手を指定した襲撃"],
    [Event.RandomRaid, "randomRaid", "Random raid", "ランダム襲撃"],
    [Event.Moved, "move", "Moving", "移動"],
    [Event.Transferred, "manaTransfer", "Mana transfer", "魔力供給行動"],
    [Event.Disobeyed, "disobedience", "Disobedience", "命令の拒否"],
  ]),
  ...occurrenceGroup("items", text("Item used", "礼装の使用"), [
    [Event.GemUsed, "gem", "Gem", "魔宝石"],
    [Event.CharmUsed, "charm", "Charm", "必勝符"],
    [Event.CrystalUsed, "crystal", "Crystal", "水晶球"],
    [Event.WhipUsed, "whip", "Whip", "鞭"],
    [Event.GlassesUsed, "glasses", "Glasses", "眼鏡"],
  ]),
  ...occurrenceGroup("traits", text("Class trait", "クラス特性"), [
    [Event.EvenDayMove, "evenDayMove", "Second move, even days", "偶数日の2回移動"],
    [Event.DailyMove, "dailyMove", "Second move, any day", "毎日の2回移動"],
    [Event.EvenDaySearch, "evenDaySearch", "Second search, even days", "偶数日の2回調査"],
    [Event.DailySearch, "dailySearch", "Second search, any day", "毎日の2回調査"],
    [Event.Sniped, "snipe", "Snipe", "狙撃"],
    [Event.Struck, "strike", "Strike", "暗殺"],
    [Event.SkilledCraft, "craft", "Skilled crafting", "道具作成"],
    [Event.WorkshopUsed, "workshop", "Rest in a workshop", "工房での休息"],
  ]),
  ...occurrenceGroup("seals", text("Seals", "令呪"), [
    ...SEAL_PURPOSES.map(({ id, label }, i): OccurrenceEntry => [Event.SealsLost + i, id, label.en, label.ja]),
    [Event.SealsSeized, "seized", "Seized by a skill", "スキルによる奪取"],
  ]),
  ...occurrenceGroup("social", text("Social", "コミュ"), [
    [Event.Truce, "truce", "Enemies part in peace", "戦わずに別れる"],
    [Event.Allied, "alliance", "An alliance forms", "同盟の成立"],
    [Event.Parted, "parting", "An alliance ends", "同盟の解消"],
    [Event.Betrayed, "betrayal", "An ally is betrayed", "同盟相手への裏切り"],
    [Event.Defected, "defection", "A camp changes sides", "陣営の寝返り"],
    [Event.Shared, "sharedKnowledge", "Shared knowledge", "情報の共有"],
    [Event.FoughtTogether, "jointFight", "Fighting as main and subs", "メイン・サブでの共闘"],
    [Event.HelpedFromOutside, "outsideHelp", "Help from outside a fight", "戦闘外からの援護"],
  ]),
  ...occurrenceGroup("mana", text("Mana", "魔力"), [
    [Event.Deficit, "deficit", "A night in deficit", "魔力不足での夜越し"],
    [Event.DoubledCost, "doubledCost", "A double contract pays double", "2重契約の消費倍増"],
    [Event.Starved, "vanishing", "Vanishing", "消滅"],
  ]),
];
