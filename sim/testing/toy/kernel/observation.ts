import { Entrant, scenario } from "./state";

/** A camp knows its own sheet, and learns a foe's STR only from the decision. */
export function observe(camp: i32): Readonly<Entrant> {
  return scenario.entrants[camp];
}
