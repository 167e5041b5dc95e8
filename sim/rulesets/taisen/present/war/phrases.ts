import { NONE } from "../../../../engine/kernel/terms.js";
import { eventOf, type Phrase, type Reader } from "../../../../engine/narration.js";
import type { TrialEvent } from "../../../../ruleset.js";
import { plural, type Text, text, verbatim } from "../../../../text.js";
import { squareName } from "../../compile/war/squares.js";
import { PARAMETER_FIELDS } from "../../content/terms.js";
import { FIGHTERS } from "../../host.js";
import { Event, SealUse } from "../../kernel/terms.js";
import { OCCURRENCES } from "./occurrences.js";
import { CAUSES, SEAL_PURPOSES } from "./results.js";

/** The words for each event of a war. `{camp}` is who did it, and other names in braces are the facts that follow. */

export const ITEM_KEYS = OCCURRENCES.filter(({ group }) => group?.id === "items").map(({ key }) => key);

/** What a war's camps, sides and fighters are called. */
export interface WarNames {
  /** A camp's name in JSON. */
  campId(camp: number): string;
  campName(camp: number): Text;
  sideName(side: number): string;
  memberName(fighter: number): Text;
}

const readersFor = (cast: WarNames) =>
  ({
    camp: (camp) => [{ camp: cast.campId(camp) }, cast.campName(camp)],
    square: (square) => [{ square: squareName(square) }, verbatim(squareName(square))],
    other: (camp) => [{ other: cast.campId(camp) }, cast.campName(camp)],
    side: (side) => [{ side: cast.sideName(side) }, verbatim(cast.sideName(side))],
    fighter: (member) => [{ fighter: cast.memberName(member).en }, cast.memberName(member)],
    chance: (chance) => [{ chance }, verbatim(Math.max(0, Math.min(100, chance)))],
    seals: (seals) => [{ seals }, text(plural(seals, "seal"), `令呪${seals}画`)],
    item: (item) => [{ item: ITEM_KEYS[item].id }, text(ITEM_KEYS[item].id, ITEM_KEYS[item].label.ja)],
    made: (made) => [{ made: made === 1 }, made ? text("succeeds", "成功") : text("fails", "失敗")],
    grade: (grade) => [
      { grade },
      grade ? text(` on a ley line of grade ${grade}`, `格${grade}の霊地で`) : text("", ""),
    ],
    settled: (settled) => [
      { settled: settled === 1 },
      settled ? text(", and makes it its base", "し、拠点に") : text("", ""),
    ],
    cause: (cause) => [
      { cause: CAUSES[cause].id },
      text(
        CAUSES[cause].label.en.replace(/^./, (first) => first.toLowerCase()),
        CAUSES[cause].label.ja,
      ),
    ],
    growth(parameter) {
      const field = parameter === NONE ? undefined : PARAMETER_FIELDS[parameter];
      return [
        { parameter: field?.id ?? null },
        field ? text(`, and its ${field.label.en} grows`, `、【${field.label.ja}】が成長した`) : text("", "た"),
      ];
    },
  }) satisfies Record<string, Reader>;

type WarPhrase = Phrase<keyof ReturnType<typeof readersFor>>;

