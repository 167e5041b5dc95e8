import { expect, test } from "vitest";
import { functionReference, referenceOf } from "../sim/effects/reference.js";
import { rulesetIds, rulesetNamed } from "../sim/rulesets/index.js";

const PAGE = new URL("../docs/skill-reference.md", import.meta.url).pathname;
const OPENING = `# Skill reference

All that a skill, a state or a house rule can say in each game. The [cookbook](cookbook.md) shows how the parts fit together, and \`seihai terms RULESET\` prints these tables in either language.

<!-- Made from each game's content/vocabulary.ts by: npx vitest run api/skill-reference --update -->`;

const CODE_COLUMNS = ["Write", "Default"];

function markdownOf(block, level) {
  if (block.type !== "table") return `${"#".repeat(level)} ${block.text.en}`;
  const head = block.head.map(({ en }) => en);
  const cell = ({ en }, column) => (CODE_COLUMNS.includes(head[column]) ? `\`${en}\`` : en).replaceAll("|", "\\|");
  const lines = [head, head.map(() => "---"), ...block.rows.map((row) => row.map(cell))];
  return lines.map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

test("the reference page is what the games' tables say", async () => {
  const games = rulesetIds().flatMap((id) => {
    const vocabulary = rulesetNamed(id).skills?.vocabulary;
    return vocabulary ? [`## ${id}`, ...referenceOf(vocabulary).map((block) => markdownOf(block, 3))] : [];
  });
  const page = [OPENING, ...functionReference().map((block) => markdownOf(block, 2)), ...games].join("\n\n");
  await expect(`${page}\n`).toMatchFileSnapshot(PAGE);
});
