/** The one normalising pass. Recognisers read `plain`, and names are cut from `raw` at the same places. */

export interface Span {
  readonly raw: string;
  /** In half-width small letters, and as long as `raw`. */
  readonly plain: string;
  readonly line: number;
}

const BOX_DRAWING = /[\u2500-\u259f]/g;
const INVISIBLE = /[\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff\ufffe\uffff\p{Cs}]|\ufe0f/gu;

export function spanOf(written: string, line: number): Span {
  const raw = written
    .replace(INVISIBLE, "")
    .replace(/\p{Cc}\[[\d;]{1,12}m/gu, "")
    .replace(/[\uff61-\uff9f]+/g, (kana) => kana.normalize("NFKC"))
    .normalize("NFC")
    .replace(BOX_DRAWING, " ")
    .replace(/\p{Cc}/gu, " ");
  const plain = raw.replace(/[^ -@[-~]/g, (unit) => {
    const folded = unit.normalize("NFKC").toLowerCase();
    return folded.length === 1 ? folded : unit;
  });
  return trim({ raw, plain, line });
}

export function slice({ raw, plain, line }: Span, start: number, end?: number): Span {
  return { raw: raw.slice(start, end), plain: plain.slice(start, end), line };
}

/** Cuts spaces, and any of some further characters, from each end. */
export function trim(span: Span, leading = "", trailing = leading): Span {
  const { plain } = span;
  let [start, end] = [0, plain.length];
  while (start < end && (plain[start] === " " || leading.includes(plain[start]))) start++;
  while (end > start && (plain[end - 1] === " " || trailing.includes(plain[end - 1]))) end--;
  return slice(span, start, end);
}

export function split(span: Span, separator: RegExp): Span[] {
  const cuts = [...span.plain.matchAll(separator)];
  const starts = [0, ...cuts.map(({ index, 0: { length } }) => index + length)];
  return starts.map((start, i) => trim(slice(span, start, cuts[i]?.index))).filter(({ plain }) => plain !== "");
}

export function hasWords({ plain }: Span): boolean {
  return /[\p{L}\p{N}]/u.test(plain.replaceAll("ー", ""));
}
