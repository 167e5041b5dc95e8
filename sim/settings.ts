import type { Text } from "./text.js";

/**
 * Where a default comes from: the rules page states it (`printed`), the page is unclear and this is our reading
 * (`interpreted`), another page of the same rulebook states it (`sourced`), or we chose it (`assumed`).
 */
export type Origin = "printed" | "interpreted" | "sourced" | "assumed";

export type SettingValue = number | boolean | string;

/** Changed settings, by dotted path. */
export type RuleChanges = Readonly<Record<string, SettingValue>>;

export interface Setting<Value extends SettingValue = SettingValue> {
  readonly default: Value;
  readonly origin: Origin;
  readonly meaning: Text;
  readonly range?: { readonly min: number; readonly max: number; readonly whole: boolean };
  readonly choices?: readonly string[];
  /** It is an expression, and these are the names that it has besides the game's usual ones. */
  readonly inputs?: readonly string[];
  /** The other values that a guessed number might have, where `plausibleValues` would judge them badly. */
  readonly plausible?: readonly number[];
}

/** Settings by dotted path. */
export type Settings = Readonly<Record<string, Setting>>;

export function whole(value: number, [min, max]: [number, number], origin: Origin, meaning: Text): Setting<number> {
  return { default: value, origin, meaning, range: { min, max, whole: true } };
}

/** A number with up to two decimal places, which kernels hold in hundredths. */
export function decimal(value: number, [min, max]: [number, number], origin: Origin, meaning: Text): Setting<number> {
  return { default: value, origin, meaning, range: { min, max, whole: false } };
}

export function toggle(value: boolean, origin: Origin, meaning: Text): Setting<boolean> {
  return { default: value, origin, meaning };
}

/** The first choice is the default. */
export function choice<const Choice extends string>(
  choices: readonly [Choice, ...Choice[]],
  origin: Origin,
  meaning: Text,
): Setting<Choice> {
  return { default: choices[0], origin, meaning, choices };
}

export function plausibly(setting: Setting<number>, ...plausible: number[]): Setting<number> {
  return { ...setting, plausible };
}

/** Every other choice; or half and one and a half times a number, and for 0 a small amount. */
export function plausibleValues({
  default: usual,
  choices,
  range,
  plausible,
  inputs,
}: Setting): readonly SettingValue[] {
  if (inputs) return [];
  if (!range) return choices?.filter((one) => one !== usual) ?? [!usual];
  const gap = usual === 0 ? (range.max > 10 ? 5 : 1) : Math.abs(Number(usual)) / 2;
  const step = range.whole ? Math.max(1, Math.floor(gap)) : Math.round(100 * gap) / 100;
  const ends = [-step, step].map((by) => Math.max(range.min, Math.min(range.max, Number(usual) + by)));
  return plausible ?? ends.filter((one) => one !== usual);
}

export type SettingReader<Declared extends Settings> = <Path extends keyof Declared & string>(
  path: Path,
) => Declared[Path]["default"];

/** Reads the value in force, typed by its declaration. The changes were checked when the scenario was read. */
export function settingReader<Declared extends Settings>(
  settings: Declared,
  changes: RuleChanges,
): SettingReader<Declared> {
  return (path) => changes[path] ?? settings[path].default;
}

/** Every value in force, by path. */
export function valuesInForce<Declared extends Settings>(settings: Declared, changes: RuleChanges) {
  const entries = Object.entries(settings).map(([path, setting]) => [path, changes[path] ?? setting.default]);
  return Object.fromEntries(entries) as { readonly [Path in keyof Declared]: Declared[Path]["default"] };
}
