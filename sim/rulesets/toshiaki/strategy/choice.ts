import { type Attack, Nothing } from "../kernel/layout.js";

/**
 * A policy may read what is public (stats, HP, rows, states, alliances), its own band's skills, and the enemy skills
 * that its camp has seen.
 */

interface Choice {
  attack: Attack;
  target: number;
  /** A skill's key and a `SealUse` to add to the attack, or none. */
  trump: number;
  seal: number;
  /** The modifier from soul eating that it spends. */
  feasts: number;
  /** What the attack is worth in HP, with a kill counted extra, its mean damage, and its chance to fell the target. */
  worth: number;
  damage: number;
  kills: number;
}

/** The attack that was last chosen. */
export const choice: Choice = {
  attack: 0,
  target: Nothing.None,
  trump: Nothing.None,
  seal: Nothing.None,
  feasts: 0,
  worth: 0.5,
  damage: 0.5,
  kills: 0.5,
};
