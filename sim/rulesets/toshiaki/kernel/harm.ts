import { holds, lowestBit } from "../../../bits.js";
import { Cause, Clause, Deed, Nothing, On, Role } from "./layout.js";
import { disengage, holdFronts, leaveField } from "./rows.js";
import { fire, hasUseLeft, holderOf, keyOf, rowOf, worksOn } from "./skills.js";
import { bandOf, camps, clauses, entries, Field, field, rule, tell, units } from "./state.js";

/** Damage, healing, and falling. */

/** The first clause in a unit's band that can work on it at this moment, or none. */
function entryFor(unit: number, moment: On, foe: number): number {
  for (let rest = bandOf(units.camp[unit]); rest !== 0; rest &= rest - 1) {
    const camp = lowestBit(rest);
    for (
      let i = camps.moments[camp] & moment ? camps.firstEntry[camp] : camps.entriesEnd[camp];
      i < camps.entriesEnd[camp];
      i++
    ) {
      if (
        clauses[rowOf(entries[i]) + Clause.On] & moment &&
        hasUseLeft(keyOf(entries[i])) &&
        worksOn(entries[i], unit, foe)
      )
        return entries[i];
    }
  }
  return Nothing.None;
}

export function heal(unit: number, amount: number): void {
  const healed = Math.min(amount, units.maxHp[unit] - units.hp[unit]);
  units.hp[unit] += healed;
  if (healed > 0) tell(Deed.Healed, unit, healed);
}

function livingServants(camp: number): number {
  let servants = 0;
  for (let rest = camps.units[camp] & field[Field.Alive]; rest !== 0; rest &= rest - 1) {
    if (units.role[lowestBit(rest)] === Role.Servant) servants |= rest & -rest;
  }
  return servants;
}

export function hasLostMaster(camp: number): boolean {
  return camps.master[camp] !== Nothing.None && !holds(field[Field.Alive], camps.master[camp]);
}

/** A unit is gone, and so is whatever it summoned. A camp falls with its last Servant, or with a Master who has none. */
function remove(unit: number, cause: Cause): void {
  const camp = units.camp[unit];
  let gone = 1 << unit;
  for (let rest = camps.units[camp]; rest !== 0; rest &= rest - 1) {
    if (units.role[lowestBit(rest)] >= Role.Mount && holderOf(units.identity[lowestBit(rest)]) === unit)
      gone |= rest & -rest;
  }
  field[Field.Alive] &= ~gone;
  field[Field.Spirit] &= ~gone;
  leaveField(gone);
  if (unit !== camps.lead[camp]) return;
  if (livingServants(camp) !== 0) camps.lead[camp] = lowestBit(livingServants(camp));
  else {
    field[Field.Standing] &= ~(1 << camp);
    camps.fellOn[camp] = field[Field.Day];
    if (camps.cause[camp] !== Cause.Betrayed) camps.cause[camp] = cause;
    tell(Deed.Out, camp);
  }
}

function claimBounty(hunter: number, camp: number): void {
  const seals = Math.min(rule["war.bounty"], rule["seals.max"] - camps.seals[hunter]);
  camps.hasBounty[camp] = 0;
  if (seals <= 0) return;
  camps.seals[hunter] += seals;
  tell(Deed.Bounty, hunter, seals);
}

function fall(unit: number, attacker: number): void {
  const camp = units.camp[unit];
  const isVital = unit === camps.lead[camp] || unit === camps.master[camp];
  tell(Deed.Fell, unit);
  remove(unit, Cause.ServantFell);
  if (isVital && camps.hasBounty[camp] && attacker !== Nothing.None) claimBounty(units.camp[attacker], camp);
  if (holds(field[Field.Standing], camp) || rule["master.fightsOn"]) holdFronts();
  else disengage(camp);
}

/** `attacker` is none where a state does the damage. */
export function hurt(unit: number, damage: number, attacker: number): void {
  const lost = Math.min(damage, units.hp[unit]);
  units.hp[unit] -= lost;
  if (attacker !== Nothing.None) camps.damageDealt[units.camp[attacker]] += lost;
  tell(Deed.Damage, unit, damage);
  if (units.hp[unit] > 0) return;
  const saviour = entryFor(unit, On.Lethal, attacker);
  if (saviour === Nothing.None) {
    fall(unit, attacker);
    return;
  }
  fire(keyOf(saviour));
  units.hp[unit] = Math.min(units.maxHp[unit], clauses[rowOf(saviour) + Clause.Hp]);
  tell(Deed.SurvivedLethal, unit);
}

/** As an engagement ends, a Servant whose Master has fallen vanishes, unless a skill lets it linger. */
export function vanishIfMasterless(camp: number): void {
  for (let rest = hasLostMaster(camp) ? livingServants(camp) : 0; rest !== 0; rest &= rest - 1) {
    const servant = lowestBit(rest);
    if (units.lingers[servant]-- > 0) continue;
    tell(Deed.Vanished, servant);
    remove(servant, Cause.MasterFell);
  }
}
