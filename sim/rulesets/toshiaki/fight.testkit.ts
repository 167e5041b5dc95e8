import { parseScenario } from "../../../api/portable.js";
import { withDice } from "../../random/scripted.testkit.js";
import { Streams } from "../../random/streams.js";
import { engage, takeField } from "./kernel/engagement.js";
import { holdFronts } from "./kernel/rows.js";
import { camps, Field, field, order, units } from "./kernel/state.js";
import { narrate } from "./narration.js";
import { Stage } from "./stage.js";
import { choice } from "./strategy/choice.js";

export const [A, B, C, D] = [0, 1, 2, 3];

/** All stats are C, so it rolls 3D6 and has 15 HP. */
export function servant(changes = {}) {
  return { class: "saber", str: "C", end: "C", agi: "C", mag: "C", luk: "C", ...changes };
}

export function master(changes = {}) {
  return { role: "master", str: "D", end: "D", agi: "D", mag: "D", luk: "D", ...changes };
}

/** Sides A, B and so on, which only attack and spend no seal. A side is a Servant's changes, or `{ fighters, ... }`. */
export function scenarioOf({ sides, skills = {}, ...rest }) {
  const side = (given, name) => {
    const { fighters, ...own } = given.fighters ? given : { fighters: [servant(given)] };
    const named = fighters.map((one, i) => ({ name: name + (i || ""), ...one }));
    return { name, policy: "attack-only", sealPolicy: "never", ...own, fighters: named };
  };
  const defined = Object.entries(skills).map(([id, skill]) => [id, skill.effects ? skill : { effects: skill }]);
  return parseScenario({
    ruleset: "toshiaki",
    ...rest,
    skills: Object.fromEntries(defined),
    sides: sides.map((one, i) => side(one, "ABCDEFGH"[i])),
  });
}

/** Puts everyone on the field, in the order listed, with nobody having acted. */
export function stage(setup) {
  const staged = new Stage(scenarioOf(setup).definition);
  staged.begin(new Streams("stage").seek(0));
  const unit = (name) =>
    units.identity.indexOf(staged.characters.findIndex(({ definition }) => definition.name === name));
  takeField(field[Field.Standing]);
  holdFronts();
  Object.assign(field, { [Field.OrderCount]: staged.berths.length, [Field.Round]: 1, [Field.Rounds]: 2 });
  order.set([...staged.berths.keys()]);
  units.rerolls.set(units.exStats);
  const play = (part, script = []) => {
    const told = narrate(staged, () => withDice(Array.isArray(script) ? { combat: script } : script, part));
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
    hp: (name) => units.hp[unit(name)],
    front: () =>
      staged.characters
        .flatMap(({ definition: { name } }) => (field[Field.Front] & (1 << unit(name)) ? name : []))
        .join(" "),
    order: () => Array.from(order.subarray(0, field[Field.OrderCount]), (camp) => staged.berths[camp].name).join(""),
    seals: (camp) => camps.seals[camp],
    aim: (target, more = {}) =>
      Object.assign(choice, { target: unit(target), attack: 0, trump: -1, seal: -1, feasts: 0, ...more }),
  };
}

/** Plays a whole engagement. `policy` scripts the choice of a target, and shares the combat dice. */
export function engagement(setup, ...rolls) {
  const staged = stage(setup);
  return { ...staged, ...staged.play((dice) => engage(dice.combat, field[Field.Standing]), rolls) };
}
