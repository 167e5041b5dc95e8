import { existsSync } from "node:fs";
import { basename, dirname } from "node:path";
import { listSettings, type SettingEntry, starterScenario } from "../api/rules.js";
import { requireWritableFolder, writeAtomically } from "../reports/atomic.node.js";
import { toJson } from "../reports/json.js";
import { terminalTable } from "../reports/terminal.js";
import { ORIGIN_LEGEND, ORIGINS, SETTING_COLUMNS } from "../reports/words.js";
import { readDocument } from "../scenarios/document.js";
import { bundledScenarios, loadScenario } from "../scenarios/files.node.js";
import { scenarioJsonSchema } from "../scenarios/json-schema.js";
import { isWide, refuse, unknownName } from "../sim/problem.js";
import { rulesetIds } from "../sim/rulesets/index.js";
import { type Language, text } from "../sim/text.js";
import type { Context, OutputFlags } from "./context.js";

/** The commands that play nothing. */

function settingsTable(settings: readonly SettingEntry[], lang: Language): string {
  const rows = settings.map(({ path, default: value, origin, meaning, choices, inputs }) => [
    path,
    inputs ? "=" : String(value),
    ORIGINS[origin][lang],
    // A formula would stretch the column of values for every other row.
    inputs ? `${value}  (${meaning})` : choices ? `${meaning} [${choices.join(" | ")}]` : meaning,
  ]);
  return `${terminalTable({ head: SETTING_COLUMNS.map((heading) => heading[lang]), rows })}\n\n${ORIGIN_LEGEND[lang]}`;
}

export function addRules(context: Context): void {
  const { say, lang } = context;
  context
    .command(
      "rules",
      say(
        "list a ruleset's settings, and where each value comes from",
        "ルールセットの設定と、その値の出どころを一覧する",
      ),
    )
    .argument("<ruleset>", rulesetIds().join(", "))
    .argument(
      "[filter]",
      say("only the paths that hold this text, or this origin", "この文字列を含む設定、またはこの出どころの設定だけ"),
    )
    .action((ruleset: string, filter: string | undefined, flags: OutputFlags) => {
      const all = listSettings(ruleset, { lang });
      const meaningsJa = new Map(listSettings(ruleset, { lang: "ja" }).map(({ path, meaning }) => [path, meaning]));
      const settings = all.filter(
        ({ path, origin }) =>
          filter === undefined ||
          path.includes(filter) ||
          (isWide(filter) && meaningsJa.get(path)?.includes(filter)) ||
          [origin, ORIGINS[origin].ja].includes(filter),
      );
      if (settings.length === 0)
        refuse(
          unknownName(
            text("setting", "設定"),
            filter ?? "",
            all.map(({ path }) => path),
          ),
        );
      context.deliver("rules", { ruleset, settings }, () => settingsTable(settings, lang), flags);
    });
}

export function addScenarios(context: Context): void {
  const { say, lang } = context;
  context
    .command("scenarios", say("list the bundled scenarios", "同梱シナリオを一覧する"))
    .action(async (flags: OutputFlags) => {
      const loaded = await Promise.all(bundledScenarios().map((name) => loadScenario(name)));
      const scenarios = loaded.map(({ name, title, description }) => ({
        name,
        title: title[lang],
        description: description?.[lang],
      }));
      const table = {
        head: [say("Name", "名前"), say("Title", "内容")],
        rows: scenarios.map(({ name, title }) => [name, title]),
      };
      context.deliver("scenarios", { scenarios }, () => terminalTable(table), flags);
    });
}

const SCHEMA_FILE = "seihai.schema.json";

export function addInit({ program, say, lang, tell }: Context): void {
  program
    .command("init")
    .description(
      say(
        "write a commented starter scenario, and a schema for editors",
        "コメント付きのシナリオのひな形と、エディター用スキーマを書き出す",
      ),
    )
    .argument("[file]", say("where to write it", "書き出すファイル"), "scenario.yaml")
    .option("--ruleset <id>", say("its ruleset", "ルールセット"), rulesetIds()[0])
    .action((file: string, { ruleset }: { readonly ruleset: string }) => {
      const yaml = `# yaml-language-server: $schema=./${SCHEMA_FILE}\n${starterScenario(ruleset, { lang })}`;
      const starter = /\.json$/i.test(file)
        ? toJson({ $schema: `./${SCHEMA_FILE}`, ...readDocument(yaml, file).data })
        : yaml;
      if (existsSync(file))
        refuse(text("exists already, and was left as it is", "すでに存在するため、上書きしませんでした"), {
          source: file,
        });
      requireWritableFolder(dirname(file));
      writeAtomically(
        dirname(file),
        new Map([
          [SCHEMA_FILE, toJson(scenarioJsonSchema())],
          [basename(file), starter],
        ]),
      );
      tell(say(`Wrote ${file}. Next: seihai odds ${file}`, `${file} を書き出しました。次は seihai odds ${file}`));
    });
}

export function addSchema({ program, say }: Context): void {
  program
    .command("schema")
    .description(say("print the JSON Schema of scenario files", "シナリオファイルの JSON Schema を出力する"))
    .action(() => void process.stdout.write(toJson(scenarioJsonSchema())));
}
