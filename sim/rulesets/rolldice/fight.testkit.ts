import { parseScenario } from "../../../api/portable.js";
import { withDice } from "../../random/scripted.testkit.js";
import { Streams } from "../../random/streams.js";
import { Unit } from "./kernel/layout.js";
import { Field, of, ofCamp, state } from "./kernel/state.js";
import { narrate } from "./narration.js";
import { Stage } from "./stage.js";

/** The units of camps A and B: each Servant, and its Master. */
export const [A, AM, B, BM] = [0, 1, 4, 5];

/** Every check rolls 10an5, so 0 to 10. */
const ALL_A = { str: "A", end: "A", agi: "A", mag: "A", luk: "A" };

export function servant(changes = {}) {
  return { class: "saber", ...ALL_A, np: "A", maxHp: 40, maxMp: 40, iv: 20, ...changes };
}

export function master(changes = {}) {
  return { role: "master", ...ALL_A, soc: "A", maxHp: 30, maxMp: 30, iv: 10, ...changes };
}

export function pair(own = {}, masters = {}, side = {}) {
  return { fighters: [servant(own), master(masters)], ...side };
}

/** Sides A and B, which only attack and spend no seal. A side is a Servant's changes, or `{ fighters, ... }`. */
export function scenarioOf({ sides = [{}, {}], ...rest } = {}) {
  const side = (given, name) => {
    const { fighters, ...own } = given.fighters ? given : { fighters: [servant(given)] };
    const named = fighters.map((one) => ({ name: name + (one.role ? "M" : ""), ...one }));
    return { name, policy: "attack-only", sealPolicy: "never", ...own, fighters: named };
  };
  return parseScenario({ ruleset: "rolldice", ...rest, sides: sides.map((one, i) => side(one, "ABC"[i])) });
}

export const own = (unit, column) => state[of(unit, column)];
export const camp = (unit, column) => state[ofCamp(unit >> 2, column)];
export const isIn = (set, unit) => (state[set] & (1 << unit)) !== 0;
export const hp = (unit) => own(unit, Unit.Hp);
export const mp = (unit) => own(unit, Unit.Mp);

export function give(unit, column, value) {
  state[of(unit, column)] = value;
}

export function put(set, ...units) {
  for (const unit of units) state[set] |= 1 << unit;
}

/** Begins a trial with everyone in one place, and gives a function that plays a part of it on scripted results. */
export function stage(setup, { inCombat = false } = {}) {
  const staged = new Stage(scenarioOf(setup).definition);
  staged.begin(new Streams("stage").seek(0));
  if (inCombat) state[Field.Present] = state[Field.Alive];
  return (part, ...rolls) => {
    // One list serves every purpose, in the order that the kernel asks.
    const told = narrate(staged, () =>
      withDice({ combat: rolls }, ({ combat }) =>
        part({ ...combat, builds: combat, events: combat, policy: combat, combat }),
      ),
    );
    return (type) =>
      told
        .filter((event) => event.type === type)
        .map(({ fighter }) => fighter)
        .join(" ");
  };
}
