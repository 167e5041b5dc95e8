import { narrated } from "../../engine/narration.js";
import { withDice } from "../../random/scripted.testkit.js";
import { definitionOf } from "../common/definition.testkit.js";
import { Cast } from "./compile/cast.js";
import { modelOf } from "./compile/model.js";
import { KERNEL } from "./host.js";
import { toshiaki } from "./index.js";
import { DECLINE } from "./kernel/terms.js";
import { lineUp, tellerFor } from "./present/narration.js";

export const { state } = KERNEL;
export const kernel = KERNEL.functions;

/** The camps. */
export const [A, B, C] = state.camps;

/** All stats are C, so it rolls 3D6 and has 15 HP. */
export function servant(changes = {}) {
  return { class: "saber", str: "C", end: "C", agi: "C", mag: "C", luk: "C", ...changes };
}

export function master(changes = {}) {
  return { role: "master", str: "D", end: "D", agi: "D", mag: "D", luk: "D", ...changes };
}

/** Sides A, B and so on, which only attack and spend no seal. A side is a Servant's changes, or `{ fighters, ... }`. */
export function dataOf({ sides, skills = {}, ...rest }) {
  const side = (given, name) => {
    const { fighters, ...own } = given.fighters ? given : { fighters: [servant(given)] };
    const named = fighters.map((one, i) => ({ name: name + (i || ""), ...one }));
    return { name, policy: "attack-only", sealPolicy: "never", ...own, fighters: named };
  };
  const defined = Object.entries(skills).map(([id, skill]) => [
    id,
    skill.effects || skill.modes ? skill : { effects: skill },
  ]);
  return {
    ruleset: "toshiaki",
    ...rest,
    skills: Object.fromEntries(defined),
    sides: sides.map((one, i) => side(one, "ABCDEFGHI"[i])),
  };
}

/** Puts everyone on the field, in the order listed, with nobody having acted. */
export function stage(setup) {
  const cast = new Cast(definitionOf(toshiaki, dataOf(setup)));
  const nameOf = ({ identity }) => cast.characters[identity].definition.name;
  const units = lineUp(cast);
  const unit = (name) => units.find((one) => nameOf(one) === name) ?? state.units[name];
  kernel.takeField(state.standing);
  kernel.holdFronts();
  Object.assign(state, { orderCount: state.campCount, round: 1, rounds: 2 });
  state.order.set([...cast.entries.keys()]);
  const play = (part, script = []) => {
    const told = narrated(tellerFor(cast), (tracing) =>
      withDice(Array.isArray(script) ? { combat: script } : script, (dice) => KERNEL.trace(dice, part, tracing)),
    );
    const of = (type) => told.filter((event) => event.type === type);
    return {
      told,
      of,
      who: (type) =>
        of(type)
          .map(({ fighter, camp }) => fighter ?? camp)
          .join(" "),
      checks: of("roll").map(({ fighter, check }) => `${fighter} ${check}`),
      damage: of("damage").map(({ fighter, amount }) => `${fighter} ${amount}`),
    };
  };
  return {
    unit,
    play,
    hp: (name) => unit(name).hp,
    front: () => units.flatMap((one) => (state.front & one.bit ? nameOf(one) : [])).join(" "),
    order: () => Array.from(state.order.subarray(0, state.orderCount), (camp) => cast.entries[camp].name).join(""),
    /** Declares an attack on a character by name, or on a summon by number. */
    aim: (target, more = {}) =>
      Object.assign(state.declaration, { target: unit(target), kind: 0, skill: DECLINE, seal: DECLINE, ...more }),
  };
}

/** Plays a whole engagement. A target that is left to the dice takes one of the rolls. */
export function engagement(setup, ...rolls) {
  const staged = stage(setup);
  return { ...staged, ...staged.play(() => kernel.engage(state.standing), rolls) };
}

/** A camp that uses its skills, and never runs. */
export const thinking = (...fighters) => ({ policy: "steadfast", fighters });
export const passive = (...fighters) => ({ policy: "passive", fighters: fighters.length > 0 ? fighters : [servant()] });

/** A attacks B, or as `aim` says. A's first skill is skill 0. */
export function blow(setup, rolls, { by = "A", at = "B", ...aim } = {}) {
  const staged = stage(setup);
  staged.aim(at, aim);
  return { ...staged, ...staged.play(() => kernel.attack(staged.unit(by)), rolls) };
}

/** A war on its first day, with each camp in the area given. */
export function stageWar(setup, areas) {
  const staged = stage({ kind: "war", ...setup });
  Object.assign(state, { day: 1, openAreas: 0b1111111 });
  for (const [camp, area] of areas.entries()) state.camps[camp].area = area;
  return staged;
}

/** The events of one seeded trial. */
export function eventsOf(setup) {
  return modelOf(definitionOf(toshiaki, dataOf(setup))).narrate({ seed: "staged", trial: 0 }).events;
}

/** Plays a part of what is staged on a seed's dice, for what no roll bears on. */
export function seeded(part, trial = 0) {
  return KERNEL.trace({ seed: "staged", trial }, part);
}
