import { isAwaited } from "../../../../effects/kernel/triggers";
import { narrate, tell } from "../../../../engine/kernel/events";
import { rules } from "../rules";
import { isSpared } from "../skills/moments";
import { Trigger } from "../skills/terms";
import { Camp } from "../state";
import { Cause, Decision, Event, Parameter, SealUse } from "../terms";
import { parameterNow } from "./camps";
import { check } from "./checks";
import { meetWithFriends } from "./clash";
import { fall, flee, loseSeals, reviewStandings } from "./fate";
import { believedBase, learnPlace, learnSeals, loseTrack } from "./knowledge";
import { snipeChance, strikeChance } from "./reach";

/** The Archer's snipe and the Assassin's strike. Both are aimed at a base, and find nobody if it has moved. */

function findsMark(camp: Camp, target: Camp): bool {
  if (believedBase(camp, target.id) === target.base) {
    target.knows.isFound = true;
    return true;
  }
  loseTrack(camp, target.bit);
  narrate(Event.MarkGone, camp.id, target.id);
  return false;
}

function kill(camp: Camp, target: Camp, cause: Cause): void {
  if (isAwaited(Trigger.Falling) && isSpared(target, camp.lead)) flee(target);
  else {
    fall(target, cause, camp.bit);
    reviewStandings();
  }
}

/** A hit costs a seal. Hit or miss, the target sees where the shot came from, unless a skill conceals the Archer. */
export function snipe(camp: Camp, target: Camp): void {
  if (!findsMark(camp, target)) return;
  const chance = snipeChance(
    camp,
    target,
    parameterNow(target.lead, Parameter.Agi),
    parameterNow(target.lead, Parameter.Luk),
  );
  tell(Event.Sniped, camp.id, target.id, chance);
  if (camp.skills.conceals === 0) {
    learnPlace(target, camp);
    narrate(Event.Revealed, camp.id, target.id);
  }
  if (!check(camp, chance)) narrate(Event.Missed, camp.id);
  else if (target.seals === 0 && rules.snipeKillsAtNoSeals) kill(camp, target, Cause.Snipe);
  else {
    loseSeals(target, SealUse.Sniped, rules.snipeSeals, camp);
    learnSeals(camp, target);
  }
}

/** A hit kills the Master, unless seals buy its escape. A miss ends in a meeting, where the target has the first say. */
export function strike(camp: Camp, target: Camp): void {
  if (!findsMark(camp, target)) return;
  const chance = strikeChance(camp, target, parameterNow(target.lead, Parameter.Agi));
  tell(Event.Struck, camp.id, target.id, chance);
  if (!check(camp, chance)) {
    narrate(Event.Missed, camp.id);
    meetWithFriends(target, camp);
  } else if (
    !rules.strikeKills ||
    (target.seals >= rules.strikeSeals && target.agent.wants(Decision.Escape, camp.id))
  ) {
    loseSeals(target, SealUse.Escape, rules.strikeSeals, camp);
    learnSeals(camp, target);
    flee(target);
  } else kill(camp, target, Cause.Strike);
}
