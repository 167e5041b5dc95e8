import { giveUp, Holding, isState } from "../../../../effects/kernel/bearers";
import { nextTarget, resists, strengthOf } from "../../../../effects/kernel/clauses";
import { close, isTrue, Occasion, open } from "../../../../effects/kernel/expressions";
import { Effect } from "../../../../effects/kernel/skills";
import { CommonEffect, SkillEvent } from "../../../../effects/kernel/terms";
import { holds, only } from "../../../../engine/kernel/bits";
import { beginSupposing, endSupposing, narrate } from "../../../../engine/kernel/events";
import { enemyOf, fight, Side, state } from "../state";
import { applyEffect, isDebuff, recipientOf } from "./effects";
import { MOST_CONTRIBUTIONS } from "./state";
import { add } from "./sums";
import { EffectKind, Trigger } from "./terms";

/** A state can come, go or stack within a fight, so what its always-on clauses add is worked out again and again. */

/** The set of a holding's always-on clauses whose conditions hold. */
export function clausesInForce(at: Occasion, holding: Holding): i32 {
  const clauses = holding.skill.modes[0].clauses;
  at.holding = holding;
  at.target = at.holder;
  let inForce = 0;
  for (let i = 0; i < clauses.length; i++)
    inForce |= only(i, holds(clauses[i].triggers, Trigger.Always) && isTrue(clauses[i].when, at));
  return inForce !== 0 && isTrue(holding.skill.when, at) ? inForce : 0;
}

function contribute(at: Occasion, effect: Effect): void {
  const contributions = state.contributions;
  const skill = changetype<Holding>(at.holding).skill;
  const fighter = recipientOf(at, effect.kind);
  const amount = strengthOf(effect, at);
  if (effect.kind < CommonEffect.Own || !fighter || !fighter.isInFight) return;
  if (isDebuff(at, fighter, effect.kind, amount) && resists(fighter.bearer, skill)) return;
  narrate(SkillEvent.Applied, at.target.id, effect.index, amount);
  if (effect.kind > EffectKind.EnemyMana) applyEffect(at, effect, amount);
  else if (contributions.count === MOST_CONTRIBUTIONS) giveUp(at.holder, skill);
  else {
    const contribution = contributions.all[contributions.count++];
    contribution.fighter = u8(fighter.id);
    contribution.kind = u8(effect.kind);
    contribution.argument = i16(effect.argument);
    contribution.amount = amount;
    add(fighter, effect.kind, effect.argument, amount);
  }
}

function contributeFrom(at: Occasion, holding: Holding): void {
  for (let rest = clausesInForce(at, holding); rest !== 0; rest &= rest - 1) {
    const clause = holding.skill.modes[0].clauses[ctz(rest)];
    for (let goesOn = nextTarget(at, clause, true); goesOn; goesOn = nextTarget(at, clause, false))
      for (let i = 0; i < clause.effects.length; i++) contribute(at, clause.effects[i]);
  }
}

function applyStatesOf(side: Side): void {
  for (let place = 0; place < side.fighting; place++) {
    const bearer = side.fighters[place].bearer;
    const at = open(Trigger.Always, bearer, enemyOf(side).main.bearer);
    for (let slot = 0; slot < bearer.count; slot++) {
      const holding = bearer.holdings[slot];
      if (isState(holding.skill) && holding.isInForce) contributeFrom(at, holding);
    }
    close();
  }
}

/** Takes back what the states added, and adds what they do now. A replay tells only the last of these. */
export function applyStates(isLast: bool): void {
  const contributions = state.contributions;
  while (contributions.count > 0) {
    const last = contributions.all[--contributions.count];
    add(state.fighters[last.fighter], last.kind, last.argument, -last.amount);
  }
  if (!isLast) beginSupposing();
  applyStatesOf(fight.gm);
  applyStatesOf(fight.player);
  if (!isLast) endSupposing();
}
