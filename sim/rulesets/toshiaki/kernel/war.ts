import { Span } from "../../../effects/kernel/terms";
import { isAwaited, offerAction } from "../../../effects/kernel/triggers";
import { allBelow, holds, only } from "../../../engine/kernel/bits";
import { buildDice, eventDice } from "../../../engine/kernel/dice";
import { narrate, tell } from "../../../engine/kernel/events";
import { NONE } from "../../../engine/kernel/terms";
import { trial } from "../../../engine/kernel/trial";
import { Camp } from "./camps";
import { encounter, endIdleAlliances } from "./encounter";
import { engage } from "./engagement";
import { heal, refit } from "./harm";
import { learnTrueName, scatter } from "./knowledge";
import { nearestEnemy, raiseFor } from "./moments";
import { clearField, takeField } from "./rows";
import { rules, scenario } from "./scenario";
import { endSpanFor, has, restoreUse, spentNoblePhantasms } from "./skills";
import { campsIn, firstCamp, firstUnit, isOneSide, state, unitsOf } from "./state";
import { Decision, EffectKind, Event, Meal, Move, Role, Trigger } from "./terms";
import { buildTerritory } from "./territories";
import { offerTurnSkills } from "./turn-skills";

/** The war around the engagements: each day a move phase, and then an encounter wherever camps have met. */

export function seekTrueName(camp: Camp, other: Camp): void {
  tell(Event.TrueName, camp.id, other.id);
  if (eventDice.succeeds(rules.warTrueNameChance)) learnTrueName(camp, other);
  else narrate(Event.Failed);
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

export function goTo(camp: Camp, area: i32): void {
  camp.area = area;
  tell(Event.Move, camp.id, area);
}

/** A healing skill can be the move. Its uses for a round or an engagement do not come back until one has ended. @inline */
function healsAsMove(camp: Camp): bool {
  if (camp.healing === 0 || !camp.agent.wants(Decision.HealAsMove, camp.lead.id)) return false;
  takeField(camp.bit);
  state.acted = 0;
  const isUsed = offerTurnSkills(camp, true);
  clearField();
  if (isUsed) tell(Event.MoveSkill, camp.id);
  return isUsed;
}

/** So can a skill or a house rule that is an action of the move phase. */
function usesSkillAsMove(camp: Camp): bool {
  for (let rest = camp.units & state.skilled & state.alive; rest !== 0; rest &= rest - 1) {
    if (!offerAction(Trigger.MoveAction, firstUnit(rest).bearer, nearestEnemy(firstUnit(rest)))) continue;
    tell(Event.MoveSkill, camp.id);
    return true;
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
    only(Move.Go, elsewhere !== 0) |
    only(Move.Build, has(lead, EffectKind.Builds)) |
    only(Move.EatSouls, lead.role === Role.Servant) |
    only(Move.SeekTrueName, strangers !== 0);
  const move = camp.agent.ask(Decision.Move, moves, false, lead.id, movesLeft);
  if (move === Move.Go) goTo(camp, camp.agent.choose(Decision.Area, elsewhere, lead.id));
  else if (move === Move.Build) buildTerritory(camp);
  else if (move === Move.EatSouls) eatSouls(camp);
  else if (move === Move.SeekTrueName)
    seekTrueName(camp, state.camps[camp.agent.choose(Decision.TrueName, strangers, lead.id)]);
}

function movePhase(): void {
  for (let movesLeft = rules.warMoves - 1; movesLeft >= 0; movesLeft--) {
    for (let waiting = state.standing; waiting !== 0; waiting &= state.standing) {
      const camp = state.camps[eventDice.anyOf(waiting)];
      waiting &= ~camp.bit;
      if (isAwaited(Trigger.MoveAction) && usesSkillAsMove(camp)) continue;
      if (!healsAsMove(camp) && camp.isIn(state.standing)) takeMove(camp, movesLeft);
    }
  }
}

function closeArea(): void {
  const area = eventDice.anyOf(state.openAreas);
  state.openAreas &= ~(1 << area);
  narrate(Event.AreaClosed, area);
  scatter(campsIn(area), area);
}

/** Nobody is in two encounters on one day. */
export function encounterPhase(): void {
  for (let waiting = state.standing; waiting !== 0 && !isOneSide(state.standing); waiting &= state.standing) {
    const first = state.camps[eventDice.anyOf(waiting)];
    const area = first.area;
    const here = campsIn(area) & waiting;
    waiting &= ~here;
    if ((here & ~first.friends) === 0) continue;
    for (let rest = here; rest !== 0; rest &= rest - 1) firstCamp(rest).met |= here;
    narrate(Event.Encounter, here, area);
    state.fled = 0;
    const hostile = encounter(here, first.id);
    if (hostile === 0) narrate(Event.NoFight);
    else engage(hostile);
    scatter(state.fled & state.standing, area);
    endIdleAlliances(state.standing);
  }
}

/** A house rule can end the war at nightfall, once those who meet it are all of one side. */
function findVictors(): void {
  let victors = 0;
  for (let rest = state.standing; rest !== 0; rest &= rest - 1) {
    const camp = firstCamp(rest);
    const enemiesLeft = popcnt(state.standing & ~camp.comrades);
    if (scenario.formulas.victory.of(camp.lead.bearer, null, enemiesLeft)) victors |= camp.bit;
  }
  if (victors === 0 || !isOneSide(victors)) return;
  state.victors = victors;
  narrate(Event.Victory, ctz(victors));
}

function playDay(): void {
  const daysPast = state.day++;
  narrate(Event.Day, state.day);
  if (daysPast > 0 && popcnt(state.openAreas) > 1 && rules.warCloseEvery > 0 && daysPast % rules.warCloseEvery === 0)
    closeArea();
  raiseFor(Trigger.MovePhase, unitsOf(state.standing) & (state.servants | state.masters));
  movePhase();
  encounterPhase();
  for (let rest = rules.warRecovery > 0 ? unitsOf(state.standing) & state.alive : 0; rest !== 0; rest &= rest - 1)
    heal(firstUnit(rest), rules.warRecovery);
  endSpanFor(Span.Day, state.alive);
  refit(state.alive);
  if (scenario.formulas.victory.isChanged && !isOneSide(state.standing)) findVictors();
}

/** Each camp starts in a random area, which is its territory if it begins with one. */
export function fightWar(): void {
  state.openAreas = allBelow(rules.warAreas);
  for (let rest = state.standing; rest !== 0; rest &= rest - 1) {
    const camp = firstCamp(rest);
    camp.area = buildDice.anyOf(state.openAreas);
    if (camp.territory !== NONE) camp.territory = camp.area;
  }
  endIdleAlliances(state.standing);
  while (!isOneSide(state.standing) && state.day < rules.warDays && state.victors === 0 && !trial.isEndless) playDay();
}
