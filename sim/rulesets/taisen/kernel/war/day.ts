import { isAwaited } from "../../../../effects/kernel/triggers";
import { holds } from "../../../../engine/kernel/bits";
import { eventDice } from "../../../../engine/kernel/dice";
import { narrate, tell } from "../../../../engine/kernel/events";
import { NONE } from "../../../../engine/kernel/terms";
import { trial } from "../../../../engine/kernel/trial";
import { rules } from "../rules";
import { scenario } from "../scenario";
import { Trigger } from "../skills/terms";
import { state, war } from "../state";
import { Event } from "../terms";
import { takeAction } from "./actions";
import { firstCamp, firstInOrder, isActive } from "./camps";
import { npcEvent, patrol, protagonistEvent } from "./events";
import { reviewStandings } from "./fate";
import { investigate } from "./investigation";
import { letSightingsFade } from "./knowledge";
import { anySquare, on } from "./map";
import { beginDayWithEffects, beginNight, endDayWithEffects, findVictors } from "./moments";
import { socialise } from "./social";
import { settleMana } from "./upkeep";

const enum DayPhase {
  Events,
  Investigation,
  Action,
  Social,
  Upkeep,
}

/** The other camps go in a fresh random order, and the protagonist last. */
function drawOrder(): void {
  const order = war.order;
  let turns = 0;
  for (let rest = war.alive & ~(1 << war.protagonist); rest !== 0; rest &= rest - 1) {
    const place = turns === 0 ? 0 : eventDice.below(turns + 1);
    order[turns++] = order[place];
    order[place] = firstCamp(rest);
  }
  if (holds(war.alive, war.protagonist)) order[turns++] = state.camps[war.protagonist];
  war.turns = turns;
  for (let i = 0; i < turns; i++) order[i].turn = i;
}

function dawn(): void {
  war.day++;
  war.fought = 0;
  war.rested = 0;
  war.searchedTwice = 0;
  narrate(Event.Dawn);
  if (!holds(war.alive, war.protagonist) && rules.warProtagonistPasses) {
    war.protagonist = eventDice.anyOf(war.alive);
    narrate(Event.NewProtagonist, war.protagonist);
  }
  drawOrder();
  war.army = rules.armyPresent ? anySquare(eventDice) : NONE;
  if (scenario.hasEffects) beginDayWithEffects();
}

function opens(phase: DayPhase): bool {
  if (!war.isOver) narrate(Event.DayPhase, phase);
  return !war.isOver;
}

function investigationPhase(): void {
  for (let i = 0; i < war.turns; i++) if (isActive(war.order[i])) investigate(war.order[i]);
  for (let caught = war.army === NONE ? 0 : on(war.places, war.army) & war.alive; caught !== 0; ) {
    const camp = firstInOrder(caught);
    caught &= ~camp.bit;
    tell(Event.ArmyPatrol, camp.id);
    patrol(camp, false);
  }
}

/** Every camp settles before the war can end, so the last two may vanish together. */
function upkeepPhase(): void {
  if (isAwaited(Trigger.Night)) beginNight();
  const before = war.alive;
  for (let rest = before; rest !== 0; rest &= rest - 1) {
    settleMana(firstCamp(rest));
    letSightingsFade(firstCamp(rest).knows);
  }
  if (war.alive !== before) reviewStandings();
}

export function playDay(): void {
  const order = war.order;
  dawn();
  if (opens(DayPhase.Events)) {
    protagonistEvent();
    npcEvent();
  }
  if (opens(DayPhase.Investigation)) investigationPhase();
  if (opens(DayPhase.Action)) for (let i = 0; i < war.turns; i++) if (isActive(order[i])) takeAction(order[i]);
  if (opens(DayPhase.Social)) for (let i = 0; i < war.turns; i++) if (isActive(order[i])) socialise(order[i]);
  if (opens(DayPhase.Upkeep)) upkeepPhase();
  if (scenario.hasEffects) endDayWithEffects();
  if (scenario.formulas.victory.isChanged && !war.isOver) findVictors();
  narrate(Event.Dusk);
}

export function hasDaysLeft(): bool {
  return !war.isOver && !trial.isEndless && war.day < rules.warDays;
}
