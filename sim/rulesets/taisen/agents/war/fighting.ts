import { holds, only } from "../../../../engine/kernel/bits";
import { Row } from "../../../../engine/kernel/memory";
import { chanceFromLeads, fourOf, hundredthOf, Judgement, levelChance, setFour } from "../../kernel/observation";
import { distance, WarView } from "../../kernel/observation-war";
import { Item, Limit, Parameter } from "../../kernel/terms";
import { highest } from "../picking";
import { actsOnWhim, campOf, needsRest, ranked, tossUp } from "./habits";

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

/** @inline */
export function believedSeals(view: WarView, enemy: i32): i32 {
  return holds(view.knows.numbers, enemy) ? view.belief(enemy).seals : view.rules.sealsMax;
}

/** An enemy that it has not seen is taken to be its own match. @inline */
export function believedPower(view: WarView, enemy: i32): Row<i32> {
  return holds(view.knows.numbers, enemy) ? view.belief(enemy).power : view.camp.lead.parameters;
}

/** @inline */
function scaled(values: v128, percent: i32): v128 {
  return hundredthOf(i32x4.mul(values, i32x4.splat(percent)));
}

/** The battle's own sum, with the best picks, on the numbers that it believes. `scale` is a percentage. */
function workOutChances(view: WarView, judgement: Judgement, party: i32, enemy: i32, scale: i32): void {
  const own = view.lineUp(party);
  const power = believedPower(view, enemy);
  const leads = view.notes.numbers;
  setFour(leads, 0, i32x4.sub(fourOf(own.power, 0), scaled(fourOf(power, 0), scale)));
  setFour(leads, 16, i32x4.sub(fourOf(own.power, 16), scaled(fourOf(power, 16), scale)));
  const level = holds(view.knows.numbers, enemy) ? view.belief(enemy).level : view.camp.lead.level;
  const skills = holds(view.knows.skills, enemy) ? view.camp.skills.worth - view.belief(enemy).skillWorth : 0;
  const edge = levelChance(own.level - level) + skills;
  const first = highest(leads, 0, Parameter.All);
  const second = highest(leads, -1, Parameter.All ^ (1 << first));
  const fourThirds = Parameter.All ^ (1 << first) ^ (1 << second);
  const three = fourThirds & (fourThirds - 1);
  const two = three & (three - 1);
  // One store, since a vector that is read straight after four would stall.
  const chances = i32x4(
    chanceFromLeads(leads, first, second, ctz(fourThirds), 0),
    chanceFromLeads(leads, first, second, ctz(three), 0),
    chanceFromLeads(leads, first, second, ctz(two), 0),
    chanceFromLeads(leads, first, second, 31 - clz(two), 0),
  );
  setFour(judgement.chances, 0, i32x4.add(chances, i32x4.splat(edge)));
}

/**
 * The chance, in percent, that a camp gives its own attack. `inSight` is the size of the enemy's party if it can see that,
 * and else 0. The sum is kept until either line-up changes. @inline
 */
export function judge(view: WarView, party: i32, enemy: i32, inSight: i32): i32 {
  const rules = view.rules;
  const intentions = view.notes.intentions[view.camp.id];
  const judgement = view.notes.judgements[view.camp.id * Limit.Camps + enemy];
  const subs = inSight === 0 ? 0 : min(inSight, rules.battleMaxFighters) - 1;
  const unseenFriends = i32(inSight === 0 && view.hasFriends(enemy));
  const lineUps = view.neediest.mana < 0 || subs > 0 ? 0 : (party << 1) | unseenFriends;
  if (lineUps === 0 || !holds(intentions.judged, enemy) || judgement.lineUps !== lineUps) {
    workOutChances(view, judgement, party, enemy, 100 + unseenFriends * Guess.ForFriends + subs * rules.battleSubShare);
    judgement.lineUps = lineUps;
    intentions.judged |= 1 << enemy;
  }
  const charms = min(rules.itemsCharmMax, view.camp.items[Item.Charm]);
  const sealsAhead = view.camp.seals - believedSeals(view, enemy);
  const edge = charms * rules.itemsCharmChance + (sealsAhead * rules.sealsBoostMain * Guess.PerSeal) / 100;
  const chances = i32x4.add(fourOf(judgement.chances, 0), i32x4.splat(edge));
  const four = i32x4.max_s(i32x4.min_s(chances, i32x4.splat(100)), i32x4.splat(0));
  const two = i32x4.add(four, i32x4.shuffle(four, four, 2, 3, 0, 1));
  return (i32x4.extract_lane(two, 0) + i32x4.extract_lane(two, 1)) >> 2;
}

/** A camp joins any fight of its friends, unless it is in deficit. */
export function wouldJoin(view: WarView, camp: i32): bool {
  return view.manaOf(camp) >= 0;
}

/** Itself, and the friends that it counts on. @inline */
export function expectedParty(view: WarView): i32 {
  let party = view.camp.bit;
  for (let rest = view.friendsNear; rest !== 0; rest &= rest - 1) party |= only(ctz(rest), wouldJoin(view, ctz(rest)));
  return party;
}

/** The chance that it asks for today, given what it asks for at its ease. @inline */
function bar(view: WarView, usual: i32): i32 {
  const caution = select(view.script.caution, 0, view.camp.seals < view.rules.retreatAlone);
  return usual + caution - max(0, view.day - view.script.patience) * Guess.BolderEachDay;
}

export function dares(view: WarView, party: i32, enemy: i32, usual: i32, inSight: i32): bool {
  const least = bar(view, usual);
  return least <= 100 && !needsRest(view) && judge(view, party, enemy, inSight) >= least;
}

export function wantsFight(view: WarView, enemy: i32): bool {
  if (actsOnWhim(view)) return tossUp();
  return dares(view, view.camp.party, enemy, view.script.attackAt, view.partySizeOf(enemy));
}

export function wantsToIntervene(view: WarView, eater: i32): bool {
  return actsOnWhim(view) ? tossUp() : dares(view, expectedParty(view), eater, view.script.interveneAt, 0);
}

/** Of the enemies that it can find and dares to attack, the easiest and nearest, as a set of one or none. */
export function chooseQuarry(view: WarView): i32 {
  const least = bar(view, view.script.attackAt);
  if (view.tracked === 0 || least > 100 || needsRest(view)) return 0;
  const party = expectedParty(view);
  const at = view.camp.at;
  let best = 0;
  for (let rest = view.tracked; rest !== 0; rest &= rest - 1) {
    const enemy = ctz(rest);
    const chance = judge(view, party, enemy, 0);
    const score = ranked(view, 100 + chance - Guess.PerSquare * distance(at, view.whereabouts(enemy)), enemy);
    best = max(best, select(score, 0, chance >= least));
  }
  return only(campOf(best), best !== 0);
}

/** The mightiest Servant. Between equals its own goes first, and then the one that comes first today. */
export function chooseMain(view: WarView, camps: i32): i32 {
  let main = 0;
  let best = -1;
  for (let rest = camps; rest !== 0; rest &= rest - 1) {
    const camp = ctz(rest);
    const score = 32 * view.mightOf(camp) + (camp === view.camp.id ? 31 : 30 - view.turnOf(camp));
    main = select(camp, main, score > best);
    best = max(best, score);
  }
  return main;
}
