import { allBelow, holds, only } from "../../../engine/kernel/bits";
import { buildDice, eventDice } from "../../../engine/kernel/dice";
import { narrate, tell } from "../../../engine/kernel/events";
import { NONE } from "../../../engine/kernel/terms";
import { Camp } from "./camps";
import { encounter, endIdleAlliances } from "./encounter";
import { engage } from "./engagement";
import { heal } from "./harm";
import { takeField } from "./rows";
import { rules } from "./scenario";
import { restoreUse, spentNoblePhantasms } from "./skills";
import { firstCamp, firstUnit, isOneSide, state, unitsOf } from "./state";
import { Decision, Event, Meal, Move, Role, Trait } from "./terms";
import { offerTurnSkills } from "./turn-skills";

/** The war around the engagements: each day a move phase, and then an encounter wherever camps have met. */

function campsIn(area: i32): i32 {
  let here = 0;
  for (let rest = state.standing; rest !== 0; rest &= rest - 1) here |= only(ctz(rest), firstCamp(rest).area === area);
  return here;
}

/** It shows all of the Servant's skills. */
function learnTrueName(camp: Camp, other: Camp): void {
  camp.named |= other.bit;
  other.seenBy[camp.id] |= other.lead.skills;
}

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

export function buildTerritory(camp: Camp): void {
  camp.territory = camp.area;
  tell(Event.Territory, camp.id, camp.area);
}

/** A healing skill can be the move. Its uses for a round or an engagement do not come back until one has ended. @inline */
function healsAsMove(camp: Camp): bool {
  if ((camp.healing & camp.usable) === 0 || !camp.agent.wants(Decision.HealAsMove, camp.lead.id)) return false;
  takeField(camp.bit);
  state.acted = 0;
  if (!offerTurnSkills(camp, true)) return false;
  tell(Event.MoveSkill, camp.id);
  return true;
}

/** @inline */
function takeMove(camp: Camp, movesLeft: i32): void {
  const lead = camp.lead;
  const elsewhere = state.openAreas & ~(1 << camp.area);
  const strangers = camp.met & state.standing & ~camp.named & ~camp.bit;
  const moves =
    (1 << Move.Stay) |
    only(Move.Go, elsewhere !== 0) |
    only(Move.Build, (lead.traits & Trait.Builds) !== 0) |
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
    for (let waiting = state.standing; waiting !== 0; ) {
      const camp = state.camps[eventDice.anyOf(waiting)];
      waiting &= ~camp.bit;
      if (!healsAsMove(camp)) takeMove(camp, movesLeft);
    }
  }
}

/** Those who must leave an area go to random others, if any is open. */
function scatter(camps: i32, from: i32): void {
  const elsewhere = state.openAreas & ~(1 << from);
  for (let rest = elsewhere === 0 ? 0 : camps; rest !== 0; rest &= rest - 1) {
    const camp = firstCamp(rest);
    camp.area = eventDice.anyOf(elsewhere);
    camp.rumoured = NONE;
    narrate(Event.Displaced, camp.id, camp.area);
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
  for (let waiting = state.standing; waiting !== 0 && !isOneSide(state.standing); ) {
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

function playDay(): void {
  const daysPast = state.day++;
  narrate(Event.Day, state.day);
  if (daysPast > 0 && popcnt(state.openAreas) > 1 && rules.warCloseEvery > 0 && daysPast % rules.warCloseEvery === 0)
    closeArea();
  movePhase();
  encounterPhase();
  for (let rest = rules.warRecovery > 0 ? unitsOf(state.standing) & state.alive : 0; rest !== 0; rest &= rest - 1)
    heal(firstUnit(rest), rules.warRecovery);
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
  while (!isOneSide(state.standing) && state.day < rules.warDays) playDay();
}
