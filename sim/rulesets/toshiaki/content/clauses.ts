import { type KeyPath, refuse } from "../../../problem.js";
import { text } from "../../../text.js";
import { ANY_ATTACK, Moment } from "../kernel/terms.js";
import type { ClauseDefinition } from "./skill-schema.js";
import { CHECKS } from "./terms.js";

/** The moments that a clause can wait for, and which effects each allows. */

const ANY_CHECK = (1 << CHECKS.length) - 1;
const TURN = 1 << Moment.Turn;

const MOMENT_BITS: Readonly<Record<string, number>> = {
  ...Object.fromEntries(CHECKS.map(({ id }, check) => [id, 1 << check])),
  attack: ANY_ATTACK,
  defence: ANY_ATTACK << Moment.Defence,
  any: ANY_CHECK,
  turn: TURN,
  targeted: 1 << Moment.Targeted,
  lethal: 1 << Moment.Lethal,
};

type Effect = Exclude<keyof ClauseDefinition, "on" | "for" | "when">;

/** Each effect's place: the moments that it can have, and how to say so. */
const PLACES: readonly (readonly [moments: number, needs: string, effects: readonly Effect[]])[] = [
  [
    ANY_CHECK,
    "on: attack, defence, initiative, escape …",
    ["modifier", "upTo", "faces", "reroll", "enemyModifier", "enemyFaces", "nullifies"],
  ],
  [ANY_ATTACK, "on: attack", ["wholeRow", "ignoresRedirect"]],
  [ANY_ATTACK | TURN, "on: attack / turn", ["inflicts"]],
  [TURN, "on: turn", ["heal", "grants", "summon", "action"]],
  [1 << Moment.Targeted, "on: targeted", ["redirect"]],
  [1 << Moment.Lethal, "on: lethal", ["survives"]],
  [0, "", ["maxHp", "stats", "heroPoints", "sealsLost", "lingers", "surprise", "immune", "builds"]],
];

export function momentsOf(on: readonly string[] = []): number {
  return on.reduce((bits, moment) => bits | MOMENT_BITS[moment], 0);
}

/** An effect at a moment when it could do nothing is refused, and not ignored. */
export function checkClause(clause: ClauseDefinition, path: KeyPath): void {
  const moments = momentsOf(clause.on);
  const given = PLACES.flatMap(([allowed, needs, effects]) =>
    effects.filter((effect) => clause[effect] !== undefined).map((effect) => ({ effect, allowed, needs })),
  );
  if (given.length === 0) refuse(text("has no effect", "効果がありません"), { path });
  if ((clause.when?.hpAtLeast ?? 0) > (clause.when?.hpAtMost ?? 100))
    refuse(
      text("can never hold: hpAtLeast is above hpAtMost", "は成立しません（hpAtLeast が hpAtMost を超えています）"),
      { path: [...path, "when"] },
    );
  for (const { effect, allowed, needs } of given) {
    const where = { path: [...path, effect] };
    if (allowed === 0 && (clause.on || clause.when || clause.for)) {
      refuse(
        text(
          "always holds for its own holder. Put it in a clause without on, when and for",
          "は常に本人に働きます。on・when・for のない項目に分けてください",
        ),
        where,
      );
    }
    if (allowed !== 0 && (moments === 0 || moments & ~allowed))
      refuse(text(`needs ${needs}`, `には ${needs} が必要です`), where);
    if (effect === "reroll" && given.length > 1)
      refuse(text("must have a clause of its own", "は単独の項目にしてください"), where);
  }
}
