import { eventOf, type Phrase, type Reader } from "../../../engine/narration.js";
import type { TrialEvent } from "../../../ruleset.js";
import { plural, text, verbatim } from "../../../text.js";
import { Nothing, Sheet } from "../kernel/layout.js";
import { PARAMETER_FIELDS } from "../terms.js";
import type { Chronicle } from "./chronicle.js";
import { Deed } from "./kernel/deeds.js";
import { members } from "./kernel/world.js";
import { CAUSES, SEAL_PURPOSES } from "./metrics.js";
import { OCCURRENCES } from "./occurrences.js";
import { squareName } from "./squares.js";

/** The words for each deed. `{camp}` is who did it, and other names in braces are the facts that follow. */

export const ITEM_KEYS = OCCURRENCES.filter(({ group }) => group?.id === "items").map(({ key }) => key);

const readersFor = (book: Chronicle) =>
  ({
    camp: (camp) => [{ camp: book.campId(camp) }, book.campName(camp)],
    square: (square) => [{ square: squareName(square) }, verbatim(squareName(square))],
    other: (camp) => [{ other: book.campId(camp) }, book.campName(camp)],
    side: (side) => [{ side: book.sideName(side) }, verbatim(book.sideName(side))],
    fighter: (member) => [{ fighter: book.memberName(member).en }, book.memberName(member)],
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
      const field = parameter === Nothing.None ? undefined : PARAMETER_FIELDS[parameter];
      return [
        { parameter: field?.id ?? null },
        field ? text(`, and its ${field.label.en} grows`, `、【${field.label.ja}】が成長した`) : text("", "た"),
      ];
    },
  }) satisfies Record<string, Reader>;

type WarPhrase = Phrase<keyof ReturnType<typeof readersFor>>;

