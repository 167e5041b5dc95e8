import { amount, commonEffects, eachOf, oneKey, SWITCH } from "../../../effects/values.js";
import type { EffectEntry, ValueKind, Vocabulary } from "../../../effects/vocabulary.js";
import { text } from "../../../text.js";
import { EffectKind, Flag, StatFlags } from "../kernel/terms.js";
import { LIMITS, STAT_FIELDS } from "./terms.js";
import { asFlags, INLINE_STATE, SUMMON } from "./values.js";

/** The effects of the game's table. A point of worth is half an HP. */

type Words = readonly [en: string, ja: string];

const at =
  (...on: string[]) =>
  (code: number | undefined, value: ValueKind, worth: number, ...[en, ja]: Words): EffectEntry => ({
    ...{ code, value, worth },
    label: text(en, ja),
    on: on.length > 0 ? on : undefined,
  });
const [always, onRoll, onAttack, anyTime] = [
  at("always"),
  at("attack", "defence", "initiative", "escape"),
  at("attack"),
  at(),
];
const flag = (bit: Flag) => asFlags(SWITCH, () => bit);
const stat = (first: StatFlags) => asFlags(oneKey(STAT_FIELDS), (index) => 1 << (first + index));

const NULLIFIED = asFlags(
  oneKey([
    { id: "plus", label: text("plus modifiers", "プラス補正") },
    { id: "class-skill", label: text("largest class skill", "クラススキル") },
  ]),
  (index) => (index === 0 ? Flag.NullifiesPlus : Flag.NullifiesClassSkill),
);
const ROWS = oneKey([
  { id: "front", label: text("front", "前衛") },
  { id: "rear", label: text("rear", "後衛") },
]);
const HP = amount(0, LIMITS.hp);

