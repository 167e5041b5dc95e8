import { Bearer, endSpan } from "../../../../effects/kernel/bearers";
import { Span } from "../../../../effects/kernel/terms";
import { isAwaited, offerAction, raise } from "../../../../effects/kernel/triggers";
import { narrate } from "../../../../engine/kernel/events";
import { scenario } from "../scenario";
import { Reads, Trigger } from "../skills/terms";
import { Camp, state, war } from "../state";
import { Event } from "../terms";
import { reviewSkills } from "./appraisal";
import { enemiesOf, firstCamp } from "./camps";
import { distance } from "./map";

/** Skills and house rules between fights. */

/** There the enemy is the lead of the nearest enemy camp. Ties go by today's order, and so favour no seat. */
function nearestEnemy(camp: Camp): Bearer | null {
  let nearest: Bearer | null = null;
  let least = i32.MAX_VALUE;
  for (let rest = enemiesOf(camp); rest !== 0; rest &= rest - 1) {
    const enemy = firstCamp(rest);
    const score = 32 * distance(camp.at, enemy.at) + enemy.turn;
    if (score < least) nearest = enemy.lead.bearer;
    least = min(least, score);
  }
  return nearest;
}

export function raiseIn(camp: Camp, trigger: Trigger): void {
  for (let i = 0; isAwaited(trigger) && i < camp.size; i++)
    if (camp.member(i).goneOn === 0) raise(trigger, camp.member(i).bearer, nearestEnemy(camp));
}

/** A skill or a house rule may be the camp's action for the day. */
export function actsBySkill(camp: Camp): bool {
  for (let i = 0; i < camp.size; i++) {
    const member = camp.member(i);
    if (member.goneOn !== 0 || !offerAction(Trigger.Action, member.bearer, nearestEnemy(camp))) continue;
    reviewSkills(camp);
    return true;
  }
  return false;
}

export function beginDayWithEffects(): void {
  for (let i = 0; isAwaited(Trigger.Dawn) && i < war.turns; i++) raiseIn(war.order[i], Trigger.Dawn);
  for (let i = 0; i < war.turns; i++)
    if (scenario.gainsSkills || war.order[i].reads & Reads.Days) reviewSkills(war.order[i], Reads.Days);
}

export function beginNight(): void {
  for (let i = 0; i < war.turns; i++) if (war.alive & war.order[i].bit) raiseIn(war.order[i], Trigger.Night);
}

export function endDayWithEffects(): void {
  for (let id = 0; id < scenario.members.length; id++)
    if (state.fighters[id].goneOn === 0) endSpan(state.bearers[id], Span.Day);
}

/** A house rule can end the war at nightfall, once those who meet it are all of one side. */
export function findVictors(): void {
  let victors = 0;
  for (let rest = war.alive; rest !== 0; rest &= rest - 1) {
    const camp = firstCamp(rest);
    if (scenario.formulas.victory.of(camp.lead.bearer, nearestEnemy(camp))) victors |= camp.bit;
  }
  if (victors === 0 || (victors & ~firstCamp(victors).comrades) !== 0) return;
  war.victors = victors;
  war.isOver = true;
  narrate(Event.Victory, ctz(victors));
}
