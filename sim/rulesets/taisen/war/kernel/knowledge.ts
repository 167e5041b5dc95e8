import { holds, lowestBit } from "../../../../bits.js";
import { Nothing } from "../../kernel/layout.js";
import { Skill } from "../../kernel/skill-row.js";
import { Deed } from "./deeds.js";
import { lined, lineUp, skillTotal } from "./servants.js";
import { camps, deeds, friendsOf, knows, Lore, lore, loreOf, war } from "./world.js";

/** How one camp learns of another. Nothing else writes `lore`, and strategies know enemies by it alone. */

const enum Lesson {
  Numbers,
  Skills,
  Place,
  Base,
  Deep,
}

export function learnNumbers(observer: number, target: number): void {
  const row = loreOf(observer, target);
  lineUp(target, 1 << target);
  let changes = ~knows.numbers[observer] & (1 << target);
  for (let field = Lore.Power; field <= Lore.Level; field++) {
    changes |= lore[row + field] ^ lined[field];
    lore[row + field] = lined[field];
  }
  if (changes !== 0) knows.judged[observer] &= ~(1 << target);
  if (changes !== 0 || lore[row + Lore.Seals] !== camps.seals[target]) knows.news[observer] |= 1 << target;
  lore[row + Lore.Seals] = camps.seals[target];
  knows.numbers[observer] |= 1 << target;
}

export function learnSkills(observer: number, target: number): void {
  learnNumbers(observer, target);
  if (holds(knows.skills[observer], target)) return;
  lore[loreOf(observer, target) + Lore.Punch] = skillTotal(target, Skill.Punch);
  knows.skills[observer] |= 1 << target;
  knows.judged[observer] &= ~(1 << target);
  knows.news[observer] |= 1 << target;
}

export function learnPlace(observer: number, target: number): void {
  lore[loreOf(observer, target) + Lore.Place] = camps.at[target];
  knows.place[observer] |= 1 << target;
  knows.placeToday[observer] |= 1 << target;
  knows.news[observer] |= 1 << target;
}

function believeBase(observer: number, target: number, square: number): void {
  const at = loreOf(observer, target) + Lore.Base;
  if (lore[at] !== square) knows.deep[observer] &= ~(1 << target);
  lore[at] = square;
  knows.base[observer] |= 1 << target;
}

export function learnBase(observer: number, target: number): void {
  if (believedBase(observer, target) !== camps.base[target]) knows.baseNews[observer] |= 1 << target;
  believeBase(observer, target, camps.base[target]);
}

export function learnDeeply(observer: number, target: number): void {
  learnSkills(observer, target);
  learnBase(observer, target);
  knows.news[observer] |= ~knows.deep[observer] & (1 << target);
  knows.deep[observer] |= 1 << target;
}

export function learn(observer: number, target: number, lesson: Lesson): void {
  if (lesson === Lesson.Numbers) learnNumbers(observer, target);
  else if (lesson === Lesson.Skills) learnSkills(observer, target);
  else if (lesson === Lesson.Place) learnPlace(observer, target);
  else if (lesson === Lesson.Base) learnBase(observer, target);
  else learnDeeply(observer, target);
}

/** A sniper sees the seal that its shot has cost. */
export function learnSeals(observer: number, target: number): void {
  lore[loreOf(observer, target) + Lore.Seals] = camps.seals[target];
}

export function believedBase(observer: number, target: number): number {
  return holds(knows.base[observer], target) ? lore[loreOf(observer, target) + Lore.Base] : Nothing.None;
}

/** Where it would look for a camp: at its base if it knows that, or else where it last saw it. */
export function whereabouts(observer: number, target: number): number {
  if (holds(knows.base[observer], target)) return lore[loreOf(observer, target) + Lore.Base];
  return holds(knows.place[observer], target) ? lore[loreOf(observer, target) + Lore.Place] : Nothing.None;
}

/** It has looked there, and the camp is gone. */
export function loseTrack(observer: number, target: number): void {
  if (holds(knows.base[observer], target)) knows.base[observer] &= ~(1 << target);
  else knows.place[observer] &= ~(1 << target);
  knows.deep[observer] &= ~(1 << target);
}

/** A sighting lasts until the end of the next day. */
export function letSightingsFade(camp: number): void {
  knows.place[camp] = knows.placeToday[camp];
  knows.placeToday[camp] = 0;
}

function pass(teller: number, friend: number, target: number): void {
  const from = loreOf(teller, target);
  const to = loreOf(friend, target);
  const bit = 1 << target;
  if (knows.numbers[teller] & bit)
    for (let field = 0; field <= Lore.Seals; field++) lore[to + field] = lore[from + field];
  if (knows.skills[teller] & bit) lore[to + Lore.Punch] = lore[from + Lore.Punch];
  // An old address must not replace a friend's, which may be newer.
  if (knows.base[teller] & (knows.baseNews[teller] | ~knows.base[friend]) & bit)
    believeBase(friend, target, lore[from + Lore.Base]);
  if (knows.placeToday[teller] & bit) lore[to + Lore.Place] = lore[from + Lore.Place];
  knows.place[friend] |= knows.placeToday[teller] & bit;
  knows.placeToday[friend] |= knows.placeToday[teller] & bit;
  knows.numbers[friend] |= knows.numbers[teller] & bit;
  knows.skills[friend] |= knows.skills[teller] & bit;
  if (believedBase(friend, target) === lore[from + Lore.Base]) knows.deep[friend] |= knows.deep[teller] & bit;
  knows.judged[friend] &= ~bit;
}

/** A camp tells its friends what it has learned since it last did. */
export function shareNews(teller: number): void {
  const friends = friendsOf(teller);
  const news = friends === 0 ? 0 : (knows.news[teller] | knows.baseNews[teller]) & war.alive & ~friends;
  if (news !== 0) deeds[Deed.Shared]++;
  for (let about = news; about !== 0; about &= about - 1) {
    for (let rest = friends; rest !== 0; rest &= rest - 1) pass(teller, lowestBit(rest), lowestBit(about));
  }
  knows.news[teller] = 0;
  knows.baseNews[teller] = 0;
}

/** New friends learn all of each other, and will tell each other all that they know. */
export function confide(camp: number, friends: number): void {
  for (let rest = friends; rest !== 0; rest &= rest - 1) {
    const friend = lowestBit(rest);
    learnDeeply(camp, friend);
    learnDeeply(friend, camp);
    knows.news[friend] |= knows.numbers[friend] | knows.base[friend];
  }
  knows.news[camp] |= knows.numbers[camp] | knows.base[camp];
}

/** A camp's strength has changed, so it and its friends must judge their enemies afresh. */
export function forgetJudgements(camp: number): void {
  for (let rest = friendsOf(camp) | (1 << camp); rest !== 0; rest &= rest - 1) knows.judged[lowestBit(rest)] = 0;
}
