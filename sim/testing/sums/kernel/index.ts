import { Bearer } from "../../../effects/kernel/bearers";
import { Formula } from "../../../effects/kernel/expressions";
import { List } from "../../../engine/kernel/memory";
import { Address } from "../../../engine/kernel/terms";
import { stateAs } from "../../../engine/kernel/trial";

/** No game: a trial works out one expression, so that the bytecode can be tested alone. */

@unmanaged
export class Scenario {
  @embed() formula: Formula;
  /** The holder's values, and then the enemy's. */
  values: List<i32>;
}

@unmanaged
export class State {
  result: i32;
  @embed() holder: Bearer;
  @embed() enemy: Bearer;
}

export const scenario = changetype<Scenario>(Address.Scenario);
const state = stateAs<State>();

export function prepare(): void {
  state.enemy.id = 1;
  state.enemy.tags = 1;
}

export function playTrial(): void {
  state.result = scenario.formula.of(state.holder, state.enemy);
}
