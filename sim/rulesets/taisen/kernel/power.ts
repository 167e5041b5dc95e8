import { Row } from "../../../engine/kernel/memory";
import { rules } from "./rules";
import { Fighter, fight, Side } from "./state";
import { Seat } from "./terms";

/** From the fighters' sheets to a chance of winning. Parameters go four at a time: `half` is 0, or 16 bytes on. */

export function fourOf(row: Row<i32>, half: usize): v128 {
  return v128.load(row.address + half);
}

export function setFour(row: Row<i32>, half: usize, values: v128): void {
  v128.store(row.address + half, values);
}

/** Parameters under a deficit's penalty. @inline */
export function starved(fighter: Fighter, half: usize, penalty: i32): v128 {
  const written = fourOf(fighter.parameters, half);
  if (penalty === 0) return written;
  return i32x4.max_s(
    i32x4.sub(written, i32x4.splat(penalty)),
    i32x4.min_s(written, i32x4.splat(rules.manaDeficitFloor)),
  );
}

/** @inline */
function parametersOf(fighter: Fighter, half: usize): v128 {
  const skilled = i32x4.add(starved(fighter, half, fighter.penalty), fourOf(fighter.bonus, half));
  return i32x4.add(i32x4.max_s(skilled, i32x4.splat(0)), i32x4.splat(fighter.sealBonus));
}

/** Rounded down, for numbers that are not negative. There is no vector division of integers. @inline */
export function hundredthOf(values: v128): v128 {
  const reciprocal = i32x4.splat(0x51eb851f);
  const first = i64x2.extmul_low_i32x4_u(values, reciprocal);
  const second = i64x2.extmul_high_i32x4_u(values, reciprocal);
  return i32x4.shr_u(i32x4.shuffle(first, second, 1, 3, 5, 7), 5);
}

/** Half the subs' total, rounded up once. @inline */
export function subsShare(totals: v128): v128 {
  return hundredthOf(i32x4.add(i32x4.mul(totals, i32x4.splat(rules.battleSubShare)), i32x4.splat(99)));
}

function addSubs(side: Side, half: usize): void {
  let totals = i32x4.splat(side.effects.summoned);
  for (let i = 1; i < side.fighting; i++) totals = i32x4.add(totals, parametersOf(side.fighters[i], half));
  setFour(side.power, half, i32x4.add(fourOf(side.power, half), subsShare(totals)));
}

/** Works out a side's power again, and the leads. @inline */
export function refreshPower(side: Side): void {
  const main = side.main;
  setFour(side.power, 0, parametersOf(main, 0));
  setFour(side.power, 16, parametersOf(main, 16));
  if (side.fighting + side.effects.summons > 1) {
    addSubs(side, 0);
    addSubs(side, 16);
  }
  setFour(fight.leads, 0, i32x4.sub(fourOf(fight.player.power, 0), fourOf(fight.gm.power, 0)));
  setFour(fight.leads, 16, i32x4.sub(fourOf(fight.player.power, 16), fourOf(fight.gm.power, 16)));
}

/** @inline */
export function tableChance(first: i32, second: i32, third: i32): i32 {
  const ahead = (-first >>> 31) + (-second >>> 31) + (-third >>> 31);
  const behind = (first >>> 31) + (second >>> 31) + (third >>> 31);
  return rules.table[4 * ahead + behind];
}

/** `shift` is a supposed extra lead in every parameter. Fractions go toward zero, which favours neither seat. @inline */
export function powerChance(leads: Row<i32>, leadInPicked: i32, shift: i32): i32 {
  let lead = leadInPicked;
  if (rules.totalsAllSix) lead = leads[0] + leads[1] + leads[2] + leads[3] + leads[4] + leads[5] + 6 * shift;
  const whole = lead * rules.pointsPerPower;
  return rules.hundredthsPerPower === 0 ? whole : whole + (lead * rules.hundredthsPerPower) / 100;
}

export function levelChance(lead: i32): i32 {
  return (lead * rules.hundredthsPerLevel) / 100;
}

export function modifierChance(): i32 {
  return fight.player.modifier - fight.gm.modifier;
}

/** What some leads in three parameters give, by the table and by total power. @inline */
export function chanceFromLeads(leads: Row<i32>, a: i32, b: i32, c: i32, shift: i32): i32 {
  const first = leads[a] + shift;
  const second = leads[b] + shift;
  const third = leads[c] + shift;
  return tableChance(first, second, third) + powerChance(leads, first + second + third, shift);
}

/** Turns the player's chance into a side's. @inline */
export function chanceFor(side: Side, playerChance: i32): i32 {
  return side.seat === Seat.Player ? playerChance : 100 - playerChance;
}

export function clampChance(chance: i32): i32 {
  return max(0, min(100, chance));
}
