import { SkillStyle } from "../policies.js";
import { openPhase } from "./conditions.js";
import { hasSkillsIn, useSkills } from "./effects.js";
import { chanceOn } from "./power.js";
import { type Battle, Fight, lowestBit, Nothing, Phase, Seat, Side } from "./state.js";

/** The twenty sets of three parameters, as bit sets. */
const TRIPLES = Int32Array.from({ length: Nothing.AllParameters }, (_, set) => set).filter(
  (set) => set.toString(2).replaceAll("0", "").length === 3,
);

/** An outlook that took in both sides' skills serves either. */
const EITHER_SIDE = 0;

export function skillsPending(state: Int32Array): boolean {
  return state[Fight.Phases] >> Phase.Picked !== 0;
}

function supposePicks(state: Int32Array, set: number): void {
  state[Fight.PlayerPick] = lowestBit(set);
  state[Fight.GmPick] = lowestBit(set & (set - 1));
  state[Fight.Third] = 31 - Math.clz32(set);
}

function fireKnownSkills(battle: Battle, viewer: number): void {
  for (let phase = Phase.Picked; phase <= Phase.Cleanup; phase++) {
    if (!hasSkillsIn(battle.state, phase)) continue;
    openPhase(battle, phase);
    if (viewer !== Seat.Player) useSkills(battle, Seat.Gm, phase);
    if (viewer !== Seat.Gm) useSkills(battle, Seat.Player, phase);
  }
}

/**
 * Fills `battle.outlook` with the player's chance on each three parameters, after the skills still to come that a
 * side knows of, and before seals. It plays them out on the real state, and then puts the state back.
 */
export function lookAhead(battle: Battle, side: number): void {
  const { state, saved, outlook, narrator } = battle;
  const viewer = state[side + Side.Informed] ? EITHER_SIDE : side;
  if (battle.outlookOf === viewer) return;
  const anyThrifty =
    battle.playerTactics.skills === SkillStyle.Thrifty || battle.gmTactics.skills === SkillStyle.Thrifty;
  const sensitive = anyThrifty && skillsPending(state) ? Nothing.AllParameters : state[Fight.PickSensitive];
  battle.narrator = undefined;
  saved.set(state);
  for (let unseen = (1 << TRIPLES.length) - 1; unseen !== 0; state.set(saved)) {
    const played = TRIPLES[lowestBit(unseen)];
    supposePicks(state, played);
    fireKnownSkills(battle, viewer);
    // The same skills fire for every set that agrees with this one where it matters.
    for (let rest = unseen; rest !== 0; rest &= rest - 1) {
      const set = TRIPLES[lowestBit(rest)];
      if ((set ^ played) & sensitive) continue;
      outlook[set] = chanceOn(battle, lowestBit(set), lowestBit(set & (set - 1)), 31 - Math.clz32(set), 0);
      unseen ^= rest & -rest;
    }
  }
  battle.narrator = narrator;
  battle.outlookOf = viewer;
}
