import type { Definition, Step } from "../../../ruleset.js";
import { MASTER_SKILLS } from "../content/library.js";
import type { Body } from "../content/schema.js";
import { STAT_FIELDS } from "../content/terms.js";
import { Game } from "./game.js";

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
