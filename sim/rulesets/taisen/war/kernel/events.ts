import { countBits, holds, lowestBit } from "../../../../bits.js";
import { anyOf, type Dice, succeeds, type TrialDice } from "../../../../random/dice.js";
import { rules } from "../../kernel/arena.js";
import { Nothing } from "../../kernel/layout.js";
import { paysPatrol } from "../strategy/moving.js";
import { clash, meet } from "./clash.js";
import { Deed } from "./deeds.js";
import { leaveAlliance, loseWorkshop, part, reviewStandings } from "./fate.js";
import { confide, learnBase, learnNumbers } from "./knowledge.js";
import { distance, squareNear } from "./map.js";
import { partyOf } from "./reach.js";
import { chargeCamp, restoreCamp } from "./servants.js";
import { camps, enemiesOf, friendsOf, Item, isActive, itemSlot, order, rule, tables, tell, war } from "./world.js";

/** The two event tables. */

const FACES = 10;

/** A patrol moves a camp or costs it mana. */
export function patrol(dice: TrialDice, camp: number, isLarge: boolean): void {
  const mana = isLarge ? rule["events.patrol.large.mana"] : rule["events.patrol.small.mana"];
  const range = isLarge ? rule["events.patrol.large.squares"] : rule["events.patrol.small.squares"];
  if (rule["events.patrol.effect"] === "chosen" ? paysPatrol(camp, mana) : dice.events.below(2) === 1)
    chargeCamp(camp, mana);
  else {
    camps.at[camp] = squareNear(dice.events, camps.at[camp], range);
    tell(Deed.Displaced, camp, camps.at[camp]);
  }
}

/** It falls on the protagonist's square, drains those who stand near, and wrecks the workshops there. */
function missile(square: number): void {
  for (let rest = war.alive; rest !== 0; rest &= rest - 1) {
    const camp = lowestBit(rest);
    if (distance(square, camps.at[camp]) <= rule["events.missile.radius"])
      chargeCamp(camp, rule["events.missile.mana"]);
    if (distance(square, camps.base[camp]) <= rule["events.missile.radius"]) loseWorkshop(camp);
  }
}

/** Those of some camps that have an enemy among them. */
function opposedWithin(among: number): number {
  let opposed = 0;
  for (let rest = among; rest !== 0; rest &= rest - 1) if (enemiesOf(lowestBit(rest)) & among) opposed |= rest & -rest;
  return opposed;
}

/** Two of some camps meet alone, and `witness` sees who they are. */
function pairMeets(dice: TrialDice, among: number, mustBeEnemies: boolean, witness: number): void {
  const candidates = mustBeEnemies ? opposedWithin(among) : among;
  if (countBits(candidates) < 2) {
    tell(Deed.TooFew, lowestBit(war.alive));
    return;
  }
  const one = anyOf(dice.events, candidates);
  const other = anyOf(dice.events, among & (mustBeEnemies ? enemiesOf(one) : ~(1 << one)));
  if (witness !== Nothing.None) {
    learnNumbers(witness, one);
    learnNumbers(witness, other);
  }
  meet(dice, one, 1 << one, other, 1 << other);
}

/** One or two partners: friends if there are any, or else camps that are no friends of the other side. */
function partners(dice: Dice, leader: number, free: number, foe: number, most: number): number {
  let party = 0;
  for (let wanted = Math.min(most, 1 + dice.below(2), rules.maxFighters - 1); wanted > 0; wanted--) {
    const pool = free & ~party & friendsOf(leader) || free & ~party & ~friendsOf(foe);
    if (pool !== 0) party |= 1 << anyOf(dice, pool);
  }
  return party;
}

function skirmish(dice: TrialDice, among: number): void {
  const candidates = opposedWithin(among);
  if (candidates === 0) {
    tell(Deed.TooFew, lowestBit(war.alive));
    return;
  }
  const one = anyOf(dice.events, candidates);
  const other = anyOf(dice.events, among & enemiesOf(one));
  const free = among & ~(1 << one) & ~(1 << other);
  // The first side leaves the second a partner.
  const ones = partners(dice.events, one, free, other, countBits(free) - 1);
  let others = free & ~ones;
  for (let rest = ones; rest !== 0; rest &= rest - 1) others &= ~friendsOf(lowestBit(rest));
  meet(dice, one, ones | (1 << one), other, partners(dice.events, other, others, one, 2) | (1 << other));
}

/** Everyone is paired with a random enemy while any is left, and must fight alone. */
function brawl(dice: TrialDice): void {
  let waiting = war.alive;
  while (!war.over && opposedWithin(waiting) !== 0) {
    const one = anyOf(dice.events, opposedWithin(waiting));
    const other = anyOf(dice.events, waiting & enemiesOf(one));
    waiting &= ~(1 << one) & ~(1 << other);
    clash(dice, one, 1 << one, other, 1 << other);
  }
}

