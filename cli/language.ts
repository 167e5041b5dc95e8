import type { Language } from "../sim/text.js";

/** Known before the arguments are parsed, since help and parsing errors need it too. */
export function languageOf(args: readonly string[], environment: NodeJS.ProcessEnv): Language {
  const asked = args
    .map((arg, i) => (arg === "--lang" ? args[i + 1] : /^--lang=(.*)/.exec(arg)?.[1]))
    .findLast(Boolean);
  const locale =
    asked ||
    environment.LC_ALL ||
    environment.LC_MESSAGES ||
    environment.LANG ||
    Intl.DateTimeFormat().resolvedOptions().locale;
  return /^ja(?![a-z])/i.test(locale) ? "ja" : "en";
}
