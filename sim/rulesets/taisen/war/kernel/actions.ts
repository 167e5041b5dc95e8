import { holds } from "../../../../bits.js";
import { anyOf, type Dice, succeeds, type TrialDice } from "../../../../random/dice.js";
import { Nothing, Sheet } from "../../kernel/layout.js";
import { chooseAction, chooseGrowth } from "../strategy/acting.js";
import { wantsToIntervene } from "../strategy/fighting.js";
import { check, informationCheck } from "./checks.js";
import { attack, firstInOrder, meet } from "./clash.js";
import { Deed } from "./deeds.js";
import { settleAt } from "./fate.js";
import { forgetJudgements, learnBase, learnPlace, loseTrack, whereabouts } from "./knowledge.js";
import { campsOn, squareNear } from "./map.js";
import { Action, subjectOf, whatOf } from "./orders.js";
import { craftChance, partyOf, restGain, workshopGain } from "./reach.js";
import { neediest, restoreCamp, restoreServant, traitOf } from "./servants.js";
import { snipe, strike } from "./stalking.js";
import {
  camps,
  deeds,
  enemiesOf,
  type Item,
  isActive,
  itemSlot,
  knows,
  leyGrades,
  members,
  order,
  rule,
  Trait,
  tell,
  war,
} from "./world.js";

/** The action phase. */

/** A class with a workshop sets it up on a day spent resting or crafting at its base. */
function setUpWorkshop(camp: number): void {
  if (camps.workshop[camp] || camps.at[camp] !== camps.base[camp] || traitOf(camp, Trait.Workshop) === 0) return;
  camps.workshop[camp] = 1;
  tell(Deed.WorkshopBuilt, camp);
}

function craft(dice: Dice, camp: number, item: Item): void {
  const made = +check(dice, camp, craftChance(camp));
  camps.items[itemSlot(camp, item)] += made;
  if (traitOf(camp, Trait.Craft) > 0) deeds[Deed.SkilledCraft]++;
  tell(Deed.Crafted, camp, item, made);
  setUpWorkshop(camp);
}

function rest(camp: number): void {
  war.rested |= 1 << camp;
  tell(Deed.Rested, camp, leyGrades[camps.at[camp]]);
  if (workshopGain(camp) > 0) deeds[Deed.WorkshopUsed]++;
  restoreCamp(camp, restGain(camp));
  setUpWorkshop(camp);
}

/** Each enemy may notice, and those who choose to then attack in turn. It works only if the eater beats them all. */
function eatSouls(dice: TrialDice, camp: number): void {
  tell(Deed.SoulEating, camp);
  let watchers = 0;
  for (let i = 0; i < war.turns; i++) {
    const rival = order[i];
    if (!holds(enemiesOf(camp), rival) || !informationCheck(dice.events, rival, rule["soulEating.noticed"])) continue;
    watchers |= 1 << rival;
    learnPlace(rival, camp);
    tell(Deed.Noticed, rival, camp);
  }
  for (let i = 0; watchers !== 0 && i < war.turns; i++) {
    const rival = order[i];
    if (!holds(watchers, rival) || !isActive(rival) || !wantsToIntervene(dice.policy, rival, camp)) continue;
    tell(Deed.Intervened, rival, camp);
    const party = partyOf(rival);
    watchers &= ~party;
    if (attack(dice, rival, camp) !== camp || !isActive(camp)) return;
  }
  const parameter = succeeds(dice.events, rule["soulEating.growthChance"]) ? chooseGrowth(camp) : Nothing.None;
  if (parameter !== Nothing.None) members[camps.lead[camp] + Sheet.Parameters + parameter] += rule["soulEating.growth"];
  forgetJudgements(camp);
  tell(Deed.Feasted, camp, parameter);
  restoreServant(neediest(camp), rule["soulEating.mana"]);
}

/** Whoever comes upon a base knows it from then on, and its owner knows that it was found. */
function comeUpon(camp: number, host: number, square: number): void {
  if (camps.base[host] !== square) return;
  learnBase(camp, host);
  knows.found[host] = 1;
}

function raid(dice: TrialDice, camp: number, target: number): void {
  const square = whereabouts(camp, target);
  tell(Deed.AimedRaid, camp, square, target);
  if (holds(campsOn(square), target)) {
    comeUpon(camp, target, square);
    attack(dice, camp, target);
  } else {
    loseTrack(camp, target);
    tell(Deed.FoundNobody, camp);
  }
}

function raidAtRandom(dice: TrialDice, camp: number): void {
  const square = squareNear(dice.events, camps.at[camp], rule["raid.range.random"]);
  const found = campsOn(square) & enemiesOf(camp);
  tell(Deed.RandomRaid, camp, square);
  if (found === 0) {
    tell(Deed.FoundNobody, camp);
    return;
  }
  const target = anyOf(dice.events, found);
  comeUpon(camp, target, square);
  attack(dice, camp, target);
}

/** To any square. An empty one becomes its base, and on an enemy's the two meet. */
function moveTo(dice: TrialDice, camp: number, square: number): void {
  const others = campsOn(square) & ~(1 << camp);
  camps.at[camp] = square;
  tell(Deed.Moved, camp, square, +(others === 0));
  if (others === 0) settleAt(camp, square);
  const host = firstInOrder(others & enemiesOf(camp));
  if (host === Nothing.None) return;
  comeUpon(camp, host, square);
  meet(dice, camp, partyOf(camp), host, partyOf(host));
}

/** Carries out an order, which must be one that `reach.ts` allows. */
export function act(dice: TrialDice, camp: number, given: number): void {
  const action: Action = whatOf(given);
  if (action === Action.Rest) rest(camp);
  else if (action === Action.Craft) craft(dice.events, camp, subjectOf(given));
  else if (action === Action.EatSouls) eatSouls(dice, camp);
  else if (action === Action.Raid) raid(dice, camp, subjectOf(given));
  else if (action === Action.RandomRaid) raidAtRandom(dice, camp);
  else if (action === Action.Move) moveTo(dice, camp, subjectOf(given));
  else if (action === Action.Snipe) snipe(dice.events, camp, subjectOf(given));
  else if (action === Action.Strike) strike(dice, camp, subjectOf(given));
  else {
    tell(Deed.Transferred, camp);
    restoreCamp(camp, rule["transfer.mana"]);
  }
}

/** A Servant whose Master has no seals left may waste the day. */
export function takeAction(dice: TrialDice, camp: number): void {
  if (camps.seals[camp] === 0 && succeeds(dice.events, traitOf(camp, Trait.Disobeys))) tell(Deed.Disobeyed, camp);
  else act(dice, camp, chooseAction(dice.policy, camp));
}
