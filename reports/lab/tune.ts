import { formatEstimate, formatInterval, withInterval } from "../../sim/stats/format.js";
import { centreOf } from "../../sim/stats/rate.js";
import { grouped, showValue } from "../../sim/text.js";
import { forestChart } from "../charts/forest.js";
import type { RateSection } from "../report.js";
import { INTERVAL } from "../words.js";
import { sectionsOf } from "./compare.js";
import type { TuneResult } from "./results.js";
import type { Chapter, Writer } from "./writer.js";

function isOfRates({ after }: TuneResult): boolean {
  return Object.values(after.cells).every((cell) => "rate" in cell);
}

function goalSection(writer: Writer, result: TuneResult): RateSection {
  const { say, read } = writer;
  const { goal, after } = result;
  const scale = isOfRates(result) ? 100 : 1;
  const stages = { before: say("before", "調整前"), after: say("after", "調整後") };
  const rows = Object.keys(after.cells).flatMap((cell) =>
    (["before", "after"] as const).flatMap((stage) => {
      const estimate = result[stage].cells[cell];
      return estimate ? { cell, stage, label: `${writer.label(cell)} · ${stages[stage]}`, estimate } : [];
    }),
  );
  const values = Object.values(after.cells).map(centreOf);
  const title = say("The goal's figures", "目標の数値");
  return {
    id: "goal",
    title,
    isHeadline: false,
    chart: forestChart({
      title,
      notes: [
        say(
          "Grey is before, and the shaded band is the goal. Whiskers are 95% intervals.",
          "灰色は調整前、帯は目標の範囲。ひげは95%区間。",
        ),
      ],
      axisTitle: scale === 100 ? "%" : say("Mean", "平均"),
      origin: scale * (goal.target ?? (Math.max(...values) + Math.min(...values)) / 2),
      margin: (scale * goal.tolerance) / (goal.target === null ? 2 : 1),
      rows: rows.map(({ label, stage, estimate }) => ({
        ...{ label, value: scale * centreOf(estimate), low: scale * estimate.low, high: scale * estimate.high },
        ...{ figure: formatEstimate(estimate), detail: formatInterval(estimate), standsOut: stage === "after" },
      })),
    }),
    table: {
      head: ["", say("Value", "値"), read(INTERVAL), "n"],
      rows: rows.map(({ label, estimate }) => [
        label,
        formatEstimate(estimate),
        formatInterval(estimate),
        grouped(estimate.n),
      ]),
    },
    data: rows.map(({ cell, stage, estimate }) => ({ cell, stage, ...estimate })),
  };
}

function knobSection({ say }: Writer, { knobs }: TuneResult): RateSection {
  const data = knobs.map(({ path, before, after, low, high }) => ({
    path,
    before: showValue(before ?? "-"),
    after: showValue(after ?? "-"),
    range: typeof low === "number" ? `${low}..${high}` : `${low} – ${high}`,
  }));
  const head = [say("Path", "パス"), say("Before", "調整前"), say("After", "調整後"), say("Range", "範囲")];
  return {
    id: "patch",
    title: say("The change", "変更内容"),
    isHeadline: true,
    table: { head, rows: data.map(Object.values) },
    data,
  };
}

function findingsOf(writer: Writer, result: TuneResult): string[] {
  const { say, list } = writer;
  const { goal, verdict, before, after, knobs, search, surrogate } = result;
  const figure = (value: number): string => ((isOfRates(result) ? 100 : 1) * value).toFixed(2);
  const amount = (value: number): string => figure(value) + (isOfRates(result) ? say(" points", "ポイント") : "");
  const [was, is] = [before, after].map(({ cells }) => withInterval(Object.values(cells)[0]));
  const target = isOfRates(result) ? `${Number(figure(goal.target ?? 0))}%` : goal.target;
  const bounds = `${figure(after.low)}–${figure(after.high)}`;
  const pressed = list(
    knobs
      .filter((knob) => knob.after !== knob.before && [knob.low, knob.high].some((end) => end === knob.after))
      .map(({ path }) => path),
  );
  const tolerance = amount(goal.tolerance);
  const verdicts = {
    met: say(`The goal is met, to within ${tolerance}.`, `目標を達成しました（許容差${tolerance}）。`),
    close: say(
      `It is ${amount(after.miss)} from the goal, and the sampling error leaves it open whether that is within ${tolerance}. More --trials would settle it.`,
      `目標との差は${amount(after.miss)}で、許容差${tolerance}に収まるかは誤差のため断定できません。--trials を増やすとはっきりします。`,
    ),
    outOfReach: say(
      `The goal looks out of reach within these ranges: the search found nothing within ${tolerance}, and this is its best.${pressed && ` At an end of its range: ${pressed}.`}`,
      `この範囲では目標に届かないようです。許容差${tolerance}に収まる値は見つからず、これが最善でした。${pressed && `範囲の端に達した値：${pressed}。`}`,
    ),
  };
  const { heldOut, backend } = surrogate;
  return [
    verdicts[verdict],
    ...(Object.keys(result.patch).length > 0
      ? []
      : [
          say(
            "No change was found that does better than the scenario as it is.",
            "今のシナリオより良くなる変更は見つかりませんでした。",
          ),
        ]),
    goal.target === null
      ? say(
          `The spread between the best class and the worst goes from ${figure(before.miss)} to ${amount(after.miss)} (${bounds}, with each class anywhere in its interval).`,
          `最強と最弱のクラスの差は${figure(before.miss)}から${amount(after.miss)}になります（各クラスの区間を考えると${bounds}）。`,
        )
      : say(
          `${writer.label(goal.id)} goes from ${was} to ${is}, for a goal of ${target}.`,
          `${writer.label(goal.id)}は${was}から${is}になります（目標${target}）。`,
        ),
    say(
      `The search played ${grouped(search.trials)} trials on ${search.candidates} candidates. Every figure here is from other trials, on a seed that it never saw.`,
      `探索では${search.candidates}候補を計${grouped(search.trials)}回試行しました。ここに示す数値はすべて、探索に使っていないシードの試行によるものです。`,
    ),
    heldOut
      ? say(
          `The surrogate ran on ${backend}. At ${heldOut.points} candidates that it had not been fitted to, its error was ${amount(heldOut.error)} (RMS), beside a sampling error of ${figure(heldOut.noise)}.`,
          `代理モデルは ${backend} で動作しました。学習に使っていない${heldOut.points}候補での誤差（RMS）は${amount(heldOut.error)}、試行自体の誤差は${figure(heldOut.noise)}です。`,
        )
      : say(
          `The surrogate ran on ${backend}. The later rounds had no new candidate, so it has no held-out error.`,
          `代理モデルは ${backend} で動作しました。後半に新しい候補がなかったため、未学習データでの誤差はありません。`,
        ),
  ];
}

export function tuneChapter(writer: Writer, result: TuneResult): Chapter {
  return {
    title: writer.say("Tuned", "調整結果"),
    findings: findingsOf(writer, result),
    sections: [knobSection(writer, result), goalSection(writer, result), ...sectionsOf(writer, result)],
  };
}
