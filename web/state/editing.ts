import type { Form } from "../../sim/form.js";
import { groupIntoCamps, listed } from "../../sim/rulesets/common/camps.js";
import type { Fighter, Side } from "./table.js";

/** The edits that the page can make to a side. */

export function membersOf({ fighters, helpers = [] }: Side): Fighter[] {
  return [...fighters, ...helpers];
}

export function mapMembers(side: Side, map: (fighter: Fighter) => Fighter | Fighter[]): Side {
  const helpers = side.helpers?.flatMap(map);
  return { ...side, fighters: side.fighters.flatMap(map), helpers: helpers?.length ? helpers : undefined };
}

export function replacing(side: Side, old: Fighter, ...fresh: Fighter[]): Side {
  return mapMembers(side, (fighter) => (fighter === old ? fresh : fighter));
}

/** Those who share its seals. While the camps are in error, it stands alone. */
export function campOf(side: Side, fighter: Fighter): Fighter[] {
  try {
    const camps = groupIntoCamps(listed(membersOf(side))).map((camp) => camp.map(({ definition }) => definition));
    return camps.find((camp) => camp.includes(fighter)) ?? [fighter];
  } catch {
    return [fighter];
  }
}

export function withSeals(side: Side, fighter: Fighter, seals: unknown): Side {
  const camp = campOf(side, fighter);
  return mapMembers(side, (one) => (camp.includes(one) ? { ...one, seals: one === fighter ? seals : undefined } : one));
}

/** A Master goes with the Servant before it, so camps are named before the order changes. */
function withNamedCamps(side: Side): Side {
  return mapMembers(side, (fighter) => {
    const camp = campOf(side, fighter);
    return camp.length > 1 ? { ...fighter, camp: camp[0].camp ?? camp[0].name } : fighter;
  });
}

export type Place = "main" | "sub" | "helper";

export function placeOf(side: Side, fighter: Fighter): Place {
  return side.fighters[0] === fighter ? "main" : side.fighters.includes(fighter) ? "sub" : "helper";
}

export function movedTo(old: Side, member: Fighter, place: Place): Side {
  const named = withNamedCamps(old);
  const fighter = membersOf(named)[membersOf(old).indexOf(member)];
  const side = replacing(named, fighter);
  if (place === "helper") return { ...side, helpers: [...(side.helpers ?? []), fighter] };
  return { ...side, fighters: place === "main" ? [fighter, ...side.fighters] : [...side.fighters, fighter] };
}

/** `master` stands for the class of one who is no Servant. */
export function withClass({ fields }: Form, fighter: Fighter, classId: string): Fighter {
  const role = classId === "master" ? "master" : "servant";
  const values = fields.flatMap(({ id, role: owner = role, isRequired, onServant }) => [
    [id, owner === role ? (fighter[id] ?? (isRequired || fighter[id] === null ? null : undefined)) : undefined],
    ...(onServant && role === "master" ? [[onServant, undefined]] : []),
  ]);
  const identity = role === "master" ? { role, class: undefined } : { role: undefined, class: classId };
  return { ...fighter, ...Object.fromEntries(values), ...identity };
}

export function newFighter(form: Form, sides: readonly Side[]): Fighter {
  const taken = new Set(sides.flatMap(membersOf).map(({ name }) => name));
  let count = taken.size + 1;
  while (taken.has(`#${count}`)) count++;
  return withClass(form, { name: `#${count}` }, form.classes[0].id);
}

export function skillsOf({ skills = [] }: Fighter): [id: string, level?: string][] {
  return Array.isArray(skills) ? skills.map((id) => [id]) : Object.entries(skills);
}

export function withoutSkill(fighter: Fighter, id: string): Fighter {
  const rest = <Value>(record: Readonly<Record<string, Value>>) =>
    Object.fromEntries(Object.entries(record).filter(([key]) => key !== id));
  const { skills = [], used } = fighter;
  return {
    ...fighter,
    skills: Array.isArray(skills) ? skills.filter((one) => one !== id) : rest(skills),
    used: used ? rest({ ...used }) : undefined,
  };
}

/** What is typed stays as typed unless it is a plain number, and the scenario's check judges it. */
export function entryOf(typed: string, isRequired = false): unknown {
  if (typed.trim() === "") return isRequired ? null : undefined;
  if (/^[?？]$/.test(typed)) return null;
  return /^(0|-?[1-9]\d{0,8})$/.test(typed) ? Number(typed) : typed;
}
