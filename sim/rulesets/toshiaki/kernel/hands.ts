import { holds, lowestBit } from "../../../bits.js";
import { poolOf, twiceMean } from "./dice.js";
import { Attack, Check, Clause, Flag, Nothing, Role, Stat } from "./layout.js";
import { fire, hasUseLeft, isTrump, keyOf, rowOf, worksOn } from "./skills.js";
import { bandOf, camps, clauses, entries, Field, field, held, planOf, rule, states, table, units } from "./state.js";
import { isImmune, statOf } from "./states.js";

/** A hand is all that one side brings to a check: its stat, and what skills, states, helpers and seals add. */

/** Its effects on the opposing roll. */
class Debuffs {
  minus = 0;
  facesLost = 0;
  flags = 0;

  clear(): void {
    this.minus = 0;
    this.facesLost = 0;
    this.flags = 0;
  }

  add(more: Debuffs): void {
    this.minus += more.minus;
    this.facesLost += more.facesLost;
    this.flags |= more.flags;
  }
}

export class Hand {
  unit = 0;
  stat = 0;
  plus = 0;
  /** A modifier of which it takes as much as it likes. */
  upTo = 0;
  /** The largest part of `plus` that one class skill gives. */
  classPlus = 0;
  minus = 0;
  faces = 0;
  flags = 0;
  /** The key of a skill that would reroll it, and a state that a hit would inflict. */
  reroll: number = Nothing.None;
  inflicts = 0;
  readonly debuffs = new Debuffs();
  /** Those of class skills, which immunity does not stop. */
  readonly piercing = new Debuffs();

  begin(unit: number, stat: number): void {
    this.unit = unit;
    this.stat = stat;
    this.plus = 0;
    this.upTo = 0;
    this.classPlus = 0;
    this.minus = 0;
    this.faces = 0;
    this.flags = 0;
    this.reroll = Nothing.None;
    this.inflicts = 0;
    this.debuffs.clear();
    this.piercing.clear();
  }

  addDebuffsOf(other: Hand): void {
    this.debuffs.add(other.debuffs);
    this.piercing.add(other.piercing);
  }

  /** Whatever lowers a roll is a debuff, even if it is the roller's own. */
  add(row: number): void {
    const pierces = clauses[row + Clause.Pierces] !== 0;
    const suffers = pierces || !isImmune(this.unit);
    const modifier = clauses[row + Clause.Modifier];
    const faces = clauses[row + Clause.Faces];
    const debuffs = pierces ? this.piercing : this.debuffs;
    if (modifier > 0) this.plus += modifier;
    else if (suffers) this.minus -= modifier;
    if (faces > 0 || suffers) this.faces += faces;
    if (pierces) this.classPlus = Math.max(this.classPlus, modifier);
    this.upTo += clauses[row + Clause.UpTo];
    this.flags |= clauses[row + Clause.Flags];
    this.inflicts ||= clauses[row + Clause.Inflicts];
    debuffs.minus += clauses[row + Clause.EnemyMinus];
    debuffs.facesLost += clauses[row + Clause.EnemyFacesLost];
    debuffs.flags |= clauses[row + Clause.Flags];
  }
}

/** A thread makes one check at a time. */
export const attacking = new Hand();
export const defending = new Hand();
export const emptyHand = new Hand();

/** A hand is gathered for real, or as some camp foresees it, from the skills that it has seen. */
export const enum View {
  ForReal = -1,
}

export function statFor(check: number): Stat {
  if (check >= Check.Initiative) return Stat.Agi;
  const attack = check >= Check.Defence ? check - Check.Defence : check;
  return attack === Attack.Physical ? Stat.Str : attack === Attack.Magic ? Stat.Mag : Stat.Luk;
}

