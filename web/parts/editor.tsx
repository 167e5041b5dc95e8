import { policyLabel } from "../../sim/rulesets/common/policy-labels.js";
import { usePage } from "../page.js";
import { membersOf, newFighter } from "../state/editing.js";
import { type Side, viewerOf, withDraft } from "../state/table.js";
import { Choice, Entry } from "./controls.js";
import { FighterEditor, Value } from "./fighter.js";

function SideEditor({ index }: { readonly index: number }) {
  const { table, ruleset, draft, shown, lang, edit, say } = usePage();
  const { form } = ruleset;
  const side = draft.sides[index];
  const put = (fresh: Side): void =>
    edit({ sides: membersOf(fresh).length > 0 ? draft.sides.with(index, fresh) : draft.sides.toSpliced(index, 1) });
  return (
    <fieldset class={`side side-${index % 4}`} aria-label={shown[index].name}>
      <div class="row">
        {table.isSpoilerFree && <h3>{shown[index].name}</h3>}
        {!table.isSpoilerFree && !side.freeForAll && (
          <Entry isWide label={say("Side", "陣営")} value={side.name} onType={(name) => put({ ...side, name })} />
        )}
        {table.kind === "battle" && (
          <>
            {form.fields
              .filter(({ isOfSide }) => isOfSide)
              .map((field) => (
                <Value
                  key={field.id}
                  field={field}
                  value={side[field.id]}
                  onEnter={(value) => put({ ...side, [field.id]: value })}
                />
              ))}
            <Choice
              label={say("Seal policy", "令呪の方針")}
              value={String(side.sealPolicy ?? "")}
              options={[
                ["", say("Default", "既定")],
                ...ruleset.sealPolicies.map((id) => [id, policyLabel(id)[lang]] as const),
              ]}
              onChoose={(policy) => put({ ...side, sealPolicy: policy || undefined })}
            />
          </>
        )}
      </div>
      {membersOf(side).map((fighter, i) => (
        <FighterEditor key={i} side={side} fighter={fighter} shownName={membersOf(shown[index])[i].name} onEdit={put} />
      ))}
      <button
        type="button"
        class="quiet"
        onClick={() => put({ ...side, fighters: [...side.fighters, newFighter(form, draft.sides)] })}
      >
        {say("+ Add a character", "＋ キャラクターを追加")}
      </button>
    </fieldset>
  );
}

/** Each pick can be made once those before it are. */
function Picks() {
  const { ruleset, draft, lang, edit, say } = usePage();
  const { picks = [], fields } = ruleset.form;
  const choose = (i: number, id: string): void => edit({ picks: [...draft.picks.slice(0, i), ...(id ? [id] : [])] });
  return (
    <div class="row">
      {picks.slice(0, draft.picks.length + 1).map((label, i) => (
        <Choice
          key={label.en}
          label={say(`${label.en} pick`, `${label.ja}の選択`)}
          value={draft.picks[i] ?? ""}
          options={[
            ["", say("Not yet made", "未定")],
            ...fields
              .filter(({ id, isStat }) => isStat && !draft.picks.slice(0, i).includes(id))
              .map((field) => [field.id, field.label[lang]] as const),
          ]}
          onChoose={(id) => choose(i, id)}
        />
      ))}
    </div>
  );
}

export function Editor() {
  const { table, ruleset, draft, change, edit, say } = usePage();
  const { sides } = draft;
  const isFight = table.kind === "battle";
  if (sides.length === 0 || (table.isSpoilerFree && !isFight)) return null;
  const addSide = (): void => {
    const fighter = newFighter(ruleset.form, sides);
    edit({ sides: [...sides, { name: fighter.name, fighters: [fighter] }] });
  };
  return (
    <section class="card" aria-labelledby="values">
      <h2 id="values">{say("Values as read", "読み取った値")}</h2>
      <p class="hint">
        {table.isSpoilerFree
          ? say("Names, skills and the enemy's numbers are hidden.", "真名・スキル・相手の数値は伏せています。")
          : say(
              "Edit any of them. ? is unknown. Changing the paste reads it afresh.",
              "自由に書き換えられます。? は不明。貼り付け欄を変えると読み直します。",
            )}
      </p>
      {sides.map((_, i) => (!table.isSpoilerFree || i === viewerOf(table)) && <SideEditor key={i} index={i} />)}
      {isFight && <Picks />}
      {isFight && !table.isSpoilerFree && (
        <div class="row">
          {(sides.length < 2 || ruleset.form.positions === "rows") && (
            <button type="button" onClick={addSide}>
              {say("Add a side", "陣営を追加")}
            </button>
          )}
          {sides.length === 2 && (
            <button
              type="button"
              onClick={() =>
                change((old) =>
                  withDraft({ ...old, viewer: 1 - viewerOf(old) }, { sides: sides.toReversed(), picks: [] }),
                )
              }
            >
              {say("Swap the sides", "陣営を入れ替える")}
            </button>
          )}
        </div>
      )}
    </section>
  );
}
