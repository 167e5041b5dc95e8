import type { Design, DesignChoice, DesignLimits, DesignSpace } from "../../../designs.js";
import { refuse } from "../../../problem.js";
import type { Definition } from "../../../ruleset.js";
import { text } from "../../../text.js";
import { SEVEN_CLASS_IDS } from "../../common/classes.js";
import { duelOfBuilds, EVEN_SPREAD, evenly, optionsOf } from "../../common/designs.js";
import { CLASS_SKILLS, MASTER_SKILLS } from "../content/library.js";
import type { Body } from "../content/schema.js";
import { CLASSES, RANKS, STAT_FIELDS, STATS } from "../content/terms.js";
import { Role } from "../kernel/terms.js";
import { Game } from "./game.js";

const NONE = { id: "", label: text("none", "なし") };

/** A lone Servant on hero points: five stats, a class with its skill, two other skills and a Noble Phantasm. */
export function buildSpace(written: Definition<Body>, { budget, cap }: DesignLimits): DesignSpace {
  const raised = budget === undefined ? undefined : { "build.servant": budget, "build.servantMost": budget };
  const definition = { ...written, rules: { ...written.rules, ...raised } };
  const game = new Game(definition);
  const { catalogue, rules } = game;
  // Ranks that share a value are one option.
  const ranks = RANKS.filter(
    (rank, i) =>
      rules[`ranks.${rank}`] <= (cap ?? Infinity) &&
      (i === RANKS.length - 1 || rules[`ranks.${rank}`] < rules[`ranks.${RANKS[i + 1]}`]),
  );
  if (ranks.length === 0) refuse(text("is below rank E", "がランクEを下回っています"), { path: ["cap"] });
  const skillsOf = (areNoblePhantasms: boolean) => [
    NONE,
    ...catalogue.skills.filter(
      ({ id, definition: { noblePhantasm = false } }) =>
        noblePhantasm === areNoblePhantasms && !Object.hasOwn(CLASS_SKILLS, id) && !Object.hasOwn(MASTER_SKILLS, id),
    ),
  ];
  const choices: DesignChoice[] = [
    ...STAT_FIELDS.map(({ id, label }) => ({ id, label, options: optionsOf(ranks), isBought: true })),
    { id: "class", label: text("Class", "クラス"), options: CLASSES.slice(0, SEVEN_CLASS_IDS.length) },
    { id: "skill1", label: text("Skill", "スキル"), options: skillsOf(false) },
    { id: "skill2", label: text("Skill", "スキル"), options: skillsOf(false) },
    { id: "noblePhantasm", label: text("Noble Phantasm", "宝具"), options: skillsOf(true) },
  ];
  const fighterOf = (design: Design) => {
    const [classId, ...held] = design.map((option, i) => choices[i].options[option].id).slice(STATS.length);
    return {
      class: classId,
      ...Object.fromEntries(STATS.map((stat, i) => [stat, ranks[design[i]]])),
      skills: [CLASSES[design[STATS.length]].skill ?? "", ...held].filter(Boolean),
    };
  };
  const isLegal = (design: Design): boolean => {
    const skills = fighterOf(design).skills.map((id) => game.skills[catalogue.findSkill(id, [])]);
    const stats = STATS.map((_, i) => rules[`ranks.${ranks[design[i]]}`]);
    const { spent, allowed } = game.budgetOf(Role.Servant, stats, skills);
    return new Set(skills).size === skills.length && spent <= allowed;
  };
  const cheapest = choices.map(() => 0);
  return {
    subject: "build",
    budget: rules["build.servant"],
    cap,
    choices,
    known: [{ ...EVEN_SPREAD, design: evenly(cheapest, STATS.length, ranks.length - 1, isLegal) }],
    remedies: [],
    isLegal,
    duel: (one, other) => duelOfBuilds(definition, [one, other].map(fighterOf)),
  };
}
