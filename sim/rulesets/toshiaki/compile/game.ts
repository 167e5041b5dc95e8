import { type Program, programOf } from "../../../engine/program.js";
import { rulesInForce } from "../../../engine/rules.js";
import { type Problem, refuse } from "../../../problem.js";
import type { Definition } from "../../../ruleset.js";
import { type RuleChanges, valuesInForce } from "../../../settings.js";
import { text } from "../../../text.js";
import { Catalogue } from "../content/catalogue.js";
import type { Body } from "../content/schema.js";
import { type Rules, SETTINGS } from "../content/settings.js";
import { KERNEL } from "../host.js";
import type { Role } from "../kernel/terms.js";
import { type CompiledSkill, SkillCompiler } from "./skills.js";

/** The kernel's `Rules`. */
export function rulesFor(changes: RuleChanges): Record<string, number | boolean> {
  return Object.fromEntries(
    Object.entries(rulesInForce(SETTINGS, changes)).map(([field, value]) => [field.replaceAll("+", "Plus"), value]),
  );
}

export function totalOf(skills: readonly CompiledSkill[], field: "cost" | "heroPoints" | "sealsLost"): number {
  return skills.reduce((total, skill) => total + skill[field], 0);
}

/** The game as one scenario has it. */
export class Game {
  readonly rules: Rules;
  readonly catalogue: Catalogue;
  readonly compiler: SkillCompiler;
  /** In the catalogue's order. */
  readonly skills: readonly CompiledSkill[];
  /** Each gives some warnings. Many ask the kernel, so they wait until a review wants them. */
  readonly reviews: (() => Problem[])[] = [];
  private readonly rulesAlone: Program;

  constructor({ rules: changes, body }: Definition<Pick<Body, "skills">>) {
    this.rules = valuesInForce(SETTINGS, changes);
    if (this.rules["dice.leastFaces"] > this.rules["dice.mostFaces"]) {
      refuse(text("dice.leastFaces is above dice.mostFaces", "dice.leastFaces が dice.mostFaces を超えています"), {
        path: ["rules"],
      });
    }
    this.catalogue = new Catalogue(body, changes);
    this.compiler = new SkillCompiler(this.catalogue, this.rules);
    this.skills = this.catalogue.skills.map((skill, i) => this.compiler.skill(skill, i));
    this.rulesAlone = programOf(KERNEL, { rules: rulesFor(changes) });
  }

  /** The kernel's functions, under these rules. */
  get kernel(): typeof KERNEL.functions {
    this.rulesAlone.load();
    return KERNEL.functions;
  }

  /** The hero points that a character spends, and those that it has. */
  budgetOf(role: Role, stats: readonly number[], skills: readonly CompiledSkill[], sealsGivenUp = 0) {
    const { pointsSpent, pointsAllowed } = this.kernel;
    const { draft } = KERNEL.state;
    Object.assign(draft, { role, skillCost: totalOf(skills, "cost"), skillPoints: totalOf(skills, "heroPoints") });
    draft.stats.set(stats);
    return { spent: pointsSpent(draft), allowed: pointsAllowed(draft, sealsGivenUp) };
  }
}
