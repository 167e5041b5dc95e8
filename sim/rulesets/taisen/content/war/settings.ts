import { choice, type Origin, type Setting, toggle, whole } from "../../../../settings.js";
import { type Text, text } from "../../../../text.js";
import { Limit } from "../../kernel/terms.js";
import { LIMITS } from "../terms.js";

export const WAR_LIMITS = {
  camps: Limit.Camps,
  campSize: Limit.CampSize,
  days: 200,
  mapSide: Limit.MapSide,
  grade: 9,
  strategies: 20,
} as const;

const percent = (value: number, origin: Origin, en: string, ja: string) => whole(value, [0, 100], origin, text(en, ja));
const amount = (value: number, origin: Origin, en: string, ja: string) =>
  whole(value, [0, LIMITS.effect], origin, text(en, ja));
const squares = (value: number, origin: Origin, en: string, ja: string) =>
  whole(value, [0, 2 * WAR_LIMITS.mapSide], origin, text(en, ja));
const few = (value: number, origin: Origin, en: string, ja: string) =>
  whole(value, [0, LIMITS.seals], origin, text(en, ja));

/** What each table can give, in the order of the kernel's `Event`. */
export const PC_EVENTS = [
  "nothing",
  "lucky",
  "bad",
  "meeting",
  "witness",
  "missile",
  "small-patrol",
  "large-patrol",
] as const;
export const NPC_EVENTS = [
  "nothing",
  "distant-luck",
  "distant-bad",
  "gathering",
  "standoff",
  "skirmish",
  "brawl",
  "betrayal",
  "small-patrol",
  "large-patrol",
] as const;

function eventTable<Table extends string>(table: Table, label: Text, all: readonly string[], rows: readonly string[]) {
  const settings = rows.map((row, face) => [
    `events.${table}.${face}`,
    choice(
      [row, ...all.filter((other) => other !== row)],
      "printed",
      text(`Row ${face} of the ${label.en} table`, `${label.ja}イベント表の${face}`),
    ),
  ]);
  return Object.fromEntries(settings) as Record<
    `events.${Table}.${0 | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9}`,
    Setting<string>
  >;
}

export const TABLE_SETTINGS = {
  ...eventTable("pc", text("protagonist's", "PC用"), PC_EVENTS, [
    "lucky",
    "meeting",
    "meeting",
    "nothing",
    "missile",
    "nothing",
    "witness",
    "small-patrol",
    "large-patrol",
    "bad",
  ]),
  ...eventTable("npc", text("other camps'", "NPC用"), NPC_EVENTS, [
    "distant-luck",
    "gathering",
    "skirmish",
    "nothing",
    "brawl",
    "betrayal",
    "small-patrol",
    "large-patrol",
    "standoff",
    "distant-bad",
  ]),
};

