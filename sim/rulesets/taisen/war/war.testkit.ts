import { parseScenario } from "../../../../api/portable.js";
import { withDice } from "../../../random/scripted.testkit.js";
import { Streams } from "../../../random/streams.js";
import { servant, values } from "../fight.testkit.js";
import { Campaign } from "./campaign.js";
import { chronicle } from "./chronicle.js";
import { camps, itemSlot, knows, members, order, war } from "./kernel/world.js";
import { ITEMS } from "./schema.js";
import { readSquare, squareName } from "./squares.js";

export const [A, B, C, D, E] = [0, 1, 2, 3, 4];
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
  return parseScenario({
    ruleset: "taisen",
    kind: "war",
    leyLines: {},
    protagonist: "A",
    strategies: { default: MEEK, bold: { ...MEEK, attackAt: 0, interveneAt: 0, caution: 0 }, ...strategies },
    ...rest,
    sides: sides?.map((group, i) => ({ name: `Side${i}`, fighters: group.flatMap((camp) => fighters[camp]) })) ?? [
      { name: "All", freeForAll: true, fighters: fighters.flat() },
    ],
  });
}

/** Begins a war and stops on its first day, with the camps in the order listed. */
export function stage(setup) {
  const campaign = new Campaign(warOf(setup).definition);
  campaign.begin(new Streams("stage").seek(0));
  Object.assign(war, { day: war.day + 1, turns: setup.camps.length, fought: 0, rested: 0, searchedTwice: 0, army: -1 });
  for (const camp of setup.camps.keys()) [order[camp], camps.turn[camp], knows.sweeps[camp]] = [camp, camp, 0];
  return {
    square: (value) => readSquare(campaign.rules, { value, path: [] }),
    /** Runs part of the kernel, and returns what was told. A list scripts the events dice. */
    play(part, script = []) {
      const told = chronicle(campaign, () => withDice(Array.isArray(script) ? { events: script } : script, part));
      const fights = told.filter(({ type }) => type === "battle").map(({ camp, other }) => `${camp} v ${other}`);
      const of = (type) => told.filter((event) => event.type === type);
      return Object.defineProperties(told, { of: { value: of }, fights: { value: fights } });
    },
  };
}

const namesIn = (bits) => NAMES.filter((_, i) => bits & (1 << i)).join("");
export const alive = () => namesIn(war.alive);

export function campState(camp) {
  const [str, end, agi, mag, luk, np, , , , mana] = members.subarray(camps.first[camp]);
  return {
    ...{ str, end, agi, mag, luk, np, mana },
    at: squareName(camps.at[camp]),
    base: squareName(camps.base[camp]),
    seals: camps.seals[camp],
    workshop: camps.workshop[camp] === 1,
    allies: namesIn(camps.allies[camp]),
    ...Object.fromEntries(ITEMS.map((item, i) => [item, camps.items[itemSlot(camp, i)]])),
    knows: Object.fromEntries(
      ["numbers", "skills", "base", "deep", "place"].map((what) => [what, namesIn(knows[what][camp])]),
    ),
  };
}
