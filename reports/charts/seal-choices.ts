import type { TopLevelSpec } from "vega-lite";
import type { SealChoice } from "../../sim/ruleset.js";
import { type Language, text } from "../../sim/text.js";
import { COLOURS, classColour } from "../palette.js";
import { CONFIG, PERCENT } from "./frame.js";

/** The chance to win and to survive for each way to spend seals, fitted to a width. */
export function sealChoiceChart(choices: readonly SealChoice[], language: Language, width: number): TopLevelSpec {
  const aims = [text("Win", "勝利")[language], text("Survive", "生存")[language]];
  const values = choices.flatMap(({ label, rate, survival }) =>
    [rate, survival].map((value, i) => ({ use: label[language], aim: aims[i], value })),
  );
  return {
    config: { ...CONFIG, padding: 2 },
    data: { values },
    width,
    height: 30 * choices.length,
    autosize: { type: "fit-x", contains: "padding" },
    encoding: {
      y: { field: "use", type: "nominal", sort: null, title: null, axis: { labelLimit: 0.42 * width } },
      yOffset: { field: "aim", sort: aims },
      x: {
        field: "value",
        type: "quantitative",
        title: null,
        scale: { domain: [0, 1] },
        axis: { format: PERCENT, tickCount: 2 },
      },
    },
    layer: [
      {
        mark: "bar",
        encoding: {
          color: {
            field: "aim",
            title: null,
            scale: { domain: aims, range: [classColour(0), classColour(3)] },
            legend: { orient: "top", offset: 4 },
          },
        },
      },
      {
        mark: { type: "text", align: "left", dx: 4, fontSize: 10, color: COLOURS.ink },
        encoding: { text: { field: "value", format: ".1~%" } },
      },
    ],
  };
}
