import { Skill } from "../../../effects/kernel/skills";
import { attacksOpenTo, rowReached } from "./attack";
import { Camp, UnitInSight } from "./camps";
import { assistanceOf, foresee, playable, statFor } from "./hands";
import { knownArea } from "./knowledge";
import { companionsOf } from "./moving";
import { Rules, rules, Script } from "./scenario";
import { spentNoblePhantasms, statOf } from "./skills";
import { bandOf, ClauseOffer, Declaration, enemyFront, foesOf, Hand, inFull, Notes, state, unitsOf } from "./state";
import { AttackKind, Moment, Stat } from "./terms";
import { maySummon } from "./units";

export { UnitInSight } from "./camps";
export { writeFormula } from "./hands";
export { foreseenDamage, poolOf, shareOf, totalsOf, twiceMean } from "./pools";
export { CheckFormula, Forecast, Hand } from "./state";

/**
 * All that one camp's agent can reach: its own camp, what is open to those who meet, and the rules' arithmetic. What
 * begins with `peek` is more than the camp could know, and only the scripted agents use it.
 */
@unmanaged
export class Observation {
  get camp(): Readonly<Camp> {
    return changetype<Camp>(this);
  }

  get script(): Readonly<Script> {
    return this.camp.script;
  }

  get notes(): Notes {
    return state.notes;
  }

  get rules(): Readonly<Rules> {
    return rules;
  }

  /** 0 in a battle. */
  get day(): i32 {
    return state.day;
  }

  /** Counting this one. */
  get roundsLeft(): i32 {
    return state.rounds - max(1, state.round) + 1;
  }

  get openAreas(): i32 {
    return state.openAreas;
  }

  get eatenAreas(): i32 {
    return state.eatenAreas;
  }

  /** Camps: those still in the trial, those that have fled, and those that are engaged on its side and against it. */
  get standing(): i32 {
    return state.standing;
  }

  get fled(): i32 {
    return state.fled;
  }

  get band(): i32 {
    return bandOf(this.camp);
  }

  get foes(): i32 {
    return foesOf(this.camp);
  }

  /** Units, in the engagement. */
  get present(): i32 {
    return state.present;
  }

  get front(): i32 {
    return state.front;
  }

  get enemyFront(): i32 {
    return enemyFront(this.camp);
  }

  get acted(): i32 {
    return state.acted;
  }

  get servants(): i32 {
    return state.servants;
  }

  get masters(): i32 {
    return state.masters;
  }

  /** Of its own units. */
  get startInRear(): i32 {
    return state.startInRear & this.camp.units;
  }

  /** The attack that it is declaring, as far as it has got. */
  get declaration(): Readonly<Declaration> {
    return state.declaration;
  }

  /** While it is attacked: the attack, once that has been rolled in the open, and then its own defence. */
  get attack(): Readonly<Hand> {
    return state.attack;
  }

  get defence(): Readonly<Hand> {
    return state.defence;
  }

  /** Its own hand, whose optional modifier or reroll it is deciding. */
  get rolling(): Readonly<Hand> {
    return state.rolling;
  }

  /** Its own clause, whose use it is deciding. */
  get offer(): Readonly<ClauseOffer> {
    return state.offer;
  }

  get maySummon(): bool {
    return maySummon(state.offer.holder, state.offer.skill);
  }

  get spentNoblePhantasms(): i32 {
    return spentNoblePhantasms(this.camp.lead);
  }

  /** The first of a set of the units that it has met here. */
  @inline
  firstUnit(units: i32): Readonly<UnitInSight> {
    return state.units[ctz(units)];
  }

  @inline
  unit(id: i32): Readonly<UnitInSight> {
    return state.units[id];
  }

  @inline
  leadOf(camp: i32): Readonly<UnitInSight> {
    return state.camps[camp].lead;
  }

  @inline
  unitsOf(camps: i32): i32 {
    return unitsOf(camps);
  }

  /** Alliances are public. */
  @inline
  friendsOf(camp: i32): i32 {
    return state.camps[camp].friends;
  }

  /** How far round the table one camp sits from another. */
  @inline
  seatsBetween(from: i32, to: i32): i32 {
    return to - from + (state.campCount & ((to - from) >> 31));
  }

  areaOfFriend(camp: i32): i32 {
    assert(state.camps[camp].isIn(this.camp.friends));
    return state.camps[camp].area;
  }

  /** Where it knows another camp to be, or none. */
  @inline
  knownArea(camp: i32): i32 {
    return knownArea(changetype<Camp>(this), state.camps[camp]);
  }

  /** The friends that would move with it. */
  get companions(): i32 {
    return companionsOf(changetype<Camp>(this));
  }

  /** Of a friend, or of a camp that it faces. */
  @inline
  isInTerritory(camp: i32): bool {
    return state.camps[camp].isInTerritory;
  }

  sealsOfFriend(camp: i32): i32 {
    assert(state.camps[camp].isIn(this.camp.friends));
    return state.camps[camp].seals;
  }

  isUnder(unit: UnitInSight, effect: Skill): bool {
    return unit.isIn(state.affected) && inFull(unit).bearer.find(effect.index) !== null;
  }

  /** Its own scarce skills that one of its units could play on an attack. */
  @inline
  playable(unit: UnitInSight, kind: AttackKind, target: UnitInSight): i32 {
    assert(unit.isIn(this.camp.units));
    return playable(inFull(unit), Moment.Attack + kind, inFull(target));
  }

  /** What its own helper would add to an attack. */
  assistanceOf(helper: UnitInSight, kind: AttackKind): i32 {
    assert(helper.isIn(this.camp.units));
    return assistanceOf(helper.bit, Moment.Attack + kind);
  }

  rowReached(attacker: UnitInSight, target: UnitInSight, isBetrayal: bool): i32 {
    return rowReached(inFull(attacker), inFull(target), isBetrayal);
  }

  /** A unit's hand, by the skills that the camp has seen. It shows an unseen immunity, and a Master's secret stat. */
  @inline
  peekHand(hand: Hand, unit: UnitInSight, check: Moment, foe: UnitInSight, played: i32): void {
    foresee(hand, inFull(unit), check, inFull(foe), played, this.camp);
  }

  /** The attack on it before that is rolled, which shows a Master's stat and whether its true name is known. */
  get peekAttack(): Readonly<Hand> {
    return state.attack;
  }

  /** The stat that a unit has for a check, even if it is a Master. */
  @inline
  peekStat(unit: UnitInSight, check: Moment): i32 {
    return statOf(inFull(unit), statFor(check));
  }

  /** The kinds that a unit makes, which tells of an unseen skill to surprise. */
  @inline
  peekAttackKinds(unit: UnitInSight, isBetrayal: bool): i32 {
    return attacksOpenTo(inFull(unit), isBetrayal);
  }

  /** Whether a unit's player would take only the best part of an optional modifier. */
  @inline
  peekThinks(unit: UnitInSight): bool {
    return inFull(unit).camp.script.thinks;
  }

  /** The HP of some camps' living fighters times their better attacking stat, even if they are elsewhere or were never met. */
  peekMight(camps: i32): i64 {
    let might: i64 = 0;
    for (let rest = unitsOf(camps & state.standing) & state.alive & ~state.masters; rest !== 0; rest &= rest - 1) {
      const unit = state.units[ctz(rest)];
      might += i64(unit.hp) * i64(max(unit.stats[Stat.Str], unit.stats[Stat.Mag]));
    }
    return might;
  }
}

/** @inline */
export function observe(camp: i32): Observation {
  return changetype<Observation>(state.camps[camp]);
}
