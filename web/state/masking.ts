import type { Form } from "../../sim/form.js";
import { MASTER } from "../../sim/rulesets/common/classes.js";
import { type Language, text } from "../../sim/text.js";
import { mapMembers } from "./editing.js";
import type { Side } from "./table.js";

function numberer(): (name: string) => string {
  const counts = new Map<string, number>();
  return (name) => {
    const count = (counts.get(name) ?? 0) + 1;
    counts.set(name, count);
    return count === 1 ? name : `${name} ${count}`;
  };
}

/** The same sides, with everyone called by their class. No die depends on a name, so the odds are the same. */
export function masked(form: Form, sides: readonly Side[], language: Language): Side[] {
  const [fighterName, sideName] = [numberer(), numberer()];
  const camps = new Map<string, string>();
  return sides.map((side) => {
    const renamed = mapMembers(side, (fighter) => {
      const label = fighter.role
        ? MASTER
        : (form.classes.find(({ id }) => id === fighter.class)?.label ?? text("?", "?"));
      const name = fighterName(label[language]);
      if (fighter.camp !== undefined && !camps.has(fighter.camp)) camps.set(fighter.camp, name);
      return { ...fighter, name, camp: fighter.camp === undefined ? undefined : camps.get(fighter.camp) };
    });
    const lead = renamed.fighters[0]?.name ?? "?";
    return { ...renamed, name: sideName(text(`${lead}'s side`, `${lead}陣営`)[language]) };
  });
}
