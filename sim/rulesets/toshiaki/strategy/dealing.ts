import { lowestBit } from "../../../bits.js";
import { alliesOf, mayAlly } from "../kernel/alliance.js";
import { Nothing, Role } from "../kernel/layout.js";
import { camps, Field, field, foesOf, planOf, seatsBetween, units, unitsOf } from "../kernel/state.js";
import { chooseAttack } from "./attacking.js";
import { choice } from "./choice.js";
import { mightOf } from "./outlook.js";

/** Alliances and betrayal. */

const enum Percent {
  /** Two camps ally against a band with this much of the might of each. */
  Threat = 110,
  /** It betrays for this chance of a kill, once its enemies here have no more than this of its own might. */
  ToBetray = 50,
  Safe = 60,
}

function mightiestBand(among: number): number {
  let most = 0;
  for (let rest = among; rest !== 0; rest &= ~camps.group[lowestBit(rest)])
    most = Math.max(most, mightOf(camps.group[lowestBit(rest)] & among));
  return most;
}

function consents(camp: number, other: number, here: number): boolean {
  const threat = mightiestBand(here & ~camps.group[camp] & ~camps.group[other]);
  return planOf(camp).allies && threat > 0 && 100 * threat >= Percent.Threat * mightOf(camps.group[camp] & here);
}

/** The mightiest camp here with which it shares a mightier enemy, or none. */
export function chooseAlly(camp: number, present: number): number {
  const here = present & field[Field.Standing];
  const others = here & ~camps.group[camp];
  let chosen: number = Nothing.None;
  let best = -1;
  for (let rest = others & (others - 1) && here & (1 << camp) ? others : 0; rest !== 0; rest &= rest - 1) {
    const other = lowestBit(rest);
    if (!mayAlly(camp, other) || !consents(camp, other, here) || !consents(other, camp, here)) continue;
    const score = 8 * mightOf(1 << other) + seatsBetween(camp, other);
    if (score > best) chosen = other;
    best = Math.max(best, score);
  }
  return chosen;
}

/** The unit that should betray an ally now, with its attack in `choice`, or none. */
export function chooseTraitor(camp: number, able: number, allies: number): number {
  const servant = camps.lead[camp];
  if (
    !planOf(camp).betrays ||
    !(able & (1 << servant)) ||
    100 * mightOf(foesOf(camp)) > Percent.Safe * mightOf(1 << camp)
  )
    return Nothing.None;
  // An ally is still of use against enemies elsewhere, while they are mightier than it alone.
  if (mightiestBand(field[Field.Standing] & ~camps.group[camp]) > mightOf(1 << camp)) return Nothing.None;
  let targets = unitsOf(allies & field[Field.Standing]) & field[Field.Present];
  for (let rest = targets; rest !== 0; rest &= rest - 1)
    if (units.role[lowestBit(rest)] > Role.Master) targets ^= rest & -rest;
  if (targets === 0) return Nothing.None;
  chooseAttack(servant, targets, true);
  return 100 * choice.kills >= Percent.ToBetray ? servant : Nothing.None;
}

/** Allies agree to part once no enemy of theirs is left anywhere. */
export function wantsToPart(camp: number): boolean {
  const standing = field[Field.Standing] & ~(field[Field.Day] === 0 ? field[Field.Fled] : 0);
  return (standing & ~camps.group[camp]) === 0 && (alliesOf(camp) & standing) !== 0;
}
