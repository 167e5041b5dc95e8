import { useEffect } from "preact/hooks";
import { HAS_WEBASSEMBLY, NO_WEBASSEMBLY } from "../sim/engine/instance.js";
import { RULESETS, rulesetNamed } from "../sim/rulesets/index.js";
import { text } from "../sim/text.js";
import { type Page, PageContext, usePage } from "./page.js";
import { Choice, Notes } from "./parts/controls.js";
import { Editor } from "./parts/editor.js";
import { Fight } from "./parts/fight.js";
import { HouseRules } from "./parts/house-rules.js";
import { Sharing } from "./parts/sharing.js";
import { Sheets } from "./parts/sheets.js";
import { War } from "./parts/war.js";
import { masked } from "./state/masking.js";
import { useTable } from "./state/store.js";
import { draftOf, type Table, withDraft } from "./state/table.js";

function Bar({ undo }: { readonly undo?: () => void }) {
  const { table, lang, change, say } = usePage();
  const set = (part: Partial<Table>): void => change((old) => ({ ...old, ...part }));
  const kinds = [
    ["battle", say("This fight", "この戦闘")],
    ["war", say("Who wins the war?", "戦争の勝者は？")],
  ] as const;
  return (
    <>
      <header>
        <h1>
          聖杯 <span>seihai</span>
        </h1>
        <Choice
          label={say("Game", "ゲーム")}
          value={table.ruleset}
          options={RULESETS.map(({ id, title }) => [id, title[lang]])}
          onChoose={(ruleset) => set({ ruleset })}
        />
        <button type="button" lang={say("ja", "en")} onClick={() => set({ lang: lang === "ja" ? "en" : "ja" })}>
          {say("日本語", "English")}
        </button>
      </header>
      <nav>
        {kinds.map(([kind, label]) => (
          <button key={kind} type="button" class="tab" aria-pressed={table.kind === kind} onClick={() => set({ kind })}>
            {label}
          </button>
        ))}
        <label class="switch">
          <input
            type="checkbox"
            checked={table.isSpoilerFree}
            onChange={({ currentTarget }) => set({ isSpoilerFree: currentTarget.checked })}
          />
          {say("Spoiler-free", "ネタバレ防止")}
        </label>
        <button type="button" disabled={!undo} onClick={undo}>
          {say("Undo", "元に戻す")}
        </button>
      </nav>
    </>
  );
}

export function App() {
  const { table, notice, change, undo } = useTable();
  const lang = table.lang ?? (navigator.language.startsWith("ja") ? "ja" : "en");
  const ruleset = rulesetNamed(table.ruleset);
  const draft = draftOf(table);
  const page: Page = {
    table,
    ruleset,
    draft,
    shown: table.isSpoilerFree ? masked(ruleset.form, draft.sides, lang) : draft.sides,
    lang,
    change,
    edit: (part) => change((old) => withDraft(old, part)),
    say: (en, ja) => text(en, ja)[lang],
  };
  useEffect(() => {
    document.documentElement.lang = lang;
  }, [lang]);
  const { say } = page;
  const answers = table.kind === "battle" ? <Fight /> : <War />;
  return (
    <PageContext.Provider value={page}>
      <Bar undo={undo} />
      <Notes tone="error" notes={notice ? [notice] : []} />
      <main key={`${table.ruleset} ${table.kind} ${table.isSpoilerFree}`}>
        <div class="inputs">
          {!table.isSpoilerFree && <Sheets />}
          <Editor />
          <HouseRules />
          <Sharing />
        </div>
        <div class="answers">{HAS_WEBASSEMBLY ? answers : <Notes tone="error" notes={[NO_WEBASSEMBLY]} />}</div>
      </main>
      <footer>
        {say(
          "An unofficial fan tool. Everything is worked out in this browser, and nothing is sent anywhere.",
          "非公式のファンツールです。計算はすべてこのブラウザー内で行い、外部には何も送りません。",
        )}
      </footer>
    </PageContext.Provider>
  );
}