function gatherFrom(hand: Hand, camp: number, checks: number, foe: number, trump: number, viewer: number): void {
  const seesAll = viewer === View.ForReal || holds(camps.group[camp], viewer);
  let fired: number = Nothing.None;
  for (let i = camps.firstEntry[camp]; i < camps.entriesEnd[camp]; i++) {
    const entry = entries[i];
    const row = rowOf(entry);
    if (!(clauses[row + Clause.On] & checks)) continue;
    const key = keyOf(entry);
    if (
      !(seesAll || holds(held.seenBy[key], viewer)) ||
      !(key === fired || hasUseLeft(key)) ||
      !worksOn(entry, hand.unit, foe)
    )
      continue;
    // A reroll is used only once the dice are seen.
    if (clauses[row + Clause.Flags] & Flag.Reroll) {
      hand.reroll = key;
      continue;
    }
    if (key !== trump && isTrump(key)) continue;
    if (viewer === View.ForReal && key !== fired) fire(key);
    fired = key;
    hand.add(row);
  }
}

function assistOf(helper: number, attack: Attack): number {
  return ((statOf(helper, statFor(attack)) * rule["assist.share"]) / 100) | 0;
}

/** `checks` is a bit set, since an escape at initiative counts as both. `trump` is a skill's key, or none. */
export function gather(hand: Hand, unit: number, checks: number, foe: number, trump: number, viewer: number): void {
  const check = lowestBit(checks);
  const camp = units.camp[unit];
  hand.begin(unit, statOf(unit, statFor(check)));
  for (let rest = bandOf(camp); rest !== 0; rest &= rest - 1) {
    if (camps.moments[lowestBit(rest)] & checks) gatherFrom(hand, lowestBit(rest), checks, foe, trump, viewer);
  }
  for (let i = 0; i < field[Field.StateCount]; i++) {
    if (states.unit[i] === unit && clauses[states.row[i] + Clause.On] & checks) hand.add(states.row[i]);
  }
  for (let rest = check < Check.Defence ? units.helpers[unit] : 0; rest !== 0; rest &= rest - 1)
    hand.plus += assistOf(lowestBit(rest), check);
  if (
    camps.named[camp] !== 0 &&
    foe !== Nothing.None &&
    units.role[foe] === Role.Servant &&
    holds(camps.named[camp], units.camp[foe])
  ) {
    if (viewer === View.ForReal || holds(camps.group[camp], viewer)) hand.plus += rule["war.trueName.modifier"];
  }
}

/** As much of an optional modifier as gives the best mean: all of it, or up to just short of a lost face. */
function bestPlus(stat: number, plus: number, upTo: number, minus: number, faces: number): number {
  let best = plus + upTo;
  for (let less = best - 1; less >= plus && best > rule["dice.penaltyEvery"]; less--) {
    if (twiceMean(poolOf(stat, less, minus, faces)) > twiceMean(poolOf(stat, best, minus, faces))) best = less;
  }
  return best;
}

/** The dice of a hand under the opposing hand's debuffs, with `upTo` and `faces` more from a seal or the like. */
export function poolAgainst(hand: Hand, opposing: Hand, upTo: number, faces: number): number {
  const { piercing } = opposing;
  const debuffs = isImmune(hand.unit) ? emptyHand.debuffs : opposing.debuffs;
  const flags = debuffs.flags | piercing.flags;
  const minus = hand.minus + debuffs.minus + piercing.minus;
  const allFaces = hand.faces + faces - debuffs.facesLost - piercing.facesLost;
  const optional = flags & Flag.NullifiesPlus ? 0 : hand.upTo + upTo;
  let plus = flags & Flag.NullifiesPlus ? 0 : hand.plus - (flags & Flag.NullifiesClassSkill ? hand.classPlus : 0);
  if (optional > 0)
    plus = planOf(units.camp[hand.unit]).thinks
      ? bestPlus(hand.stat, plus, optional, minus, allFaces)
      : plus + optional;
  if (table.narrator !== undefined) table.formula = [hand.stat, plus, minus, allFaces];
  return poolOf(hand.stat, plus, minus, allFaces);
}
