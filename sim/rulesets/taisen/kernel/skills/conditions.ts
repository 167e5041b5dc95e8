import { close, isTrue, open } from "../../../../effects/kernel/expressions";
import { chanceNow } from "../chance";
import { chanceFor, clampChance, fourOf } from "../power";
import { enemyOf, Fighter, fight, Side } from "../state";
import { Parameter, Phase, Seat } from "../terms";
import { Summary } from "./summary";
import { Reads, Trigger } from "./terms";

/** @inline */
function parametersWhere(first: v128, second: v128): i32 {
  return (i32x4.bitmask(first) | (i32x4.bitmask(second) << 4)) & Parameter.All;
}

/** Notes how the fight stands. Both sides' conditions see this, so that declaring second changes none of them. @inline */
export function openPhase(phase: Phase): void {
  fight.phase = phase;
  if (fight.reads & Reads.Chance && phase >= Phase.Picked) fight.openingChance = clampChance(chanceNow(0));
  const first = fourOf(fight.leads, 0);
  const second = fourOf(fight.leads, 16);
  fight.openingAhead = parametersWhere(i32x4.neg(first), i32x4.neg(second));
  fight.openingBehind = parametersWhere(first, second);
}

/** @inline */
export function triggerOf(phase: Phase): Trigger {
  return phase >= Phase.Main
    ? phase - Phase.Main + Trigger.Main
    : phase === Phase.Setup
      ? Trigger.Setup
      : Trigger.Always;
}

/** @inline */
export function pickedSet(): i32 {
  return (1 << fight.playerPick) | (1 << fight.gmPick) | (1 << fight.third);
}

/** @inline */
export function chanceFits(side: Side, summary: Summary, playerChance: i32): bool {
  const chance = chanceFor(side, playerChance);
  return (i32(chance >= summary.minChance) & i32(chance <= summary.maxChance)) !== 0;
}

/** The conditions that need no bytecode. @inline */
export function mayFire(side: Side, fighter: Fighter, summary: Summary): bool {
  const fits = i32(summary.picked === 0) | i32((summary.picked & pickedSet()) !== 0);
  if ((fits & (summary.positions >> fighter.position)) === 0) return false;
  if (!(summary.reads & (Reads.Chance | Reads.Leads))) return true;
  const ahead = side.seat === Seat.Player ? fight.openingAhead : fight.openingBehind;
  return (summary.ahead === 0 || (summary.ahead & ahead) !== 0) && chanceFits(side, summary, fight.openingChance);
}

export function otherConditionsHold(side: Side, fighter: Fighter, slot: i32, summary: Summary): bool {
  const at = open(triggerOf(fight.phase), fighter.bearer, enemyOf(side).main.bearer);
  at.holding = fighter.holdingIn(slot);
  const isMet = isTrue(summary.when, at);
  close();
  return isMet;
}
