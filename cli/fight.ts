import { workedOdds } from "../api/odds.js";
import { type ReplayResult, replay, trialSchema } from "../api/replay.js";
import { terminalBlocks } from "../reports/terminal.js";
import { showValue } from "../sim/text.js";
import { type Context, checked, type ScenarioFlags } from "./context.js";

/** The commands about one fight. */

export function addOdds(context: Context): void {
  const { say, lang } = context;
  context
    .scenarioCommand(
      "odds",
      say("give a fight's odds, the working and the best play", "戦闘の勝率・計算過程・最善手を示す"),
    )
    .option(
      "--picks <list>",
      say("taisen: picks already made, such as end,agi", "taisen：選択済みのパラメーター（例：耐,敏）"),
    )
    .action(async (name: string, flags: ScenarioFlags & { readonly picks?: string }) => {
      const picks =
        flags.picks === undefined
          ? []
          : [{ path: "picks", value: flags.picks.split(/[\s,、，・]+/).filter(Boolean), place: { source: "--picks" } }];
      const { result, working } = workedOdds(await context.load(name, flags, picks), flags);
      const changes = Object.entries(result.changed).map(([path, value]) => `${path}=${showValue(value)}`);
      const changed = changes.length > 0 ? `${say("Changed", "変更した設定")}: ${changes.join(", ")}\n\n` : "";
      context.deliver("odds", result, () => changed + terminalBlocks(working, lang), flags);
    });
}

function story({ seed, trial, events, winner }: ReplayResult, { say }: Context): string {
  const ending = winner === null ? say("Nobody wins.", "勝者なし。") : say(`${winner} wins.`, `${winner}の勝利。`);
  return [
    say(`Trial ${trial} of seed ${seed}`, `シード ${seed} の試行 ${trial}`),
    ...events.map(({ text, depth = 1 }) => `${depth === 0 ? "\n" : "  ".repeat(depth)}${text}`),
    ending,
  ].join("\n");
}

export function addReplay(context: Context): void {
  const { say, lang } = context;
  context
    .scenarioCommand("replay", say("tell what happened in one trial of a run", "1回の試行の経過を再現する"))
    .option(
      "--trial <index>",
      say("which trial (the first, and the default, is 0)", "試行の番号（最初は 0、既定も 0）"),
      checked("--trial", trialSchema),
    )
    .action(async (name: string, flags: ScenarioFlags & { readonly trial?: number }) => {
      const result = replay(await context.load(name, flags), { ...flags, lang });
      context.deliver("replay", result, () => story(result, context), flags);
    });
}
