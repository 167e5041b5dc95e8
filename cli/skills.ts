import { describeSkills } from "../api/skills.js";
import { terminalBlocks } from "../reports/terminal.js";
import { functionReference, referenceOf } from "../sim/effects/reference.js";
import { rulesetIds, rulesetNamed } from "../sim/rulesets/index.js";
import type { Context, OutputFlags, ScenarioFlags } from "./context.js";

/** What skills can say, and what a scenario's skills have been taken to mean. */

export function addSkills(context: Context): void {
  const { say, lang } = context;
  context
    .scenarioCommand(
      "skills",
      say("say in plain words what a scenario's skills do", "シナリオのスキルの効果を文章で表示する"),
    )
    .option("--all", say("the starter skills too", "同梱スキルも表示する"))
    .action(async (name: string, flags: ScenarioFlags & { readonly all?: boolean }) => {
      const every = describeSkills(await context.load(name, flags), { lang });
      const own = every.filter(({ isOwn }) => isOwn);
      const skills = flags.all || own.length === 0 ? every : own;
      const words = (): string =>
        skills.map(({ id, name, sentence }) => `${name === id ? id : `${name} (${id})`}\n  ${sentence}`).join("\n");
      context.deliver("skills", { skills }, words, flags);
    });
}

export function addTerms(context: Context): void {
  const { say, lang } = context;
  context
    .command("terms", say("list what a ruleset's skills and formulas can say", "スキルや計算式に書ける語を一覧する"))
    .argument("<ruleset>", rulesetIds().join(", "))
    .action((ruleset: string, flags: OutputFlags) => {
      const vocabulary = rulesetNamed(ruleset).skills?.vocabulary;
      const blocks = [...(vocabulary ? referenceOf(vocabulary) : []), ...functionReference()];
      context.deliver("terms", { ruleset, blocks }, () => terminalBlocks(blocks, lang), flags);
    });
}
