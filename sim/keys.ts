import type { Key } from "./ruleset.js";
import { verbatim } from "./text.js";

/** A key that is a user's name or a number, and so the same in every language. */
export function keyOf(name: string | number): Key {
  return { id: String(name), label: verbatim(name) };
}

export function numberKeys(least: number, greatest: number): Key[] {
  return Array.from({ length: greatest - least + 1 }, (_, i) => keyOf(least + i));
}
