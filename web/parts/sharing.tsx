import { stringify } from "yaml";
import { usePage } from "../page.js";
import { fragmentOf } from "../state/link.js";
import { scenarioDataOf } from "../state/table.js";
import { CopyButton } from "./controls.js";

function download(name: string, content: string): void {
  const href = URL.createObjectURL(new Blob([content], { type: "application/yaml" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function Sharing() {
  const { table, draft, say } = usePage();
  if (draft.sides.length === 0) return null;
  const file = `${table.ruleset}-${table.kind}.yaml`;
  const command = `seihai ${table.kind === "battle" ? "odds" : "run"} ${file}`;
  return (
    <section class="card" aria-labelledby="sharing">
      <h2 id="sharing">{say("Keep or share", "保存・共有")}</h2>
      <p class="hint">
        {say("A link or a file holds every name and number. ", "リンクとファイルには真名と数値がすべて含まれます。")}
        {table.isSpoilerFree
          ? say("Leave the spoiler-free view to make one.", "作るにはネタバレ防止を解除してください。")
          : say(`${command} gives these same figures.`, `${command} で同じ数値が出ます。`)}
      </p>
      {!table.isSpoilerFree && (
        <div class="row">
          <button type="button" onClick={() => download(file, stringify(scenarioDataOf(table)))}>
            {say("Export a scenario", "シナリオを書き出す")}
          </button>
          <CopyButton
            label={say("Copy a share link", "共有リンクをコピー")}
            words={async () => `${location.href.split("#")[0]}#${await fragmentOf(table)}`}
          />
        </div>
      )}
    </section>
  );
}
