import type { CellKeys } from "../../ruleset.js";
import { type Text, text } from "../../text.js";

export type Occurrence = CellKeys & { readonly flag: number };
export type OccurrenceEntry = readonly [flag: number, id: string, en: string, ja: string];

export function occurrenceGroup(id: string, label: Text, entries: readonly OccurrenceEntry[]): Occurrence[] {
  return entries.map(([flag, key, en, ja]) => ({ flag, group: { id, label }, key: { id: key, label: text(en, ja) } }));
}
