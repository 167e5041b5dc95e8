import { countBits, holds, lowestBit } from "../../../../bits.js";
import type { Dice } from "../../../../random/dice.js";
import { rules, state } from "../../kernel/arena.js";
import { Count, Nothing, Seat, Sheet, Side } from "../../kernel/layout.js";
import { largestLead } from "../../kernel/picks.js";
import { chanceOn, clampChance } from "../../kernel/power.js";
import { Skill } from "../../kernel/skill-row.js";
import { whereabouts } from "../kernel/knowledge.js";
import { distance } from "../kernel/map.js";
import { partyOf, trackedEnemies } from "../kernel/reach.js";
import { lined, lineUp, manaOf, skillTotal } from "../kernel/servants.js";
import { camps, friendsOf, Item, itemSlot, knows, Lore, lore, loreOf, members, war } from "../kernel/world.js";
import { actsOnWhim, leaningsOf, needsRest, tossUp, withTieBreak } from "./mind.js";

/** Whom a camp will fight. */

const enum Guess {
  /** What an enemy's friends add to its power, in percent, since nobody knows if they are near. */
  ForFriends = 25,
  /** A seal more than the enemy has is worth this share of a boost, in percent: some are kept to retreat. */
  PerSeal = 40,
  BolderEachDay = 5,
  /** Points of chance that make up for one more square to walk. */
  PerSquare = 2,
}

export function believedSeals(camp: number, enemy: number): number {
  return holds(knows.numbers[camp], enemy) ? lore[loreOf(camp, enemy) + Lore.Seals] : rules.maxSeals;
}

/** An enemy that it has not seen is taken to be its own match. */
export function believedPower(camp: number, enemy: number, parameter: number): number {
  if (holds(knows.numbers[camp], enemy)) return lore[loreOf(camp, enemy) + Lore.Power + parameter];
  return members[camps.lead[camp] + Sheet.Parameters + parameter];
}

/** The battle's own sum, with the best picks, on the numbers that it believes. */
function workOutChances(camp: number, party: number, enemy: number, scale: number): void {
  const row = loreOf(camp, enemy);
  lineUp(camp, party);
  for (let parameter = 0; parameter < Count.Parameters; parameter++) {
    state[Seat.Player + Side.Power + parameter] = lined[parameter];
    state[Seat.Gm + Side.Power + parameter] = (Math.imul(believedPower(camp, enemy, parameter), scale) / 100) | 0;
  }
  state[Seat.Player + Side.TopLevel] = lined[Count.Parameters];
  state[Seat.Gm + Side.TopLevel] = holds(knows.numbers[camp], enemy)
    ? lore[row + Lore.Level]
    : members[camps.lead[camp] + Sheet.Level];
  state[Seat.Player + Side.Modifier] = 0;
  state[Seat.Gm + Side.Modifier] = holds(knows.skills[camp], enemy)
    ? lore[row + Lore.Punch] - skillTotal(camp, Skill.Punch)
    : 0;
  const first = largestLead(Seat.Player, Nothing.AllParameters);
  const second = largestLead(Seat.Gm, Nothing.AllParameters & ~(1 << first));
  let at = row + Lore.Chances;
  for (let rest = Nothing.AllParameters & ~(1 << first) & ~(1 << second); rest !== 0; rest &= rest - 1) {
    lore[at++] = chanceOn(first, second, lowestBit(rest), 0);
  }
}

/**
 * The chance, in percent, that a camp gives its own attack. `band` is the enemy's party where it is in sight, and else
 * 0. The sum is kept until either line-up changes.
 */
export function judge(camp: number, party: number, enemy: number, band: number): number {
  const row = loreOf(camp, enemy);
  const subs = Math.min(countBits(band), rules.maxFighters) - 1;
  const hasUnseenFriends = band === 0 && friendsOf(enemy) !== 0;
  const lineUps = manaOf(camp) < 0 || subs > 0 ? 0 : (party << 1) | +hasUnseenFriends;
  if (lineUps === 0 || !holds(knows.judged[camp], enemy) || lore[row + Lore.JudgedFor] !== lineUps) {
    workOutChances(
      camp,
      party,
      enemy,
      100 + (hasUnseenFriends ? Guess.ForFriends : Math.max(0, subs) * rules.subShare),
    );
    lore[row + Lore.JudgedFor] = lineUps;
    knows.judged[camp] |= 1 << enemy;
  }
  const charms = Math.min(rules.maxCharms, camps.items[itemSlot(camp, Item.Charm)]);
  const sealsAhead = camps.seals[camp] - believedSeals(camp, enemy);
  const edge =
    Math.imul(charms, rules.charmChance) + ((Math.imul(sealsAhead, rules.mainBoost * Guess.PerSeal) / 100) | 0);
  const chances = row + Lore.Chances;
  return (
    (clampChance(lore[chances] + edge) +
      clampChance(lore[chances + 1] + edge) +
      clampChance(lore[chances + 2] + edge) +
      clampChance(lore[chances + 3] + edge)) >>
    2
  );
}

/** The chance that it asks for today, given what it asks for at its ease. */
function bar(camp: number, usual: number): number {
  const { caution, patience } = leaningsOf(camp);
  return (
    usual +
    (camps.seals[camp] < rules.retreatAlone ? caution : 0) -
    Math.max(0, war.day - patience) * Guess.BolderEachDay
  );
}

export function dares(camp: number, party: number, enemy: number, usual: number, band = 0): boolean {
  const least = bar(camp, usual);
  return least <= 100 && !needsRest(camp) && judge(camp, party, enemy, band) >= least;
}

export function wantsFight(dice: Dice, camp: number, party: number, enemy: number, band: number): boolean {
  return actsOnWhim(dice, camp) ? tossUp(dice) : dares(camp, party, enemy, leaningsOf(camp).attackAt, band);
}

export function wantsToIntervene(dice: Dice, camp: number, eater: number): boolean {
  return actsOnWhim(dice, camp) ? tossUp(dice) : dares(camp, partyOf(camp), eater, leaningsOf(camp).interveneAt);
}

/** Of the enemies that it can find and dares to attack, the easiest and nearest. */
export function chooseQuarry(camp: number): number {
  const tracked = trackedEnemies(camp);
  const least = bar(camp, leaningsOf(camp).attackAt);
  if (tracked === 0 || least > 100 || needsRest(camp)) return Nothing.None;
  const party = partyOf(camp);
  let quarry: number = Nothing.None;
  let best = 0;
  for (let rest = tracked; rest !== 0; rest &= rest - 1) {
    const enemy = lowestBit(rest);
    const chance = judge(camp, party, enemy, 0);
    const score = withTieBreak(
      100 + chance - Guess.PerSquare * distance(camps.at[camp], whereabouts(camp, enemy)),
      enemy,
    );
    if (chance < least || score <= best) continue;
    best = score;
    quarry = enemy;
  }
  return quarry;
}