/** The settings of a war, besides its event tables and class traits. */
export const WAR_SETTINGS = {
  "war.days": whole(
    30,
    [1, WAR_LIMITS.days],
    "assumed",
    text("The last day, after which a war is undecided", "最終日（これを過ぎると未決着）"),
  ),
  "war.protagonistPasses": toggle(
    true,
    "assumed",
    text("Another camp becomes the protagonist when it falls", "主人公が脱落したら別の組が主人公になる"),
  ),

  "map.width": whole(8, [3, WAR_LIMITS.mapSide], "assumed", text("Columns of the map", "マップの列数")),
  "map.height": whole(8, [3, WAR_LIMITS.mapSide], "assumed", text("Rows of the map", "マップの行数")),
  "map.diagonals": toggle(
    true,
    "interpreted",
    text("A diagonal neighbour is one square away, not two", "斜めの隣も1マスと数える"),
  ),
  "map.leyLines": whole(
    6,
    [0, 64],
    "assumed",
    text(
      "Ley lines placed at random, unless the scenario has its own",
      "ランダムに置く霊地の数（シナリオに指定がない場合）",
    ),
  ),
  "map.grades": whole(
    3,
    [1, WAR_LIMITS.grade],
    "assumed",
    text("Their grades run in turn from 1 to this", "霊地の格の最大値（1から順に割り当てる）"),
  ),
  "army.present": toggle(
    true,
    "assumed",
    text(
      "The army stands on a random square each day, and makes a small patrol there",
      "軍は毎日ランダムなマスに現れ、そこで小規模の哨戒を行う",
    ),
  ),

  "events.forEveryone": toggle(
    false,
    "interpreted",
    text("Every camp rolls on the protagonist's table", "PC用の表を全組が振る"),
  ),
  "events.meetings": choice(
    ["policy", "always"],
    "interpreted",
    text(
      "Whether enemies who meet fight only if one wants to",
      "遭遇した敵同士が戦うのは、どちらかが望む場合か、常にか",
    ),
  ),
  "events.lucky.mana": amount(50, "assumed", "Mana from a lucky event", "幸運イベントで得る魔力"),
  "events.lucky.charms": few(1, "assumed", "Charms from a lucky event", "幸運イベントで得る必勝符"),
  "events.bad.mana": amount(40, "assumed", "Mana lost to a bad event", "不運イベントで失う魔力"),
  "events.distant.bases": few(
    1,
    "assumed",
    "Enemies whose base the protagonist learns by distant luck, or who learn its own by distant ill luck",
    "遠くの幸運で拠点がわかる敵の数（遠くの不運では、主人公の拠点を知る敵の数）",
  ),
  "events.missile.mana": amount(
    50,
    "assumed",
    "Mana lost by each camp under a missile strike",
    "ミサイルに巻き込まれた組が失う魔力",
  ),
  "events.missile.radius": squares(
    1,
    "assumed",
    "Its reach from the protagonist's square",
    "ミサイルの範囲（主人公のマスからの距離）",
  ),
  "events.patrol.effect": choice(
    ["random", "chosen"],
    "interpreted",
    text(
      "Whether chance or the camp decides between being moved and paying mana",
      "哨戒で移動するか魔力を払うかは、ランダムか、その組が選ぶか",
    ),
  ),
  "events.patrol.small.mana": amount(20, "assumed", "Mana that a small patrol costs", "小規模の哨戒で払う魔力"),
  "events.patrol.small.squares": squares(
    1,
    "assumed",
    "How far a small patrol can move a camp",
    "小規模の哨戒でずれる距離の上限",
  ),
  "events.patrol.large.mana": amount(40, "assumed", "Mana that a large patrol costs", "大規模の哨戒で払う魔力"),
  "events.patrol.large.squares": squares(
    3,
    "assumed",
    "How far a large patrol can move a camp",
    "大規模の哨戒でずれる距離の上限",
  ),
  "events.betrayal.chance": percent(
    25,
    "printed",
    "Chance that an eligible camp betrays",
    "条件を満たす組が裏切る確率",
  ),
  "events.betrayal.factions": choice(
    ["outnumbered", "any", "marked"],
    "assumed",
    text(
      "Which factions' camps are eligible, besides allies and those marked betrays",
      "同盟中の組と betrays の組のほかに、裏切りうる陣営（劣勢の陣営・すべて・なし）",
    ),
  ),

  "search.chance": percent(100, "interpreted", "Chance that a search works", "調査の成功率"),
  "craft.perMag": whole(
    2,
    [0, 100],
    "printed",
    text("Crafting chance for each point of the Master's MAG", "マスターの魔1点あたりの礼装作成の成功率"),
  ),
  "items.crystal.chance": percent(
    15,
    "printed",
    "Chance that each crystal adds to an information check",
    "水晶球1個の情報収集への補正",
  ),
  "items.whip.max": few(1, "printed", "Most whips that a camp holds", "鞭を持てる数"),
  "items.whip.consumed": toggle(
    false,
    "interpreted",
    text("A whip is used up by its second move", "鞭は2回目の移動で消費される"),
  ),
  "rest.perGrade": amount(
    10,
    "assumed",
    "Mana that resting gains for each grade of a ley line",
    "霊地の格1つあたりの休息の回復量",
  ),
  "transfer.mana": amount(80, "assumed", "Mana that a transfer from the Master restores", "魔力供給行動の回復量"),
  "transfer.fromDay": whole(
    8,
    [1, WAR_LIMITS.days + 1],
    "assumed",
    text("The day on which mana transfer unlocks", "魔力供給行動が解放される日"),
  ),
  "soulEating.mana": amount(200, "printed", "Mana from soul eating", "魂喰いの回復量"),
  "soulEating.growth": percent(
    5,
    "printed",
    "Its rise in one parameter other than NP",
    "魂喰いでの宝以外のパラメーター1つの上昇量",
  ),
  "soulEating.growthLasts": choice(
    ["permanent", "next-fight"],
    "interpreted",
    text("Whether that rise stays, or ends with the eater's next fight", "その上昇は永続か、次の戦闘までか"),
  ),
  "soulEating.growthChance": percent(
    100,
    "interpreted",
    "Chance of that rise, once the eating has worked",
    "魂喰いの成功後に上昇が起こる確率",
  ),
  "soulEating.noticed": percent(40, "printed", "Chance that each rival camp notices", "各組が魂喰いを察知する確率"),
  "raid.range.random": squares(3, "printed", "Range of a random raid", "ランダム襲撃の射程"),
  "raid.range.aimed": squares(3, "interpreted", "Range of an aimed raid", "相手を指定した襲撃の射程"),
  "retreat.flees": toggle(
    true,
    "assumed",
    text("A camp that retreats flees to a new base", "撤退した組は新しい拠点へ逃れる"),
  ),

  "snipe.base": percent(30, "assumed", "Base chance of a snipe", "狙撃の基本確率"),
  "snipe.range": squares(3, "assumed", "Range of a snipe", "狙撃の射程"),
  "snipe.against": choice(
    ["luk-or-agi", "agi"],
    "interpreted",
    text(
      "Whether the higher of the target's LUK and AGI resists it, or AGI alone",
      "狙撃で引くのは対象の運と敏の高いほうか、敏だけか",
    ),
  ),
  "snipe.seals": few(1, "printed", "Seals that a hit costs its target", "狙撃の命中で失う令呪"),
  "snipe.killsAtNoSeals": toggle(
    false,
    "assumed",
    text("A hit kills a Master who has no seals", "令呪のないマスターは狙撃の命中で死亡する"),
  ),
  "snipe.needsDeepSearch": toggle(
    true,
    "interpreted",
    text(
      "A snipe or a strike needs a deep search of the base, and not only its place",
      "狙撃・暗殺には拠点の位置だけでなく「狭く深く」の調査が必要",
    ),
  ),
  "strike.base": percent(30, "assumed", "Base chance of an Assassin's strike", "暗殺の基本確率"),
  "strike.range": squares(1, "assumed", "Range of a strike", "暗殺の射程"),
  "strike.seals": few(
    2,
    "assumed",
    "Seals that save a Master from a strike that lands",
    "暗殺の成功からマスターを救う画数",
  ),
  "strike.kills": toggle(
    true,
    "assumed",
    text("A Master who does not pay them dies", "それを払わないマスターは死亡する"),
  ),

  "mana.upkeep.share": percent(
    50,
    "printed",
    "Percent of its level that a Servant costs on a day without a fight",
    "戦闘のない日に消費するレベルの割合（％）",
  ),
  "mana.upkeep.roundsUp": toggle(false, "interpreted", text("That cost is rounded up", "その消費を切り上げる")),
  "mana.upkeep.onFightDays": toggle(
    false,
    "interpreted",
    text("Upkeep is also reckoned on a day with a fight", "戦闘のあった日も通常の魔力計算を行う"),
  ),
  "mana.grail.supply": amount(20, "printed", "Mana from the Grail each day", "聖杯からの毎日の供給"),
  "mana.grail.always": toggle(
    true,
    "interpreted",
    text("It also comes on days when upkeep is skipped", "通常の魔力計算をしない日も供給される"),
  ),

  "mana.grail.beforeTest": toggle(
    true,
    "interpreted",
    text("It comes in time to save a Servant from vanishing", "聖杯の供給は消滅の判定より先に行う"),
  ),

  "alliance.max": whole(2, [1, 8], "assumed", text("Most camps in an alliance", "同盟を組める組数の上限")),
  "alliance.reach": squares(
    2,
    "assumed",
    "How near a friend must be to join a fight, or to hand over a seal",
    "味方が戦闘に加わる・令呪を渡すのに必要な近さ",
  ),
  "seals.transfer": toggle(true, "printed", text("A Master may give seals to another", "マスターは令呪を譲渡できる")),
} as const;
