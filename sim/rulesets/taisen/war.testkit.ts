import { column } from "../../engine/views.js";
import { withDice } from "../../random/scripted.testkit.js";
import { definitionOf } from "../common/definition.testkit.js";
import { WarCast } from "./compile/war/cast.js";
import { readSquare, squareName } from "./compile/war/squares.js";
import { ITEMS } from "./content/war/schema.js";
import { servant, values } from "./fight.testkit.js";
import { CAMPS, KERNEL, WAR } from "./host.js";
import { taisen } from "./index.js";
import { narrateWar } from "./present/war/narration.js";

export const kernel = KERNEL.functions;
export const [A, B, C, D, E] = CAMPS;
const NAMES = [..."ABCDEFG"];
const BASES = ["A1", "H8", "A8", "H1", "D4", "E5", "B5"];

/** These beat, and lose to, a plain Servant without a roll. */
export const STRONG = values(90);
export const WEAK = values(5);

/** It rolls no dice, starts no fight, and spends seals only to retreat. */
const MEEK = { attackAt: 101, interveneAt: 101, patience: 999, allies: 0, sealPolicy: "last-resort" };

/** Plain Lancers called A, B and so on, at `BASES`, each for itself unless `sides` groups them by index. */
export function warOf({ camps: given, sides, strategies, ...rest }) {
  const fighters = given.map((own, i) => {
    const [first, ...others] = [own].flat();
    const camp = others.length > 0 ? NAMES[i] : undefined;
    const lead = servant({ name: NAMES[i], class: "lancer", base: BASES[i], camp, ...first });
    return [lead, ...others.map((other) => ({ camp, ...other }))];
  });
  return {
    ruleset: "taisen",
    kind: "war",
    leyLines: {},
    protagonist: "A",
    strategies: { default: MEEK, bold: { ...MEEK, attackAt: 0, interveneAt: 0, caution: 0 }, ...strategies },
    ...rest,
    sides: sides?.map((group, i) => ({
      name: `Side${i}`,
      fighters: group.flatMap((camp) => fighters[typeof camp === "number" ? camp : CAMPS.indexOf(camp)]),
    })) ?? [{ name: "All", freeForAll: true, fighters: fighters.flat() }],
  };
}

/** Begins a war and stops on its first day, with the camps in the order listed. */
export function stage(setup) {
  const cast = new WarCast(definitionOf(taisen, warOf(setup)));
  cast.program.load();
  KERNEL.trace({ seed: "stage", trial: 0 }, kernel.beginWar);
  Object.assign(WAR, { day: WAR.day + 1, turns: cast.entrants.length });
  const order = new Uint32Array(WAR.places.buffer, column(WAR, "order"));
  for (const [turn, camp] of CAMPS.slice(0, WAR.turns).entries())
    [order[turn], camp.turn, camp.knows.sweeps] = [camp, turn, 0];
  return {
    square: (value) => readSquare(cast.settings, { value, path: [] }),
    /** Runs part of the kernel, and returns what was told. A list scripts the events dice. */
    play(part, script = []) {
      const told = narrateWar(cast, (tracing) =>
        withDice(Array.isArray(script) ? { events: script } : script, (dice) => KERNEL.trace(dice, part, tracing)),
      );
      const fights = told.filter(({ type }) => type === "battle").map(({ camp, other }) => `${camp} v ${other}`);
      const of = (type) => told.filter((event) => event.type === type);
      return Object.defineProperties(told, { of: { value: of }, fights: { value: fights } });
    },
  };
}

const namesIn = (bits) => NAMES.filter((_, i) => bits & (1 << i)).join("");
export const alive = () => namesIn(WAR.alive);

export function campState(camp) {
  const [str, end, agi, mag, luk, np] = camp.first.parameters;
  return {
    ...{ str, end, agi, mag, luk, np },
    mana: camp.first.mana,
    at: squareName(WAR.places[camp.id]),
    base: squareName(WAR.bases[camp.id]),
    seals: camp.seals,
    workshop: camp.workshop,
    allies: namesIn(camp.allies),
    ...Object.fromEntries(ITEMS.map((item, i) => [item, camp.items[i]])),
    knows: Object.fromEntries(
      ["numbers", "skills", "base", "deep", "place"].map((what) => [what, namesIn(camp.knows[what])]),
    ),
  };
}
