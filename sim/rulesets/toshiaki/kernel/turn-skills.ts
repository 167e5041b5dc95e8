import { Camp, HeldSkill, Unit } from "./camps";
import { chooseOrDecline } from "./checks";
import { Clause } from "./effects";
import { heal } from "./harm";
import { fire, worksOn } from "./skills";
import { enemyFront, firstUnit, state } from "./state";
import { DECLINE, Decision, Moment } from "./terms";
import { beginState, inflict } from "./timed-states";
import { maySummon, summon } from "./units";

/** The skills that are used on one's own turn: healing, timed states and summons. */

function subjectsOf(clause: Clause, holder: Unit, foe: Unit | null): i32 {
  let subjects = 0;
  for (let rest = holder.camp.friendlyUnits & state.present; rest !== 0; rest &= rest - 1)
    if (worksOn(clause, holder, firstUnit(rest), foe)) subjects |= rest & -rest;
  return subjects;
}

function apply(held: HeldSkill, clause: Clause, subjects: i32, foe: Unit | null): void {
  const camp = held.holder.camp;
  const granted = clause.grants;
  const inflicted = clause.inflicts;
  const summoned = clause.summons;
  if (clause.usesAction) state.acted |= held.holder.bit;
  for (let rest = subjects; rest !== 0; rest &= rest - 1) {
    heal(firstUnit(rest), clause.hp);
    if (granted) beginState(firstUnit(rest), granted, camp);
  }
  if (foe !== null && inflicted !== null) inflict(foe, inflicted, camp);
  if (summoned !== null && maySummon(held)) summon(held, summoned);
}

/** Its player is offered each clause in turn. Once it takes one, the rest follow. Returns whether it did. */
function offerSkill(held: HeldSkill, onlyHealing: bool): bool {
  const holder = held.holder;
  const clauses = held.skill.clauses[Moment.Turn];
  const offer = state.offer;
  let isUsed = false;
  for (let i = 0; i < clauses.length; i++) {
    const clause = clauses[i];
    if (onlyHealing && clause.hp === 0) continue;
    if (!isUsed && clause.usesAction && holder.isIn(state.acted)) continue;
    offer.held = held;
    offer.clause = clause;
    const chosen = chooseOrDecline(holder, Decision.Afflicted, clause.inflicts ? enemyFront(holder.camp) : 0);
    const foe: Unit | null = chosen === DECLINE ? null : state.units[chosen];
    offer.foe = foe;
    offer.subjects = subjectsOf(clause, holder, foe);
    if (offer.subjects === 0 || !(isUsed || holder.camp.agent.wants(Decision.UseSkill, holder.id))) continue;
    if (!isUsed) fire(held);
    isUsed = true;
    apply(held, clause, offer.subjects, foe);
  }
  return isUsed;
}

/** Each skill is used at most once a turn, and freely unless it says that it takes the action. Returns whether any was. */
export function offerTurnSkills(camp: Camp, onlyHealing: bool): bool {
  let anyUsed = false;
  for (let rest = camp.skillsAt[Moment.Turn] & camp.usable; rest !== 0; rest &= rest - 1) {
    const held = camp.firstSkill(rest);
    if (held.holder.isIn(state.present & ~state.stunned) && offerSkill(held, onlyHealing)) anyUsed = true;
  }
  return anyUsed;
}
