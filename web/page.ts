import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Ruleset } from "../sim/ruleset.js";
import type { Language } from "../sim/text.js";
import type { Change } from "./state/store.js";
import type { Draft, Side, Table } from "./state/table.js";

/** What every part of the page is given. */
export interface Page {
  readonly table: Table;
  readonly ruleset: Ruleset;
  readonly draft: Draft;
  /** The draft's sides as they are shown and played: in the spoiler-free view, without their names. */
  readonly shown: Side[];
  readonly lang: Language;
  readonly change: Change;
  edit(change: Partial<Draft>): void;
  say(en: string, ja: string): string;
}

export const PageContext = createContext<Page | undefined>(undefined);

export function usePage(): Page {
  const page = useContext(PageContext);
  if (!page) throw new Error("a part is outside the page");
  return page;
}
