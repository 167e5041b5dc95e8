import { type Command, CommanderError } from "commander";
import { describeProblem, Failure, InputError, unknownName } from "../sim/problem.js";
import { type Text, text } from "../sim/text.js";

export const enum ExitCode {
  Done = 0,
  Drift = 1,
  BadInput = 2,
  Undecided = 3,
  Failed = 4,
  Interrupted = 130,
}

/** Commander speaks only English, so its complaints are said again. */
function usageFault({ code, message }: CommanderError, program: Command): Text | undefined {
  const command = program.commands.find((one) => one.name() === program.args[0]) ?? program;
  const [, subject = ""] = /'(.*?)'(?=\s|$)/.exec(message) ?? [];
  const flags = [...command.options, ...program.options].flatMap(({ long }) => long ?? []);
  switch (code) {
    case "commander.help":
      return undefined;
    case "commander.unknownCommand":
      return unknownName(
        text("command", "コマンド"),
        subject,
        program.commands.map((one) => one.name()),
      );
    case "commander.unknownOption":
      return unknownName(text("option", "オプション"), subject, [...new Set(flags)]);
    case "commander.missingArgument":
      return text(
        `${subject} is missing. See seihai ${command.name()} --help`,
        `${subject} の指定が必要です。seihai ${command.name()} --help を参照してください`,
      );
    case "commander.optionMissingArgument":
      return text(`${subject} needs a value`, `${subject} には値が必要です`);
    case "commander.excessArguments":
      return text(
        `too many arguments. See seihai ${command.name()} --help`,
        `引数が多すぎます。seihai ${command.name()} --help を参照してください`,
      );
    default:
      return text(message, message);
  }
}

/** What to tell the user of an error, and how to exit. */
export function explainFailure(error: unknown, program: Command): { code: ExitCode; lines: Text[] } {
  if (error instanceof InputError) return { code: ExitCode.BadInput, lines: error.problems.map(describeProblem) };
  if (error instanceof CommanderError) {
    const fault = error.exitCode === 0 ? undefined : usageFault(error, program);
    return { code: error.exitCode === 0 ? ExitCode.Done : ExitCode.BadInput, lines: fault ? [fault] : [] };
  }
  if (error instanceof Failure) return { code: ExitCode.Failed, lines: [error.words] };
  const cause = error instanceof Error ? error.message : String(error);
  return { code: ExitCode.Failed, lines: [text(`could not finish: ${cause}`, `処理を完了できませんでした: ${cause}`)] };
}
