import type { Definition, Step } from "../../ruleset.js";
import { Game } from "./game.js";
import { addSkill } from "./kernel/builds.js";
import { Sheet, Skill, Stat } from "./kernel/layout.js";
import { MASTER_SKILLS } from "./library.js";
import type { Body } from "./schema.js";
import { LIMITS, STAT_FIELDS, STATS } from "./terms.js";

/** Changes a Servant's sheet as it takes the field. A stat stops at EX, and a skill needs a free slot. */
export class Handicap {
  readonly skills: readonly number[];
  private readonly plus: readonly number[];
  private readonly highest: number;
  private readonly changed = new Int32Array(Sheet.Width);

  constructor({ catalogue, rules }: Game, { plus = {}, skills = [] }: NonNullable<Body["handicap"]>) {
    this.plus = STATS.map((stat) => plus[stat] ?? 0);
    this.skills = skills.map((name, i) => catalogue.findSkill(name, ["handicap", "skills", i]));
    this.highest = rules["ranks.EX"];
  }

  applyTo(sheet: Int32Array): Int32Array {
    const { changed, plus, skills, highest } = this;
    changed.set(sheet);
    for (let stat = 0; stat < Stat.Count; stat++) {
      const own = sheet[Sheet.Stats + stat];
      changed[Sheet.Stats + stat] = Math.max(1, Math.min(Math.max(own, highest), own + plus[stat]));
    }
    for (let i = 0; i < skills.length && changed[Sheet.SkillCount] < LIMITS.skillsHeld; i++) {
      const slot = changed.indexOf(skills[i] * Skill.Width, Sheet.Skills) - Sheet.Skills;
      if (slot < 0 || slot >= changed[Sheet.SkillCount]) addSkill(changed, skills[i] * Skill.Width);
    }
    return changed;
  }
}

/** Costs are in hero points. A stat's is that of a step up to A. */
export function stepsOf(definition: Definition<Body>): Step[] {
  return [
    ...STAT_FIELDS.map((key): Step => ({ key, kind: "parameter", amount: 1, cost: 1 })),
    ...new Game(definition).catalogue.skills
      .filter(({ id }) => !Object.hasOwn(MASTER_SKILLS, id))
      .map(
        (key): Step => ({
          key,
          kind: key.definition.noblePhantasm ? "noblePhantasm" : "skill",
          cost: key.definition.cost || undefined,
        }),
      ),
  ];
}