const STEPS: Record<number, WarPhrase> = {
  [Event.NewProtagonist]: ["protagonist", "{camp} is now the protagonist.", "{camp}が新たな主人公になる。"],
  [Event.ArmyPatrol]: ["army", "{camp} runs into the army's patrol.", "{camp}は軍の哨戒に出くわす。"],
  [Event.BroadSearch]: [
    "broadSearch",
    "{camp} searches broadly around {square}.",
    "{camp}は{square}の周辺を広く浅く調べる。",
    "square",
  ],
  [Event.MediumSearch]: [
    "mediumSearch",
    "{camp} searches the four squares from {square}.",
    "{camp}は{square}からの4マスを調べる。",
    "square",
  ],
  [Event.DeepSearch]: [
    "deepSearch",
    "{camp} searches {square} deeply.",
    "{camp}は{square}を狭く深く調べる。",
    "square",
  ],
  [Event.Stepped]: ["step", "{camp} steps to {square}.", "{camp}は{square}へ進む。", "square"],
  [Event.EvenDayMove]: ["secondMove", "{camp} moves again.", "{camp}は続けて移動する。"],
  [Event.DailyMove]: ["secondMove", "{camp} moves again.", "{camp}は続けて移動する。"],
  [Event.WhipUsed]: ["whip", "{camp} moves again, with a whip.", "{camp}は鞭で続けて移動する。"],
  [Event.EvenDaySearch]: ["secondSearch", "{camp} searches again.", "{camp}は続けて調査する。"],
  [Event.DailySearch]: ["secondSearch", "{camp} searches again.", "{camp}は続けて調査する。"],
  [Event.Crafted]: [
    "craft",
    "{camp} tries to craft an item ({item}), and {made}.",
    "{camp}は{item}の作成に{made}する。",
    "item",
    "made",
  ],
  [Event.Rested]: ["rest", "{camp} rests{grade}.", "{camp}は{grade}休息する。", "grade"],
  [Event.Transferred]: ["manaTransfer", "{camp} draws mana from its Master.", "{camp}はマスターから魔力を受け取る。"],
  [Event.SoulEating]: ["soulEating", "{camp} sets out to eat souls.", "{camp}は魂喰いに出る。"],
  [Event.Intervened]: [
    "intervention",
    "{camp} steps in to stop {other}.",
    "{camp}は{other}の魂喰いに介入する。",
    "other",
  ],
  [Event.AimedRaid]: [
    "aimedRaid",
    "{camp} raids {square}, looking for {other}.",
    "{camp}は{other}を狙って{square}を襲撃する。",
    "square",
    "other",
  ],
  [Event.RandomRaid]: [
    "randomRaid",
    "{camp} raids at random, and comes to {square}.",
    "{camp}はランダム襲撃で{square}に向かう。",
    "square",
  ],
  [Event.Moved]: [
    "move",
    "{camp} moves to {square}{settled}.",
    "{camp}は{square}へ移動{settled}する。",
    "square",
    "settled",
  ],
  [Event.Disobeyed]: [
    "disobedience",
    "{camp}'s Servant will not obey, and the day is lost.",
    "{camp}のサーヴァントは命令を聞かず、行動できない。",
  ],
  [Event.Sniped]: [
    "snipe",
    "{camp} snipes at {other} ({chance}%).",
    "{camp}は{other}を狙撃する（{chance}％）。",
    "other",
    "chance",
  ],
  [Event.Struck]: [
    "strike",
    "{camp} strikes at the Master of {other} ({chance}%).",
    "{camp}は{other}のマスターの暗殺を図る（{chance}％）。",
    "other",
    "chance",
  ],
  [Event.MarkGone]: [
    "markGone",
    "{camp} lies in wait for {other}, who has moved its base.",
    "{camp}は{other}を狙うが、拠点はもぬけの殻だった。",
    "other",
  ],
  [Event.Met]: ["meeting", "{camp} meets {other}.", "{camp}は{other}と遭遇する。", "other"],
  [Event.Allied]: ["alliance", "{camp} allies with {other}.", "{camp}は{other}と同盟を結ぶ。", "other"],
  [Event.Parted]: ["parting", "{camp} ends its alliance with {other}.", "{camp}は{other}との同盟を解消する。", "other"],
  [Event.Betrayed]: ["betrayal", "{camp} betrays {other}.", "{camp}は{other}を裏切る。", "other"],
  [Event.Defected]: ["defection", "{camp} goes over to {side}.", "{camp}は{side}に寝返る。", "side"],
  [Event.Clashed]: ["battle", "{camp} attacks {other}.", "{camp}は{other}に戦闘を仕掛ける。", "other"],
  [Event.SealsLost + SealUse.Given]: [
    "seal",
    "{camp} gives {seals} to {other}.",
    "{camp}は{other}に{seals}を譲る。",
    "seals",
    "other",
  ],
  [Event.Starved]: [
    "vanish",
    "{fighter} runs out of mana and vanishes.",
    "{fighter}は魔力が尽きて消滅する。",
    "fighter",
  ],
  [Event.Fell]: ["fall", "{camp} is out of the war: {cause}.", "{camp}は聖杯戦争から脱落した（{cause}）。", "cause"],
};

