import type { Breakdown, Key, Metric } from "../../ruleset.js";
import { verbatim } from "../../text.js";
import type { Character } from "./character.js";
import type { Catalogue } from "./content.js";
import { state } from "./kernel/arena.js";
import { Nothing, Sheet } from "./kernel/layout.js";
import { Skill } from "./kernel/skill-row.js";
import { METRICS } from "./metrics.js";
import type { Variety } from "./population.js";
import { PARAMETER_FIELDS } from "./terms.js";

/** What a record holds about each Servant, and the rates that are counted from it. */

export const enum Entry {
  Won,
  Survived,
  Class,
  Identity,
  Parameters,
  Level = Parameters + 6,
  Skills,
}

export function numberKeys(least: number, greatest: number): Key[] {
  return Array.from({ length: greatest - least + 1 }, (_, i) => ({
    id: String(least + i),
    label: verbatim(least + i),
  }));
}

export class ServantRecorder {
  readonly width: number;
  private readonly least: Int32Array;
  private readonly skillSlots: number;

  constructor(private readonly variety: Variety) {
    this.least = Int32Array.from(variety.least);
    this.skillSlots = variety.mostSkills;
    this.width = Entry.Skills + variety.mostSkills;
  }

  /** Writes all of an entry but `Won` and `Survived`. */
  write(sheet: number, records: Int32Array, entry: number): void {
    const { least } = this;
    records[entry + Entry.Class] = state[sheet + Sheet.Class];
    records[entry + Entry.Identity] = state[sheet + Sheet.Identity];
    for (let i = 0; i <= Sheet.Level; i++)
      records[entry + Entry.Parameters + i] = state[sheet + Sheet.Parameters + i] - least[i];
    for (let slot = 0; slot < this.skillSlots; slot++) {
      const held = slot < state[sheet + Sheet.SkillCount];
      records[entry + Entry.Skills + slot] = held ? state[sheet + Sheet.Skills + slot] / Skill.Width : Nothing.None;
    }
  }

  /** `entries` are where the Servants' entries start in a record. `roster` is given where some are drawn from it. */
  breakdowns(catalogue: Catalogue, entries: readonly number[], roster?: readonly Character[]): Breakdown[] {
    const { least, greatest, mostSkills } = this.variety;
    const by = (metric: Metric, keys: readonly Key[], columns: readonly number[], group?: Key): Breakdown => ({
      metric,
      cells: keys.map((key) => ({ group, key })),
      slots: entries.flatMap((entry) =>
        columns.map((column) => ({
          key: entry + column,
          success: entry + (metric.measure === "win" ? Entry.Won : Entry.Survived),
        })),
      ),
    });
    const names = roster?.map(({ definition }) => ({ id: definition.name, label: verbatim(definition.name) }));
    const skillColumns = Array.from({ length: mostSkills }, (_, slot) => Entry.Skills + slot);
    return [
      by(METRICS.class, catalogue.classes, [Entry.Class]),
      by(METRICS.classSurvival, catalogue.classes, [Entry.Class]),
      ...(names ? [by(METRICS.fighter, names, [Entry.Identity])] : []),
      ...PARAMETER_FIELDS.map((field, i) =>
        by(METRICS.parameter, numberKeys(least[i], greatest[i]), [Entry.Parameters + i], field),
      ),
      by(METRICS.level, numberKeys(least[Sheet.Level], greatest[Sheet.Level]), [Entry.Level]),
      by(METRICS.skill, catalogue.skills, skillColumns),
    ];
  }
}
