import { holds, lowestBit } from "../../../../bits.js";
import type { TrialDice } from "../../../../random/dice.js";
import { rules, setTactics, state } from "../../kernel/arena.js";
import { fight } from "../../kernel/battle.js";
import { Camp, Fate, Fighter, Nothing, Seat, Sheet, Side } from "../../kernel/layout.js";
import { wantsFight } from "../strategy/fighting.js";
import { Cause, Deed } from "./deeds.js";
import { fall, flee, reviewStandings, vanish } from "./fate.js";
import { clearField, leaveField, origins, takeField } from "./field.js";
import { learnNumbers, learnSkills } from "./knowledge.js";
import { partyOf } from "./reach.js";
import { camps, deeds, enemiesOf, Item, itemSlot, knows, order, planOf, rule, tell, war } from "./world.js";

/** Fights and meetings. */

/** The camps that fight spend their charms, as many as count. */
function spendCharms(side: number, fighting: number): void {
  for (let block = state[side + Side.FirstCamp]; block < state[side + Side.CampsEnd]; block += Camp.Width) {
    if (!holds(fighting, origins[block])) continue;
    const slot = itemSlot(origins[block], Item.Charm);
    const charms = Math.min(camps.items[slot], rules.maxCharms - state[side + Side.Charms]);
    camps.items[slot] -= charms;
    state[side + Side.Charms] += charms;
    deeds[Deed.CharmUsed] += charms;
  }
}

/** Whoever the fight put out falls, and so does a camp whose last Servant has run out of mana. */
export function buryFallen(side: number, cause: Cause, victors: number): void {
  for (let block = state[side + Side.FirstCamp]; block < state[side + Side.CampsEnd]; block += Camp.Width) {
    if (state[block + Camp.Fate] === Fate.Eliminated) fall(origins[block], Cause.Defeat, victors);
  }
  for (let fighter = state[side + Side.Main]; fighter < state[side + Side.HelpersEnd]; fighter += Fighter.Width) {
    const isOut = state[state[fighter + Fighter.Camp] + Camp.Fate] === Fate.Eliminated;
    if (!isOut && state[fighter + Sheet.Mana] <= rules.vanishAt) vanish(origins[fighter], cause, victors);
  }
}

function scatter(dice: TrialDice, side: number): void {
  for (let block = state[side + Side.FirstCamp]; block < state[side + Side.CampsEnd]; block += Camp.Width) {
    if (state[block + Camp.Fate] === Fate.Retreated && holds(war.alive, origins[block]))
      flee(dice.events, origins[block]);
  }
}

function learnEachOther(ones: number, others: number): void {
  for (let one = ones & war.alive; one !== 0; one &= one - 1) {
    for (let other = others & war.alive; other !== 0; other &= other - 1) {
      learnSkills(lowestBit(one), lowestBit(other));
      learnSkills(lowestBit(other), lowestBit(one));
    }
  }
}

/** One battle, with the attacker in the player's seat and each leader's tactics. Returns the leader who won, if any. */
export function clash(
  dice: TrialDice,
  attacker: number,
  attackParty: number,
  defender: number,
  defenceParty: number,
): number {
  tell(Deed.Clashed, attacker, defender);
  clearField(attackParty | defenceParty);
  const attackers = takeField(Seat.Player, attacker, attackParty);
  const defenders = takeField(Seat.Gm, defender, defenceParty);
  spendCharms(Seat.Player, attackers);
  spendCharms(Seat.Gm, defenders);
  state[Seat.Player + Side.Informed] = +((defenders & ~knows.skills[attacker]) === 0);
  state[Seat.Gm + Side.Informed] = +((attackers & ~knows.skills[defender]) === 0);
  if (attackers !== 1 << attacker || defenders !== 1 << defender) deeds[Deed.FoughtTogether]++;
  setTactics(planOf(attacker).tactics, planOf(defender).tactics);

  fight(dice);

  war.fought |= attackers | defenders;
  leaveField(Seat.Player);
  leaveField(Seat.Gm);
  buryFallen(Seat.Player, Cause.Exhaustion, defenders);
  buryFallen(Seat.Gm, Cause.Exhaustion, attackers);
  reviewStandings();
  learnEachOther(attackers, defenders);
  scatter(dice, Seat.Player);
  scatter(dice, Seat.Gm);
  if (state[Seat.Player + Side.Won]) return attacker;
  return state[Seat.Gm + Side.Won] ? defender : Nothing.None;
}

/** A fight in which each camp's friends nearby join it. */
export function attack(dice: TrialDice, attacker: number, defender: number): number {
  return clash(dice, attacker, partyOf(attacker), defender, partyOf(defender));
}

/** Two camps see each other's numbers. Enemies then fight if either wants to, and the first has the first say. */
export function meet(dice: TrialDice, one: number, oneParty: number, other: number, otherParty: number): void {
  tell(Deed.Met, one, other);
  for (let rest = otherParty; rest !== 0; rest &= rest - 1) learnNumbers(one, lowestBit(rest));
  for (let rest = oneParty; rest !== 0; rest &= rest - 1) learnNumbers(other, lowestBit(rest));
  if (!holds(enemiesOf(one), other)) return;
  if (rule["events.meetings"] === "always" || wantsFight(dice.policy, one, oneParty, other, otherParty))
    clash(dice, one, oneParty, other, otherParty);
  else if (wantsFight(dice.policy, other, otherParty, one, oneParty)) clash(dice, other, otherParty, one, oneParty);
  else tell(Deed.Truce, one, other);
}

/** Of some camps, the one that comes first in today's order. */
export function firstInOrder(among: number): number {
  for (let i = 0; among !== 0 && i < war.turns; i++) if (holds(among, order[i])) return order[i];
  return Nothing.None;
}
