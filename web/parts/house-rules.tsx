import { useState } from "preact/hooks";
import { ORIGIN_LEGEND, ORIGINS } from "../../reports/words.js";
import { fold } from "../../sim/problem.js";
import type { Setting, SettingValue } from "../../sim/settings.js";
import { usePage } from "../page.js";
import { reinterpret } from "../state/reading.js";
import { gameOf, withGame } from "../state/table.js";
import { Choice, Entry } from "./controls.js";

const MOST_SHOWN = 20;

function Rule({ path, setting }: { readonly path: string; readonly setting: Setting }) {
  const { table, lang, change, say } = usePage();
  const { [path]: value, ...others } = gameOf(table).rules;
  const set = (fresh: SettingValue | undefined): void =>
    void reinterpret(table, change, (old) =>
      withGame(old, { rules: fresh === undefined ? others : { ...others, [path]: fresh } }),
    );
  const options: [SettingValue, string][] = setting.choices?.map((one) => [one, one]) ?? [
    [true, say("yes", "はい")],
    [false, say("no", "いいえ")],
  ];
  return (
    <li class={value === undefined ? "" : "changed"}>
      <span>
        {setting.meaning[lang]} <small class={setting.origin}>{ORIGINS[setting.origin][lang]}</small>
        {setting.inputs && <code>{setting.default}</code>}
      </span>
      {setting.range || setting.inputs ? (
        <Entry
          label={path}
          value={String(value ?? "")}
          placeholder={String(setting.default)}
          onType={(typed) => set(typed === "" ? undefined : String(Number(typed)) === typed ? Number(typed) : typed)}
        />
      ) : (
        <Choice
          label={path}
          value={value ?? setting.default}
          options={options}
          onChoose={(chosen) => set(chosen === setting.default ? undefined : chosen)}
        />
      )}
    </li>
  );
}

export function HouseRules() {
  const { table, ruleset, change, say, lang } = usePage();
  const [search, setSearch] = useState("");
  const { rules } = gameOf(table);
  const count = Object.keys(rules).length;
  const found = Object.entries(ruleset.settings()).filter(([path, { meaning }]) =>
    fold(path + meaning.en + meaning.ja).includes(fold(search)),
  );
  const shown = found.filter(([path], i) => i < MOST_SHOWN || path in rules);
  const more = found.length - shown.length;
  return (
    <details class="card">
      <summary>
        {say("House rules", "ハウスルール")}
        {count > 0 && say(` (${count} changed)`, `（${count}件変更）`)}
      </summary>
      <p class="hint">{ORIGIN_LEGEND[lang]}</p>
      <div class="row">
        <Entry isWide label={say("Search", "検索")} value={search} onType={setSearch} />
        <button
          type="button"
          disabled={count === 0}
          onClick={() => reinterpret(table, change, (old) => withGame(old, { rules: {} }))}
        >
          {say("Reset all", "すべて既定に戻す")}
        </button>
      </div>
      <ul class="rules">
        {shown.map(([path, setting]) => (
          <Rule key={path} path={path} setting={setting} />
        ))}
      </ul>
      {more > 0 && <p class="hint">{say(`Search to see the other ${more}.`, `ほか${more}件は検索で表示できます。`)}</p>}
    </details>
  );
}
