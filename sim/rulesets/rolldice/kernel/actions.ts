import { only } from "../../../engine/kernel/bits";
import { Dice } from "../../../engine/kernel/dice";
import { tell } from "../../../engine/kernel/events";
import { heal, support } from "./aid";
import { chant } from "./checks";
import { state, Unit, unitNumbered } from "./state";
import { hide, watch } from "./stealth";
import { Action, Check, Decision, Gift } from "./terms";

/** The main actions that can be taken both in combat and out of it. */

const CHANTED = (1 << Check.Attack) | (1 << Check.Defence) | (1 << Check.Gather) | (1 << Check.Identify);

export function commonActions(unit: Unit): i32 {
  return (
    (1 << Action.Nothing) |
    (1 << Action.Watch) |
    only(Action.Hide, !unit.isIn(state.hidden)) |
    only(Action.Chant, unit.has(Gift.Magic)) |
    only(Action.HealFreely, unit.has(Gift.Heals)) |
    only(Action.HealFully, unit.has(Gift.Heals))
  );
}

/** @inline */
export function chooseTarget(unit: Unit, action: Action, among: i32): Unit {
  return unitNumbered(unit.camp.agent.choose(Decision.Target, among, unit.handle, action));
}

/** `nearby` is everyone in the combat, or else in the place. */
export function takeCommonAction(dice: Dice, unit: Unit, action: Action, nearby: i32): void {
  const camp = unit.camp;
  if (action === Action.HealFreely || action === Action.HealFully) {
    const patient = chooseTarget(unit, action, nearby & camp.band);
    tell(action, unit.id, patient.id);
    heal(dice, unit, patient, action === Action.HealFully);
    return;
  }
  tell(action, unit.id, camp.servant.id);
  if (action === Action.Hide) hide(dice, unit, nearby & ~camp.band & ~state.asleep);
  else if (action === Action.Watch) watch(dice, unit, nearby & ~camp.band);
  else if (action === Action.Chant) chant(dice, unit, camp.agent.choose(Decision.ChantFor, CHANTED, unit.handle));
  else support(dice, unit);
}
