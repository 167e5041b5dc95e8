import type { Form, FormField } from "../../sim/form.js";

/** The words on sheets, in the form that `Span.plain` has them. */

/** Labels that every game has. Those of `aside` are of no use to a fight. */
const LABELS = {
  name: "名前 真名 なまえ 氏名 名称 キャラ名 キャラクター名 キャラクター サーヴァント名 サーヴァント pc名 name truename servant",
  class: "クラス クラス名 class",
  master: "マスター マスター名 契約者 master",
  side: "陣営 所属 チーム side team faction",
  position: "位置 配置 隊列 役割 区分 position row role",
  stats: "ステータス パラメーター パラメータ 能力値 ステ status stats parameters",
  total: "合計 計 合計値 総計 total sum",
  remark: "備考 メモ 注 補正 クラス補正 英雄点 note notes remarks",
  skill:
    "スキル クラススキル クラス別スキル クラス別能力 固有スキル 保有スキル 所持スキル skill skills classskills personalskills",
  noblePhantasm: "宝具名 宝具効果 noblephantasms",
  aside:
    "no no. # 番号 id 性別 年齢 身長 体重 身長・体重 属性 その他 出典 外見 容姿 性格 設定 願い pl pl名 プレイヤー 作者 gender alignment player",
} as const;

export type Word = keyof typeof LABELS;

const STAT_WORDS: Readonly<Record<string, string>> = {
  str: "筋 筋力 strength",
  end: "耐 耐久 耐久力 con endurance",
  agi: "敏 敏捷 俊敏 敏捷性 agl dex agility",
  mag: "魔 魔力 mgi magic",
  luk: "運 幸 幸運 lck luc luck",
  np: "宝 宝具 noblephantasm",
  soc: "社 社会 society",
};

const CLASS_WORDS: Readonly<Record<string, string>> = {
  saber: "剣 剣士 セイバー sabre",
  archer: "弓 弓兵 アーチャー",
  lancer: "槍 槍兵 ランサー",
  rider: "騎 騎兵 騎乗兵 ライダー",
  caster: "術 魔術師 キャスター",
  assassin: "殺 暗 暗殺者 アサシン",
  berserker: "狂 狂戦士 バーサーカー バサカ",
  extra: "エクストラ エクストラクラス",
  shielder: "盾 シールダー",
  ruler: "裁 ルーラー",
  avenger: "讐 アヴェンジャー アベンジャー",
  foreigner: "降 フォーリナー",
  alterego: "分 アルターエゴ",
  mooncancer: "月 ムーンキャンサー",
  pretender: "詐 プリテンダー",
  master: "鱒 マスター",
};

const POSITION_WORDS = {
  main: "メイン main",
  sub: "サブ sub",
  helper: "援護 支援 helper",
  front: "前衛 front",
  rear: "後衛 rear back",
  master: "マスター 鱒 master",
  servant: "サーヴァント 鯖 servant",
} as const;

export type Position = keyof typeof POSITION_WORDS;

function indexOf<Id extends string>(words: Readonly<Record<Id, string>>): Map<string, Id> {
  return new Map(
    Object.entries<string>(words).flatMap(([id, list]) => list.split(" ").map((word) => [word, id as Id] as const)),
  );
}

const CLASSES = new Map([...indexOf(CLASS_WORDS), ...Object.keys(CLASS_WORDS).map((id) => [id, id] as const)]);
const POSITIONS = indexOf(POSITION_WORDS);

function bare(plain: string): string {
  return plain.replace(/[\s【】[\]〔〕《》<>「」『』:_-]/g, "");
}

