import type { Problem } from "../../sim/problem.js";
import { inEachLanguage, type Text, text, verbatim } from "../../sim/text.js";
import { type Page, usePage } from "../page.js";
import { Notes } from "./controls.js";

/** A problem in a scenario, placed by the names and labels that the page shows. */
function placed({ draft, ruleset }: Page, { message, path = [] }: Problem): Text {
  const [top, sideIndex, list, index, key = list] = path;
  const side = top === "sides" ? draft.sides[Number(sideIndex)] : undefined;
  const fighter = list === "fighters" || list === "helpers" ? side?.[list]?.[Number(index)] : undefined;
  const field = ruleset.form.fields.find(({ id }) => id === key)?.label ?? verbatim(key ?? "");
  const place = side ? [verbatim((fighter ?? side).name), field] : [verbatim(path.join("."))];
  return inEachLanguage((language) =>
    [...place, message]
      .map((part) => part[language])
      .filter(Boolean)
      .join(": ")
      .replace(/\bnull\b/g, "?"),
  );
}

interface ProblemsProps {
  readonly errors?: readonly Problem[];
  readonly warnings?: readonly Problem[];
}

/** What stops the odds, and what they leave out. Either may quote a sheet, so the spoiler-free view only counts them. */
export function Problems({ errors = [], warnings = [] }: ProblemsProps) {
  const page = usePage();
  const told = (notes: Text[]): Text[] =>
    page.table.isSpoilerFree && notes.length > 0
      ? [
          text(
            `${notes.length} to check. Leave the spoiler-free view to read them.`,
            `${notes.length}件あります。ネタバレ防止を解除すると読めます。`,
          ),
        ]
      : notes;
  const place = (problem: Problem): Text => placed(page, problem);
  return (
    <>
      <Notes tone="error" notes={told(errors.map(place))} />
      <Notes
        tone="doubt"
        title={page.say("Doubtful, or not understood", "要確認・読み取れなかった箇所")}
        notes={told([...page.draft.doubts, ...warnings.map(place)])}
      />
    </>
  );
}
