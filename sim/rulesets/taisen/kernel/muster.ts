import type { Rules } from "../rules.js";
import { Camp, Fight, Fighter, Nothing, Position, Seat, Side } from "./layout.js";

/** Lays out a fight in a cleared state: for each side in turn its camps, then its fighters, then its helpers. */

export function stateSize(camps: number, characters: number): number {
  return Seat.End + camps * Camp.Width + characters * Fighter.Width;
}

export function beginFight(state: Int32Array): void {
  state[Fight.PlayerPick] = Nothing.None;
  state[Fight.GmPick] = Nothing.None;
  state[Fight.Third] = Nothing.None;
}

export function beginSide(state: Int32Array, side: number): void {
  const start = side === Seat.Player ? Seat.End : state[Seat.Player + Side.HelpersEnd];
  state[side + Side.FirstCamp] = start;
  state[side + Side.CampsEnd] = start;
  state[side + Side.Lead] = Nothing.None;
}

export function addCamp(state: Int32Array, side: number, seals: number, gems: number): number {
  const camp = state[side + Side.CampsEnd];
  const end = camp + Camp.Width;
  state[camp + Camp.Side] = side;
  state[camp + Camp.Seals] = seals;
  state[camp + Camp.Gems] = gems;
  state[camp + Camp.CostFactor] = 1;
  state[side + Side.CampsEnd] = end;
  state[side + Side.Main] = end;
  state[side + Side.FightersEnd] = end;
  state[side + Side.HelpersEnd] = end;
  return camp;
}

/** Makes room for a character, whose sheet the caller fills in. */
export function addCharacter(
  state: Int32Array,
  rules: Rules,
  side: number,
  camp: number,
  fights: boolean,
  isServant: boolean,
): number {
  const fighter = state[side + Side.HelpersEnd];
  const inFight = fighter === state[side + Side.Main] ? Position.Main : Position.Sub;
  state[fighter + Fighter.Camp] = camp;
  state[fighter + Fighter.Position] = fights ? inFight : Position.Outside;
  state[side + Side.HelpersEnd] = fighter + Fighter.Width;
  if (fights) state[side + Side.FightersEnd] = fighter + Fighter.Width;
  if (fights && isServant && state[side + Side.Lead] === Nothing.None) state[side + Side.Lead] = fighter;
  if (fights && (inFight === Position.Main || !rules.onlyMainAtStake)) state[camp + Camp.AtStake] = 1;
  return fighter;
}
