import type { Dice, TrialDice } from "../../../../random/dice.js";
import { Skill } from "../../kernel/skill-row.js";
import { check } from "./checks.js";
import { meet } from "./clash.js";
import { Cause, Deed } from "./deeds.js";
import { fall, flee, loseSeals, reviewStandings } from "./fate.js";
import { believedBase, learnPlace, learnSeals, loseTrack } from "./knowledge.js";
import { partyOf, snipeChance, strikeChance } from "./reach.js";
import { Parameter, parameterNow, skillTotal } from "./servants.js";
import { camps, knows, planOf, rule, tell } from "./world.js";

/** The Archer's snipe and the Assassin's strike. Both are aimed at a base, and find nobody if it has moved. */

function findsMark(camp: number, target: number): boolean {
  if (believedBase(camp, target) === camps.base[target]) {
    knows.found[target] = 1;
    return true;
  }
  loseTrack(camp, target);
  tell(Deed.MarkGone, camp, target);
  return false;
}

function kill(camp: number, target: number, cause: Cause): void {
  fall(target, cause, 1 << camp);
  reviewStandings();
}

/** A hit costs a seal. Hit or miss, the target sees where the shot came from, unless a skill conceals the Archer. */
export function snipe(dice: Dice, camp: number, target: number): void {
  if (!findsMark(camp, target)) return;
  const mark = camps.lead[target];
  const chance = snipeChance(camp, parameterNow(mark, Parameter.Agi), parameterNow(mark, Parameter.Luk));
  tell(Deed.Sniped, camp, target, chance);
  if (skillTotal(camp, Skill.Conceals) === 0) {
    learnPlace(target, camp);
    tell(Deed.Revealed, camp, target);
  }
  if (!check(dice, camp, chance)) tell(Deed.Missed, camp);
  else if (camps.seals[target] === 0 && rule["snipe.killsAtNoSeals"]) kill(camp, target, Cause.Snipe);
  else {
    loseSeals(target, Deed.SealsSniped, Math.min(camps.seals[target], rule["snipe.seals"]), camp);
    learnSeals(camp, target);
  }
}

/** A hit kills the Master, unless seals buy its escape. A miss ends in a meeting, where the target has the first say. */
export function strike(dice: TrialDice, camp: number, target: number): void {
  if (!findsMark(camp, target)) return;
  const chance = strikeChance(camp, parameterNow(camps.lead[target], Parameter.Agi));
  tell(Deed.Struck, camp, target, chance);
  if (!check(dice.events, camp, chance)) {
    tell(Deed.Missed, camp);
    meet(dice, target, partyOf(target), camp, partyOf(camp));
    return;
  }
  const pays = camps.seals[target] >= rule["strike.seals"] && planOf(target).tactics.seals.retreats;
  if (!pays && rule["strike.kills"]) {
    kill(camp, target, Cause.Strike);
    return;
  }
  loseSeals(target, Deed.SealsEscape, Math.min(camps.seals[target], rule["strike.seals"]), camp);
  learnSeals(camp, target);
  flee(dice.events, target);
}
