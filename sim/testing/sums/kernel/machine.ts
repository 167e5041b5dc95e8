import { Bearer } from "../../../effects/kernel/bearers";
import { Occasion } from "../../../effects/kernel/expressions";
import { scenario } from "./index";

export function read(_at: Occasion, _name: i32, argument: i32, bearer: Bearer): i32 {
  return scenario.values[bearer.id * (scenario.values.length / 2) + argument];
}

export function bearerIn(_at: Occasion, _scope: i32): Bearer | null {
  return null;
}
