import { keyOf, numberKeys } from "../../keys.js";
import { records } from "../../records.js";
import type { Key, KeyedBreakdown, Metric } from "../../ruleset.js";
import type { Character } from "./character.js";
import type { Catalogue } from "./content.js";
import { Nothing, Sheet } from "./kernel/layout.js";
import { Skill } from "./kernel/skill-row.js";
import { METRICS } from "./metrics.js";
import type { Variety } from "./population.js";
import { PARAMETER_FIELDS } from "./terms.js";

/** The rates that are counted from the Servants' sheets, where a record holds a copy of them. */

/** Where a record holds a Servant's sheet, and whether it won and survived. */
export interface ServantColumns {
  readonly sheet: number;
  readonly won: number;
  readonly survived: number;
}

/** Turns the rows on a copied sheet into the keys of skills. */
export function keySkills(sheet: number, slots: number): void {
  for (let slot = 0; slot < slots; slot++) {
    const at = sheet + Sheet.Skills + slot;
    records[at] = slot < records[sheet + Sheet.SkillCount] ? records[at] / Skill.Width : Nothing.None;
  }
}

/** `named` lists everyone by `Sheet.Identity`, and is given where a rate for each Servant is wanted. */
export function servantBreakdowns(
  catalogue: Catalogue,
  { least, greatest, mostSkills }: Variety,
  servants: readonly ServantColumns[],
  named?: readonly Character[],
): KeyedBreakdown[] {
  const by = (metric: Metric, keys: readonly Key[], columns: readonly number[], group?: Key): KeyedBreakdown => ({
    metric,
    cells: keys.map((key) => ({ group, key })),
    slots: servants.flatMap(({ sheet, won, survived }) =>
      columns.map((column) => ({ key: sheet + column, success: metric.measure === "win" ? won : survived })),
    ),
  });
  const byNumber = (metric: Metric, column: number, group?: Key): KeyedBreakdown => ({
    ...by(metric, numberKeys(least[column], greatest[column]), [column], group),
    firstKey: least[column],
  });
  const names = named?.map(({ definition }) => keyOf(definition.name));
  return [
    by(METRICS.class, catalogue.classes, [Sheet.Class]),
    by(METRICS.classSurvival, catalogue.classes, [Sheet.Class]),
    ...(names ? [by(METRICS.fighter, names, [Sheet.Identity])] : []),
    ...PARAMETER_FIELDS.map((field, i) => byNumber(METRICS.parameter, Sheet.Parameters + i, field)),
    byNumber(METRICS.level, Sheet.Level),
    by(
      METRICS.skill,
      catalogue.skills,
      Array.from({ length: mostSkills }, (_, slot) => Sheet.Skills + slot),
    ),
  ];
}
