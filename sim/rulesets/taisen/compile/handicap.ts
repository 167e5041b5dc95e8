import { refuse } from "../../../problem.js";
import type { Definition, Step } from "../../../ruleset.js";
import { text } from "../../../text.js";
import type { Content } from "../content/schema.js";
import { LEVEL_FIELD, LIMITS, PARAMETER_FIELDS, PARAMETERS } from "../content/terms.js";
import { type Game, gameOf } from "./game.js";
import type { Source } from "./population.js";

type Written = NonNullable<Content["handicap"]>;

/** In the order of a `Variety`. */
const FIELDS = [...PARAMETER_FIELDS, LEVEL_FIELD];
const STEP = 10;

export function handicapped({ catalogue }: Game, { plus = {}, skills: names = [] }: Written, source: Source): Source {
  const { variety, recruiter } = source;
  if (variety.mostSkills + names.length > LIMITS.skillsHeld) {
    const message = text(
      `would pass the limit of ${LIMITS.skillsHeld} skills`,
      `スキルが上限の${LIMITS.skillsHeld}個を超えます`,
    );
    refuse(message, { path: ["handicap", "skills"] });
  }
  const skills = names.map((name, i) => catalogue.findSkill(name, ["handicap", "skills", i]));
  const handicap = { parameters: PARAMETERS.map((id) => plus[id] ?? 0), level: plus.level, skills };
  const moved = (ends: readonly number[]): number[] =>
    FIELDS.map(({ id, min }, i) => Math.max(min, ends[i] + (plus[id] ?? 0)));
  return {
    ...source,
    recruiter: names.length + Object.keys(plus).length > 0 ? { ...recruiter, handicap } : recruiter,
    variety: {
      ...variety,
      skills: [...new Set([...variety.skills, ...skills])],
      mostSkills: variety.mostSkills + skills.length,
      least: moved(variety.least),
      greatest: moved(variety.greatest),
    },
  };
}

/** A point of a parameter costs a point of the budget. Levels and skills have no price. */
export function stepsOf(definition: Definition<Content>): Step[] {
  return [
    ...FIELDS.map(
      (key): Step => ({ key, kind: "parameter", amount: STEP, cost: key === LEVEL_FIELD ? undefined : STEP }),
    ),
    ...gameOf(definition).catalogue.skills.map(
      (key): Step => ({ key, kind: key.definition.noblePhantasm ? "noblePhantasm" : "skill" }),
    ),
  ];
}
