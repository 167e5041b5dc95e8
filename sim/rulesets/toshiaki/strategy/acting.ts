import { holds, lowestBit } from "../../../bits.js";
import type { Dice } from "../../../random/dice.js";
import { Nothing, Role } from "../kernel/layout.js";
import { mayWithdraw } from "../kernel/rows.js";
import { camps, Field, field, foesOf, frontOf, planOf, units } from "../kernel/state.js";
import { chooseAttack, chooseBareAttack, choosePlainAttack } from "./attacking.js";
import { choice } from "./choice.js";

/** What each unit does with its action. An attack or an assist leaves its details in `choice`. */

export const enum Action {
  Wait,
  Attack,
  Assist,
  ChangeRow,
}

/** The Servant goes last, so that the others can assist it. */
export function nextToAct(camp: number, waiting: number): number {
  return lowestBit(waiting & ~(1 << camps.lead[camp]) || waiting);
}

/** What a helper's assist would add to its Servant's attack. */
function worthOfAssist(helper: number, servant: number, targets: number): number {
  const camp = units.camp[helper];
  chooseBareAttack(servant, targets, camp, false);
  const alone = choice.worth;
  units.helpers[servant] |= 1 << helper;
  chooseBareAttack(servant, targets, camp, false);
  units.helpers[servant] &= ~(1 << helper);
  return choice.worth - alone;
}

export function chooseAction(dice: Dice, unit: number, waiting: number): Action {
  const camp = units.camp[unit];
  const { attacks, thinks } = planOf(camp);
  const isMaster = units.role[unit] === Role.Master;
  if (!attacks) return Action.Wait;
  // A Servant in the rear comes forward once it is hale again.
  if (!holds(field[Field.Front], unit))
    return thinks && !isMaster && 2 * units.hp[unit] > units.maxHp[unit] ? Action.ChangeRow : Action.Wait;
  const targets = frontOf(foesOf(camp));
  if (!thinks) {
    choosePlainAttack(dice, unit, targets);
    return Action.Attack;
  }
  const servant = camps.lead[camp];
  if (isMaster && unit !== servant && holds(field[Field.StartInRear], unit) && mayWithdraw(unit))
    return Action.ChangeRow;
  const assisted =
    unit !== servant && holds(waiting & field[Field.Front], servant)
      ? worthOfAssist(unit, servant, targets)
      : Nothing.None;
  chooseAttack(unit, targets, false);
  if (assisted <= choice.worth) return Action.Attack;
  choice.target = servant;
  return Action.Assist;
}
