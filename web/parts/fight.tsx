import { useEffect, useState } from "preact/hooks";
import type { ReplayResult } from "../../api/replay.js";
import { sealChoiceChart } from "../../reports/charts/seal-choices.js";
import type { Problem } from "../../sim/problem.js";
import { exactPercent, grouped } from "../../sim/text.js";
import { problemsOf } from "../engine/failure.js";
import type { FightAnswer, FightQuestion } from "../engine/fight.js";
import { solveFight } from "../engine/threads.js";
import { usePage } from "../page.js";
import { scenarioDataOf, viewerOf } from "../state/table.js";
import { Choice, CopyButton } from "./controls.js";
import { Blocks, Chances, Chart, figureOf } from "./figures.js";
import { Problems } from "./problems.js";

interface Solved {
  readonly asked: string;
  readonly answer?: FightAnswer;
  readonly errors?: readonly Problem[];
}

/** The last answer stays in view, marked as stale, while the next is worked out. */
function useAnswer(question: FightQuestion): Partial<Solved> & { readonly isStale: boolean } {
  const [solved, setSolved] = useState<Solved>();
  const asked = JSON.stringify(question);
  useEffect(() => {
    const wanted = new AbortController();
    void solveFight(JSON.parse(asked), wanted.signal)
      .then(
        (answer) => ({ answer }),
        (error: unknown) => ({ errors: problemsOf(error) }),
      )
      .then((outcome) => wanted.signal.aborted || setSolved({ asked, ...outcome }));
    return () => wanted.abort();
  }, [asked]);
  return { ...solved, isStale: solved?.asked !== asked };
}

function Verdict({ answer: { chances, exact, line, detailedLine } }: { readonly answer: FightAnswer }) {
  const { table, lang, say } = usePage();
  const figures = chances.map((chance) => `${chance.side} ${figureOf(chance)}`).join(say(" / ", "／"));
  const words = line
    ? `${chances[0].side}${say(": ", "：")}${line[lang]}`
    : say(`Chance to win${exact ? "" : " (estimated)"}: ${figures}`, `勝率${exact ? "" : "（推定）"}：${figures}`);
  const remainder = 1 - chances.reduce((sum, { rate }) => sum + (rate ?? 1), 0);
  const nobody = exactPercent(Number(remainder.toFixed(3)));
  return (
    <>
      <Chances chances={chances} />
      <p class="hint">
        {chances[0].rate === null && say("A range, since a value is unknown. ", "不明な値があるため範囲で示します。")}
        {exact
          ? say("Exact, under each side's seal policy. ", "各陣営の令呪の方針にもとづく厳密値です。")
          : say("Sampled, under each side's policies. ", "各陣営の方針にもとづく試行からの推定値です。")}
        {remainder >= 0.001 && say(`Nobody wins in ${nobody}.`, `勝者なしは${nobody}。`)}
      </p>
      <div class="row thread">
        <output>{words}</output>
        <CopyButton label={say("Copy for the thread", "スレ用にコピー")} words={() => words} />
      </div>
      {detailedLine && !table.isSpoilerFree && (
        <div class="row detail">
          <span>{detailedLine[lang]}</span>
          <CopyButton label={say("Copy these", "こちらをコピー")} words={() => detailedLine[lang]} />
        </div>
      )}
    </>
  );
}

function Advice({ answer: { choices, choiceTrials } }: { readonly answer: FightAnswer }) {
  const { table, shown, lang, change, say } = usePage();
  const title = say("How to spend seals", "令呪の使いどころ");
  const aims = { win: say("Best to win", "勝利を狙うなら"), survive: say("Best to survive", "生存を狙うなら") };
  return (
    <section class="card" aria-labelledby="advice">
      <div class="row">
        <h2 id="advice">{title}</h2>
        {!table.isSpoilerFree && (
          <Choice
            label={say("Seen as", "視点")}
            value={viewerOf(table)}
            options={shown.map(({ name }, i) => [i, name])}
            onChoose={(viewer) => change((old) => ({ ...old, viewer }))}
          />
        )}
      </div>
      {choices.length > 1 ? (
        <>
          {(["win", "survive"] as const).map((aim) => (
            <p key={aim}>
              {aims[aim] + say(": ", "：")}
              <b>{choices.find(({ bestTo }) => bestTo.includes(aim))?.label[lang]}</b>
            </p>
          ))}
          <Chart title={title} draw={(width) => sealChoiceChart(choices, lang, width)} />
          {choiceTrials && (
            <p class="hint">
              {say(
                `${grouped(choiceTrials)} trials for each policy. A gap of under 1.5 points may be chance.`,
                `方針ごとに${grouped(choiceTrials)}試行。1.5ポイント未満の差は偶然かもしれません。`,
              )}
            </p>
          )}
        </>
      ) : (
        <p class="hint">{say("This side has no seal to spend.", "この陣営に使える令呪はありません。")}</p>
      )}
    </section>
  );
}

function Story({ story: { events, winner }, onAgain }: { readonly story: ReplayResult; onAgain(): void }) {
  const { say } = usePage();
  return (
    <details class="card">
      <summary>{say("A sample fight", "戦闘の一例")}</summary>
      <button type="button" onClick={onAgain}>
        {say("Another", "別の例")}
      </button>
      <ol class="story">
        {events.map(({ text, depth = 1 }, i) => (
          <li key={i} class={`depth-${depth}`}>
            {text}
          </li>
        ))}
        <li class="depth-0">
          {winner === null ? say("Nobody wins.", "勝者なし。") : say(`${winner} wins.`, `${winner}の勝利。`)}
        </li>
      </ol>
    </details>
  );
}

function Answers() {
  const { table, shown, lang, say } = usePage();
  const [trial, setTrial] = useState(0);
  const { answer, errors, isStale } = useAnswer({
    data: scenarioDataOf(table, shown),
    viewer: viewerOf(table),
    trial,
    lang,
  });
  return (
    <div class="stack" aria-busy={isStale}>
      <section class="card verdict" aria-labelledby="odds">
        <h2 id="odds">{say("Chance to win", "勝率")}</h2>
        {answer && <Verdict answer={answer} />}
        <Problems errors={errors} warnings={answer?.warnings} />
      </section>
      {answer?.story && <Advice answer={answer} />}
      {answer && !table.isSpoilerFree && (
        <details class="card working" open>
          <summary>{say("The working", "計算過程")}</summary>
          <Blocks blocks={answer.working} />
        </details>
      )}
      {answer?.story && !table.isSpoilerFree && <Story story={answer.story} onAgain={() => setTrial(trial + 1)} />}
    </div>
  );
}

export function Fight() {
  const { shown, say } = usePage();
  if (shown.length > 1) return <Answers />;
  return (
    <section class="card waiting">
      <p>
        {shown.length === 0
          ? say("The odds appear here, and follow each edit.", "ここに勝率が出ます。値を書き換えるとすぐ更新されます。")
          : say(
              "That is one side. Add a line of vs and the enemy's sheet, or add a side.",
              "1陣営分を読み取りました。vs の行に続けて相手のシートを貼るか、陣営を追加してください。",
            )}
      </p>
      {shown.length > 0 && <Problems />}
    </section>
  );
}
