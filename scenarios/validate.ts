import type { z } from "zod";
import { InputError, type KeyPath, type Problem, quote, unknownName } from "../sim/problem.js";
import { grouped, type Text, text } from "../sim/text.js";

/** Runs a schema, and says what is wrong in both languages. */

const MOST_PROBLEMS = 20;

const TYPES: Readonly<Record<string, Text>> = {
  number: text("a number", "数値"),
  int: text("a whole number", "整数"),
  string: text("text", "文字列"),
  boolean: text("true or false", "true か false"),
  array: text("a list", "リスト"),
};
const NEEDS_SPACE = text("YAML needs a space after a colon", "コロンの後に半角スペースが必要です");
const MAPPING = text("keys and values", "「キー: 値」の組");

function boundMessage(origin: string, bound: number, isMost: boolean, input: unknown): Text {
  const [en, ja] = isMost ? ["at most", "以下"] : ["at least", "以上"];
  const limit = grouped(bound);
  if (origin === "array") return text(`must list ${en} ${limit}`, `項目は${limit}個${ja}にしてください`);
  if (origin === "string")
    return isMost
      ? text(`must be at most ${limit} characters`, `${limit}文字以下にしてください`)
      : text("must not be empty", "空にはできません");
  return text(`must be ${en} ${limit}, not ${input}`, `${limit}${ja}にしてください（指定: ${input}）`);
}

function messageOf(issue: z.core.$ZodIssue): Text {
  const { input } = issue;
  if (input === undefined) return text("is missing", "が必要です");
  switch (issue.code) {
    case "invalid_type": {
      const { en, ja } = TYPES[issue.expected] ?? MAPPING;
      return text(`must be ${en}, not ${quote(input)}`, `${ja}にしてください（指定: ${quote(input)}）`);
    }
    case "too_big":
      return boundMessage(issue.origin, Number(issue.maximum), true, input);
    case "too_small":
      return boundMessage(issue.origin, Number(issue.minimum), false, input);
    case "invalid_value":
      return unknownName(
        text("value", "値"),
        typeof input === "string" ? input : JSON.stringify(input),
        issue.values.map(String),
      );
    case "not_multiple_of":
      return text("can have at most two decimal places", "小数は2桁までです");
    case "custom": {
      const { en, ja } = (issue.params as { message: Text }).message;
      return text(`${quote(input)} ${en}`, `${quote(input)} は${ja}`);
    }
    default:
      return text(`${quote(input)} is not valid here`, `${quote(input)} はここでは使えません`);
  }
}

/** Whether a branch of a union failed because the value is of another shape altogether. */
function isWrongShape(issues: readonly z.core.$ZodIssue[]): boolean {
  return issues.some(
    (issue) =>
      issue.path.length === 0 &&
      (issue.code === "invalid_type" || (issue.code === "invalid_value" && typeof issue.input === "object")),
  );
}

function problemsOf(issue: z.core.$ZodIssue, above: KeyPath): Problem[] {
  const path = [...above, ...(issue.path as KeyPath)];
  if (issue.code === "unrecognized_keys") {
    const valid = issue.message.split(" ");
    return issue.keys.slice(0, MOST_PROBLEMS).map((key) => ({
      path: [...path, key],
      message: key.includes(":") ? NEEDS_SPACE : unknownName(text("key", "キー"), key, valid),
    }));
  }
  if (issue.code === "invalid_union") {
    const meant = issue.errors.find((branch) => !isWrongShape(branch)) ?? issue.errors[0];
    return meant.flatMap((inner) => problemsOf(inner, path));
  }
  if (issue.code === "invalid_key") return issue.issues.flatMap((inner) => problemsOf(inner, path));
  return [{ path, message: messageOf(issue) }];
}

/** A finished issue no longer knows its schema, so the valid keys ride in its message. */
function noteValidKeys(issue: z.core.$ZodRawIssue): string {
  return issue.code === "unrecognized_keys" ? Object.keys((issue.inst as z.ZodObject).shape).join(" ") : "invalid";
}

export function validate<Value>(schema: z.ZodType<Value>, data: unknown, path: KeyPath = []): Value {
  const result = schema.safeParse(data, { reportInput: true, error: noteValidKeys });
  if (result.success) return result.data;
  // A misspelt key is also a missing one, and the spelling is the more useful to hear of first.
  const issues = result.error.issues.toSorted(
    (a, b) => +(b.code === "unrecognized_keys") - +(a.code === "unrecognized_keys"),
  );
  const problems = issues.slice(0, MOST_PROBLEMS).flatMap((issue) => problemsOf(issue, path));
  throw new InputError(
    [...new Map(problems.map((problem) => [String(problem.path), problem])).values()].slice(0, MOST_PROBLEMS),
  );
}

/** Runs `work`, and adds to each problem that it throws the place where its key stands. */
export function locating<Result>(
  locate: (path: KeyPath, offset?: number) => Partial<Problem>,
  work: () => Result,
): Result {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(
      error.problems.map((problem) =>
        problem.source ? problem : { ...problem, ...locate(problem.path ?? [], problem.offset) },
      ),
    );
  }
}