/** What follows from a step. */
const DETAILS: Record<number, WarPhrase> = {
  [Event.Displaced]: ["displaced", "{camp} is driven to {square}.", "{camp}は{square}へ追いやられる。", "square"],
  [Event.TooFew]: ["tooFew", "Too few camps are left for that.", "該当する組がなく、何も起こらない。"],
  [Event.Victory]: ["victory", "{camp} has met the condition for victory.", "{camp}が勝利条件を満たした。"],
  [Event.SearchFailed]: ["searchFailed", "The search fails.", "調査は失敗した。"],
  [Event.Hinted]: ["hint", "A base seems to be there.", "拠点がありそうな気配がする。"],
  [Event.ArmyFound]: ["armyFound", "The army is at {square}.", "軍は{square}にいる。", "square"],
  [Event.Located]: ["located", "{camp} learns where {other} is based.", "{camp}は{other}の拠点を知る。", "other"],
  [Event.Studied]: [
    "studied",
    "It learns the numbers and skills of {other}.",
    "{other}の能力とスキルが判明する。",
    "other",
  ],
  [Event.Noticed]: ["noticed", "{camp} notices.", "{camp}が察知する。", "other"],
  [Event.Feasted]: ["feast", "{camp} feeds{growth}.", "{camp}は魂喰いを遂げ{growth}。", "growth"],
  [Event.FoundNobody]: ["nobody", "Nobody is there.", "誰もいなかった。"],
  [Event.CrystalLost]: [
    "crystalLost",
    "{camp} fails to learn anything, and a crystal breaks.",
    "{camp}は情報判定に失敗し、水晶球が1つ壊れる。",
  ],
  [Event.GlassesUsed]: ["glasses", "{camp} uses up glasses to roll again.", "{camp}は眼鏡を消費して振り直す。"],
  [Event.Missed]: ["miss", "It fails.", "失敗した。"],
  [Event.Revealed]: ["revealed", "{other} sees where {camp} stands.", "{other}は{camp}の位置を察知する。", "other"],
  [Event.WorkshopBuilt]: ["workshop", "{camp} sets up its workshop.", "{camp}は工房を構える。"],
  [Event.WorkshopLost]: ["workshopLost", "{camp} loses its workshop.", "{camp}は工房を失う。"],
  [Event.Truce]: ["truce", "They part without a fight.", "戦わずに別れる。", "other"],
  [Event.Fled]: ["flight", "{camp} flees to {square}.", "{camp}は{square}へ逃れる。", "square"],
  [Event.SealsLost + SealUse.Escape]: [
    "seal",
    "It lands, and {camp} spends {seals} to escape.",
    "暗殺は成功し、{camp}は{seals}を使って逃れる。",
    "seals",
    "other",
  ],
  [Event.SealsLost + SealUse.Sniped]: [
    "seal",
    "It hits, and {camp} loses {seals}.",
    "命中し、{camp}は{seals}を失う。",
    "seals",
    "other",
  ],
  [Event.SealsSeized]: [
    "sealsSeized",
    "{camp} seizes {seals} from {other}.",
    "{camp}は{other}から{seals}を奪う。",
    "seals",
    "other",
  ],
};

function tableRow(cast: WarNames, event: Event, camp: number, face: number): TrialEvent {
  const [{ key }] = OCCURRENCES.filter((one) => one.flag === event);
  const hero = camp === NONE ? undefined : cast.campName(camp);
  return {
    type: "event",
    table: hero ? "pc" : "npc",
    ...(hero && { camp: cast.campId(camp) }),
    roll: face,
    event: key.id,
    text: text(
      `For ${hero?.en ?? "the others"}, roll ${face}: ${key.label.en.toLowerCase()}.`,
      `${hero?.ja ?? "NPC"}の出目は${face}：${key.label.ja}。`,
    ),
  };
}

function manaChange(cast: WarNames, camp: number, servant: number, before: number): TrialEvent {
  const after = FIGHTERS[servant].mana;
  const { en, ja } = cast.memberName(servant);
  const words = text(`${en}: mana ${before} → ${after}.`, `${ja}の魔力：${before} → ${after}`);
  return { type: "mana", camp: cast.campId(camp), fighter: en, before, after, text: words };
}

export function isDetail(event: Event): boolean {
  return event in DETAILS || event === Event.Mana;
}

export function phrase(cast: WarNames, event: Event, numbers: readonly number[]): TrialEvent {
  const [camp, first, second] = numbers;
  if (event <= Event.NpcLargePatrol) return tableRow(cast, event, camp, first);
  if (event === Event.Mana) return manaChange(cast, camp, first, second);
  const [type, en, ja, ...names] = STEPS[event] ?? DETAILS[event];
  return {
    ...eventOf([type, en, ja, "camp", ...names], readersFor(cast), numbers),
    ...(type === "seal" && { use: SEAL_PURPOSES[event - Event.SealsLost].id }),
  };
}
