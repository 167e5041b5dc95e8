import type { Definition } from "../../ruleset.js";
import { settingReader } from "../../settings.js";
import type { BattleBody, FighterDefinition } from "./schema.js";
import { BATTLE_SETTINGS } from "./settings.js";
import { PARAMETERS } from "./terms.js";

const GUESSABLE = ["level", ...PARAMETERS, "mana"] as const;

/** A value given as null, and the range that is guessed for it. Mana has no `max`: it may be full. */
export interface Unknown {
  readonly side: string;
  readonly fighter: string;
  readonly field: (typeof GUESSABLE)[number];
  readonly min: number;
  readonly max?: number;
}

/** Puts an end of its range in place of each unknown value, as `useMax` chooses for each in turn. */
export function withGuesses(
  definition: Definition<BattleBody>,
  useMax: (unknown: Unknown) => boolean,
): Definition<BattleBody> {
  const setting = settingReader(BATTLE_SETTINGS, definition.rules);
  const rangeOf = (field: Unknown["field"]): Pick<Unknown, "min" | "max"> => {
    if (field === "mana") return { min: setting("mana.vanishAt") + 1 };
    const sort = field === "level" ? "level" : "parameter";
    return { min: setting(`unknown.${sort}.min`), max: setting(`unknown.${sort}.max`) };
  };
  const guess = (side: string) => (fighter: FighterDefinition) => {
    const guessed = { ...fighter };
    for (const field of GUESSABLE.filter((one) => fighter[one] === null)) {
      const unknown = { side, fighter: fighter.name, field, ...rangeOf(field) };
      guessed[field] = useMax(unknown) ? unknown.max : unknown.min;
    }
    return guessed;
  };
  const { body } = definition;
  const sides = body.sides.map((side) => ({
    ...side,
    fighters: side.fighters?.map(guess(side.name)),
    helpers: side.helpers?.map(guess(side.name)),
  }));
  return { ...definition, body: { ...body, sides } };
}

export function unknownsIn(definition: Definition<BattleBody>): Unknown[] {
  const unknowns: Unknown[] = [];
  withGuesses(definition, (unknown) => unknowns.push(unknown) > 0);
  return unknowns;
}

/** With more unknowns than this, only the two extremes are tried. */
const MOST_CROSSED = 8;

/**
 * The scenario at the corners of the unknowns' ranges. More is nearly always better, but a higher level also costs more
 * mana, so every corner is tried where there are few.
 */
export function corners(definition: Definition<BattleBody>): Definition<BattleBody>[] {
  const count = unknownsIn(definition).length;
  const player = definition.body.sides[0].name;
  if (count > MOST_CROSSED)
    return [true, false].map((strong) => withGuesses(definition, ({ side }) => (side === player) === strong));
  return Array.from({ length: 2 ** count }, (_, corner) => {
    let nth = 0;
    return withGuesses(definition, () => (corner >> nth++) % 2 === 1);
  });
}