/** A class's id, which the game may lack, or `master`. */
export function classIn(plain: string): string | undefined {
  return (
    CLASSES.get(bare(plain)) ??
    CLASSES.get(bare(plain.replace(/\(.*/, ""))) ??
    CLASSES.get(bare(plain.replace(/[()]/g, "")))
  );
}

export function positionIn(plain: string): Position | undefined {
  return POSITIONS.get(bare(plain).replace(/[()]|\d$/g, ""));
}

/** Whether some words say that the class bonus is in the numbers, or is yet to be added. */
export function bonusIn(plain: string): "included" | "add" | undefined {
  if (
    /補正(?:値|は|を)?(?:前|抜き?|なし|無し?|未|別|含まず|含まない|込みでは?ない|適用前|加算前|入れて(?:い?ない|ません))|素の?(?:値|ステ)|(?:before|without|excl\w*\.?) (?:the )?(?:class )?bonus/.test(
      plain,
    )
  )
    return "add";
  return /補正(?:値|は|を)?(?:込|こみ|済|後|あり|含む|適用|加算済)|bonus incl|(?:with|incl\w*\.?) (?:the )?(?:class )?bonus/.test(
    plain,
  )
    ? "included"
    : undefined;
}

export const MASTERS = "master.";

/** A game's labels. A key is a field's id, that after `master.`, or a `Word`. */
export class Vocabulary {
  readonly fields: ReadonlyMap<string, FormField>;
  readonly stats: readonly FormField[];
  /** Finds anything in 【】, and every label, bare or in other brackets. */
  readonly pattern: RegExp;
  private readonly keys: ReadonlyMap<string, string>;

  constructor(readonly form: Form) {
    this.fields = new Map(form.fields.map((field) => [field.id, field]));
    this.stats = form.fields.filter(({ isStat }) => isStat);
    const wordsOf = ({ id, label, aliases }: FormField): string[] =>
      [id, label.en, label.ja, ...aliases, ...(STAT_WORDS[id]?.split(" ") ?? [])].map((word) => word.toLowerCase());
    const own = form.fields.flatMap((field) => wordsOf(field).map((word) => [word, field.id] as const));
    const masters = this.stats.flatMap((field) =>
      wordsOf(field).flatMap((word) =>
        ["マスター", "マスターの", "鱒", "master "]
          .flatMap((owner) => [`${owner}${word}`, `${owner}【${word}】`])
          .map((label) => [label, MASTERS + field.id] as const),
      ),
    );
    // Where a game has no such stat, the word heads a Noble Phantasm. Where it has no stored mana, that word is a stat.
    const fallbacks = [
      ...STAT_WORDS.np.split(" ").map((word) => [word, "noblePhantasm"] as const),
      ["mana", "mag"] as const,
    ];
    const all = [...indexOf(LABELS), ...fallbacks, ...masters, ...own];
    this.keys = new Map(all.map(([word, key]) => [bare(word), key]));
    const words = [...new Set([...all.map(([word]) => word), "true name", "noble phantasm"])].sort(
      (a, b) => b.length - a.length,
    );
    const any = words.map((word) => word.replace(/[.#]/g, "\\$&")).join("|");
    this.pattern = new RegExp(`【[^【】]{1,16}】|[[〔《<] ?(?:${any})\\d? ?[\\]〕》>]|${any}`, "g");
  }

  /** A label may have a number, or a gloss in brackets: スキル1, 筋力(STR). With 令呪(使用済), it is another thing. */
  keyOf(plain: string): string | undefined {
    if (plain.length > 40 || /\((?:使用|消費|最大|上限|初期|前回)/.test(plain)) return undefined;
    const word = bare(plain.replace(/\([^()]*\)?/, "").replace(/^[◆◇■□●○・*~]+/, ""));
    const numbered = this.keys.get(word.replace(/[1-9]$/, ""));
    if (this.keys.has(word) || !numbered) return this.keys.get(word);
    return numbered === "np" && /^[【[]/.test(plain)
      ? "noblePhantasm"
      : ["skill", "noblePhantasm"].find((key) => key === numbered);
  }

  isStat(key: string | undefined): boolean {
    return this.fields.get(key ?? "")?.isStat ?? false;
  }

  isNumeric(key: string): boolean {
    return this.fields.has(key) || key.startsWith(MASTERS) || key === "total";
  }
}
