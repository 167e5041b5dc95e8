import { holds } from "../../../../bits.js";
import { anyOf, type Dice, succeeds } from "../../../../random/dice.js";
import { Nothing, Sheet } from "../../kernel/layout.js";
import { anySquare } from "../kernel/map.js";
import { Action, orderOf } from "../kernel/orders.js";
import { isTransferOpen, marksInRange, mayHoldAnother, partyOf, raidTargets, restGain } from "../kernel/reach.js";
import { manaOf, Parameter, traitOf } from "../kernel/servants.js";
import { camps, Item, itemSlot, knows, leyGrades, members, rule, Trait } from "../kernel/world.js";
import { dares } from "./fighting.js";
import { huntingTrait, preyOf } from "./hunting.js";
import { actsOnWhim, leaningsOf, nearestOf, needsRest } from "./mind.js";
import { freeLeyLine } from "./moving.js";
import type { Leanings } from "./strategies.js";

/** What a camp does with its day. */

function targetsOf(camp: number, action: Action): number {
  if (action === Action.Raid) return raidTargets(camp);
  return marksInRange(camp, action === Action.Snipe ? Trait.Snipe : Trait.Strike);
}

/** Every legal kind of action is as likely as another. */
function anyAction(dice: Dice, camp: number): number {
  let legal = (1 << (Action.Transfer + +isTransferOpen())) - 1;
  for (let aimed = Action.Raid; aimed <= Action.Strike; aimed++) legal |= +(targetsOf(camp, aimed) !== 0) << aimed;
  const action: Action = anyOf(dice, legal);
  if (action >= Action.Raid) return orderOf(action, anyOf(dice, targetsOf(camp, action)));
  if (action === Action.Move) return orderOf(action, anySquare(dice));
  if (action !== Action.Craft) return orderOf(action);
  return orderOf(action, anyOf(dice, ((1 << Item.Count) - 1) ^ (+!mayHoldAnother(camp, Item.Whip) << Item.Whip)));
}

function recover(camp: number): number {
  if (manaOf(camp) < leaningsOf(camp).eatBelow) return orderOf(Action.EatSouls);
  return orderOf(isTransferOpen() && rule["transfer.mana"] > restGain(camp) ? Action.Transfer : Action.Rest);
}

function wanted({ gems, charms, crystals, whips, glasses }: Leanings, item: Item): number {
  if (item === Item.Gem) return gems;
  if (item === Item.Charm) return charms;
  return item === Item.Crystal ? crystals : item === Item.Whip ? whips : glasses;
}

/** Of the items that it still wants, the one that it has fewest of. */
function scarcestItem(camp: number): number {
  let scarcest: number = Nothing.None;
  for (let item = Item.Gem; item < Item.Count; item++) {
    const held = camps.items[itemSlot(camp, item)];
    if (held >= wanted(leaningsOf(camp), item) || !mayHoldAnother(camp, item)) continue;
    if (scarcest === Nothing.None || held <= camps.items[itemSlot(camp, scarcest)]) scarcest = item;
  }
  return scarcest;
}

function idle(dice: Dice, camp: number): number {
  const { hides, settles, eats, roams } = leaningsOf(camp);
  const flees = hides && knows.found[camp] !== 0;
  const wantsLeyLine = settles && leyGrades[camps.base[camp]] === 0 && (flees || traitOf(camp, Trait.Workshop) > 0);
  const leyLine = wantsLeyLine ? freeLeyLine(dice, camp) : Nothing.None;
  if (leyLine !== Nothing.None) return orderOf(Action.Move, leyLine);
  if (flees) return orderOf(Action.Move, anySquare(dice));
  if (succeeds(dice, eats)) return orderOf(Action.EatSouls);
  if (succeeds(dice, roams)) return orderOf(Action.RandomRaid);
  const item = scarcestItem(camp);
  return item === Nothing.None ? orderOf(Action.Rest) : orderOf(Action.Craft, item);
}

/** It recovers if it must, then snipes or strikes, then raids its quarry, and else prepares. */
export function chooseAction(dice: Dice, camp: number): number {
  if (actsOnWhim(dice, camp)) return anyAction(dice, camp);
  if (needsRest(camp)) return recover(camp);
  const trait = huntingTrait(camp);
  const inRange = marksInRange(camp, trait);
  const prey = inRange === 0 ? Nothing.None : nearestOf(camp, preyOf(camp) & inRange);
  if (prey !== Nothing.None) return orderOf(trait === Trait.Snipe ? Action.Snipe : Action.Strike, prey);
  const quarry = camps.quarry[camp];
  const raids =
    quarry !== Nothing.None &&
    holds(raidTargets(camp), quarry) &&
    dares(camp, partyOf(camp), quarry, leaningsOf(camp).attackAt);
  return raids ? orderOf(Action.Raid, quarry) : idle(dice, camp);
}

/** Its highest parameter but NP, since that is the one that it picks. */
export function chooseGrowth(camp: number): number {
  const sheet = camps.lead[camp] + Sheet.Parameters;
  let highest = Parameter.Str;
  for (let parameter = Parameter.End; parameter < Parameter.Np; parameter++) {
    if (members[sheet + parameter] > members[sheet + highest]) highest = parameter;
  }
  return highest;
}
