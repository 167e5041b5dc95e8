import { countBits, holds, lowestBit } from "../../../../bits.js";
import { anyOf, type Dice, type TrialDice } from "../../../../random/dice.js";
import { rules } from "../../kernel/arena.js";
import { Nothing } from "../../kernel/layout.js";
import { chooseSealGift, wantsAlly, wantsToPart } from "../strategy/dealing.js";
import { firstInOrder, meet } from "./clash.js";
import { Deed } from "./deeds.js";
import { loseSeals, part } from "./fate.js";
import { confide, shareNews } from "./knowledge.js";
import { friendsNear, partyOf } from "./reach.js";
import { camps, enemiesOf, isActive, knows, rule, tell, war } from "./world.js";

/** The social phase. */

function standsAlone(camp: number): boolean {
  return (camps.comrades[camp] & war.alive) === 1 << camp;
}

export function ally(camp: number, newcomer: number): void {
  const group = camps.allies[camp] | (1 << camp);
  for (let rest = group; rest !== 0; rest &= rest - 1) camps.allies[lowestBit(rest)] |= 1 << newcomer;
  camps.allies[newcomer] = group;
  confide(newcomer, group);
}

/** Only camps without comrades ally, with an acquaintance who has no ally, and while a common enemy remains. */
function offerAlliance(dice: Dice, camp: number): void {
  const enemies = enemiesOf(camp);
  if ((enemies & knows.numbers[camp]) === 0 || (enemies & (enemies - 1)) === 0 || !standsAlone(camp)) return;
  if (countBits(camps.allies[camp]) + 2 > rule["alliance.max"] || !wantsAlly(dice, camp)) return;
  let open = 0;
  for (let rest = enemies & knows.numbers[camp]; rest !== 0; rest &= rest - 1) {
    if (camps.allies[lowestBit(rest)] === 0 && standsAlone(lowestBit(rest))) open |= rest & -rest;
  }
  if (open === 0) return;
  const other = anyOf(dice, open);
  if (!wantsAlly(dice, other)) return;
  tell(Deed.Allied, camp, other);
  ally(camp, other);
}

function offerSeal(dice: Dice, camp: number): void {
  if (!rule["seals.transfer"] || camps.seals[camp] === 0) return;
  let takers = 0;
  for (let rest = friendsNear(camp); rest !== 0; rest &= rest - 1)
    if (camps.seals[lowestBit(rest)] < rules.maxSeals) takers |= rest & -rest;
  const friend = takers === 0 ? Nothing.None : chooseSealGift(dice, camp, takers);
  if (friend === Nothing.None) return;
  camps.seals[friend]++;
  loseSeals(camp, Deed.SealsGiven, 1, friend);
}

/** Enemies who stand on one square meet, unless one of them has fought today or has had its turn to. */
function meetNeighbour(dice: TrialDice, camp: number): void {
  let here = 0;
  for (let rest = holds(war.fought, camp) ? 0 : enemiesOf(camp) & ~war.fought; rest !== 0; rest &= rest - 1) {
    const other = lowestBit(rest);
    if (camps.at[other] === camps.at[camp] && camps.turn[other] > camps.turn[camp]) here |= rest & -rest;
  }
  const other = firstInOrder(here);
  if (other !== Nothing.None) meet(dice, camp, partyOf(camp), other, partyOf(other));
}

export function socialise(dice: TrialDice, camp: number): void {
  meetNeighbour(dice, camp);
  if (!isActive(camp)) return;
  if (camps.allies[camp] !== 0 && wantsToPart(dice.policy, camp)) part(camp);
  else offerAlliance(dice.policy, camp);
  shareNews(camp);
  offerSeal(dice.policy, camp);
}
