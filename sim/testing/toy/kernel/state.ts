import { List, Structs } from "../../../engine/kernel/memory";
import { Address } from "../../../engine/kernel/terms";
import { stateAs } from "../../../engine/kernel/trial";
import { MOST_CAMPS } from "./terms";

@unmanaged
export class Rules {
  chancePerStr: i32;
  sealsBoost: i32;
  sealsMax: i32;
}

@unmanaged
export class Entrant {
  servantClass: i32;
  str: i32;
  spendsSeals: bool;
}

@unmanaged
export class Scenario {
  @embed() rules: Rules;
  entrants: List<Entrant>;
}

@unmanaged
export class Camp {
  id: i32;
  servantClass: i32;
  str: i32;
  sealsSpent: i32;
  won: i32;
}

@unmanaged
export class State {
  standing: i32;
  @embed(MOST_CAMPS) camps: Structs<Camp>;
}

export const scenario = changetype<Scenario>(Address.Scenario);
export const state = stateAs<State>();
