import { lowestBit } from "../../../bits.js";
import { SkillStyle } from "../policies.js";
import { arena, outlook, state } from "./arena.js";
import { openPhase } from "./conditions.js";
import { hasSkillsIn, useSkills } from "./effects.js";
import { Fight, type Narrator, Nothing, Phase, Reads, Seat, Side } from "./layout.js";
import { chanceOn } from "./power.js";

/** The twenty sets of three parameters, as bit sets. */
const TRIPLES = Int32Array.from({ length: Nothing.AllParameters }, (_, set) => set).filter(
  (set) => set.toString(2).replaceAll("0", "").length === 3,
);

/** An outlook that took in both sides' skills serves either. */
const EITHER_SIDE = 0;

/** For each length of state in use, a view of it and room for a copy. They are made once. */
const backups: { readonly live: Int32Array; readonly copy: Int32Array }[] = [];

let silenced: Narrator | undefined;

/** What is played from here is not told, and `endSupposing` takes it back. */
export function beginSupposing(): void {
  const length = state[Seat.Gm + Side.HelpersEnd];
  backups[length] ??= { live: state.subarray(0, length), copy: new Int32Array(length) };
  backups[length].copy.set(backups[length].live);
  silenced = arena.narrator;
  arena.narrator = undefined;
}

function rewind(): void {
  state.set(backups[state[Seat.Gm + Side.HelpersEnd]].copy);
}

export function endSupposing(): void {
  rewind();
  arena.narrator = silenced;
}

export function skillsPending(): boolean {
  return state[Fight.Phases] >> Phase.Picked !== 0;
}

function supposePicks(set: number): void {
  state[Fight.PlayerPick] = lowestBit(set);
  state[Fight.GmPick] = lowestBit(set & (set - 1));
  state[Fight.Third] = 31 - Math.clz32(set);
}

function fireKnownSkills(viewer: number): void {
  for (let phase = Phase.Picked; phase <= Phase.Cleanup; phase++) {
    if (!hasSkillsIn(phase)) continue;
    openPhase(phase);
    if (viewer !== Seat.Player) useSkills(Seat.Gm, phase);
    if (viewer !== Seat.Gm) useSkills(Seat.Player, phase);
  }
}

/**
 * Fills `outlook` with the player's chance on each three parameters, after the skills still to come that a
 * side knows of, and before seals. It plays them out on the real state, and then puts the state back.
 */
export function lookAhead(side: number): void {
  const viewer = state[side + Side.Informed] ? EITHER_SIDE : side;
  if (arena.outlookOf === viewer) return;
  const anyThrifty = arena.playerTactics.skills === SkillStyle.Thrifty || arena.gmTactics.skills === SkillStyle.Thrifty;
  const readsChance = state[Fight.Reads] & Reads.Chance || (anyThrifty && skillsPending());
  const sensitive = readsChance ? Nothing.AllParameters : state[Fight.Reads];
  beginSupposing();
  for (let unseen = (1 << TRIPLES.length) - 1; unseen !== 0; ) {
    const played = TRIPLES[lowestBit(unseen)];
    supposePicks(played);
    fireKnownSkills(viewer);
    // The same skills fire for every set that agrees with this one where it matters.
    for (let rest = unseen; rest !== 0; rest &= rest - 1) {
      const set = TRIPLES[lowestBit(rest)];
      if ((set ^ played) & sensitive) continue;
      outlook[set] = chanceOn(lowestBit(set), lowestBit(set & (set - 1)), 31 - Math.clz32(set), 0);
      unseen ^= rest & -rest;
    }
    if (unseen !== 0) rewind();
  }
  endSupposing();
  arena.outlookOf = viewer;
}
