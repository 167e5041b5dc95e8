import { countBits, holds, lowestBit } from "../../../bits.js";
import { anyOf, type Dice, succeeds, type TrialDice } from "../../../random/dice.js";
import { chooseMeal, chooseMove, Meal, Move, wantsToMend } from "../strategy/roaming.js";
import { encounter, endIdleAlliances } from "./encounter.js";
import { engage, takeField } from "./engagement.js";
import { heal } from "./harm.js";
import { Deed, Nothing, On } from "./layout.js";
import { restoreUse, spentNoblePhantasm } from "./skills.js";
import { camps, Field, field, held, isOneSide, rule, tell, units, unitsOf } from "./state.js";
import { useTurnSkills } from "./turn-skills.js";

/** The war around the engagements: each day a move phase, and then an encounter wherever camps have met. */

function campsIn(area: number): number {
  let here = 0;
  for (let rest = field[Field.Standing]; rest !== 0; rest &= rest - 1)
    if (camps.area[lowestBit(rest)] === area) here |= rest & -rest;
  return here;
}

/** Once an area, and only if nobody else is there. All then know the eater's name and place, and it carries a bounty. */
function eatSouls(camp: number): void {
  const area = camps.area[camp];
  const servant = camps.lead[camp];
  tell(Deed.SoulEating, camp, area);
  if (campsIn(area) !== 1 << camp || holds(field[Field.Eaten], area)) {
    tell(Deed.Failed);
    return;
  }
  field[Field.Eaten] |= 1 << area;
  camps.hasBounty[camp] = 1;
  camps.rumoured[camp] = area;
  for (let rest = field[Field.Standing] & ~(1 << camp); rest !== 0; rest &= rest - 1)
    learnTrueName(lowestBit(rest), camp);
  const meal = chooseMeal(servant);
  if (meal === Meal.Heal) heal(servant, rule["war.soulEating.heal"]);
  else if (meal === Meal.Restore) restoreUse(spentNoblePhantasm(servant));
  else {
    camps.feast[camp] = rule["war.soulEating.modifier"];
    tell(Deed.Emboldened, servant, camps.feast[camp]);
  }
}

/** It shows all of the Servant's skills. */
function learnTrueName(camp: number, other: number): void {
  const first = camps.lead[other] << 3;
  camps.named[camp] |= 1 << other;
  for (let key = first; key < first + units.skillCount[camps.lead[other]]; key++) held.seenBy[key] |= 1 << camp;
}

/** One action of the move phase: a `Move` times 16, plus its area or camp. */
export function makeMove(dice: Dice, camp: number, chosen: number): void {
  const move: Move = chosen >> 4;
  const subject = chosen & 15;
  if (move === Move.Go) {
    camps.area[camp] = subject;
    tell(Deed.Move, camp, subject);
  } else if (move === Move.Build) {
    camps.territory[camp] = camps.area[camp];
    tell(Deed.Territory, camp, camps.area[camp]);
  } else if (move === Move.Eat) eatSouls(camp);
  else if (move === Move.Study) {
    tell(Deed.TrueName, camp, subject);
    if (succeeds(dice, rule["war.trueName.chance"])) learnTrueName(camp, subject);
    else tell(Deed.Failed);
  }
}

/** A healing skill can be the action. Its uses for a round or an engagement do not come back until one has ended. */
function mends(camp: number): boolean {
  if (!(camps.moments[camp] & On.Turn) || !wantsToMend(camp)) return false;
  takeField(1 << camp);
  field[Field.Acted] = 0;
  if (!useTurnSkills(camp, true)) return false;
  tell(Deed.MoveSkill, camp);
  return true;
}

function movePhase(dice: TrialDice): void {
  for (let round = 0; round < rule["war.moves"]; round++) {
    for (let waiting = field[Field.Standing]; waiting !== 0; ) {
      const camp = anyOf(dice.events, waiting);
      waiting &= ~(1 << camp);
      if (!mends(camp)) makeMove(dice.events, camp, chooseMove(dice.policy, camp, round === rule["war.moves"] - 1));
    }
  }
}

/** Those who must leave an area go to random others, if any is open. */
function scatter(dice: Dice, someCamps: number, from: number): void {
  const elsewhere = field[Field.Open] & ~(1 << from);
  for (let rest = elsewhere === 0 ? 0 : someCamps; rest !== 0; rest &= rest - 1) {
    camps.area[lowestBit(rest)] = anyOf(dice, elsewhere);
    camps.rumoured[lowestBit(rest)] = Nothing.None;
    tell(Deed.Displaced, lowestBit(rest), camps.area[lowestBit(rest)]);
  }
}

function closeArea(dice: Dice): void {
  const area = anyOf(dice, field[Field.Open]);
  field[Field.Open] &= ~(1 << area);
  tell(Deed.AreaClosed, area);
  scatter(dice, campsIn(area), area);
}

/** Nobody is in two encounters on one day. */
export function encounterPhase(dice: TrialDice): void {
  for (let waiting = field[Field.Standing]; waiting !== 0 && !isOneSide(field[Field.Standing]); ) {
    const first = anyOf(dice.events, waiting);
    const area = camps.area[first];
    const here = campsIn(area) & waiting;
    waiting &= ~here;
    if ((here & ~camps.group[first]) === 0) continue;
    for (let rest = here; rest !== 0; rest &= rest - 1) camps.met[lowestBit(rest)] |= here;
    tell(Deed.Encounter, here, area);
    field[Field.Fled] = 0;
    const hostile = encounter(here, first);
    if (hostile === 0) tell(Deed.NoFight);
    else engage(dice.combat, hostile);
    scatter(dice.events, field[Field.Fled] & field[Field.Standing], area);
    endIdleAlliances(field[Field.Standing]);
  }
}

/** Each camp starts in a random area, which is its territory if it begins with one. */
export function beginWar(dice: Dice): void {
  field[Field.Open] = (1 << rule["war.areas"]) - 1;
  for (let rest = field[Field.Standing]; rest !== 0; rest &= rest - 1) {
    const camp = lowestBit(rest);
    camps.area[camp] = anyOf(dice, field[Field.Open]);
    if (camps.territory[camp] !== Nothing.None) camps.territory[camp] = camps.area[camp];
  }
  endIdleAlliances(field[Field.Standing]);
}

export function playDay(dice: TrialDice): void {
  const day = ++field[Field.Day];
  tell(Deed.Day, day);
  if (day > 1 && (day - 1) % rule["war.closeEvery"] === 0 && countBits(field[Field.Open]) > 1) closeArea(dice.events);
  movePhase(dice);
  encounterPhase(dice);
  for (
    let rest = rule["war.recovery"] > 0 ? unitsOf(field[Field.Standing]) & field[Field.Alive] : 0;
    rest !== 0;
    rest &= rest - 1
  ) {
    heal(lowestBit(rest), rule["war.recovery"]);
  }
}

export function fightWar(dice: TrialDice): void {
  beginWar(dice.builds);
  while (!isOneSide(field[Field.Standing]) && field[Field.Day] < rule["war.days"]) playDay(dice);
}
