import type { TrialEvent } from "../../ruleset.js";
import { inEachLanguage, type Text, text } from "../../text.js";

/** Turns one of the numbers that a kernel tells into facts for JSON, and words. */
export type Reader = (value: number) => readonly [facts: object, words: Text];

/** An event's type, its words with readers' names in braces, and the reader of each number in turn. */
export type Phrase<Name extends string> = readonly [type: string, en: string, ja: string, ...numbers: Name[]];

export function eventOf<Name extends string>(
  [type, en, ja, ...names]: Phrase<Name>,
  readers: Readonly<Record<Name, Reader>>,
  numbers: readonly number[],
): TrialEvent {
  const read = new Map<string, ReturnType<Reader>>(names.map((name, i) => [name, readers[name](numbers[i])]));
  return {
    type,
    ...Object.assign({}, ...[...read.values()].map(([facts]) => facts)),
    text: inEachLanguage((language) =>
      text(en, ja)[language].replace(/\{(\w+)\}/g, (_, name: string) => read.get(name)?.[1][language] ?? ""),
    ),
  };
}

/** A number that stands for itself. */
export function numberAs(fact: string): Reader {
  return (value) => [{ [fact]: value }, text(String(value), String(value))];
}

/** A number that indexes some keys. */
export function keyAs(fact: string, keys: readonly { readonly id: string; readonly label: Text }[]): Reader {
  return (index) => [{ [fact]: keys[index].id }, keys[index].label];
}
