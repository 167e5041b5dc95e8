// Which parts may import which. `npm run lint:imports` checks it.

const TEST = "[.-]test\\.ts$";
const TEST_OR_KIT = "[.-]test(kit)?\\.ts$";
const ENTRIES = "^(index|vitest)\\.ts$";
const GAME = "^sim/rulesets/(?!common/)([^/]+)/";

const forbid = (name, comment, from, to) => ({ name, comment, severity: "error", from, to });
const upward = (part, above) =>
  forbid(
    `${part}-imports-upward`,
    "Imports run one way: cli and web, api, reports, scenarios, sim. A test may use the whole library.",
    { path: `^${part}/`, pathNot: part === "sim" ? TEST : TEST_OR_KIT },
    { path: [`^(${above.join("|")})/`, "^index\\.ts$"] },
  );

export default {
  forbidden: [
    // vitest.ts imports the package of that name, which is taken for itself.
    forbid(
      "circle",
      "No file imports itself through others, even for a type.",
      { pathNot: "^vitest\\.ts$" },
      { circular: true },
    ),
    upward("sim", ["scenarios", "reports", "api", "cli", "web"]),
    upward("scenarios", ["reports", "api", "cli", "web"]),
    upward("reports", ["api", "cli", "web"]),
    upward("api", ["cli", "web"]),
    upward("cli", ["web"]),
    upward("web", ["cli"]),
    forbid("test-in-product", "What ships imports no test.", { pathNot: TEST_OR_KIT }, { path: TEST_OR_KIT }),
    forbid(
      "node-in-portable-code",
      "Only cli and *.node.ts use Node's APIs.",
      { pathNot: ["^(cli|scripts)/", "\\.node\\.ts$", TEST_OR_KIT] },
      { dependencyTypes: ["core"] },
    ),
    forbid(
      "node-file-in-portable-code",
      "Nor may other files reach those APIs through a *.node.ts.",
      { pathNot: ["^cli/", "\\.node\\.ts$", ENTRIES, TEST_OR_KIT] },
      { path: "\\.node\\.ts$" },
    ),
    forbid(
      "game-imports-game",
      "Games never import each other.",
      { path: GAME },
      { path: GAME, pathNot: "^sim/rulesets/$1/" },
    ),
    forbid(
      "game-known-outside",
      "Only the list of games knows of one.",
      { pathNot: [GAME, "^sim/games", "^sim/rulesets/index\\.ts$", TEST_OR_KIT] },
      { path: GAME },
    ),
    forbid(
      "rules-import-more",
      "A kernel is the rules alone: it knows no player, no scenario and no words.",
      { path: `${GAME}kernel/`, pathNot: TEST_OR_KIT },
      { path: "^sim/rulesets/$1/(agents|compile|present|content)/" },
    ),
    forbid(
      "agent-peeks",
      "An agent can reach only its camp's observation.",
      { path: `${GAME}agents/`, pathNot: TEST_OR_KIT },
      { path: "^sim/rulesets/$1/kernel/", pathNot: "^sim/rulesets/$1/kernel/(observation|terms\\.ts$)" },
    ),
    forbid(
      "agent-reads-trial",
      "Nor can it reach the trial through the engine or the effect machine.",
      { path: "^sim/(rulesets|testing)/[^/]+/agents/", pathNot: TEST_OR_KIT },
      { path: ["^sim/engine/kernel/(trial|host|decisions|events)", "^sim/effects/kernel/(?!terms|worth|skills)"] },
    ),
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: "tsconfig.json" },
    skipAnalysisNotInRules: true,
  },
};
