import type { Key, Metric } from "../../sim/ruleset.js";
import type { Language } from "../../sim/text.js";
import type { RateTable, Row } from "../aggregate.js";
import { COLOURS, classColour } from "../palette.js";

/** What every chart shares. Users' names enter a spec only as data values. */

export const CHART_FONT = "BIZ UDPGothic";

export const PERCENT = ".3~%";

export const CONFIG = {
  font: `${CHART_FONT}, Hiragino Sans, Meiryo, Noto Sans CJK JP, sans-serif`,
  background: "#ffffff",
  padding: 16,
  view: { stroke: null },
  // No value is ever missing, and Vega-Lite fails to compile the empty filter that it would add.
  mark: { invalid: null },
  title: {
    anchor: "start",
    fontSize: 16,
    color: COLOURS.ink,
    subtitleColor: COLOURS.muted,
    subtitleFontSize: 11,
    subtitlePadding: 6,
    offset: 14,
  },
  axis: {
    labelFontSize: 12,
    titleFontSize: 12,
    titleFontWeight: "normal",
    labelColor: COLOURS.ink,
    titleColor: COLOURS.muted,
    gridColor: COLOURS.grid,
    domain: false,
    ticks: false,
    labelPadding: 6,
    titlePadding: 8,
  },
  legend: { titleFontWeight: "normal", titleColor: COLOURS.muted, labelFontSize: 11 },
  header: { labelFontSize: 13, labelFontWeight: "bold", labelColor: COLOURS.ink, labelPadding: 4 },
} as const;

export interface Context {
  readonly language: Language;
  readonly classes: readonly Key[];
}

export interface Heading {
  readonly title: string;
  readonly notes: readonly string[];
}

export function headed({ title, notes }: Heading) {
  return {
    $schema: "https://vega.github.io/schema/vega-lite/v6.json",
    config: CONFIG,
    title: { text: title, subtitle: [...notes] },
  };
}

export function frame({ metric }: RateTable, { language }: Context, ...notes: string[]) {
  return headed({ title: metric.title[language], notes });
}

/** Two keys with one label would share a bar, so they also show their ids. */
export function labeller(rows: readonly Row[], language: Language): (key: Key) => string {
  const isShared = ({ id, label }: Key): boolean => {
    const group = rows.find(({ key }) => key.id === id)?.group?.id;
    return rows.some(
      (row) => row.group?.id === group && row.key.id !== id && row.key.label[language] === label[language],
    );
  };
  return (key) => (isShared(key) ? `${key.label[language]} (${key.id})` : key.label[language]);
}

export function figures({ n, value, low, high }: Row) {
  return { n, value, low, high };
}

export function axisFormat({ measure }: Metric): string {
  return measure === "mean" ? ",~r" : PERCENT;
}

export function colourOf({ id }: Key, { classes }: Context): string {
  return classColour(classes.findIndex((one) => one.id === id));
}
