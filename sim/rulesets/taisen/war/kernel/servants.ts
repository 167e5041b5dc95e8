import { lowestBit } from "../../../../bits.js";
import { rules, skills } from "../../kernel/arena.js";
import { Count, handle, Nothing, Sheet } from "../../kernel/layout.js";
import { deficitPenalty, restored } from "../../kernel/mana.js";
import { starved, subsShare } from "../../kernel/power.js";
import type { Skill } from "../../kernel/skill-row.js";
import { Deed } from "./deeds.js";
import { camps, deeds, Member, members, Often, Trait, tell, traits, war } from "./world.js";

/** A camp's members between fights: their numbers, their traits and their mana. */

export const enum Parameter {
  Str,
  End,
  Agi,
  Mag,
  Luk,
  Np,
}

export function isLivingServant(member: number): boolean {
  return members[member + Sheet.Class] !== Nothing.None && members[member + Member.GoneOn] === 0;
}

/** Its Servant with the least mana. */
export function neediest(camp: number): number {
  let servant = camps.lead[camp];
  for (let member = servant + Member.Width; member < camps.end[camp]; member += Member.Width) {
    if (isLivingServant(member) && members[member + Sheet.Mana] < members[servant + Sheet.Mana]) servant = member;
  }
  return servant;
}

export function manaOf(camp: number): number {
  return members[neediest(camp) + Sheet.Mana];
}

/** A parameter as any deficit leaves it. */
export function parameterNow(member: number, parameter: number): number {
  return starved(members[member + Sheet.Parameters + parameter], deficitPenalty(members[member + Sheet.Mana]));
}

/** A camp has the traits of its first Servant's class. */
export function traitOf(camp: number, trait: Trait): number {
  return traits[members[camps.lead[camp] + Sheet.Class] * Trait.Width + trait];
}

export function hasTraitToday(camp: number, trait: Trait.SecondMove | Trait.SecondSearch): boolean {
  const often = traitOf(camp, trait);
  return often === Often.Always || (often === Often.EvenDays && (war.day & 1) === 0);
}

/** The sum of one column of the skills that a camp's members hold. */
export function skillTotal(camp: number, column: Skill): number {
  let total = 0;
  for (let member = camps.first[camp]; member < camps.end[camp]; member += Member.Width) {
    const held = members[member + Member.GoneOn] === 0 ? members[member + Sheet.SkillCount] : 0;
    for (let slot = 0; slot < held; slot++) total += skills[members[member + Sheet.Skills + slot] + column];
  }
  return total;
}

function addParameters(member: number): void {
  const penalty = deficitPenalty(members[member + Sheet.Mana]);
  for (let parameter = 0; parameter < Count.Parameters; parameter++)
    lined[parameter] += starved(members[member + Sheet.Parameters + parameter], penalty);
}

/** The six powers and then the highest level, as `lineUp` leaves them. */
export const lined = new Int32Array(Count.Parameters + 1);

/** Works out what these camps would field, with `leader`'s Servant as the main. */
export function lineUp(leader: number, party: number): void {
  const main = handle(camps.lead[leader]);
  let level = members[main + Sheet.Level];
  let room = rules.maxFighters - 1;
  for (let parameter = 0; parameter < Count.Parameters; parameter++) lined[parameter] = 0;
  for (let rest = party; rest !== 0; rest &= rest - 1) {
    const camp = lowestBit(rest);
    for (let sub = camps.first[camp]; sub < camps.end[camp] && room > 0; sub += Member.Width) {
      if (sub === main || !members[sub + Member.Fights] || members[sub + Member.GoneOn]) continue;
      room--;
      level = Math.max(level, members[sub + Sheet.Level]);
      addParameters(sub);
    }
  }
  if (room < rules.maxFighters - 1)
    for (let parameter = 0; parameter < Count.Parameters; parameter++) lined[parameter] = subsShare(lined[parameter]);
  addParameters(main);
  lined[Count.Parameters] = level;
}

/** A double contract pays more for everything while either Servant is in deficit. */
export function costFactor(camp: number): number {
  let servants = 0;
  let strained = false;
  for (let member = camps.first[camp]; member < camps.end[camp]; member += Member.Width) {
    if (!isLivingServant(member)) continue;
    servants++;
    strained ||= members[member + Sheet.Mana] <= rules.contractStrainAt;
  }
  if (servants < 2 || !strained) return 1;
  deeds[Deed.DoubledCost]++;
  return rules.contractFactor;
}

export function setMana(servant: number, mana: number): void {
  const before = members[servant + Sheet.Mana];
  members[servant + Sheet.Mana] = mana;
  if (mana !== before) tell(Deed.Mana, members[servant + Member.Camp], servant, before);
}

export function restoreServant(servant: number, gain: number): void {
  setMana(servant, restored(members[servant + Sheet.Mana], gain, members[servant + Sheet.ManaCap]));
}

export function restoreCamp(camp: number, gain: number): void {
  for (let member = camps.first[camp]; member < camps.end[camp]; member += Member.Width) {
    if (isLivingServant(member)) restoreServant(member, gain);
  }
}

/** Each Servant pays. None vanishes before the end of the day, or of a fight. */
export function chargeCamp(camp: number, cost: number): void {
  const bill = cost * costFactor(camp);
  for (let member = camps.first[camp]; member < camps.end[camp]; member += Member.Width) {
    if (isLivingServant(member)) setMana(member, members[member + Sheet.Mana] - bill);
  }
}
