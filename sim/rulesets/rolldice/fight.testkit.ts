import { narrated } from "../../engine/narration.js";
import { withDice } from "../../random/scripted.testkit.js";
import { definitionOf } from "../common/definition.testkit.js";
import { Cast } from "./compile/cast.js";
import { KERNEL } from "./host.js";
import { rolldice } from "./index.js";
import { tellerFor, unitNumbered } from "./present/narration.js";

export const { state } = KERNEL;
export const kernel = KERNEL.functions;

/** The units of camps A and B: each Servant, and its Master. */
export const [A, AM, B, BM] = [0, 1, 4, 5].map(unitNumbered);

/** Whichever dice a rule is given, the test scripts them. */
export const dice = KERNEL.trial;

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
export function dataOf({ sides = [{}, {}], ...rest } = {}) {
  const side = (given, name) => {
    const { fighters, ...own } = given.fighters ? given : { fighters: [servant(given)] };
    const named = fighters.map((one) => ({ name: name + (one.role ? "M" : ""), ...one }));
    return { name, policy: "attack-only", sealPolicy: "never", ...own, fighters: named };
  };
  return { ruleset: "rolldice", ...rest, sides: sides.map((one, i) => side(one, "ABC"[i])) };
}

export const isIn = (set, unit) => (state[set] & unit.bit) !== 0;

export function put(set, member) {
  state[set] |= member.bit;
}

/** Begins a trial with everyone in one place, and gives a function that plays a part of it on scripted results. */
export function stage(setup, { inCombat = false } = {}) {
  const cast = new Cast(definitionOf(rolldice, dataOf(setup)));
  cast.program().load();
  KERNEL.trace({ seed: "stage", trial: 0 }, kernel.begin);
  if (inCombat) state.present = state.alive;
  return (part, ...rolls) => {
    // One list serves every purpose, in the order that the kernel asks.
    const told = narrated(tellerFor(cast), (tracing) =>
      withDice({ combat: rolls }, ({ combat }) =>
        KERNEL.trace({ trial: 0, builds: combat, events: combat, policy: combat, combat }, part, tracing),
      ),
    );
    return (type) =>
      told
        .filter((event) => event.type === type)
        .map(({ fighter }) => fighter)
        .join(" ");
  };
}
