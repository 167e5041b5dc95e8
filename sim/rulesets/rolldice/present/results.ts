import type { Key } from "../../../ruleset.js";
import { text } from "../../../text.js";
import { type OccurrenceEntry, occurrenceGroup } from "../../common/occurrences.js";
import { SEAL_USES, TRAPS, WORKS } from "../content/terms.js";
import { Action, Event, SealUse } from "../kernel/terms.js";

export const ENDINGS: readonly Key[] = [
  { id: "victory", label: text("One side left", "一方の勝利") },
  { id: "mutualDestruction", label: text("Mutual destruction", "相討ち") },
  { id: "stalemate", label: text("A stalemate", "膠着") },
];

/** In the order of the kernel's `Cause`. */
export const CAUSES: readonly Key[] = [
  { id: "servantFell", label: text("Its Servant fell", "サーヴァントの敗北") },
  { id: "masterFell", label: text("Its Master fell", "マスターの死亡") },
  { id: "trap", label: text("A trap", "トラップ") },
];

const each = (first: number, keys: readonly Key[]): OccurrenceEntry[] =>
  keys.map(({ id, label }, i) => [first + i, id, label.en, label.ja]);
const ACTION = text("Main action", "主行動");
const FREE = text("Free action", "補助行動");
const EVENT = text("Event", "出来事");

export const FIGHT_OCCURRENCES = [
  ...occurrenceGroup("actions", ACTION, [
    [Action.Attack, "attack", "Attack", "攻撃"],
    [Action.Hide, "stealth", "Stealth", "隠密"],
    [Action.Ambush, "ambush", "Ambush", "奇襲"],
    [Action.Support, "support", "Support", "サポート支援"],
    [Action.HealFreely, "freeHealing", "Healing, by half", "回復（半分）"],
    [Action.HealFully, "paidHealing", "Healing, for MP", "回復（MP消費）"],
    [Action.Chant, "chant", "Long chant", "長期詠唱"],
  ]),
  ...occurrenceGroup("freeActions", FREE, [
    [Action.Supply, "supply", "Mana supply", "魔力供給"],
    [Event.PaidFor, "paying", "Paying a Servant's cost", "消費MPの肩代わり"],
    [Event.Item, "item", "A consumable", "アイテムの使用"],
    [Action.Board, "riding", "Riding along", "同乗"],
    [Event.StatusCheck, "statusCheck", "Status check", "ステータス確認"],
  ]),
  ...occurrenceGroup("events", EVENT, [
    [Event.NoblePhantasm, "noblePhantasm", "Noble Phantasm", "宝具"],
    [Event.Cover, "cover", "Covering", "庇う"],
    [Event.Afflicted, "badStatus", "A bad status", "バッドステータス"],
    [Event.Released, "chantReleased", "A chant is released", "長期詠唱の解放"],
    [Event.ChantLost, "chantLost", "A chant is lost", "長期詠唱の失敗"],
  ]),
  ...occurrenceGroup("seals", text("Seal", "令呪"), each(Event.Seal, SEAL_USES.slice(0, SealUse.Skill))),
];

export const WAR_OCCURRENCES = [
  ...occurrenceGroup("actions", ACTION, [
    [Action.StartCombat, "startCombat", "Starting a combat", "戦闘を仕掛ける"],
    [Action.Gather, "gathering", "Information gathering", "情報収集"],
    [Action.Identify, "identification", "Identification", "正体看破"],
    [Action.Intercept, "interception", "Intercepting telepathy", "念話の傍受"],
    [Action.SetTrap, "trap", "Setting a trap", "トラップを仕掛ける"],
    [Action.SetAlarm, "alarm", "Setting an alarm", "警戒用トラップ"],
    [Action.EatSouls, "soulEating", "Soul eating", "魂喰らい"],
    [Action.Sleep, "sleep", "Sleep", "睡眠"],
    [Action.Work, "longAction", "A long action", "複数ターン行動"],
  ]),
  ...occurrenceGroup("freeActions", FREE, [
    [Event.Spirit, "spiritForm", "Spirit form", "霊体化"],
    [Event.FarSupply, "farSupply", "Supply from afar", "遠距離の魔力供給"],
    [Event.SpentStored, "storedMp", "Spending stored MP", "蓄積MPの使用"],
  ]),
  ...occurrenceGroup("events", EVENT, [
    [Event.Exposed, "exposure", "Soul eating is exposed", "魂喰らいの露見"],
    [Event.Interrupted, "interruption", "Sleep or work is interrupted", "睡眠・作業の中断"],
    [Event.AlarmRang, "alarmRang", "An alarm opposes an ambush", "警戒用トラップの作動"],
  ]),
  ...occurrenceGroup("trapsSprung", text("Sprung", "作動"), each(Event.TrapSprung, TRAPS)),
  ...occurrenceGroup("worksDone", text("Completed", "完成"), each(Event.WorkDone, WORKS)),
];
