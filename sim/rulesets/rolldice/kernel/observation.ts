import { Offer } from "../../../effects/kernel/worth";
import { holds } from "../../../engine/kernel/bits";
import { foreseenDamage } from "./attack";
import { foesOf, targetsAmong } from "./combat";
import { pointsOnOffer } from "./mana";
import { Rules, rules, Script, Sheet } from "./scenario";
import { Camp, enemyCamps, Notes, state, today, Unit, unitNumbered, unitsAt } from "./state";
import { visible } from "./stealth";

export { Script, Sheet } from "./scenario";
export { Unit } from "./state";

/**
 * All that one camp's agent can reach. Its own units are structs, and other units and camps are only numbers. What begins
 * with `peek` is more than the camp could know, and only the scripted agents use it.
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

  get turn(): i32 {
    return state.turn;
  }

  get day(): i32 {
    return today();
  }

  get enemies(): i32 {
    return enemyCamps(this.camp);
  }

  /** Of its own units. */
  get alive(): i32 {
    return state.alive & this.camp.members;
  }

  get hidden(): i32 {
    return state.hidden & this.camp.members;
  }

  get asleep(): i32 {
    return state.asleep & this.camp.members;
  }

  /** The margin of the attack that its unit is making or meeting. Both rolls are open. */
  get margin(): i32 {
    return state.blow.margin;
  }

  /** The subject of a decision. */
  own(handle: i32): Readonly<Unit> {
    return changetype<Unit>(handle);
  }

  get pointsOnOffer(): i32 {
    return pointsOnOffer(this.camp.servant);
  }

  /** What the attack on one of its units would do at some margin. */
  damageTaken(unit: Unit, margin: i32): i32 {
    return foreseenDamage(unit, margin);
  }

  /** In combat: its foes, those in sight, and those of them that a plain attack can reach. */
  get foes(): i32 {
    return foesOf(this.camp.lead);
  }

  get foesInSight(): i32 {
    return visible(this.foes);
  }

  get targets(): i32 {
    return targetsAmong(this.foes);
  }

  /** Out of combat: the enemies that its lead can see. */
  get enemiesInSight(): i32 {
    return visible(unitsAt(this.camp.lead.place) & ~this.camp.band);
  }

  /** The unit that a camp falls with. */
  leadOf(camp: i32): i32 {
    return state.camps[camp].lead.id;
  }

  /** A status check shows a Servant's stats. This has its skills too, in its pools and power, and serves for its Master. */
  peekSheet(unit: i32): Readonly<Sheet> {
    assert(holds(this.camp.seen, unit >> 2));
    return unitNumbered(unit).sheet;
  }

  /** Whether its attack would fell the target at some margin, which tells of HP and armour that it may not have seen. */
  peekFells(target: i32, margin: i32): bool {
    return foreseenDamage(unitNumbered(target), margin) >= unitNumbered(target).hp;
  }
}

export function observeHolder(offer: Offer): Observation {
  return changetype<Observation>(unitNumbered(offer.holder).camp);
}

/** For a decision about one of a camp's units. */
export function observe(camp: i32, subject: i32): Observation {
  assert(changetype<Unit>(subject).camp.id === camp);
  return changetype<Observation>(changetype<Unit>(subject).camp);
}
