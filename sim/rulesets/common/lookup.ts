import { fold, isWide, type KeyPath, quote, refuse, unknownName } from "../../problem.js";
import type { Key } from "../../ruleset.js";
import { type Text, text } from "../../text.js";

/** Gives the index of what a spelling names, or refuses the key at `path`. */
export type Finder = (spelling: string, path: KeyPath) => number;

/** Finds things by id or by name in either language. An id wins over a name, and a later name over an earlier. */
export function finder(what: Text, items: readonly Key[]): Finder {
  const names = items.flatMap(({ label }, index) => [
    [fold(label.en), index] as const,
    [fold(label.ja), index] as const,
  ]);
  const indices = new Map([...names, ...items.map(({ id }, index) => [fold(id), index] as const)]);
  return (spelling, path) => {
    const valid = (): string[] => items.map(({ id, label }) => (isWide(spelling) ? label.ja : id));
    return indices.get(fold(spelling)) ?? refuse(unknownName(what, spelling, valid()), { path });
  };
}

/** Refuses the second of two things that share a name, since results are keyed by name. */
export function requireDistinctNames(named: readonly { readonly name: string; readonly path: KeyPath }[]): void {
  const seen = new Set<string>();
  for (const { name, path } of named) {
    if (seen.has(name))
      refuse(text(`the name ${quote(name)} is used twice`, `名前 ${quote(name)} が重複しています`), {
        path: [...path, "name"],
      });
    seen.add(name);
  }
}

/** Refuses a value that is missing or unknown. `odds` puts guesses in place of unknowns before it comes here. */
export function known<Value>(value: Value | null | undefined, path: KeyPath): Value {
  if (value === undefined) refuse(text("is missing", "が必要です"), { path });
  if (value !== null) return value;
  const message = text(
    "is unknown (null), and trials need a number. `seihai odds` gives a battle's range for unknown values",
    "が不明（null）のままでは試行できません。戦闘なら `seihai odds` で勝率の範囲を出せます",
  );
  return refuse(message, { path });
}

/** Copies some data, passing each number in it through `change`. This is how a library's numbers become settings. */
export function mapNumbers<Data>(data: Data, path: string, change: (path: string, value: number) => number): Data {
  if (typeof data === "number") return change(path, data) as Data;
  if (typeof data !== "object" || data === null) return data;
  const entries = Object.entries(data).map(([key, value]) => [key, mapNumbers(value, `${path}.${key}`, change)]);
  return (Array.isArray(data) ? entries.map(([, value]) => value) : Object.fromEntries(entries)) as Data;
}
