import { lowestBit } from "../../../bits.js";
import { rules, state } from "./arena.js";
import { Count, Fight, Fighter, Seat, Sheet, Side } from "./layout.js";

/** From the fighters' sheets to a chance of winning. */

/** A parameter under a deficit's penalty. */
export function starved(written: number, penalty: number): number {
  return Math.max(written - penalty, Math.min(written, rules.deficitFloor));
}

function parameterOf(fighter: number, parameter: number): number {
  const own = starved(state[fighter + Sheet.Parameters + parameter], state[fighter + Fighter.Penalty]);
  return Math.max(0, own + state[fighter + Fighter.SkillBonus + parameter]) + state[fighter + Fighter.SealBonus];
}

/** Half the subs' total, rounded up once. */
export function subsShare(total: number): number {
  return ((total * rules.subShare + 99) / 100) | 0;
}

function subsPower(side: number, parameter: number): number {
  let total = 0;
  for (let sub = state[side + Side.Main] + Fighter.Width; sub < state[side + Side.FightersEnd]; sub += Fighter.Width) {
    total += parameterOf(sub, parameter);
  }
  return subsShare(total);
}

/** Works out a side's power again in a bit set of parameters. */
export function refreshPower(side: number, parameters: number): void {
  const main = state[side + Side.Main];
  const hasSubs = main + Fighter.Width < state[side + Side.FightersEnd];
  for (let rest = parameters; rest !== 0; rest &= rest - 1) {
    const parameter = lowestBit(rest);
    state[side + Side.Power + parameter] = parameterOf(main, parameter) + (hasSubs ? subsPower(side, parameter) : 0);
  }
}

/** A lone fighter's power is its sheet, until something changes it. */
export function powerAsWritten(side: number, main: number): void {
  // Written out, since the loop would cost more than the copying.
  state[side + Side.Power] = state[main + Sheet.Parameters];
  state[side + Side.Power + 1] = state[main + Sheet.Parameters + 1];
  state[side + Side.Power + 2] = state[main + Sheet.Parameters + 2];
  state[side + Side.Power + 3] = state[main + Sheet.Parameters + 3];
  state[side + Side.Power + 4] = state[main + Sheet.Parameters + 4];
  state[side + Side.Power + 5] = state[main + Sheet.Parameters + 5];
}

/** How far the player's side is ahead in a parameter. */
export function leadIn(parameter: number): number {
  return state[Seat.Player + Side.Power + parameter] - state[Seat.Gm + Side.Power + parameter];
}

export function tableChance(first: number, second: number, third: number): number {
  const ahead = +(first > 0) + +(second > 0) + +(third > 0);
  const behind = +(first < 0) + +(second < 0) + +(third < 0);
  return rules.table[ahead * 4 + behind];
}

/** `shift` is a supposed extra lead in every parameter. Fractions go toward zero, which favours neither seat. */
export function powerChance(leadInPicked: number, shift: number): number {
  let lead = leadInPicked;
  if (rules.totalsAllSix) {
    lead = shift * Count.Parameters;
    for (let parameter = 0; parameter < Count.Parameters; parameter++) lead += leadIn(parameter);
  }
  return ((lead * rules.hundredthsPerPower) / 100) | 0;
}

export function levelChance(): number {
  return (((state[Seat.Player + Side.TopLevel] - state[Seat.Gm + Side.TopLevel]) * rules.hundredthsPerLevel) / 100) | 0;
}

export function modifierChance(): number {
  return state[Seat.Player + Side.Modifier] - state[Seat.Gm + Side.Modifier];
}

/** The player's chance in percent on three parameters, before it is held to 0..100. */
export function chanceOn(a: number, b: number, c: number, shift: number): number {
  const first = leadIn(a) + shift;
  const second = leadIn(b) + shift;
  const third = leadIn(c) + shift;
  return (
    tableChance(first, second, third) + powerChance(first + second + third, shift) + levelChance() + modifierChance()
  );
}

export function chanceNow(): number {
  return chanceOn(state[Fight.PlayerPick], state[Fight.GmPick], state[Fight.Third], 0);
}

/** Turns the player's chance into a side's. */
export function chanceFor(side: number, playerChance: number): number {
  return side === Seat.Player ? playerChance : 100 - playerChance;
}

export function clampChance(chance: number): number {
  return Math.max(0, Math.min(100, chance));
}

/** The three parameters in use, as a bit set. */
export function pickedSet(): number {
  return (1 << state[Fight.PlayerPick]) | (1 << state[Fight.GmPick]) | (1 << state[Fight.Third]);
}
