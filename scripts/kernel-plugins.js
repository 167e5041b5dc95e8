import { relative } from "node:path";
import { parseAst } from "rolldown/parseAst";

/** Two rewrites of the workers' bundles, which make the kernels faster and change no result. */

const KERNEL_FILE = /^sim[\\/](bits\.ts|(.*[\\/])?(kernel|strategy|random)[\\/])/;

/** A declared function can be reassigned, so V8 checks it before each call. A constant it need not check. */
const constantFunctions = {
  name: "constant-functions",
  transform: {
    filter: { id: /\.ts$/ },
    handler: (code, id) =>
      KERNEL_FILE.test(relative(".", id))
        ? code.replace(/^(export )?function (\w+)\(/gm, "$1const $2 = function (")
        : null,
  },
};

const LONGEST_FORMULA = 240;
const OPERATIONS = /^(Identifier|Literal|(Member|Binary|Logical|Conditional|Unary|Parenthesized)Expression)$/;

/** A node and all below it, but for the names of properties. */
function nodesIn(node, found = []) {
  found.push(node);
  for (const [key, value] of Object.entries(node)) {
    if (key === "property" && !node.computed) continue;
    for (const child of Array.isArray(value) ? value : [value]) if (child?.type) nodesIn(child, found);
  }
  return found;
}

/** It only reads, so it may be moved or left out. */
function isPure(expression) {
  return nodesIn(expression).every(({ type, operator, callee }) =>
    type === "CallExpression"
      ? callee.object?.name === "Math" && callee.property.name !== "random"
      : OPERATIONS.test(type) && operator !== "delete",
  );
}

function namesIn(node) {
  return nodesIn(node).filter(({ type }) => type === "Identifier");
}

/** By name, the constant functions that only return a short, pure expression. */
function formulasIn(program) {
  const formulas = new Map();
  for (const { id, init } of program.body.flatMap(({ kind, declarations }) => (kind === "const" ? declarations : []))) {
    const [{ type, argument } = {}] =
      init?.type === "FunctionExpression" && !init.async && !init.generator ? init.body.body : [];
    if (type !== "ReturnStatement" || !argument || argument.end - argument.start > LONGEST_FORMULA || !isPure(argument))
      continue;
    if (init.params.every(({ name }) => name) && !namesIn(argument).some(({ name }) => name === "arguments"))
      formulas.set(id.name, { params: init.params.map(({ name }) => name), body: argument });
  }
  return formulas;
}

/** Every name that is declared anywhere within a statement, any of which might hide one of the module's. */
function localsOf(statement) {
  const own = statement.declarations ?? [statement];
  const patterns = nodesIn(statement).flatMap((node) => [
    ...(node.params ?? []),
    node.param,
    !own.includes(node) && node.id,
  ]);
  return new Set(patterns.filter(Boolean).flatMap((pattern) => namesIn(pattern).map(({ name }) => name)));
}

function spliced(code, { start, end }, edits) {
  const parts = [];
  let at = start;
  for (const edit of edits.toSorted((a, b) => a.start - b.start)) {
    parts.push(code.slice(at, edit.start), `(${edit.text})`);
    at = edit.end;
  }
  return parts.join("") + code.slice(at, end);
}

function expansion(code, { callee, arguments: args }, { params, body }, locals) {
  const names = namesIn(body);
  const isCheap = (arg, i) =>
    /Identifier|Literal/.test(arg.type) || names.filter(({ name }) => name === params[i]).length <= 2;
  const isHidden = ({ name }) => !params.includes(name) && locals.has(name);
  if (
    args.length !== params.length ||
    !args.every(isPure) ||
    !args.every(isCheap) ||
    locals.has(callee.name) ||
    names.some(isHidden)
  )
    return undefined;
  const uses = names.filter(({ name }) => params.includes(name));
  return spliced(
    code,
    body,
    uses.map((use) => ({ ...use, text: spliced(code, args[params.indexOf(use.name)], []) })),
  );
}

/** Writes out calls of one-line formulas, from the inside out, until none is left that safely can be. */
export function inlineFormulas(code) {
  const program = parseAst(code);
  const formulas = formulasIn(program);
  const anyCall = new RegExp(`\\b(${[...formulas.keys()].join("|").replaceAll("$", "\\$")})\\(`);
  const callers = program.body.filter(({ start, end }) => anyCall.test(code.slice(start, end)));
  const edits = callers.flatMap((statement) => {
    const all = nodesIn(statement).filter(({ type }) => type === "CallExpression");
    // A result that is called at once would gain a `this`.
    const calls = all.filter((call) => formulas.has(call.callee.name) && !all.some(({ callee }) => callee === call));
    const locals = calls.length > 0 && localsOf(statement);
    return calls
      .map((call) => ({ ...call, text: expansion(code, call, formulas.get(call.callee.name), locals) }))
      .filter(({ text }) => text);
  });
  return edits.length === 0 ? code : inlineFormulas(spliced(code, { start: 0, end: code.length }, edits));
}

/** V8 inlines only so much into one function, and the kernels' many tiny helpers would use that up. */
export const kernelPlugins = [constantFunctions, { name: "inline-formulas", renderChunk: inlineFormulas }];
