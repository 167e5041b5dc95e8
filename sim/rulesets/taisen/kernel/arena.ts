import { compileTactics, type Tactics } from "../policies.js";
import { compileRules, type Rules } from "../rules.js";
import { LIMITS } from "../terms.js";
import { Camp, Fighter, type Narrator, Nothing, Seat, Sheet } from "./layout.js";
import { stateSize } from "./muster.js";
import { Skill } from "./skill-row.js";

/**
 * A thread fights one battle at a time, in these arrays. They are constants, where arguments might be expected, because
 * V8 then compiles their addresses and lengths into the kernel, which nearly halves its time.
 */

const MOST_CHARACTERS = 2 * (LIMITS.fighters + LIMITS.helpers);

export const state = new Int32Array(stateSize(MOST_CHARACTERS, MOST_CHARACTERS));
export const rules: Rules = compileRules({}, []);
/** Rows of `Skill`. */
export const skills = new Int32Array(LIMITS.skillsDefined * Skill.Width);
/** The player's expected chance, by the bit set of the three parameters. */
export const outlook = new Int32Array(Nothing.AllParameters + 1);

/** What a scenario brings to the arena. */
export interface Tenant {
  readonly rules: Rules;
  readonly skills: Int32Array;
}

interface Arena {
  tenant: Tenant | undefined;
  playerTactics: Tactics;
  gmTactics: Tactics;
  /** Off where no Servant can run short of mana, and nobody will ask what is left. */
  countsMana: boolean;
  /** Whose view `outlook` holds. */
  outlookOf: number;
  narrator: Narrator | undefined;
}

export const arena: Arena = {
  tenant: undefined,
  playerTactics: compileTactics({}),
  gmTactics: compileTactics({}),
  countsMana: true,
  outlookOf: Nothing.None,
  narrator: undefined,
};

function moveIn(tenant: Tenant): void {
  for (const key of Object.keys(rules) as (keyof Rules)[]) {
    const value = tenant.rules[key];
    if (value instanceof Int32Array) (rules[key] as Int32Array).set(value);
    else if (rules[key] !== value) Object.assign(rules, { [key]: value });
  }
  skills.set(tenant.skills);
  arena.tenant = tenant;
}

/** Puts a scenario's rules and skills in force, unless they are already. */
export function occupy(tenant: Tenant): void {
  if (arena.tenant !== tenant) moveIn(tenant);
}

/** It looks before it writes, since writing an object costs a call to the garbage collector. */
export function setTactics(player: Tactics, gm: Tactics): void {
  if (arena.playerTactics !== player) arena.playerTactics = player;
  if (arena.gmTactics !== gm) arena.gmTactics = gm;
}

export function tacticsOf(side: number): Tactics {
  return side === Seat.Player ? arena.playerTactics : arena.gmTactics;
}

export function isServant(fighter: number): boolean {
  return state[fighter + Sheet.Class] !== Nothing.None;
}

export function sideOf(fighter: number): number {
  return state[state[fighter + Fighter.Camp] + Camp.Side];
}
