import { type Problem, refuse } from "../../problem.js";
import type { Definition } from "../../ruleset.js";
import { valuesInForce } from "../../settings.js";
import { text } from "../../text.js";
import { Catalogue } from "./content.js";
import { clauses, rule, skills, table } from "./kernel/state.js";
import type { Body } from "./schema.js";
import { type Rules, SETTINGS } from "./settings.js";
import { SkillTable } from "./skill-table.js";

/** The game as one scenario has it, and the warnings gathered while its characters are read. */
export class Game {
  readonly rules: Rules;
  readonly catalogue: Catalogue;
  readonly table: SkillTable;
  readonly warnings: Problem[] = [];

  constructor({ rules: changes, body }: Definition<Pick<Body, "skills">>) {
    this.rules = valuesInForce(SETTINGS, changes);
    if (this.rules["dice.leastFaces"] > this.rules["dice.mostFaces"]) {
      refuse(text("dice.leastFaces is above dice.mostFaces", "dice.leastFaces が dice.mostFaces を超えています"), {
        path: ["rules"],
      });
    }
    this.catalogue = new Catalogue(body, changes);
    this.table = new SkillTable(this.catalogue, this.rules);
  }

  /** Puts its rules and skills in force in the kernel. */
  moveIn(): void {
    Object.assign(rule, this.rules);
    skills.set(this.table.skills);
    clauses.set(this.table.clauses);
    table.plans = [];
  }
}
