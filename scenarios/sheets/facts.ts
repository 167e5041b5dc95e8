import { type Span, slice, split, trim } from "./spans.js";
import { parseValue, VALUE_START } from "./values.js";
import { classIn, MASTERS, positionIn, type Vocabulary } from "./vocabulary.js";

/** Recognisers of the labels and values in one line of text. */

export interface Fact {
  readonly key: string;
  readonly value: Span;
}

export interface Statement {
  readonly facts: readonly Fact[];
  /** It names a character in passing, as chat does, and so begins one. */
  readonly hasHead: boolean;
}

/** So many stats make a character, and not a remark on one. */
export const ENOUGH_STATS = 3;

const SEPARATORS = ":=…‥.";
const ENDS = "、,/|・;。";
const COLOUR = "[赤黒青白紅蒼緑黄紫金銀]";
const UNKNOWN_LABEL = "unknown";

interface Label {
  readonly key: string;
  readonly start: number;
  readonly end: number;
  readonly isBracketed: boolean;
}

function afterSeparator(span: Span, end: number): Span {
  const rest = trim(slice(span, end), SEPARATORS, "");
  return trim(slice(rest, /^(?:[-→⇒>] |[→⇒]|は(?=[ \da-e]))(?=.)/.exec(rest.plain)?.[0].length ?? 0));
}

