import * as host from "./host";
import { setup, trial } from "./trial";

/** Says that something has happened: the tally can count it, and a replay tells it with these numbers. */
export function tell(event: i32, a: i32 = 0, b: i32 = 0, c: i32 = 0, d: i32 = 0): void {
  trial.happened[event] = 1;
  narrate(event, a, b, c, d);
}

/** For a step that only a replay shows. It costs the fast build nothing. */
export function narrate(event: i32, a: i32 = 0, b: i32 = 0, c: i32 = 0, d: i32 = 0): void {
  if (TRACED && setup.listens && trial.supposing === 0) host.told(event, a, b, c, d);
}

/** For what the tally counts and a replay leaves out. */
export function count(event: i32): void {
  trial.happened[event] = 1;
}

/** Nothing is narrated from here to `endSupposing`. The caller puts the state back. */
export function beginSupposing(): void {
  trial.supposing++;
}

export function endSupposing(): void {
  trial.supposing--;
}