const DEEDS: Partial<Record<Deed, WarPhrase>> = {
  [Deed.NewProtagonist]: ["protagonist", "{camp} is now the protagonist.", "{camp}が新たな主人公になる。"],
  [Deed.ArmyPatrol]: ["army", "{camp} runs into the army's patrol.", "{camp}は軍の哨戒に出くわす。"],
  [Deed.BroadSearch]: [
    "broadSearch",
    "{camp} searches broadly around {square}.",
    "{camp}は{square}の周辺を広く浅く調べる。",
    "square",
  ],
  [Deed.MediumSearch]: [
    "mediumSearch",
    "{camp} searches the four squares from {square}.",
    "{camp}は{square}からの4マスを調べる。",
    "square",
  ],
  [Deed.DeepSearch]: ["deepSearch", "{camp} searches {square} deeply.", "{camp}は{square}を狭く深く調べる。", "square"],
  [Deed.Stepped]: ["step", "{camp} steps to {square}.", "{camp}は{square}へ進む。", "square"],
  [Deed.EvenDayMove]: ["secondMove", "{camp} moves again.", "{camp}は続けて移動する。"],
  [Deed.DailyMove]: ["secondMove", "{camp} moves again.", "{camp}は続けて移動する。"],
  [Deed.WhipUsed]: ["whip", "{camp} moves again, with a whip.", "{camp}は鞭で続けて移動する。"],
  [Deed.EvenDaySearch]: ["secondSearch", "{camp} searches again.", "{camp}は続けて調査する。"],
  [Deed.DailySearch]: ["secondSearch", "{camp} searches again.", "{camp}は続けて調査する。"],
  [Deed.Crafted]: [
    "craft",
    "{camp} tries to craft an item ({item}), and {made}.",
    "{camp}は{item}の作成に{made}する。",
    "item",
    "made",
  ],
  [Deed.Rested]: ["rest", "{camp} rests{grade}.", "{camp}は{grade}休息する。", "grade"],
  [Deed.Transferred]: ["manaTransfer", "{camp} draws mana from its Master.", "{camp}はマスターから魔力を受け取る。"],
  [Deed.SoulEating]: ["soulEating", "{camp} sets out to eat souls.", "{camp}は魂喰いに出る。"],
  [Deed.Intervened]: [
    "intervention",
    "{camp} steps in to stop {other}.",
    "{camp}は{other}の魂喰いに介入する。",
    "other",
  ],
  [Deed.AimedRaid]: [
    "aimedRaid",
    "{camp} raids {square}, looking for {other}.",
    "{camp}は{other}を狙って{square}を襲撃する。",
    "square",
    "other",
  ],
  [Deed.RandomRaid]: [
    "randomRaid",
    "{camp} raids at random, and comes to {square}.",
    "{camp}はランダム襲撃で{square}に向かう。",
    "square",
  ],
  [Deed.Moved]: [
    "move",
    "{camp} moves to {square}{settled}.",
    "{camp}は{square}へ移動{settled}する。",
    "square",
    "settled",
  ],
  [Deed.Disobeyed]: [
    "disobedience",
    "{camp}'s Servant will not obey, and the day is lost.",
    "{camp}のサーヴァントは命令を聞かず、行動できない。",
  ],
  [Deed.Sniped]: [
    "snipe",
    "{camp} snipes at {other} ({chance}%).",
    "{camp}は{other}を狙撃する（{chance}％）。",
    "other",
    "chance",
  ],
  [Deed.Struck]: [
    "strike",
    "{camp} strikes at the Master of {other} ({chance}%).",
    "{camp}は{other}のマスターの暗殺を図る（{chance}％）。",
    "other",
    "chance",
  ],
  [Deed.MarkGone]: [
    "markGone",
    "{camp} lies in wait for {other}, who has moved its base.",
    "{camp}は{other}を狙うが、拠点はもぬけの殻だった。",
    "other",
  ],
  [Deed.Met]: ["meeting", "{camp} meets {other}.", "{camp}は{other}と遭遇する。", "other"],
  [Deed.Allied]: ["alliance", "{camp} allies with {other}.", "{camp}は{other}と同盟を結ぶ。", "other"],
  [Deed.Parted]: ["parting", "{camp} ends its alliance with {other}.", "{camp}は{other}との同盟を解消する。", "other"],
  [Deed.Betrayed]: ["betrayal", "{camp} betrays {other}.", "{camp}は{other}を裏切る。", "other"],
  [Deed.Defected]: ["defection", "{camp} goes over to {side}.", "{camp}は{side}に寝返る。", "side"],
  [Deed.Clashed]: ["battle", "{camp} attacks {other}.", "{camp}は{other}に戦闘を仕掛ける。", "other"],
  [Deed.SealsGiven]: ["seal", "{camp} gives {seals} to {other}.", "{camp}は{other}に{seals}を譲る。", "seals", "other"],
  [Deed.Vanished]: [
    "vanish",
    "{fighter} runs out of mana and vanishes.",
    "{fighter}は魔力が尽きて消滅する。",
    "fighter",
  ],
  [Deed.Fell]: ["fall", "{camp} is out of the war: {cause}.", "{camp}は聖杯戦争から脱落した（{cause}）。", "cause"],
};

