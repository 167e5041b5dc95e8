import { endSpan } from "../../../../effects/kernel/bearers";
import { Span } from "../../../../effects/kernel/terms";
import { isAwaited, raise } from "../../../../effects/kernel/triggers";
import { addressOf, clear } from "../../../../engine/kernel/memory";
import { scenario } from "../scenario";
import { Camp, enemyOf, Fighter, fight, Side, state } from "../state";
import { Phase } from "../terms";
import { applyStates } from "./standing";
import { SideEffects } from "./state";
import { Trigger } from "./terms";

/** The triggers of a fight that are no timing, and so are not declared in turn. */

export function raiseFor(side: Side, trigger: Trigger): void {
  for (let place = 0; isAwaited(trigger) && place < side.fighting; place++)
    raise(trigger, side.fighters[place].bearer, enemyOf(side).main.bearer);
}

export function clearEffects(): void {
  clear(addressOf(fight.player.effects), offsetof<SideEffects>());
  clear(addressOf(fight.gm.effects), offsetof<SideEffects>());
  state.contributions.count = 0;
  fight.phase = Phase.Standing;
}

export function startFight(): void {
  raiseFor(fight.gm, Trigger.Start);
  raiseFor(fight.player, Trigger.Start);
  if (scenario.gainsSkills) applyStates(false);
}

/** Whether a skill has the d100 rolled again. The first that does so spares the rest. */
export function rollsAgain(loser: Side): bool {
  fight.effects.rerolls = 0;
  for (let place = 0; place < loser.fighting && fight.effects.rerolls === 0; place++)
    raise(Trigger.Losing, loser.fighters[place].bearer, enemyOf(loser).main.bearer);
  return fight.effects.rerolls !== 0;
}

/** Whether a skill of one of its members keeps a camp in the war. */
export function isSpared(camp: Camp, enemy: Fighter): bool {
  fight.effects.spares = 0;
  for (let id = 0; id < scenario.members.length && !(fight.effects.spares & camp.bit); id++) {
    const member = state.fighters[id];
    if (member.camp === camp && member.goneOn === 0) raise(Trigger.Falling, member.bearer, enemy.bearer);
  }
  return (fight.effects.spares & camp.bit) !== 0;
}

export function endFightFor(side: Side): void {
  for (let place = 0; place < side.size; place++) endSpan(side.fighters[place].bearer, Span.Fight);
}
