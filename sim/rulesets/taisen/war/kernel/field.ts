import { holds, lowestBit } from "../../../../bits.js";
import { rules, skills, state } from "../../kernel/arena.js";
import { Camp, Count, Fighter, handle, Nothing, Position, SealUse, Seat, Sheet, Side } from "../../kernel/layout.js";
import { addCamp, addCharacter, beginFight, beginSide } from "../../kernel/muster.js";
import { Skill } from "../../kernel/skill-row.js";
import { LIMITS } from "../../terms.js";
import { Deed } from "./deeds.js";
import { countSeals } from "./fate.js";
import { isLivingServant, parameterNow } from "./servants.js";
import { camps, deeds, enemiesOf, Item, itemSlot, Member, members, order, war } from "./world.js";

/** Carries camps into the battle kernel's state, and what became of them back. */

const MOST_HELPERS = LIMITS.helpers;

/** For each camp or fighter block of the state, the war's camp or member that it stands for. */
export const origins = new Int32Array(state.length);
/** By camp, its block. */
const blocks = new Int32Array(32);
/** The camps of the side being laid out: those who fight, and then those who help. */
const called = new Int32Array(32);
/** Members who will help, once all who fight are in place. */
const waiting = new Int32Array(MOST_HELPERS);

/** Clears enough of the state for these camps. */
export function clearField(everyone: number): void {
  let end = Seat.End;
  for (let rest = everyone; rest !== 0; rest &= rest - 1) {
    // A member is wider than a fighter.
    end += Camp.Width + camps.end[lowestBit(rest)] - camps.first[lowestBit(rest)];
  }
  state.fill(0, 0, end);
  beginFight(state);
}

function might(member: number): number {
  let total = members[member + Sheet.Level];
  for (let parameter = 0; parameter < Count.Parameters; parameter++) total += parameterNow(member, parameter);
  return total;
}

function helps(camp: number): boolean {
  return members[camps.lead[camp] + Member.Helps] !== 0;
}

function enlist(side: number, from: number, fights: boolean): void {
  const member = handle(from);
  const camp = blocks[members[member + Member.Camp]];
  const fighter = handle(
    addCharacter(state, rules, side, camp, fights, members[member + Sheet.Class] !== Nothing.None),
  );
  const used = Sheet.Skills + members[member + Sheet.SkillCount];
  for (let field = 0; field < used; field++) state[fighter + field] = members[member + field];
  origins[fighter] = member;
}

/** A stranger thrown in beside the leader will not pool its seals. */
function enlistCamp(side: number, camp: number, leader: number): void {
  const block = addCamp(state, side, camps.seals[camp], camps.items[itemSlot(camp, Item.Gem)]);
  let servants = 0;
  for (let member = camps.first[camp]; member < camps.end[camp]; member += Member.Width)
    servants += +isLivingServant(member);
  state[block + Camp.Shared] = +(servants > 1);
  state[block + Camp.Betrays] = camps.betrays[camp] | +holds(enemiesOf(leader), camp);
  blocks[camp] = block;
  origins[block] = camp;
}

/** The fighting camps' other members: subs while there is room, and then helpers. */
function enlistOthers(side: number, fighting: number): number {
  let room = rules.maxFighters - fighting;
  let helpers = 0;
  for (let i = 0; i < fighting; i++) {
    const camp = called[i];
    for (let member = camps.first[camp]; member < camps.end[camp]; member += Member.Width) {
      if (member === camps.lead[camp] || members[member + Member.GoneOn]) continue;
      if (room > 0 && members[member + Member.Fights]) {
        room--;
        enlist(side, member, true);
      } else if (helpers < MOST_HELPERS && (members[member + Member.Helps] || isLivingServant(member)))
        waiting[helpers++] = member;
    }
  }
  for (let i = 0; i < helpers; i++) enlist(side, waiting[i], false);
  return helpers;
}

/**
 * Lays out one side, and returns the camps that fight. The leader does, and its party in today's order while there is
 * room, with the mightiest Servant as the main. The rest help from outside, if they have a skill for it.
 */
export function takeField(side: number, leader: number, party: number): number {
  let count = 0;
  let fighting = 1 << leader;
  called[count++] = leader;
  for (let i = 0; party !== fighting && i < war.turns; i++) {
    const camp = order[i];
    if (camp === leader || !holds(party, camp)) continue;
    if (count < rules.maxFighters) fighting |= 1 << camp;
    if (count < rules.maxFighters || (count < rules.maxFighters + MOST_HELPERS && helps(camp))) called[count++] = camp;
  }
  const inFight = Math.min(count, rules.maxFighters);
  let main = leader;
  for (let i = 1; i < inFight; i++) if (might(camps.lead[called[i]]) > might(camps.lead[main])) main = called[i];

  beginSide(state, side);
  for (let i = 0; i < count; i++) enlistCamp(side, called[i], leader);
  enlist(side, camps.lead[main], true);
  for (let i = 0; i < inFight; i++) if (called[i] !== main) enlist(side, camps.lead[called[i]], true);
  const room = MOST_HELPERS - enlistOthers(side, inFight);
  for (let i = inFight; i < count && i < inFight + room; i++) enlist(side, camps.lead[called[i]], false);
  return fighting;
}

function countUses(fighter: number, member: number): void {
  for (let slots = state[fighter + Fighter.Fired]; slots !== 0; slots &= slots - 1) {
    const slot = lowestBit(slots);
    const uses = skills[members[member + Sheet.Skills + slot] + Skill.Uses];
    if (uses > 0 && ++members[member + Member.TimesUsed + slot] >= uses) members[member + Sheet.Exhausted] |= 1 << slot;
  }
}

/** Takes back a side's seals, gems, mana and uses of skills. */
export function leaveField(side: number): void {
  for (let block = state[side + Side.FirstCamp]; block < state[side + Side.CampsEnd]; block += Camp.Width) {
    const camp = origins[block];
    if (state[block + Camp.Gems] < camps.items[itemSlot(camp, Item.Gem)]) deeds[Deed.GemUsed]++;
    if (state[block + Camp.CostFactor] > 1) deeds[Deed.DoubledCost]++;
    camps.items[itemSlot(camp, Item.Gem)] = state[block + Camp.Gems];
    if (state[block + Camp.Seals] === camps.seals[camp]) continue;
    camps.seals[camp] = state[block + Camp.Seals];
    for (let use = 0; use <= SealUse.Retreat; use++) {
      if (state[block + Camp.SpentOn + use] > 0)
        countSeals(camp, Deed.SealsBoost + use, state[block + Camp.SpentOn + use]);
    }
  }
  for (let fighter = state[side + Side.Main]; fighter < state[side + Side.HelpersEnd]; fighter += Fighter.Width) {
    members[origins[fighter] + Sheet.Mana] = state[fighter + Sheet.Mana];
    countUses(fighter, origins[fighter]);
    if (state[fighter + Fighter.Position] === Position.Outside && state[fighter + Fighter.Fired])
      deeds[Deed.HelpedFromOutside]++;
  }
}
