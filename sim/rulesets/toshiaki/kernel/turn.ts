import { standing } from "../../../effects/kernel/clauses";
import { skillbook } from "../../../effects/kernel/skills";
import { holds, only } from "../../../engine/kernel/bits";
import { narrate, tell } from "../../../engine/kernel/events";
import { NONE } from "../../../engine/kernel/terms";
import { agreesToDissolve, allyInFight, betray, dissolveInFight, findAlly } from "./alliance";
import { assist, attack, declareAttack } from "./attack";
import { Camp, Unit } from "./camps";
import { chooseOrDecline } from "./checks";
import { hurt, refit } from "./harm";
import { tryToEscape } from "./initiative";
import { changeRow, materialise, mayChangeRow } from "./rows";
import { offerSealHeal, offerSealRestore, offerSealRow } from "./seals";
import { enemyFront, firstUnit, foesOf, state } from "./state";
import { Action, DECLINE, Decision, EffectKind, Event, Moment } from "./terms";
import { countDown, stunnedAmong } from "./timed-states";
import { offerTurnSkills } from "./turn-skills";

/** One camp's turn. */

/** Its units that can still take an action. @inline */
function ableUnits(camp: Camp): i32 {
  const units = camp.units & state.present & ~state.acted;
  return units & ~stunnedAmong(units);
}

/** A camp that is stunned has not chosen to pass. @inline */
export function isHeldBack(camp: Camp): bool {
  return stunnedAmong(camp.units & state.present & ~state.acted) !== 0;
}

/** Once a round, whether or not it gets to act: the timed states that it began are counted down, and its own hurt it. */
export function sufferStates(camp: Camp): void {
  if (state.affected !== 0) countDown(camp.id);
  refit(camp.units);
  const wounded = holds(skillbook().standing, EffectKind.Wounds) ? camp.units : 0;
  for (let rest = wounded & state.present; rest !== 0; rest &= (rest - 1) & state.present) {
    const unit = firstUnit(rest);
    const damage = standing(unit.bearer, EffectKind.Wounds);
    if (damage === 0) continue;
    narrate(Event.StateHurts, unit.id);
    hurt(unit, damage, null);
  }
}

/** Betrays or leaves the allies that are here. Returns whether it did. */
function turnsOnAllies(camp: Camp): bool {
  const victims = camp.friendlyUnits & ~camp.units & state.present;
  const traitor = chooseOrDecline(camp.lead, Decision.Betray, victims === 0 ? 0 : ableUnits(camp) & state.front);
  if (traitor !== DECLINE) {
    declareAttack(state.units[traitor], victims, true);
    betray(state.units[traitor]);
  } else if (agreesToDissolve(camp)) dissolveInFight(camp);
  else return false;
  return true;
}

/** Returns whether alliances changed, since the order of turns may then have changed too. @inline */
function dealsWithOthers(camp: Camp): bool {
  if ((camp.allies & state.engaged) !== 0 && turnsOnAllies(camp)) return true;
  const other = popcnt(state.standing) > 2 && camp.isIn(state.standing) ? findAlly(camp) : NONE;
  if (other !== NONE) allyInFight(camp, state.camps[other]);
  return other !== NONE;
}

/** Only the front attacks and assists. @inline */
function takeAction(unit: Unit, waiting: i32): void {
  const camp = unit.camp;
  const friends = state.front & camp.friendlyUnits & ~unit.bit;
  const inFront = unit.isIn(state.front) ? (1 << Action.Attack) | only(Action.Assist, friends !== 0) : 0;
  const actions = (1 << Action.Wait) | inFront | only(Action.ChangeRow, mayChangeRow(unit));
  const action = camp.agent.ask(Decision.Action, actions, false, unit.id, waiting);
  if (action === Action.Wait) return;
  state.acted |= unit.bit;
  if (action === Action.Attack) {
    declareAttack(unit, enemyFront(camp), false);
    attack(unit);
  } else if (action === Action.ChangeRow) changeRow(unit);
  else assist(unit, state.units[camp.agent.choose(Decision.Assisted, friends, unit.id)]);
}

/** Skills, summons and seals are free. Then each unit has its action. @inline */
function fight(camp: Camp): void {
  if ((camp.units & state.withTurnSkills) !== 0) offerTurnSkills(camp, false);
  const servant = camp.lead;
  if (!camp.isIn(state.engaged)) return;
  offerSealHeal(servant);
  offerSealRestore(servant);
  for (let waiting = ableUnits(camp); waiting !== 0 && foesOf(camp) !== 0; ) {
    const unit = state.units[camp.agent.choose(Decision.NextUnit, waiting, camp.lead.id)];
    takeAction(unit, waiting);
    waiting &= state.present & ~unit.bit;
  }
  offerSealRow(camp.lead);
}

/** Returns false if the turn was broken off by a change of alliances, to be taken up at the camp's new place. @inline */
export function takeTurn(camp: Camp): bool {
  for (let rest = camp.units & state.inSpiritForm; rest !== 0; rest &= rest - 1)
    if (camp.agent.wants(Decision.Materialise, ctz(rest))) materialise(firstUnit(rest));
  if (dealsWithOthers(camp)) return false;
  const runners = ableUnits(camp) & state.front;
  if (runners !== 0 && foesOf(camp) !== 0 && camp.agent.wants(Decision.FleeOnTurn, camp.lead.id)) {
    // To fail is to lose the whole turn.
    tryToEscape(camp, runners, Moment.Escape);
    state.acted |= camp.units;
  } else fight(camp);
  if (state.acted & camp.units) state.active |= camp.bit;
  else if (isHeldBack(camp)) narrate(Event.Waits, camp.id);
  else tell(Event.Pass, camp.id);
  return true;
}
