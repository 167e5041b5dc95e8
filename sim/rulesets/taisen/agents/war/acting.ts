import { holds } from "../../../../engine/kernel/bits";
import { policyDice } from "../../../../engine/kernel/dice";
import { NONE } from "../../../../engine/kernel/terms";
import { WarView } from "../../kernel/observation-war";
import { Action, Item, Parameter } from "../../kernel/terms";
import { highest } from "../picking";
import { dares, expectedParty } from "./fighting";
import { actsOnWhim, needsRest } from "./habits";
import { hunts, nearestPrey } from "./hunting";
import { freeLeyLine } from "./moving";

/** What a camp does with its day. */

function doing(view: WarView, action: Action, subject: i32): Action {
  view.notes.intent = subject;
  return action;
}

/** Every legal kind of action is as likely as another. */
function anyAction(view: WarView, actions: i32): Action {
  const action = policyDice.anyOf(actions);
  if (action >= Action.Raid) return doing(view, action, policyDice.anyOf(view.targetsOf(action)));
  if (action === Action.Move) return doing(view, action, view.anySquare);
  return action === Action.Craft ? doing(view, action, policyDice.anyOf(view.craftableItems)) : action;
}

function recover(view: WarView, actions: i32): Action {
  if (view.neediest.mana < view.script.eatBelow) return Action.EatSouls;
  return holds(actions, Action.Transfer) && view.rules.transferMana > view.restGain ? Action.Transfer : Action.Rest;
}

const NO_ITEM = 1 << 30;

/** Lowest for the item that it has fewest of, and the later of equals, among those that it still wants. @inline */
function scarcity(view: WarView, item: Item): i32 {
  const held = view.camp.items[item];
  return select(8 * held + 7 - item, NO_ITEM, held < view.script.items[item]);
}

/** @inline */
function craftOrRest(view: WarView): Action {
  let scarcest = min(scarcity(view, Item.Gem), scarcity(view, Item.Charm));
  scarcest = min(scarcest, min(scarcity(view, Item.Crystal), scarcity(view, Item.Glasses)));
  if (holds(view.craftableItems, Item.Whip)) scarcest = min(scarcest, scarcity(view, Item.Whip));
  return scarcest === NO_ITEM ? Action.Rest : doing(view, Action.Craft, 7 - (scarcest & 7));
}

/** @inline */
function idle(view: WarView): Action {
  const script = view.script;
  const flees = script.hides && view.knows.isFound;
  const wantsLeyLine =
    script.settles && (flees || view.camp.traits.workshop > 0) && view.leyGrade(view.camp.base) === 0;
  const leyLine = wantsLeyLine ? freeLeyLine(view) : NONE;
  if (leyLine !== NONE) return doing(view, Action.Move, leyLine);
  if (flees) return doing(view, Action.Move, view.anySquare);
  if (policyDice.succeeds(script.eats)) return Action.EatSouls;
  return policyDice.succeeds(script.roams) ? Action.RandomRaid : craftOrRest(view);
}

/** It recovers if it must, then snipes or strikes, then raids its quarry, and else prepares. @inline */
export function chooseAction(view: WarView, actions: i32): Action {
  if (actsOnWhim(view)) return anyAction(view, actions);
  if (needsRest(view)) return recover(view, actions);
  const hunt = select(Action.Strike, Action.Snipe, view.camp.traits.strike);
  const prey = holds(actions, hunt) && hunts(view) ? nearestPrey(view, view.targetsOf(hunt)) : NONE;
  if (prey !== NONE) return doing(view, hunt, prey);
  const quarry = view.notes.intentions[view.camp.id].quarry;
  const raids =
    quarry !== 0 &&
    (quarry & view.targetsOf(Action.Raid)) !== 0 &&
    dares(view, expectedParty(view), ctz(quarry), view.script.attackAt, 0);
  return raids ? doing(view, Action.Raid, ctz(quarry)) : idle(view);
}

/** Its highest parameter, since that is the one that it picks. */
export function chooseGrowth(view: WarView, parameters: i32): Parameter {
  return highest(view.camp.lead.parameters, 0, parameters);
}
