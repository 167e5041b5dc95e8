import type { RuleChanges, Settings } from "../settings.js";

/** The settings in force, for a kernel's `Rules` struct: `war.days` is its field `warDays`, and a choice is its index. */
export function rulesInForce(settings: Settings, changes: RuleChanges): Record<string, number | boolean> {
  return Object.fromEntries(
    Object.entries(settings).map(([path, { default: usual, choices }]) => {
      const value = changes[path] ?? usual;
      const field = path.replace(/[.-](\w)/g, (_, letter: string) => letter.toUpperCase());
      return [field, typeof value === "string" ? (choices?.indexOf(value) ?? -1) : value];
    }),
  );
}
