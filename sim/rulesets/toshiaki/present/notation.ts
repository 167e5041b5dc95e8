import { programOf } from "../../../engine/program.js";
import { refuse } from "../../../problem.js";
import { sumOfDice } from "../../../random/distribution.js";
import type { Notation } from "../../../ruleset.js";
import { text } from "../../../text.js";
import { rulesFor } from "../compile/game.js";
import { LIMITS } from "../content/terms.js";
import { diceIn, KERNEL } from "../host.js";
import type { CheckFormula } from "../kernel.generated.js";

/** Checks as BCDice writes them: `Fx+y-z@a`. */

export function formulaOf({ stat, plus, minus, faces }: CheckFormula): string {
  return `F${stat}${plus ? `+${plus}` : ""}${minus ? `-${minus}` : ""}${faces ? `@${faces}` : ""}`;
}

export function diceOf(pool: number): string {
  return diceIn(pool).join("D");
}

/** The kernel counts in 32 bits, and modifiers beyond this change no die's faces. */
const MOST_MODIFIER = 1e9;
const MOST_FACES = 100;

function rollOf(count: number, faces: number): ReturnType<Notation["read"]> {
  if (count > LIMITS.dice || faces < 1 || faces > MOST_FACES || count * faces > 4000) {
    refuse(
      text(
        `${count}D${faces} is past the limit of ${LIMITS.dice} dice, of 1 to ${MOST_FACES} faces and 4,000 pips in all`,
        `${count}D${faces} は上限（${LIMITS.dice}個、1～${MOST_FACES}面、最大値4000）を超えています`,
      ),
    );
  }
  return { dice: `${count}D${faces}`, distribution: sumOfDice(count, faces) };
}

export const NOTATION: Notation = {
  examples: ["F8+11>=50", "F8+5-5@1", "19D5 vs 13D6"],
  read(roll) {
    const [, count, sides] = /^(\d{1,6})D(\d{1,6})$/.exec(roll) ?? [];
    if (count) return rollOf(Number(count), Number(sides));
    const [, stat, modifiers = "", faces = 0] = /^F(\d{1,6})((?:[+-]\d{1,6})*)(?:@([+-]?\d{1,6}))?$/.exec(roll) ?? [];
    if (!stat) return undefined;
    const total = (sign: number): number =>
      (modifiers.match(/[+-]\d+/g) ?? []).reduce((sum, one) => sum + Math.max(0, sign * Number(one)), 0);
    programOf(KERNEL, { rules: rulesFor({}) }).load();
    const [plus, minus] = [1, -1].map((sign) => Math.min(MOST_MODIFIER, total(sign)));
    const pool = KERNEL.functions.poolOf(Number(stat), plus, minus, Number(faces));
    return rollOf(Math.max(0, Number(stat) + total(1) - total(-1)), diceIn(pool)[1]);
  },
};
