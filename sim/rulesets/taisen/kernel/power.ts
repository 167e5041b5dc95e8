import { type Battle, Count, Fight, Fighter, Seat, Sheet, Side } from "./state.js";

/** From the fighters' sheets to a chance of winning. */

export function parameterOf({ state, rules }: Battle, fighter: number, parameter: number): number {
  const written = state[fighter + Sheet.Parameters + parameter];
  const starved = Math.max(written - state[fighter + Fighter.Penalty], Math.min(written, rules.deficitFloor));
  return Math.max(0, starved + state[fighter + Fighter.SkillBonus + parameter]) + state[fighter + Fighter.SealBonus];
}

/** Power is the main's value plus half the subs' total, rounded up once. */
export function refreshPower(battle: Battle, side: number): void {
  const { state, rules } = battle;
  const main = state[side + Side.Main];
  const end = state[side + Side.FightersEnd];
  for (let parameter = 0; parameter < Count.Parameters; parameter++) {
    let subs = 0;
    for (let sub = main + Fighter.Width; sub < end; sub += Fighter.Width) subs += parameterOf(battle, sub, parameter);
    state[side + Side.Power + parameter] =
      parameterOf(battle, main, parameter) + (((subs * rules.subShare + 99) / 100) | 0);
  }
}

/** How far the player's side is ahead in a parameter. */
export function leadIn(state: Int32Array, parameter: number): number {
  return state[Seat.Player + Side.Power + parameter] - state[Seat.Gm + Side.Power + parameter];
}

export function tableChance({ rules }: Battle, first: number, second: number, third: number): number {
  const ahead = +(first > 0) + +(second > 0) + +(third > 0);
  const behind = +(first < 0) + +(second < 0) + +(third < 0);
  return rules.table[ahead * 4 + behind];
}

/** `shift` is a supposed extra lead in every parameter. Fractions go toward zero, which favours neither seat. */
export function powerChance({ state, rules }: Battle, leadInPicked: number, shift: number): number {
  let lead = leadInPicked;
  if (rules.totalsAllSix) {
    lead = shift * Count.Parameters;
    for (let parameter = 0; parameter < Count.Parameters; parameter++) lead += leadIn(state, parameter);
  }
  return ((lead * rules.hundredthsPerPower) / 100) | 0;
}

export function levelChance({ state, rules }: Battle): number {
  return (((state[Seat.Player + Side.TopLevel] - state[Seat.Gm + Side.TopLevel]) * rules.hundredthsPerLevel) / 100) | 0;
}

export function modifierChance(state: Int32Array): number {
  return state[Seat.Player + Side.Modifier] - state[Seat.Gm + Side.Modifier];
}

/** The player's chance in percent on three parameters, before it is held to 0..100. */
export function chanceOn(battle: Battle, a: number, b: number, c: number, shift: number): number {
  const { state } = battle;
  const first = leadIn(state, a) + shift;
  const second = leadIn(state, b) + shift;
  const third = leadIn(state, c) + shift;
  return (
    tableChance(battle, first, second, third) +
    powerChance(battle, first + second + third, shift) +
    levelChance(battle) +
    modifierChance(state)
  );
}

export function chanceNow(battle: Battle): number {
  const { state } = battle;
  return chanceOn(battle, state[Fight.PlayerPick], state[Fight.GmPick], state[Fight.Third], 0);
}

/** Turns the player's chance into a side's. */
export function chanceFor(side: number, playerChance: number): number {
  return side === Seat.Player ? playerChance : 100 - playerChance;
}

export function clampChance(chance: number): number {
  return Math.max(0, Math.min(100, chance));
}

/** The three parameters in use, as a bit set. */
export function pickedSet(state: Int32Array): number {
  return (1 << state[Fight.PlayerPick]) | (1 << state[Fight.GmPick]) | (1 << state[Fight.Third]);
}