export const EFFECTS: Vocabulary["effects"] = {
  modifier: onRoll(
    EffectKind.Modifier,
    amount(-LIMITS.modifier, LIMITS.modifier),
    5,
    "a modifier of {signed} for {target}",
    "{target}に補正値{signed}",
  ),
  upTo: onRoll(
    EffectKind.UpTo,
    amount(0, LIMITS.modifier),
    5,
    "a modifier of up to {amount} for {target}",
    "{target}に{amount}までの補正値",
  ),
  faces: onRoll(
    EffectKind.Faces,
    amount(-8, 8),
    6,
    "{signed} faces on the dice of {target}",
    "{target}のダイスの面数{signed}",
  ),
  reroll: onRoll(EffectKind.Reroll, SWITCH, 0, "{target} may roll again", "{target}は振り直せる"),
  enemyModifier: onRoll(
    EffectKind.EnemyModifier,
    amount(-LIMITS.modifier, 0),
    -5,
    "a modifier of {signed} on the opposing roll",
    "相手の判定に補正値{signed}",
  ),
  enemyFaces: onRoll(
    EffectKind.EnemyFaces,
    amount(-8, 0),
    -6,
    "{signed} faces on the opposing dice",
    "相手のダイスの面数{signed}",
  ),
  nullifies: onRoll(
    EffectKind.Flags,
    NULLIFIED,
    10,
    "the opposing roll loses its {key}",
    "相手の判定の{key}を無効にする",
  ),
  ignoresMinus: onRoll(
    EffectKind.Flags,
    flag(Flag.IgnoresMinus),
    5,
    "{target} ignores all minus modifiers",
    "{target}へのマイナス補正を無効にする",
  ),
  rollsWith: onRoll(EffectKind.Flags, stat(StatFlags.Own), 5, "{target} rolls on {key}", "{target}は{key}で判定する"),
  defendedWith: onAttack(
    EffectKind.Flags,
    stat(StatFlags.Opposing),
    5,
    "the attack is defended with {key}",
    "この攻撃は{key}で防御させる",
  ),
  wholeRow: onAttack(
    EffectKind.Flags,
    flag(Flag.WholeRow),
    5,
    "the attack reaches the whole front row",
    "攻撃は前衛全体に及ぶ",
  ),
  ignoresRedirect: onAttack(
    EffectKind.Flags,
    flag(Flag.IgnoresRedirect),
    2,
    "no skill can redirect the attack",
    "攻撃対象の変更を無効にする",
  ),
  fullDamage: onAttack(
    EffectKind.Flags,
    flag(Flag.FullDamage),
    5,
    "a Master's damage is not halved",
    "マスターのダメージが半分にならない",
  ),
  breaksTerritory: onAttack(
    EffectKind.Flags,
    flag(Flag.BreaksTerritory),
    2,
    "the attack destroys every enemy territory in the area",
    "攻撃はこのエリアの敵の陣地を破壊する",
  ),
  inflicts: at("attack", "turn")(
    EffectKind.Inflicts,
    INLINE_STATE,
    12,
    "an enemy that it hurts, or picks on its turn, comes under {key}",
    "ダメージを与えた（手番では選んだ）敵に「{key}」を与える",
  ),
  grants: anyTime(EffectKind.Grants, INLINE_STATE, 12, "{target} comes under {key}", "{target}に「{key}」を与える"),
  heal: anyTime(EffectKind.Heal, HP, 2, "{target} regains {amount} HP", "{target}のHPを{amount}回復する"),
  damage: {
    ...anyTime(EffectKind.Damage, HP, -2, "{amount} damage to {target}", "{target}に{amount}ダメージ"),
    canChain: true,
  },
  reduces: at("struck")(
    EffectKind.Reduces,
    amount(-LIMITS.hp, LIMITS.hp),
    2,
    "the damage is {amount} less",
    "ダメージを{amount}減らす",
  ),
  survives: at("lethal")(
    EffectKind.Survives,
    amount(1, LIMITS.hp),
    50,
    "{target} stands, with {amount} HP",
    "{target}はHP{amount}で持ちこたえる",
  ),
  redirect: at("targeted")(EffectKind.Redirect, SWITCH, 0, "it takes the attack", "攻撃対象を自分に変更する"),
  summon: at(
    "turn",
    "engagement-start",
    "round-start",
    "round-end",
    "hurt",
    "hit",
  )(EffectKind.Summon, SUMMON, 30, "{key} {amount}", "{key}{amount}"),
  action: at("turn")(EffectKind.Action, SWITCH, -16, "this takes its action", "行動を消費する"),
  row: anyTime(EffectKind.Row, ROWS, 0, "{target} moves to the {key}", "{target}を{key}に移動させる"),
  seals: anyTime(
    EffectKind.Seals,
    amount(-LIMITS.seals, LIMITS.seals),
    22,
    "{signed} seals for the camp of {target}",
    "{target}の陣営の令呪{signed}",
  ),
  items: anyTime(
    EffectKind.Items,
    amount(-LIMITS.items, LIMITS.items),
    8,
    "{signed} items for {target}",
    "{target}のアイテム{signed}",
  ),
  territory: anyTime(
    EffectKind.Territory,
    SWITCH,
    20,
    "{target} has a territory here, which in a fight lasts until that ends",
    "この場を{target}の陣地にする（交戦中なら交戦の終わりまで）",
  ),
  destroysTerritory: anyTime(
    EffectKind.DestroysTerritory,
    SWITCH,
    20,
    "every enemy territory in the area is destroyed",
    "このエリアの敵の陣地を破壊する",
  ),
  displaces: anyTime(
    EffectKind.Displaces,
    SWITCH,
    0,
    "the camp of {target} leaves any fight, and goes to a random area",
    "{target}の陣営を交戦から離脱させ、ランダムなエリアへ移す",
  ),
  locates: anyTime(EffectKind.Locates, SWITCH, -2, "its camp learns where {target} is", "{target}の居場所を知る"),
  identifies: anyTime(
    EffectKind.Identifies,
    SWITCH,
    -12,
    "its camp learns the true name of {target}",
    "{target}の真名を看破する",
  ),
  ...commonEffects("always"),
  stats: always(
    EffectKind.Stats,
    eachOf(STAT_FIELDS, -LIMITS.stat, LIMITS.stat),
    0,
    "{key} {signed} for {target}",
    "{target}の{key}{signed}",
  ),
  maxHp: always(
    EffectKind.MaxHp,
    amount(-LIMITS.hp, LIMITS.hp),
    0,
    "{signed} to the most HP of {target}",
    "{target}の最大HP{signed}",
  ),
  wounds: always(
    EffectKind.Wounds,
    HP,
    0,
    "{target} loses {amount} HP as each of its turns starts",
    "{target}は手番の開始ごとにHPを{amount}失う",
  ),
  stuns: always(EffectKind.Stuns, SWITCH, 0, "{target} takes no action", "{target}は行動できない"),
  lingers: always(
    EffectKind.Lingers,
    amount(0, 9),
    0,
    "{target} lasts {amount} more engagements without a Master",
    "{target}はマスターなしで交戦{amount}回まで残る",
  ),
  surprise: always(EffectKind.Surprise, SWITCH, 0, "{target} may make surprise attacks", "{target}は奇襲攻撃ができる"),
  builds: always(EffectKind.Builds, SWITCH, 0, "{target} can build a territory", "{target}は陣地を作成できる"),
  ranged: always(
    EffectKind.Ranged,
    SWITCH,
    0,
    "{target} can make a ranged attack on a day without an encounter",
    "{target}は遭遇のない日に遠距離攻撃ができる",
  ),
  scouts: always(
    EffectKind.Scouts,
    SWITCH,
    0,
    "{target} can spend a move to learn where hidden camps end up",
    "{target}は移動フェイズの行動で隠れた陣営の居場所を知れる",
  ),
  heroPoints: {
    ...always(undefined, amount(0, 99), 0, "{amount} more hero points at creation", "作成時に英雄点{amount}を得る"),
    isLowered: true,
  },
  sealsLost: {
    ...always(
      undefined,
      amount(0, LIMITS.seals),
      0,
      "{amount} fewer seals at creation",
      "作成時に令呪を{amount}画失う",
    ),
    isLowered: true,
  },
};
