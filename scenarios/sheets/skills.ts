import type { WrittenSkill } from "../../sim/form.js";
import { hasWords, type Span, slice, split, trim } from "./spans.js";

/** Recognisers of a skill's heading, its attributes and its text. */

const RANK = "(?:ex|[a-e](?:\\+{1,3}|-)?)(?![a-z\\d])";
const ATTRIBUTE =
  /【?(ランク・種別|ランク|種別|タイミング|消費魔力|消費mp|消費|コスト|使用回数|回数|レンジ|最大捕捉|効果|timing|cost|effect)(?:】 ?:?| ?:) ?|(消費魔力|消費mp) ?(?=\d)/g;
const QUOTED = /^[『「【]([^』」】]{1,100})[』」】]/;
const PLAIN_NAME = new RegExp(
  `^([^:。、%+]{1,40}?)(?= ?:| ?\\(|[ ]+(?:${RANK}|\\S+:|\\d{1,2} ?/ ?\\d)|$)|^([^ :。、%+]{1,40}?)(?= |${RANK})`,
);

export class SkillDraft {
  readonly sentences: Span[] = [];
  /** Attributes that have a value which was not understood. */
  readonly strays: Span[] = [];
  private traits: Partial<WrittenSkill> = {};

  constructor(
    readonly name: Span,
    private readonly isNoblePhantasm: boolean,
  ) {}

  get written(): WrittenSkill {
    const { name, isNoblePhantasm, traits, sentences } = this;
    return { ...traits, name: name.raw, isNoblePhantasm, sentences: sentences.map(({ plain }) => plain) };
  }

  /** A further line: any attributes, and any text. */
  add(span: Span): void {
    const labels = [...span.plain.matchAll(ATTRIBUTE)];
    this.addText(slice(span, 0, labels[0]?.index));
    for (const [i, label] of labels.entries()) {
      const value = trim(slice(span, label.index + label[0].length, labels[i + 1]?.index));
      const word = label[1] ?? label[2];
      const end = /効果|effect/.test(word) ? 0 : `${value.plain} `.indexOf(" ");
      this.addAttribute(word, slice(value, 0, end), slice(span, label.index, label.index + label[0].length + end));
      this.addText(slice(value, end));
    }
  }

  private addAttribute(word: string, { plain }: Span, whole: Span): void {
    const [rank] = new RegExp(`^${RANK}`).exec(plain) ?? [];
    const [, amount] = /^(\d{1,3})[点回]?$/.exec(plain) ?? [];
    const isNone = /^(なし|[-ー])$/.test(plain);
    if (word.startsWith("ランク")) this.traits = { ...this.traits, rank: rank?.toUpperCase() };
    else if (/種別|タイミング|timing/.test(word))
      this.traits = { ...this.traits, timing: `${this.traits.timing ?? ""} ${plain}` };
    else if (/消費|コスト|cost/.test(word) && amount) this.traits = { ...this.traits, cost: Number(amount) };
    else if (word.includes("回数") && amount)
      this.traits = { ...this.traits, uses: { left: Number(amount), most: Number(amount) } };
    else if (/消費|コスト|cost|回数/.test(word) && !isNone) this.strays.push(whole);
  }

  /** Before its words may come a reading, a rank, its uses and its price, in any order. */
  private addText(span: Span): void {
    const rest = trim(span, ":/", "");
    const lead = new RegExp(
      `^(?:\\(?(${RANK})\\)?|(\\d{1,2}) ?/ ?(\\d{1,2})|\\(?(\\d{1,2})点\\)?(?=[ :]|$)|\\d{1,3}fp|\\((常時|セットアップ|メイン|クリンナップ)\\)|\\([ァ-ー・ ]{2,40}\\))`,
    ).exec(rest.plain);
    if (!lead || this.sentences.length > 0) {
      this.sentences.push(
        ...split(/^\([^()]*\)$/.test(rest.plain) ? slice(rest, 1, -1) : rest, /。/g).filter(hasWords),
      );
      return;
    }
    const [{ length }, rank, left, most, cost, timing] = lead;
    this.traits = {
      ...this.traits,
      ...(rank && { rank: rank.toUpperCase() }),
      ...(most && { uses: { left: Number(left), most: Number(most) } }),
      ...(cost && { cost: Number(cost) }),
      ...(timing && { timing }),
    };
    this.addText(slice(rest, length));
  }
}

export function startsWithAttribute({ plain }: Span): boolean {
  return plain.search(ATTRIBUTE) === 0 || /^\d{1,2}点 ?:/.test(plain);
}

/** Whether a line without a bullet begins a skill: a quoted name, or a short name with a rank or a colon. */
export function looksLikeHeading(span: Span): boolean {
  if (startsWithAttribute(span) || /^【[^】]*】[がはをにのと+-]/.test(span.plain)) return false;
  return (
    QUOTED.test(span.plain) || new RegExp(`^[^ :。、%+]{1,20}(?: ?:| ?\\(?${RANK}\\)?(?:[ :]|$))`).test(span.plain)
  );
}

export function beginSkill(span: Span, isNoblePhantasm: boolean): SkillDraft {
  const quoted = QUOTED.exec(span.plain);
  const length = (quoted ?? PLAIN_NAME.exec(span.plain))?.[0].length ?? 0;
  const ranked = quoted ? -1 : span.plain.slice(0, length).search(new RegExp(`(?<=[^ -~])${RANK}$`));
  const end = ranked > 0 ? ranked : length;
  const name = trim(slice(span, 0, end || 20), quoted ? "『「【" : "", quoted ? "』」】" : "");
  const skill = new SkillDraft(name, isNoblePhantasm);
  skill.add(slice(span, end));
  return skill;
}

/** 対魔力A 直感B */
function isRankedList(span: Span): boolean {
  const ranked = new RegExp(`^[^ -~]+ ?${RANK}$`);
  return split(span, /[、,/・ ]+(?![a-e ])/g).every(({ plain }) => ranked.test(plain));
}

/** A cell or a label's value may list several, if none of them has text outside brackets. */
export function skillsIn(span: Span, isNoblePhantasm: boolean): SkillDraft[] {
  const hasText = /[。%+]|時|[『「]/.test(span.plain.replace(/[a-e]\++|\([^()]*\)/g, ""));
  const parts = hasText
    ? [span]
    : split(span, isRankedList(span) ? /[、,/・ ]+(?![a-e ])/g : /[、,](?![^()]{0,80}\))|\/(?!\d)/g);
  return parts
    .filter((part) => hasWords(part) && !/^(なし|無し|none)$/.test(part.plain))
    .map((part) => beginSkill(part, isNoblePhantasm));
}
