import { holds, only } from "../../../../engine/kernel/bits";
import { count } from "../../../../engine/kernel/events";
import { addressOf, copy } from "../../../../engine/kernel/memory";
import { NONE } from "../../../../engine/kernel/terms";
import { fourOf, setFour } from "../power";
import { Camp, state, war } from "../state";
import { Decision, Event, Lesson, Limit } from "../terms";
import { Belief, Knowledge } from "./beliefs";
import { firstCamp, friendsOf, lineUp } from "./camps";

/** How one camp learns of another. Nothing else writes a `Belief`, and agents know enemies by that alone. */

export function beliefOf(observer: Camp, target: i32): Belief {
  return state.beliefs[observer.id * Limit.Camps + target];
}

/** What an agent has worked out about these camps no longer stands. @inline */
function outdate(observer: Camp, targets: i32): void {
  state.notes.intentions[observer.id].judged &= ~targets;
}

/** A camp's strength has changed, which bears on every fight of its own and of its friends. */
export function outdateStrength(camp: Camp): void {
  for (let rest = friendsOf(camp) | camp.bit; rest !== 0; rest &= rest - 1) outdate(firstCamp(rest), -1);
}

export function learnNumbers(observer: Camp, target: Camp): void {
  const knows = observer.knows;
  const belief = beliefOf(observer, target.id);
  const actual = lineUp(target, target.bit);
  const first = fourOf(actual.power, 0);
  const second = fourOf(actual.power, 16);
  const differences = v128.or(v128.xor(first, fourOf(belief.power, 0)), v128.xor(second, fourOf(belief.power, 16)));
  const changed =
    only(target.id, v128.any_true(differences) || belief.level !== actual.level) | (target.bit & ~knows.numbers);
  outdate(observer, changed);
  knows.news |= changed | only(target.id, belief.seals !== target.seals);
  knows.numbers |= target.bit;
  setFour(belief.power, 0, first);
  setFour(belief.power, 16, second);
  belief.level = actual.level;
  belief.seals = target.seals;
}

export function learnSkills(observer: Camp, target: Camp): void {
  learnNumbers(observer, target);
  if (observer.knows.skills & target.bit) return;
  beliefOf(observer, target.id).skillWorth = target.skills.worth;
  observer.knows.skills |= target.bit;
  observer.knows.news |= target.bit;
  outdate(observer, target.bit);
}

export function learnPlace(observer: Camp, target: Camp): void {
  const knows = observer.knows;
  knows.places[target.id] = u8(target.at);
  knows.place |= target.bit;
  knows.placeToday |= target.bit;
  knows.news |= target.bit;
}

/** @inline */
function believeBase(knows: Knowledge, target: i32, square: i32): void {
  knows.deep &= ~only(target, i32(knows.bases[target]) !== square);
  knows.bases[target] = u8(square);
  knows.base |= 1 << target;
}

/** @inline */
export function believedBase(observer: Camp, target: i32): i32 {
  return holds(observer.knows.base, target) ? i32(observer.knows.bases[target]) : NONE;
}

/** @inline */
export function learnBase(observer: Camp, target: Camp): void {
  observer.knows.baseNews |= only(target.id, believedBase(observer, target.id) !== target.base);
  believeBase(observer.knows, target.id, target.base);
}

export function learnDeeply(observer: Camp, target: Camp): void {
  learnSkills(observer, target);
  learnBase(observer, target);
  observer.knows.news |= target.bit & ~observer.knows.deep;
  observer.knows.deep |= target.bit;
}

export function learn(observer: Camp, target: Camp, lesson: Lesson): void {
  if (lesson === Lesson.Numbers) learnNumbers(observer, target);
  else if (lesson === Lesson.Skills) learnSkills(observer, target);
  else if (lesson === Lesson.Place) learnPlace(observer, target);
  else if (lesson === Lesson.Base) learnBase(observer, target);
  else learnDeeply(observer, target);
}

/** A sniper sees the seal that its shot has cost. */
export function learnSeals(observer: Camp, target: Camp): void {
  beliefOf(observer, target.id).seals = target.seals;
}

/** Where it would look for a camp that it has track of: at its base if it knows that, or else where it last saw it. @inline */
export function whereabouts(observer: Camp, target: i32): i32 {
  const knows = observer.knows;
  assert(holds(knows.base | knows.place, target));
  return select<i32>(knows.bases[target], knows.places[target], holds(knows.base, target));
}

/** It has looked where it believed these camps to be, and they are gone. @inline */
export function loseTrack(observer: Camp, targets: i32): void {
  const knows = observer.knows;
  knows.place &= ~targets | knows.base;
  knows.base &= ~targets;
  knows.deep &= ~targets;
}

/** A sighting lasts until the end of the next day, and the army moves each day. */
export function letSightingsFade(knows: Knowledge): void {
  knows.place = knows.placeToday;
  knows.placeToday = 0;
  knows.army = NONE;
}

function pass(teller: Camp, friend: Camp, target: i32): void {
  const told = teller.knows;
  const knows = friend.knows;
  const from = beliefOf(teller, target);
  const to = beliefOf(friend, target);
  const bit = 1 << target;
  if (told.numbers & bit) copy(addressOf(to), addressOf(from), offsetof<Belief>("skillWorth"));
  if (told.skills & bit) to.skillWorth = from.skillWorth;
  // An old address must not replace a friend's, which may be newer.
  if (told.base & (told.baseNews | ~knows.base) & bit) believeBase(knows, target, told.bases[target]);
  if (told.placeToday & bit) knows.places[target] = told.places[target];
  knows.place |= told.placeToday & bit;
  knows.placeToday |= told.placeToday & bit;
  knows.numbers |= told.numbers & bit;
  knows.skills |= told.skills & bit;
  if (believedBase(friend, target) === i32(told.bases[target])) knows.deep |= told.deep & bit;
  outdate(friend, bit);
}

/** A camp may tell its friends what it has learned since it last did. */
export function shareNews(teller: Camp): void {
  const friends = friendsOf(teller);
  const news = friends === 0 ? 0 : (teller.knows.news | teller.knows.baseNews) & war.alive & ~friends;
  if (news !== 0 && !teller.agent.wants(Decision.ShareNews)) return;
  for (let about = news; about !== 0; about &= about - 1) {
    count(Event.Shared);
    for (let rest = friends; rest !== 0; rest &= rest - 1) pass(teller, firstCamp(rest), ctz(about));
  }
  teller.knows.news = 0;
  teller.knows.baseNews = 0;
}

/** New friends learn all of each other, and will tell each other all that they know. */
export function confide(camp: Camp, friends: i32): void {
  for (let rest = friends; rest !== 0; rest &= rest - 1) {
    const friend = firstCamp(rest);
    learnDeeply(camp, friend);
    learnDeeply(friend, camp);
    friend.knows.news |= friend.knows.numbers | friend.knows.base;
  }
  camp.knows.news |= camp.knows.numbers | camp.knows.base;
}
