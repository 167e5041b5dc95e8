import { holds, lowestBit } from "../../../../bits.js";
import { anyOf, type Dice, type TrialDice } from "../../../../random/dice.js";
import { Nothing } from "../../kernel/layout.js";
import { takeAction } from "./actions.js";
import { Deed } from "./deeds.js";
import { npcEvent, patrol, protagonistEvent } from "./events.js";
import { reviewStandings } from "./fate.js";
import { investigate } from "./investigation.js";
import { letSightingsFade } from "./knowledge.js";
import { anySquare } from "./map.js";
import { socialise } from "./social.js";
import { settleMana } from "./upkeep.js";
import { camps, isActive, knows, order, rule, sealsToday, tell, war } from "./world.js";

const enum DayPhase {
  Events,
  Investigation,
  Action,
  Social,
  Upkeep,
}

/** The other camps go in a fresh random order, and the protagonist last. */
function drawOrder(dice: Dice): void {
  let count = 0;
  for (let rest = war.alive & ~(1 << war.protagonist); rest !== 0; rest &= rest - 1) {
    const place = count === 0 ? 0 : dice.below(count + 1);
    order[count++] = order[place];
    order[place] = lowestBit(rest);
  }
  if (holds(war.alive, war.protagonist)) order[count++] = war.protagonist;
  war.turns = count;
  for (let i = 0; i < count; i++) camps.turn[order[i]] = i;
}

function dawn(dice: Dice): void {
  war.day++;
  war.fought = 0;
  war.rested = 0;
  war.searchedTwice = 0;
  for (let purpose = 0; purpose < sealsToday.length; purpose++) sealsToday[purpose] = 0;
  tell(Deed.Dawn, Nothing.None);
  if (!holds(war.alive, war.protagonist) && rule["war.protagonistPasses"]) {
    war.protagonist = anyOf(dice, war.alive);
    tell(Deed.NewProtagonist, war.protagonist);
  }
  drawOrder(dice);
  war.army = rule["army.present"] ? anySquare(dice) : Nothing.None;
}

function opens(phase: DayPhase): boolean {
  if (war.over === false) tell(Deed.Phase, Nothing.None, phase);
  return war.over === false;
}

function investigationPhase(dice: TrialDice): void {
  for (let i = 0; i < war.turns; i++) if (isActive(order[i])) investigate(dice, order[i]);
  for (let i = 0; i < war.turns; i++) {
    if (camps.at[order[i]] !== war.army || !isActive(order[i])) continue;
    tell(Deed.ArmyPatrol, order[i]);
    patrol(dice, order[i], false);
  }
}

/** Every camp settles before the war can end, so the last two may vanish together. */
function upkeepPhase(): void {
  const before = war.alive;
  for (let rest = before; rest !== 0; rest &= rest - 1) {
    const camp = lowestBit(rest);
    settleMana(camp);
    letSightingsFade(camp);
    knows.army[camp] = Nothing.None;
  }
  if (war.alive !== before) reviewStandings();
}

export function playDay(dice: TrialDice): void {
  dawn(dice.events);
  if (opens(DayPhase.Events)) {
    protagonistEvent(dice);
    npcEvent(dice);
  }
  if (opens(DayPhase.Investigation)) investigationPhase(dice);
  if (opens(DayPhase.Action)) for (let i = 0; i < war.turns; i++) if (isActive(order[i])) takeAction(dice, order[i]);
  if (opens(DayPhase.Social)) for (let i = 0; i < war.turns; i++) if (isActive(order[i])) socialise(dice, order[i]);
  if (opens(DayPhase.Upkeep)) upkeepPhase();
  tell(Deed.Dusk, Nothing.None);
}

export function hasDaysLeft(): boolean {
  return war.over === false && war.day < rule["war.days"];
}
