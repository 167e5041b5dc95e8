import type { Definition } from "../sim/ruleset.js";
import { rulesetNamed } from "../sim/rulesets/index.js";
import { isMapping } from "./document.js";

/** A scenario as a flat list of values by path, for saying what changed. */

export type Inputs = Readonly<Record<string, unknown>>;

/** FNV-1a. It only has to notice a change. */
export function digestOf(value: unknown): string {
  const hash = [...JSON.stringify(value)].reduce(
    (sum, unit) => Math.imul(sum ^ (unit.codePointAt(0) ?? 0), 0x01000193),
    0x811c9dc5,
  );
  return `#${(hash >>> 0).toString(16).padStart(8, "0")}`;
}

/** Items of a list go by their names, as in `--set`. What lies below `depth` is a digest. */
function flatten(value: unknown, path: string, depth: number): [string, unknown][] {
  const isNested = isMapping(value) || (Array.isArray(value) && value.some(isMapping));
  if (!isNested) return [[path, value]];
  if (depth === 0) return [[path, digestOf(value)]];
  return Object.entries(value).flatMap(([key, own]) => {
    const step = Array.isArray(value) && isMapping(own) ? (own.name ?? key) : key;
    return flatten(own, path === "" ? key : `${path}.${step}`, depth - 1).filter(
      ([below]) => step === key || below !== `${path}.${step}.name`,
    );
  });
}

export function inputsOf({ ruleset, kind, rules, body }: Definition, depth = Number.POSITIVE_INFINITY): Inputs {
  const order = (body as { readonly sides: readonly { readonly name: string }[] }).sides.map(({ name }) => name);
  return { ruleset, kind, ...rules, sides: order, ...Object.fromEntries(flatten(body, "", depth)) };
}

/** A setting that one of them leaves alone has its default there. */
export function changedInputs(before: Inputs, after: Inputs, { ruleset, body }: Definition) {
  const settings = rulesetNamed(ruleset).settings(body);
  const valueIn = (inputs: Inputs, path: string): unknown =>
    Object.hasOwn(inputs, path) ? inputs[path] : Object.hasOwn(settings, path) ? settings[path].default : null;
  return Object.keys({ ...before, ...after })
    .map((path) => ({ path, before: valueIn(before, path), after: valueIn(after, path) }))
    .filter((change) => JSON.stringify(change.before) !== JSON.stringify(change.after));
}
