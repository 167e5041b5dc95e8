import { text } from "../../../text.js";
import type { Parameter } from "../content/terms.js";
import { Position, Seat } from "../kernel/terms.js";
import type { Character } from "./character.js";
import type { Game } from "./game.js";
import type { Source } from "./population.js";

/** Warnings of what can be played, but is likely a slip. */

export function warnOfIdleSkills({ skills, catalogue, warnings }: Game, { sheet, definition, path }: Character): void {
  for (const [i, skill] of sheet.skills.entries()) {
    if (skills[skill].positions & (1 << Position.Outside)) continue;
    const { en, ja } = catalogue.skills[skill].label;
    const message = text(
      `${en} does nothing for ${definition.name}: it does not work from outside the fight (outside: true)`,
      `${definition.name}の${ja}は戦闘の外からは使えないため、効果がありません（outside: true）`,
    );
    warnings.push({ message, path: [...path, "skills", i] });
  }
}

/** Picks already made stand, even against a skill that would have ruled them out. */
export function warnOfBarredPicks(
  { catalogue, warnings }: Game,
  members: readonly { readonly seat: Seat; readonly source: Source }[],
  picks: readonly Parameter[],
): void {
  for (const { seat, source } of members.filter(({ source }) => source.character)) {
    for (const { label, definition } of source.variety.skills.map((skill) => catalogue.skills[skill])) {
      const { forbid = [], third = "choose" } = definition.effects;
      const enemyPick = seat === Seat.Player ? 1 : 0;
      const overridesThird = picks.length === 3 && third !== "choose" && !picks.includes(third);
      const at = forbid.includes(picks[enemyPick]) ? enemyPick : overridesThird ? 2 : undefined;
      const message = text(
        `this pick is used as given, though ${label.en} would rule it out if in force`,
        `指定どおりに計算しますが、「${label.ja}」が有効ならこの選択はできません`,
      );
      if (at !== undefined) warnings.push({ message, path: ["picks", at] });
    }
  }
}
