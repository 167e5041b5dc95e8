import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

/** One of the records of the first release. api/released/README.md lists them. */
export function released(name: string) {
  return JSON.parse(readFileSync(`api/released/${name}.json`, "utf8"));
}

/** The names of a module's values and types. Other packages are left unread, which saves seconds. */
export function exportedNames(file: string): string[] {
  const ts = createRequire(import.meta.url)("typescript");
  const options = { module: ts.ModuleKind.NodeNext, noLib: true, types: [] };
  const host = ts.createCompilerHost(options);
  const { getSourceFile } = host;
  host.getSourceFile = (name, ...rest) =>
    /node_modules|rulesets/.test(name) ? undefined : getSourceFile(name, ...rest);
  const program = ts.createProgram([file], options, host);
  const checker = program.getTypeChecker();
  const module = checker.getSymbolAtLocation(program.getSourceFile(file));
  return checker.getExportsOfModule(module).map(({ name }) => name);
}

/** A command's arguments and flags, from its help. */
export function usageIn(help: string): { arguments: string; flags: string[] } {
  return {
    arguments: /^Usage: .*\[options\](.*)/.exec(help)[1].trim(),
    flags: Array.from(help.matchAll(/^ {2}((?:-\w, )?--[\w-]+(?: <.+?>)?)/gm), ([, flag]) => flag),
  };
}

/** Whether a path leads to a value. `*` is any item or key. */
export function hasField(json: unknown, [step, ...rest]: readonly string[]): boolean {
  if (step === undefined) return json !== undefined;
  if (typeof json !== "object" || json === null) return false;
  return (step === "*" ? Object.values(json) : [json[step]]).some((value) => hasField(value, rest));
}
