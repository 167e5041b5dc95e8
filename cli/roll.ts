import { type RollResult, roll } from "../api/roll.js";
import { terminalTable } from "../reports/terminal.js";
import { exactPercent } from "../sim/text.js";
import type { Context, OutputFlags } from "./context.js";

const BAR = 30;
/** Rarer totals are left out of the table, and kept in the JSON. */
const RAREST_SHOWN = 0.0005;

function describe({ dice, mean, probability, tie, distribution }: RollResult, { say }: Context): string {
  const totals = Object.entries(distribution).sort(([a], [b]) => Number(a) - Number(b));
  const peak = Math.max(...Object.values(distribution));
  const rows = totals.flatMap(([total, chance], i) => {
    const atLeast =
      i === 0
        ? 1
        : Math.min(
            1 - Number.EPSILON,
            totals.slice(i).reduce((sum, [, other]) => sum + other, 0),
          );
    return chance < RAREST_SHOWN
      ? []
      : [[total, exactPercent(chance), exactPercent(atLeast), "#".repeat(Math.round((BAR * chance) / peak))]];
  });
  return [
    terminalTable({ head: [say("Total", "達成値"), say("Chance", "確率"), say("Or more", "それ以上"), ""], rows }),
    "",
    `${dice}`,
    `${say("Mean", "期待値")}: ${Number(mean.toFixed(4))}`,
    ...(probability === undefined ? [] : [`${say("Success", "成功率")}: ${exactPercent(probability)}`]),
    ...(tie === undefined ? [] : [`${say("Tie", "同値")}: ${exactPercent(tie)}`]),
  ].join("\n");
}

export function addRoll(context: Context): void {
  const { say } = context;
  context
    .command("roll", say("give the exact distribution of a check", "判定の厳密な分布と成功率を示す"))
    .argument(
      "<expression...>",
      say('such as "F8+11>=50". Quote it, for the shell', '例："F8+11>=50"（引用符で囲んでください）'),
    )
    .action((words: string[], flags: OutputFlags) => {
      const result = roll(words.join(" "));
      context.deliver("roll", result, () => describe(result, context), flags);
    });
}
