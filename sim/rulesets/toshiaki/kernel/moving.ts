import { isAwaited, offerAction } from "../../../effects/kernel/triggers";
import { holds, only } from "../../../engine/kernel/bits";
import { eventDice } from "../../../engine/kernel/dice";
import { narrate, tell } from "../../../engine/kernel/events";
import { dissolve } from "./alliance";
import { Camp } from "./camps";
import { heal } from "./harm";
import { learnTrueName, relocate } from "./knowledge";
import { nearestEnemy } from "./moments";
import { clearField, takeField } from "./rows";
import { rules } from "./scenario";
import { has, restoreUse, spentNoblePhantasms } from "./skills";
import { campsIn, firstCamp, firstUnit, state } from "./state";
import { Decision, EffectKind, Event, Meal, Move, Role, Trigger } from "./terms";
import { buildTerritory } from "./territories";
import { offerTurnSkills } from "./turn-skills";

/** The move phase: some rounds of one action for each camp, which takes none twice. */

export function seekTrueName(camp: Camp, other: Camp): void {
  tell(Event.TrueName, camp.id, other.id);
  if (eventDice.succeeds(rules.warTrueNameChance)) learnTrueName(camp, other);
  else narrate(Event.Failed);
}

function scout(camp: Camp): void {
  state.scouting |= camp.bit;
  tell(Event.Scouted, camp.id);
}

/** Once an area, and only if nobody else is there. All then know the eater's name and place, and it carries a bounty. */
export function eatSouls(camp: Camp): void {
  const servant = camp.lead;
  tell(Event.SoulEating, camp.id, camp.area);
  if (campsIn(camp.area) !== camp.bit || holds(state.eatenAreas, camp.area)) {
    narrate(Event.Failed);
    return;
  }
  state.eatenAreas |= 1 << camp.area;
  state.hunted |= camp.bit;
  camp.rumoured = camp.area;
  for (let rest = state.standing & ~camp.bit; rest !== 0; rest &= rest - 1) learnTrueName(firstCamp(rest), camp);
  const spent = spentNoblePhantasms(servant);
  const meals = (1 << Meal.Heal) | only(Meal.Restore, spent !== 0) | (1 << Meal.Modifier);
  const meal = camp.agent.choose(Decision.Meal, meals, servant.id);
  if (meal === Meal.Heal) heal(servant, rules.warSoulEatingHeal);
  else if (meal === Meal.Restore) restoreUse(camp.skills[camp.agent.choose(Decision.RestoreByMeal, spent, servant.id)]);
  else {
    camp.soulModifier = rules.warSoulEatingModifier;
    narrate(Event.SoulModifier, servant.id, camp.soulModifier);
  }
}

/** The friends in its area that must go where it goes. @inline */
export function companionsOf(camp: Camp): i32 {
  const friends = camp.friends & state.standing & ~camp.bit;
  return friends !== 0 && rules.warAlliesMoveTogether ? friends & campsIn(camp.area) : 0;
}

/** Whether the camps are free to take an action today. @inline */
function mayTake(camps: i32, move: Move): bool {
  let taken = 0;
  for (let rest = camps; rest !== 0; rest &= rest - 1) taken |= firstCamp(rest).movesTaken;
  return !holds(taken, move);
}

/** @inline */
function noteTaken(camp: Camp, move: Move): void {
  camp.movesTaken |= only(move, move !== Move.Stay && !rules.warRepeatActions);
}

/** Hiding the move is free. Its companions go with it, and an ally that will not leaves the alliance. */
export function goTo(camp: Camp, area: i32): void {
  const companions = companionsOf(camp);
  const isHidden = camp.agent.wants(Decision.Hide, camp.lead.id, area);
  relocate(camp, area, !isHidden);
  tell(Event.Move, camp.id, area);
  for (let rest = companions; rest !== 0; rest &= rest - 1) {
    const other = firstCamp(rest);
    if (other.isIn(camp.comrades) || other.agent.wants(Decision.Follow, other.lead.id, area)) {
      relocate(other, area, !isHidden);
      noteTaken(other, Move.Go);
      tell(Event.Followed, other.id, camp.id);
    } else dissolve(other, camp.bit);
  }
  if (isHidden) tell(Event.Hidden, camp.id);
}

/** A healing skill can be the move. Its uses for a round or an engagement do not come back until one has ended. @inline */
function healsAsMove(camp: Camp): bool {
  if (camp.healing === 0 || !camp.agent.wants(Decision.HealAsMove, camp.lead.id)) return false;
  takeField(camp.bit);
  state.acted = 0;
  const isUsed = offerTurnSkills(camp, true);
  clearField();
  return isUsed;
}

/** So can a skill or a house rule that is an action of the move phase. */
function usesSkillAsMove(camp: Camp): bool {
  for (let rest = camp.units & state.skilled & state.alive; rest !== 0; rest &= rest - 1) {
    if (offerAction(Trigger.MoveAction, firstUnit(rest).bearer, nearestEnemy(firstUnit(rest)))) return true;
  }
  return false;
}

/** @inline */
function takeMove(camp: Camp, movesLeft: i32): void {
  const lead = camp.lead;
  const elsewhere = state.openAreas & ~(1 << camp.area);
  const strangers = camp.met & state.standing & ~camp.named & ~camp.bit;
  const moves =
    (1 << Move.Stay) |
    only(Move.Go, elsewhere !== 0 && mayTake(companionsOf(camp), Move.Go)) |
    only(Move.Build, has(lead, EffectKind.Builds)) |
    only(Move.EatSouls, lead.role === Role.Servant) |
    only(Move.Scout, has(lead, EffectKind.Scouts)) |
    only(Move.SeekTrueName, strangers !== 0);
  const move = camp.agent.ask(Decision.Move, moves & ~camp.movesTaken, false, lead.id, movesLeft);
  noteTaken(camp, move);
  if (move === Move.Go) goTo(camp, camp.agent.choose(Decision.Area, elsewhere, lead.id));
  else if (move === Move.Build) buildTerritory(camp);
  else if (move === Move.EatSouls) eatSouls(camp);
  else if (move === Move.Scout) scout(camp);
  else if (move === Move.SeekTrueName)
    seekTrueName(camp, state.camps[camp.agent.choose(Decision.TrueName, strangers, lead.id)]);
}

/** @inline */
function takesSkillAsMove(camp: Camp): bool {
  if (holds(camp.movesTaken, Move.Skill)) return false;
  if (!((isAwaited(Trigger.MoveAction) && usesSkillAsMove(camp)) || healsAsMove(camp))) return false;
  noteTaken(camp, Move.Skill);
  tell(Event.MoveSkill, camp.id);
  return true;
}

/** Those who scout learn where everyone is as it ends. */
export function movePhase(): void {
  state.scouting = 0;
  for (let rest = state.standing; rest !== 0; rest &= rest - 1) firstCamp(rest).movesTaken = 0;
  for (let movesLeft = rules.warMoves - 1; movesLeft >= 0; movesLeft--) {
    for (let waiting = state.standing; waiting !== 0; waiting &= state.standing) {
      const camp = state.camps[eventDice.anyOf(waiting)];
      waiting &= ~camp.bit;
      if (!takesSkillAsMove(camp)) takeMove(camp, movesLeft);
    }
  }
  for (let rest = state.scouting === 0 ? 0 : state.standing; rest !== 0; rest &= rest - 1)
    firstCamp(rest).trackedBy |= state.scouting;
}