/** What follows from a deed. */
const DETAILS: Partial<Record<Deed, WarPhrase>> = {
  [Deed.Displaced]: ["displaced", "{camp} is driven to {square}.", "{camp}は{square}へ追いやられる。", "square"],
  [Deed.TooFew]: ["tooFew", "Too few camps are left for that.", "該当する組がなく、何も起こらない。"],
  [Deed.SearchFailed]: ["searchFailed", "The search fails.", "調査は失敗した。"],
  [Deed.Hinted]: ["hint", "A base seems to be there.", "拠点がありそうな気配がする。"],
  [Deed.ArmyFound]: ["armyFound", "The army is at {square}.", "軍は{square}にいる。", "square"],
  [Deed.Located]: ["located", "{camp} learns where {other} is based.", "{camp}は{other}の拠点を知る。", "other"],
  [Deed.Studied]: [
    "studied",
    "It learns the numbers and skills of {other}.",
    "{other}の能力とスキルが判明する。",
    "other",
  ],
  [Deed.Noticed]: ["noticed", "{camp} notices.", "{camp}が察知する。", "other"],
  [Deed.Feasted]: ["feast", "{camp} feeds{growth}.", "{camp}は魂喰いを遂げ{growth}。", "growth"],
  [Deed.FoundNobody]: ["nobody", "Nobody is there.", "誰もいなかった。"],
  [Deed.CrystalLost]: [
    "crystalLost",
    "{camp} fails to learn anything, and a crystal breaks.",
    "{camp}は情報判定に失敗し、水晶球が1つ壊れる。",
  ],
  [Deed.GlassesUsed]: ["glasses", "{camp} uses up glasses to roll again.", "{camp}は眼鏡を消費して振り直す。"],
  [Deed.Missed]: ["miss", "It fails.", "失敗した。"],
  [Deed.Revealed]: ["revealed", "{other} sees where {camp} stands.", "{other}は{camp}の位置を察知する。", "other"],
  [Deed.WorkshopBuilt]: ["workshop", "{camp} sets up its workshop.", "{camp}は工房を構える。"],
  [Deed.WorkshopLost]: ["workshopLost", "{camp} loses its workshop.", "{camp}は工房を失う。"],
  [Deed.Truce]: ["truce", "They part without a fight.", "戦わずに別れる。", "other"],
  [Deed.Fled]: ["flight", "{camp} flees to {square}.", "{camp}は{square}へ逃れる。", "square"],
  [Deed.SealsEscape]: [
    "seal",
    "It lands, and {camp} spends {seals} to escape.",
    "暗殺は成功し、{camp}は{seals}を使って逃れる。",
    "seals",
    "other",
  ],
  [Deed.SealsSniped]: [
    "seal",
    "It hits, and {camp} loses {seals}.",
    "命中し、{camp}は{seals}を失う。",
    "seals",
    "other",
  ],
  [Deed.SealsSeized]: [
    "sealsSeized",
    "{camp} seizes {seals} from {other}.",
    "{camp}は{other}から{seals}を奪う。",
    "seals",
    "other",
  ],
};

type Told = TrialEvent & { readonly isDetail: boolean };

function tableRow(book: Chronicle, deed: Deed, camp: number, face: number): Told {
  const [{ key }] = OCCURRENCES.filter((one) => one.flag === deed);
  const hero = camp === Nothing.None ? undefined : book.campName(camp);
  return {
    type: "event",
    table: hero ? "pc" : "npc",
    ...(hero && { camp: book.campId(camp) }),
    roll: face,
    event: key.id,
    isDetail: false,
    text: text(
      `For ${hero?.en ?? "the others"}, roll ${face}: ${key.label.en.toLowerCase()}.`,
      `${hero?.ja ?? "NPC"}の出目は${face}：${key.label.ja}。`,
    ),
  };
}

function manaChange(book: Chronicle, camp: number, servant: number, before: number): Told {
  const after = members[servant + Sheet.Mana];
  const { en, ja } = book.memberName(servant);
  const words = text(`${en}: mana ${before} → ${after}.`, `${ja}の魔力：${before} → ${after}`);
  return { type: "mana", camp: book.campId(camp), fighter: en, before, after, isDetail: true, text: words };
}

export function phrase(book: Chronicle, deed: Deed, camp: number, ...numbers: [number, number]): Told {
  if (deed <= Deed.NpcLargePatrol) return tableRow(book, deed, camp, numbers[0]);
  if (deed === Deed.Mana) return manaChange(book, camp, ...numbers);
  const found = DEEDS[deed] ?? DETAILS[deed];
  if (!found) throw new Error(`deed ${deed} has no words`);
  const [type, en, ja, ...names] = found;
  return {
    ...eventOf([type, en, ja, "camp", ...names], readersFor(book), [camp, ...numbers]),
    ...(type === "seal" && { use: SEAL_PURPOSES[deed - Deed.SealsBoost].id }),
    isDetail: deed in DETAILS,
  };
}
