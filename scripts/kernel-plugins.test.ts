import { expect, test } from "vitest";
import { inlineFormulas } from "./kernel-plugins.js";

const HELPERS = `const cells = [3, 5, 7];
const at = function (i) { return cells[i]; };
const less = function (a, b) { return at(b) - a; };
`;

test.each([
  ["nested calls, with their precedence", "const main = () => 2 * less(1 + 1, at(0) - 1);", 10, false],
  ["arguments that share the parameters' names", "const main = (a = 0, b = 1) => less(b, a);", 2, false],
  ["a local that hides what the formula reads", "const main = (cells = [9]) => at(0) + cells[0];", 12, true],
  ["a local that hides the formula", "const main = (at = () => 1) => at(0);", 1, true],
  ["arguments with effects, in their order", "const main = (i = 0) => less(i++, i++);", 5, true],
])("inlining keeps the meaning of %s", (_, main, value, isStillCalled) => {
  const code = inlineFormulas(HELPERS + main);
  expect(new Function(`${code} return main();`)()).toBe(value);
  expect(/\b(at|less)\(/.test(code.slice(code.indexOf("const main")))).toBe(isStillCalled);
});