function mayDefect(camp: number): boolean {
  const own = countBits(camps.comrades[camp] & war.alive);
  if (own < 2) return false;
  if (camps.betrays[camp] || rule["events.betrayal.factions"] === "any") return true;
  for (
    let rest = rule["events.betrayal.factions"] === "outnumbered" ? enemiesOf(camp) : 0;
    rest !== 0;
    rest &= rest - 1
  ) {
    if (countBits(camps.comrades[lowestBit(rest)] & war.alive) > own) return true;
  }
  return false;
}

/** It joins the side of a random enemy, and takes what it knows of its old side with it. */
function defect(dice: Dice, camp: number): void {
  const host = anyOf(dice, enemiesOf(camp));
  for (let rest = camps.comrades[camp]; rest !== 0; rest &= rest - 1) camps.comrades[lowestBit(rest)] &= ~(1 << camp);
  confide(camp, camps.comrades[camp] & war.alive);
  const joined = camps.comrades[host] | (1 << camp);
  for (let rest = joined; rest !== 0; rest &= rest - 1) camps.comrades[lowestBit(rest)] = joined;
  if (camps.allies[host] !== 0) part(host);
  camps.side[camp] = camps.side[host];
  confide(camp, friendsOf(camp));
  tell(Deed.Defected, camp, camps.side[host]);
  reviewStandings();
}

/** An ally turns on its ally at once. A faction's camp changes sides. */
function betrayals(dice: TrialDice, among: number): void {
  for (let i = 0; i < war.turns; i++) {
    const camp = order[i];
    if (!isActive(camp) || !holds(among, camp) || (camps.allies[camp] === 0 && !mayDefect(camp))) continue;
    if (!succeeds(dice.events, rule["events.betrayal.chance"])) continue;
    if (camps.allies[camp] === 0) {
      defect(dice.events, camp);
      continue;
    }
    const victim = anyOf(dice.events, camps.allies[camp]);
    tell(Deed.Betrayed, camp, victim);
    leaveAlliance(camp);
    clash(dice, camp, 1 << camp, victim, partyOf(victim));
  }
}

/** Word of a base spreads: an enemy's to the protagonist, or the protagonist's to an enemy. */
function rumour(dice: Dice, hero: number, isLucky: boolean): void {
  let enemies = enemiesOf(hero);
  for (let left = rule["events.distant.bases"]; left > 0 && enemies !== 0; left--) {
    const enemy = anyOf(dice, enemies);
    enemies &= ~(1 << enemy);
    const learner = isLucky ? hero : enemy;
    learnBase(learner, hero + enemy - learner);
    tell(Deed.Located, learner, hero + enemy - learner);
  }
}

function ownEvent(dice: TrialDice, hero: number): void {
  if (!isActive(hero)) return;
  const face = dice.events.below(FACES);
  const event: Deed = tables[face];
  tell(event, hero, face);
  if (event === Deed.Lucky) {
    restoreCamp(hero, rule["events.lucky.mana"]);
    camps.items[itemSlot(hero, Item.Charm)] += rule["events.lucky.charms"];
  } else if (event === Deed.Meeting) {
    const enemy = anyOf(dice.events, enemiesOf(hero));
    const one = dice.events.below(2) === 0 ? hero : enemy;
    meet(dice, one, partyOf(one), hero + enemy - one, partyOf(hero + enemy - one));
  } else if (event === Deed.Bad) chargeCamp(hero, rule["events.bad.mana"]);
  else if (event === Deed.Witness) pairMeets(dice, war.alive & ~(1 << hero), false, hero);
  else if (event === Deed.Missile) missile(camps.at[hero]);
  else if (event !== Deed.Quiet) patrol(dice, hero, event === Deed.LargePatrol);
}

export function protagonistEvent(dice: TrialDice): void {
  if (!rule["events.forEveryone"]) ownEvent(dice, war.protagonist);
  else for (let i = 0; i < war.turns; i++) ownEvent(dice, order[i]);
}

export function npcEvent(dice: TrialDice): void {
  if (war.over) return;
  const hero = war.protagonist;
  const npcs = war.alive & ~(1 << hero);
  const face = dice.events.below(FACES);
  const event: Deed = tables[FACES + face];
  tell(event, Nothing.None, face);
  if (event === Deed.DistantLuck || event === Deed.DistantBad) {
    if (isActive(hero)) rumour(dice.events, hero, event === Deed.DistantLuck);
  } else if (event === Deed.Gathering || event === Deed.Standoff)
    pairMeets(dice, npcs, event === Deed.Standoff, Nothing.None);
  else if (event === Deed.Skirmish) skirmish(dice, npcs);
  else if (event === Deed.Brawl) brawl(dice);
  else if (event === Deed.Temptation) betrayals(dice, npcs);
  else if (event !== Deed.NpcQuiet) patrol(dice, anyOf(dice.events, npcs), event === Deed.NpcLargePatrol);
}
