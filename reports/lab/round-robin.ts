import { formatEstimate, formatInterval, withInterval } from "../../sim/stats/format.js";
import { grouped } from "../../sim/text.js";
import { forestChart } from "../charts/forest.js";
import { PERCENT } from "../charts/frame.js";
import { gridChart } from "../charts/grid.js";
import { INTERVAL } from "../words.js";
import type { RoundRobinResult } from "./results.js";
import type { Chapter, Writer } from "./writer.js";

/** A seat decides a pairing if it surely moves the rate this far from the average of both. */
const SEAT_SWING = 0.2;

export function roundRobinChapter(
  { say, read, list }: Writer,
  { byFighter, byPairing, inFirstSeat }: RoundRobinResult,
): Chapter {
  const ranking = Object.entries(byFighter)
    .map(([name, rate]) => ({ name, ...rate }))
    .sort((a, b) => b.rate - a.rate);
  const names = ranking.map(({ name }) => name);
  const pairings = names.flatMap((name) =>
    Object.entries(byPairing[name]).map(([opponent, rate]) => ({ name, opponent, ...rate })),
  );
  const hangsOnSeat = ({ name, opponent, rate }: (typeof pairings)[number]): boolean =>
    Math.max(inFirstSeat[name][opponent].low - rate, rate - inFirstSeat[name][opponent].high) > SEAT_SWING;
  const swung = list(
    pairings
      .filter((one) => hangsOnSeat(one) && one.name < one.opponent)
      .map(({ name, opponent }) => `${name} – ${opponent}`),
  );
  const [best, worst] = [ranking[0], ranking[ranking.length - 1]];
  const average = ranking.reduce((sum, { rate }) => sum + rate, 0) / ranking.length;
  const counters = list(
    pairings
      .filter(({ name, opponent, low }) => opponent === best.name && low > byPairing[opponent][name].high)
      .map(({ name }) => name),
  );
  const [rate, overall, each] = [
    say("Win rate", "勝率"),
    say("Against the whole roster", "名簿全体に対する勝率"),
    say("Each against each", "組み合わせ別の勝率"),
  ];
  const figures = (one: (typeof ranking)[number]): string[] => [
    formatEstimate(one),
    formatInterval(one),
    grouped(one.n),
  ];
  return {
    title: say("Round robin", "総当たり"),
    findings: [
      best.low > worst.high
        ? say(
            `${best.name} wins most, at ${withInterval(best)}, and ${worst.name} least, at ${withInterval(worst)}.`,
            `勝率は${best.name}が最も高く${withInterval(best)}、${worst.name}が最も低く${withInterval(worst)}です。`,
          )
        : say("Nobody detectably wins more than another.", "勝率の差は検出できません。"),
      counters
        ? say(`${best.name} loses to ${counters}.`, `${best.name}に勝ち越すのは${counters}です。`)
        : say(`Nobody clearly beats ${best.name}.`, `${best.name}にはっきり勝ち越す者はいません。`),
      ...(swung ? [say(`The seat largely decides ${swung}.`, `席順で大きく変わる組み合わせ：${swung}。`)] : []),
    ],
    sections: [
      {
        id: "by-fighter",
        title: overall,
        isHeadline: true,
        chart: forestChart({
          title: overall,
          notes: [say("The line is the average. Whiskers are 95% intervals.", "縦線は平均。ひげは95%区間。")],
          axisTitle: `${rate} (%)`,
          origin: 100 * average,
          rows: ranking.map((one) => ({
            ...{ label: one.name, value: 100 * one.rate, low: 100 * one.low, high: 100 * one.high },
            ...{
              figure: formatEstimate(one),
              detail: formatInterval(one),
              standsOut: one.low > average || one.high < average,
            },
          })),
        }),
        table: {
          head: [say("Servant", "サーヴァント"), rate, read(INTERVAL), "n"],
          rows: ranking.map((one) => [one.name, ...figures(one)]),
        },
        data: ranking,
      },
      {
        id: "by-pairing",
        title: each,
        isHeadline: false,
        chart: gridChart({
          title: each,
          notes: [
            say(
              "The row's win rate against the column, over both seats. ▲: the seat largely decides it.",
              "行のサーヴァントが列の相手に勝つ率（席を入れ替えた平均）。▲は席順で大きく変わるもの。",
            ),
          ],
          squares: pairings.map((one) => ({
            row: one.name,
            column: one.opponent,
            value: one.rate,
            figure: formatEstimate(one, 0),
            mark: hangsOnSeat(one) ? "▲" : "",
          })),
          ...{ rows: names, columns: names, rowTitle: null, columnTitle: say("Opponent", "対戦相手") },
          ...{ valueTitle: rate, valueFormat: PERCENT, middle: average },
        }),
        table: {
          head: [say("Servant", "サーヴァント"), say("Opponent", "対戦相手"), rate, read(INTERVAL), "n"],
          rows: pairings.map((one) => [one.name, one.opponent, ...figures(one)]),
        },
        data: pairings,
      },
    ],
  };
}
