import { Bearer } from "../../../../effects/kernel/bearers";
import { Occasion } from "../../../../effects/kernel/expressions";
import { holds } from "../../../../engine/kernel/bits";
import { chanceNow, chanceOn } from "../chance";
import { chanceFor, clampChance } from "../power";
import { scenario } from "../scenario";
import { enemyOf, Fighter, fight, fighterOf, Side, war } from "../state";
import { Parameter, Phase, Seat } from "../terms";
import { enemiesOf, parameterNow } from "../war/camps";
import { pickedSet } from "./conditions";
import { levelOf } from "./sums";
import { Name, Trigger } from "./terms";

/** What the names in an expression come to. */

/** In a war: that of its fight, or else its camp's. */
export function squareOf(fighter: Fighter): i32 {
  return fighter.isInFight ? fight.square : fighter.camp.at;
}

/** In a lone battle, the defender is taken to be at home. */
function isAtBase(fighter: Fighter): bool {
  return scenario.isWar ? squareOf(fighter) === fighter.camp.base : fighter.camp.side.seat === Seat.Gm;
}

/** The parameter in which a side is furthest ahead, among those not taken. */
function largestLead(sign: i32, taken: i32): i32 {
  let best = ctz(~taken);
  for (let parameter = best; parameter < Parameter.Count; parameter++)
    if (!holds(taken, parameter) && sign * fight.leads[parameter] > sign * fight.leads[best]) best = parameter;
  return best;
}

/** Before the picks: the player's mean chance, were each side to pick its largest lead. */
function likelyChance(): i32 {
  const first = largestLead(1, 0);
  const second = largestLead(-1, 1 << first);
  let total = 0;
  for (let rest = Parameter.All ^ (1 << first) ^ (1 << second); rest !== 0; rest &= rest - 1)
    total += clampChance(chanceOn(first, second, ctz(rest), 0));
  return total >> 2;
}

function readPicks(side: Side, name: Name, parameter: i32): bool {
  const isPlayer = side.seat === Seat.Player;
  if (name === Name.Picked) return holds(pickedSet(), parameter);
  if (name === Name.Chose) return parameter === (isPlayer ? fight.playerPick : fight.gmPick);
  if (name === Name.Third) return parameter === fight.third;
  return fight.leads[fight.third] === fight.leads[largestLead(isPlayer ? -1 : 1, pickedSet() ^ (1 << fight.third))];
}

/** Only a timing has an opening. Elsewhere these are read as they stand. */
function readStanding(at: Occasion, side: Side, name: Name, parameter: i32): i32 {
  const isOpening = at.trigger <= Trigger.Cleanup && at.holding !== null;
  const isPicked = fight.phase >= Phase.Picked;
  if (name === Name.OpeningChance && isOpening && isPicked) return chanceFor(side, fight.openingChance);
  if (name >= Name.Chance) return chanceFor(side, isPicked ? clampChance(chanceNow(0)) : likelyChance());
  const ofPlayer = (name === Name.Ahead) === (side.seat === Seat.Player);
  if (isOpening) return i32(holds(ofPlayer ? fight.openingAhead : fight.openingBehind, parameter));
  return i32(ofPlayer ? fight.leads[parameter] > 0 : fight.leads[parameter] < 0);
}

function matches(bearer: Bearer, name: Name, argument: i32): bool {
  return name === Name.Faces ? bearer.servantClass === argument : holds(bearer.tags, argument);
}

function readSide(at: Occasion, fighter: Fighter, name: Name, argument: i32): i32 {
  const side = fighter.camp.side;
  const enemy = enemyOf(side);
  let total = 0;
  switch (name) {
    case Name.TopLevel:
      return side.topLevel;
    case Name.TotalLevel:
      for (let place = 0; place < side.fighting; place++) total += levelOf(side.fighters[place]);
      return total;
    case Name.Fighters:
      return side.fighting + side.effects.summons;
    case Name.Power:
      return side.power[argument];
    case Name.Faces:
    case Name.FacesTag:
      for (let place = 0; place < enemy.fighting; place++)
        total |= i32(matches(enemy.fighters[place].bearer, name, argument));
      return total;
    case Name.SealsSpent:
      return side.sealsSpent;
    case Name.Attacking:
      return i32(side.seat === Seat.Player);
    case Name.Position:
      return i32(fighter.position === argument);
    default:
      if (name < Name.Picked) return readStanding(at, side, name, argument);
      return i32(fight.phase >= Phase.Picked && readPicks(side, name, argument));
  }
}

function readAlone(at: Occasion, fighter: Fighter, name: Name, argument: i32): i32 {
  if (name <= Name.TotalLevel) return fighter.level;
  if (name === Name.Fighters) return 1;
  if (name === Name.Power) return parameterNow(fighter, argument);
  const other = fighter.bearer === at.enemy ? at.holder : at.enemy;
  return other && name <= Name.FacesTag ? i32(matches(other, name, argument)) : 0;
}

export function readName(at: Occasion, name: Name, argument: i32, bearer: Bearer): i32 {
  const fighter = fighterOf(bearer);
  const camp = fighter.camp;
  switch (name) {
    case Name.Parameter:
      return parameterNow(fighter, argument);
    case Name.Level:
      return fighter.isInFight ? levelOf(fighter) : fighter.level;
    case Name.Mana:
      return fighter.mana;
    case Name.ManaCap:
      return fighter.manaCap;
    case Name.Seals:
      return camp.seals;
    case Name.Item:
      return camp.items[argument];
    case Name.IsMaster:
      return i32(!fighter.isServant);
    case Name.Victims:
      return camp.victims;
    case Name.Day:
      return war.day;
    case Name.EnemiesLeft:
      return scenario.isWar ? popcnt(enemiesOf(camp)) : enemyOf(camp.side).campCount;
    case Name.LeyGrade:
      return war.leyGrades[squareOf(fighter)];
    case Name.BaseGrade:
      return war.leyGrades[camp.base];
    case Name.AtBase:
      return i32(isAtBase(fighter));
    case Name.InWorkshop:
      return i32(camp.workshop && (!scenario.isWar || isAtBase(fighter)));
    default:
      return fighter.isInFight ? readSide(at, fighter, name, argument) : readAlone(at, fighter, name, argument);
  }
}
