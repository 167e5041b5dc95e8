import { withDice } from "../../random/scripted.testkit.js";
import { battleModel } from "./compile/model.js";

export const SIX = ["str", "end", "agi", "mag", "luk", "np"];

export function values(...numbers) {
  return Object.fromEntries(SIX.map((parameter, i) => [parameter, numbers[i] ?? numbers[0]]));
}

/** All 40s at level 60, in a class without a bonus. Its mana is 190. */
export function servant(changes = {}) {
  return { class: "archer", level: 60, ...values(40), ...changes };
}

export function master(changes = {}) {
  return { role: "master", level: 20, ...values(10, 10, 10, 30, 10, 0), ...changes };
}

/** A side is one fighter, a list of them, or `{ fighters, ... }`. Characters are called Red1, Red2 and so on. */
function side(name, given) {
  const { fighters, helpers = [], ...rest } = given.fighters ? given : { fighters: [given].flat() };
  const named = [...fighters, ...helpers].map((fighter, i) => ({ name: `${name}${i + 1}`, ...fighter }));
  return {
    name,
    sealPolicy: "never",
    ...rest,
    fighters: named.slice(0, fighters.length),
    helpers: named.slice(fighters.length),
  };
}

/** Sides Red and Blue, as a scenario's data. */
export function battleData({ red = servant(), blue = servant(), ...rest } = {}) {
  return { ruleset: "taisen", ...rest, sides: [side("Red", red), side("Blue", blue)] };
}

/** The test passes in the library, which `sim` may not import. */
export function fightKit({ odds, parseScenario }) {
  const battle = (setup) => parseScenario(battleData(setup));
  const oddsOf = (setup) => odds(battle(setup));
  const redRate = (setup) => oddsOf(setup).bySide.Red.rate;

  /** Plays a fight on STR, END and AGI unless `picks` says otherwise. `combat` scripts its dice, in order. */
  function play(setup, ...combat) {
    const model = battleModel(battle({ picks: ["str", "end", "agi"], ...setup }).definition);
    const { events, winner, outcome } = withDice({ combat }, (dice) => model.narrate(dice));
    const all = (type) => events.filter((event) => event.type === type);
    const who = (type) => all(type).map(({ fighter }) => fighter);
    return {
      winner,
      outcome,
      events,
      rating: all("chance")[0],
      total: all("chance")[0].total,
      mana: Object.fromEntries(all("mana").map(({ fighter, after }) => [fighter, after])),
      skills: all("skill").map(({ fighter, skill }) => `${fighter} ${skill}`),
      seals: all("seal").map(({ fighter, use, seals }) => `${fighter} ${use} ${seals}`),
      gems: who("gem"),
      retreated: who("retreat"),
      eliminated: who("eliminated"),
      vanished: who("vanish"),
    };
  }

  /** The sum before it is held to 0..100, whatever the d100 then shows. */
  function total(setup) {
    const { cases } = oddsOf({ picks: ["str", "end", "agi"], ...setup });
    if (cases.length !== 1) throw new Error(`${cases.length} cases, where one was expected`);
    return cases[0].total;
  }

  return { battle, oddsOf, redRate, play, total };
}
