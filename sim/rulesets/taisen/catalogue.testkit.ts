import { battleData, fightKit, servant } from "./fight.testkit.js";
import { FIGHT, KERNEL } from "./host.js";
import { kernel, stage } from "./war.testkit.js";

/**
 * Red1 holds the skill `own`. Unless a test says otherwise both sides are one Servant of level 60 with 190 mana and all
 * 40s, and fight on STR, END and AGI. Red's chance is then 50, and a lead of n in one of the three makes it 60 + n.
 */
export function catalogueKit(library) {
  const kit = fightKit(library);
  const holding = (own, { holder, side, allies = [], skills, ...rest } = {}) => ({
    skills: { own, ...skills },
    red: { fighters: [servant({ skills: ["own"], ...holder }), ...allies], ...side },
    ...rest,
  });
  return {
    ...kit,
    holding,
    chance: (own, setup) => kit.total(holding(own, setup)),
    fight: (own, setup, ...dice) => kit.play(holding(own, setup), ...dice),
    oddsWith: (own, setup) => kit.oddsOf({ picks: ["str", "end", "agi"], ...holding(own, setup) }),
    warningsOf: (setup) => library.replay(library.parseScenario(battleData(setup))).warnings,
  };
}

/** No random event, and no army. */
export const QUIET = {
  "army.present": false,
  ...Object.fromEntries(
    ["pc", "npc"].flatMap((table) => [...Array(10).keys()].map((face) => [`events.${table}.${face}`, "nothing"])),
  ),
};

/** A quiet war in which camp A holds the skill `own`. Retreats are free, so its camps can fight again and again. */
export function warWith(own, { holder, others = [{}], skills, rules, ...rest } = {}) {
  return stage({
    skills: { own, ...skills },
    camps: [{ skills: ["own"], ...holder }, ...others],
    rules: { ...QUIET, "retreat.alone": 0, "retreat.flees": false, ...rules },
    ...rest,
  });
}

export function step(part) {
  KERNEL.trace({ seed: "catalogue", trial: 0 }, part);
}

/** The attacker's chance at the roll. */
export function attackChance(attacker, defender) {
  step(() => kernel.attack(attacker, defender));
  return FIGHT.total;
}

export function passDay() {
  step(kernel.playDay);
}
