import { useEffect, useState } from "preact/hooks";
import { type Text, text } from "../../sim/text.js";
import { messagesOf } from "../engine/failure.js";
import { withFragment } from "./link.js";
import { NEW_TABLE, type Table, tableSchema } from "./table.js";

/** The table, with its history, its copy in the browser's storage, and the link that it may have come from. */

const KEY = "seihai.table";
const MOST_STEPS = 100;
/** Keystrokes this close together are undone as one. */
const STEP_MILLISECONDS = 700;

export type Change = (update: (table: Table) => Table) => void;

interface Store {
  table: Table;
  past: Table[];
  changedAt: number;
  notice?: Text;
}

function stored(): Pick<Store, "table" | "notice"> {
  try {
    const json = localStorage.getItem(KEY);
    if (json === null) return { table: NEW_TABLE };
    const { data } = tableSchema.safeParse(parsed(json));
    if (data) return { table: data };
    // It is set aside before anything is saved over it.
    localStorage.setItem(`${KEY}.unread`, json);
    const notice = text(
      "The saved table is damaged, or from a newer seihai. It was set aside.",
      "保存されていた内容が壊れているか新しい版のものだったため、退避しました。",
    );
    return { table: NEW_TABLE, notice };
  } catch {
    return { table: NEW_TABLE };
  }
}

function parsed(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

const store: Store = { ...stored(), past: [], changedAt: -Infinity };

/** A change of view saves no values, since another tab, or a link, may have set those aside. */
function keep(table: Table, isEdit: boolean): void {
  Object.assign(store, { table, notice: undefined });
  if (isEdit && location.hash) history.replaceState(null, "", location.pathname + location.search);
  try {
    localStorage.setItem(KEY, JSON.stringify(isEdit ? table : { ...table, games: stored().table.games }));
  } catch {
    store.notice = text(
      "This browser will not keep the table. Copy a share link before you leave.",
      "このブラウザーには保存できません。閉じる前に共有リンクをコピーしてください。",
    );
  }
}

/** A link is only shown, and replaces what is stored at the first edit. */
async function openLink(): Promise<void> {
  if (location.hash.length <= 1) return;
  try {
    const table = await withFragment(store.table, location.hash.slice(1));
    Object.assign(store, { past: [...store.past, store.table], table, notice: undefined });
  } catch (error) {
    [store.notice] = messagesOf(error);
  }
}

export function useTable(): { table: Table; notice?: Text; change: Change; undo?: () => void } {
  const [, setVersion] = useState({});
  const redraw = (): void => setVersion({});
  useEffect(() => {
    const open = (): void => void openLink().then(() => setVersion({}));
    open();
    const follow = (): void => {
      if (location.hash === "") store.table = { ...store.table, games: stored().table.games };
      setVersion({});
    };
    addEventListener("hashchange", open);
    addEventListener("storage", follow);
    return () => {
      removeEventListener("hashchange", open);
      removeEventListener("storage", follow);
    };
  }, []);
  const change: Change = (update) => {
    const table = update(store.table);
    const isEdit = table.games !== store.table.games;
    if (isEdit) {
      if (performance.now() - store.changedAt > STEP_MILLISECONDS)
        store.past = [...store.past.slice(-MOST_STEPS), store.table];
      store.changedAt = performance.now();
    }
    keep(table, isEdit);
    redraw();
  };
  const undo = (): void => {
    const { lang, isSpoilerFree } = store.table;
    keep({ ...(store.past.pop() ?? store.table), lang, isSpoilerFree }, true);
    store.changedAt = -Infinity;
    redraw();
  };
  return {
    table: store.table,
    notice: store.notice,
    change,
    undo: store.past.length > 0 && !store.table.isSpoilerFree ? undo : undefined,
  };
}
