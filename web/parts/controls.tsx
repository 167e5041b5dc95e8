import { useState } from "preact/hooks";
import type { Text } from "../../sim/text.js";
import { usePage } from "../page.js";

interface ChoiceProps<Value> {
  readonly label: string;
  readonly value: Value;
  readonly options: readonly (readonly [Value, string])[];
  onChoose(value: Value): void;
}

export function Choice<Value extends string | number | boolean>({
  label,
  value,
  options,
  onChoose,
}: ChoiceProps<Value>) {
  return (
    <label class="field choice">
      <span>{label}</span>
      <select value={String(value)} onChange={({ currentTarget }) => onChoose(options[currentTarget.selectedIndex][0])}>
        {options.map(([id, words]) => (
          <option key={id} value={String(id)}>
            {words}
          </option>
        ))}
      </select>
    </label>
  );
}

interface EntryProps {
  readonly label: string;
  readonly value: string;
  readonly placeholder?: string;
  readonly isWide?: boolean;
  onType(typed: string): void;
}

export function Entry({ label, value, placeholder, isWide, onType }: EntryProps) {
  return (
    <label class={isWide ? "field wide" : "field"}>
      <span>{label}</span>
      <input
        value={value}
        placeholder={placeholder}
        autocomplete="off"
        onInput={({ currentTarget }) => onType(currentTarget.value)}
      />
    </label>
  );
}

interface NotesProps {
  readonly tone: "error" | "doubt";
  readonly title?: string;
  readonly notes: readonly Text[];
}

export function Notes({ tone, title, notes }: NotesProps) {
  const { lang } = usePage();
  if (notes.length === 0) return null;
  return (
    <div class={`notes ${tone}`} role={tone === "error" ? "alert" : "note"}>
      {title && <strong>{title}</strong>}
      <ul>
        {notes.map((note, i) => (
          <li key={i}>{note[lang]}</li>
        ))}
      </ul>
    </div>
  );
}

/** Where the clipboard is closed to the page, it shows the text to be copied by hand. */
export function CopyButton({ label, words }: { readonly label: string; words(): string | Promise<string> }) {
  const { say } = usePage();
  const [outcome, setOutcome] = useState<{ refused?: string }>();
  const copy = async (): Promise<void> => {
    const copied = await words();
    try {
      await navigator.clipboard.writeText(copied);
      setOutcome({});
      setTimeout(() => setOutcome(undefined), 2000);
    } catch {
      setOutcome({ refused: copied });
    }
  };
  return (
    <>
      <button type="button" onClick={copy}>
        {label}
      </button>
      <span role="status" class="hint">
        {outcome &&
          (outcome.refused ? say("Copy this:", "これをコピーしてください：") : say("Copied", "コピーしました"))}
      </span>
      {outcome?.refused && <textarea readOnly aria-label={label} value={outcome.refused} />}
    </>
  );
}
