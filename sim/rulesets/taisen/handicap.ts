import { refuse } from "../../problem.js";
import type { Definition, Step } from "../../ruleset.js";
import { text } from "../../text.js";
import type { Character } from "./character.js";
import { type Game, gameOf } from "./game.js";
import { Sheet } from "./kernel/layout.js";
import { applyHandicap, type Handicap, Handicapped } from "./kernel/recruits.js";
import { Skill } from "./kernel/skill-row.js";
import type { Source } from "./population.js";
import type { Content } from "./schema.js";
import { LEVEL_FIELD, LIMITS, PARAMETER_FIELDS } from "./terms.js";

type Written = NonNullable<Content["handicap"]>;

/** In the order of a `Sheet`. */
const FIELDS = [...PARAMETER_FIELDS, LEVEL_FIELD];
const STEP = 10;

function compile({ catalogue }: Game, { plus = {}, skills = [] }: Written, held: number): Handicap {
  if (held + skills.length > LIMITS.skillsHeld) {
    const message = text(
      `would pass the limit of ${LIMITS.skillsHeld} skills`,
      `スキルが上限の${LIMITS.skillsHeld}個を超えます`,
    );
    refuse(message, { path: ["handicap", "skills"] });
  }
  return {
    plus: FIELDS.map(({ id }) => plus[id] ?? 0),
    skills: skills.map((name, i) => catalogue.findSkill(name, ["handicap", "skills", i]) * Skill.Width),
  };
}

export function handicapCharacter(game: Game, written: Written, { sheet }: Character): void {
  applyHandicap(sheet, 0, game.skills, compile(game, written, sheet[Sheet.SkillCount]));
}

export function handicapSource(game: Game, written: Written, { recruiter, variety }: Source): Source {
  const handicap = compile(game, written, variety.mostSkills);
  const moved = (ends: readonly number[]): number[] =>
    ends.map((end, i) => Math.max(FIELDS[i].min, end + handicap.plus[i]));
  return {
    recruiter: new Handicapped(recruiter, handicap),
    variety: {
      ...variety,
      skills: [...variety.skills, ...handicap.skills.map((row) => row / Skill.Width)],
      mostSkills: variety.mostSkills + handicap.skills.length,
      leastMana: variety.leastMana + Math.min(0, handicap.plus[Sheet.Level]),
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
