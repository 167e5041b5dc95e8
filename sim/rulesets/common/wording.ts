import type { FormField } from "../../form.js";
import { text } from "../../text.js";

/** Reading skill text. A sentence counts only if every word of it is understood, since the rest may be a condition. */

/** Each phrase adds to a draft from its groups. It returns false to refuse a match. */
export type Phrases<Draft> = readonly (readonly [RegExp, (draft: Draft, ...groups: string[]) => unknown])[];

const FILLER = /を得る|を与える|できる|される|させる|する|さらに|また|戦闘時|戦闘中|して|[、,をし]/g;

export function phrase(pattern: string): RegExp {
  return new RegExp(pattern, "g");
}

export function understands<Draft>(sentence: string, phrases: Phrases<Draft>, draft: Draft): boolean {
  const rest = phrases.reduce(
    (left, [pattern, apply]) =>
      left.replace(pattern, (match, ...more) =>
        apply(draft, ...more.slice(0, -2).map((group) => group ?? "")) === false ? match : "、",
      ),
    sentence.replace(/\s/g, "").replace(/[−‐–—ー](?=\d)/g, "-"),
  );
  return rest.replace(FILLER, "") === "";
}

/** A sentence that may limit the others. If it is not understood, neither are they. */
export function isProviso(sentence: string): boolean {
  return /^\s*(ただし|但し|※|この(効果|スキル|宝具))|のみ|限り|限定|できない|使えない|使用済|封印|^\s*(敵|相手)陣?が|(時|とき|場合)$/.test(
    sentence,
  );
}

export function countField(
  id: string,
  en: string,
  ja: string,
  max: number,
  aliases: string[],
  more: Partial<FormField> = {},
): FormField {
  return { id, label: text(en, ja), aliases: [en, ja, ...aliases], min: 0, max, ...more };
}

export const SEALS_FIELD = countField(
  "seals",
  "Seals",
  "令呪",
  9,
  ["令呪数", "残り令呪", "残令呪", "令呪残り", "command seals", "command spells"],
  { mayBeNone: true },
);