/** A bare word is a label only where it stands apart, and a value or a colon follows. */
function isLabel(
  span: Span,
  { key, start, end, isBracketed }: Label,
  previous: Label | undefined,
  vocabulary: Vocabulary,
): boolean {
  const { plain } = span;
  const hasValue = VALUE_START.test(afterSeparator(slice(span, end, end + 40), 0).plain);
  if (isBracketed) return hasValue || !/^[がはをにのともでやへか]/.test(plain.slice(end, end + 1));
  if (previous && ["remark", "aside", "skill", "noblePhantasm"].includes(previous.key) && previous.isBracketed)
    return false;
  const before = plain[start - 1] ?? " ";
  const followsText =
    previous !== undefined && !vocabulary.isNumeric(previous.key) && previous.key !== "stats" && previous.end < start;
  const isLatin = /[a-z]/.test(plain[start]);
  if (
    followsText
      ? !/[ 、,/|(]/.test(before)
      : isLatin
        ? /[a-z]/.test(before)
        : /\p{L}/u.test(before) && !/[a-ex点画し明ー]/.test(before)
  )
    return false;
  if (isLatin && /^[a-z]/.test(plain.slice(end, end + 1))) return false;
  const hasColon = /^ ?[:=…‥]/.test(plain.slice(end, end + 2));
  if (vocabulary.isNumeric(key)) return hasValue || hasColon;
  return (
    hasColon ||
    (start === 0 &&
      /^\d?(?:[ :(]|$)/.test(plain.slice(end, end + 2)) &&
      positionIn(plain.slice(start, end)) === undefined)
  );
}

function labelsIn(span: Span, vocabulary: Vocabulary): Label[] {
  const labels: Label[] = [];
  for (const { 0: word, index: start } of span.plain.matchAll(vocabulary.pattern)) {
    const key = vocabulary.keyOf(word) ?? UNKNOWN_LABEL;
    const label = { key, start, end: start + word.length, isBracketed: /^[【[〔《<]/.test(word) };
    const isHead = key === UNKNOWN_LABEL && labels.length === 0 && (classIn(word) ?? positionIn(word)) !== undefined;
    if (!isHead && isLabel(span, label, labels.at(-1), vocabulary)) labels.push(label);
  }
  return labels;
}

const LIST_SEPARATOR = /[ ・/、,|]+/g;

/** 筋耐敏魔運宝＝80・70・40・10・10・30 is spelt out, label by label. */
function withRunSpeltOut(span: Span): Span {
  const run = /((?:[筋耐敏魔運幸宝社][・/]?){3,7}) ?[:=] ?/.exec(span.plain);
  if (!run) return span;
  const names = run[1].replace(/[・/]/g, "");
  const words = split(slice(span, run.index + run[0].length), LIST_SEPARATOR);
  const count = words.findIndex(({ plain }) => !VALUE_START.test(plain));
  const isWhole = (count < 0 ? words.length : count) === names.length;
  const spelt = (side: "raw" | "plain"): string => {
    const values = isWhole
      ? words.map((word, i) => (i < names.length ? `【${names[i]}】${word[side]}` : word[side]))
      : [...names].map((name) => `【${name}】${words.map((word) => word[side]).join("/")}`);
    return [span[side].slice(0, run.index), ...values].join(" ");
  };
  return { raw: spelt("raw"), plain: spelt("plain"), line: span.line };
}

/** The words before the first label: a position, a class and a name, in any order. */
function headFacts(head: Span): Fact[] {
  const [faction] = new RegExp(`^${COLOUR}(?=の)`).exec(head.plain) ?? [];
  const parted = (span: Span): Span[] => split(span, /[ 、,/|:]+|(?=[(【[])|(?<=[)】\]])/g);
  const hasFaction = faction !== undefined && classIn(parted(slice(head, 2))[0]?.plain ?? "") !== undefined;
  const words = parted(hasFaction ? slice(head, 2) : head);
  const [position, ownClass] = [
    words.find(({ plain }) => positionIn(plain)),
    words.find(({ plain }) => classIn(plain)),
  ];
  const named = words.filter((word) => word !== position && word !== ownClass);
  const name = named.length > 0 && {
    raw: named.map(({ raw }) => raw).join(" "),
    plain: named.map(({ plain }) => plain).join(" "),
    line: head.line,
  };
  return Object.entries({ position, class: ownClass, name, side: hasFaction && slice(head, 0, 1) }).flatMap(
    ([key, value]) => (value ? { key, value } : []),
  );
}

/** What follows a Master's name on its line is the Master's. */
function withMastersOwn(facts: readonly Fact[], vocabulary: Vocabulary): Fact[] {
  const at = facts.findIndex(({ key }) => key === "master");
  const isOwn = ({ key }: Fact, i: number): boolean => at >= 0 && i > at && vocabulary.isStat(key);
  const count = facts.filter(isOwn).length;
  if (count >= ENOUGH_STATS && at === 0)
    return [
      { key: "position", value: { ...facts[0].value, plain: "master" } },
      { ...facts[0], key: "name" },
      ...facts.slice(1),
    ];
  return facts.map((fact, i) => (count < ENOUGH_STATS && isOwn(fact, i) ? { ...fact, key: MASTERS + fact.key } : fact));
}

/** `ステータス 50/50/40/20/30/40` gives the stats in the usual order, and says so by a fact of its own. */
function withUnlabelled(fact: Fact, vocabulary: Vocabulary): Fact[] {
  const words = fact.key === "stats" ? split(fact.value, LIST_SEPARATOR) : [];
  const stats = vocabulary.stats.filter(({ role }) => role !== "master");
  if (words.length !== stats.length || !words.every(({ plain }) => VALUE_START.test(plain))) return [fact];
  return [...stats.map(({ id }, i) => ({ key: id, value: words[i] })), { ...fact, key: "order" }];
}

/** A position or a faction in brackets, after a line's last value. */
function tagOf(line: Span): Fact | undefined {
  const [, word] = /[\da-ex?し+-] ?\(([^()]{1,6})\)$/.exec(line.plain) ?? [];
  if (word === undefined) return undefined;
  const key = positionIn(word) ? "position" : new RegExp(`^${COLOUR}(?:の?陣営)?$`).test(word) ? "side" : undefined;
  return key && { key, value: slice(line, -word.length - 1, -1) };
}

/** Gives nothing for prose. In a skill's text, only a line of clean values is more than that. */
export function statementIn(line: Span, vocabulary: Vocabulary, isInSkill: boolean): Statement | undefined {
  const tag = tagOf(line);
  const tagged = tag && statementIn(trim(slice(line, 0, -tag.value.plain.length - 2)), vocabulary, isInSkill);
  if (tag && tagged?.hasHead) return { facts: [...tagged.facts, tag], hasHead: true };
  const span = withRunSpeltOut(line);
  const labels = labelsIn(span, vocabulary);
  const facts = labels
    .map(({ key, end }, i) => ({
      key,
      value: trim(afterSeparator(slice(span, 0, labels[i + 1]?.start), end), "", `${ENDS}(`),
    }))
    .flatMap((fact) => withUnlabelled(fact, vocabulary));
  const head = trim(slice(span, 0, labels[0]?.start), ENDS, `${ENDS}(`);
  const stats = facts.filter(({ key }) => vocabulary.isStat(key));
  const isEffect = ({ key, value: { plain } }: Fact): boolean => {
    if (!vocabulary.isNumeric(key) || /^[『「]/.test(plain)) return false;
    return (
      (plain.startsWith("+") && vocabulary.isStat(key)) ||
      (isInSkill &&
        (/^-\d/.test(plain)
          ? vocabulary.isStat(key)
          : /[ぁ-ん%]|以[上下]/.test(plain) && parseValue(plain).type === "doubtful"))
    );
  };
  if (facts.some(isEffect)) return undefined;
  if (head.plain === "")
    return facts.length === 0 || facts[0].key === UNKNOWN_LABEL
      ? undefined
      : { facts: withMastersOwn(facts, vocabulary), hasHead: false };
  const heading = headFacts(head);
  const isShort = head.plain.length <= 40 && !/[。%+]/.test(head.plain);
  const namesClass = heading.some(({ key, value }) => key === "class" && (value.plain.length > 1 || facts.length > 0));
  const isCharacter =
    stats.length >= ENOUGH_STATS || (isShort && namesClass && (!isInSkill || facts.length > 0 || heading.length > 1));
  return isCharacter ? { facts: [...heading, ...withMastersOwn(facts, vocabulary)], hasHead: true } : undefined;
}
