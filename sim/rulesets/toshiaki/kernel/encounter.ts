import { holds, lowestBit } from "../../../bits.js";
import { anyOf, type TrialDice } from "../../../random/dice.js";
import { chooseAlly } from "../strategy/dealing.js";
import { wantsFight, wantsSealLeave } from "../strategy/fleeing.js";
import { wantsSealHeal } from "../strategy/supporting.js";
import { alliesOf, join, leave } from "./alliance.js";
import { engage, roundsFor, takeField } from "./engagement.js";
import { Deed, Nothing, SealUse } from "./layout.js";
import { disengage } from "./rows.js";
import { healBySeal, sealsFor, spendSeals } from "./seals.js";
import { camps, Field, field, foesOf, isOneSide, tell } from "./state.js";

/** The encounter phase, and a battle: engagements in a row. */

export const enum Ending {
  Victory,
  MutualDestruction,
  Escape,
  Truce,
  Undecided,
}

/** An alliance ends with its last enemy, since only one side can win. */
export function endIdleAlliances(among: number): void {
  for (let rest = among; rest !== 0; rest &= rest - 1) {
    const camp = lowestBit(rest);
    if ((alliesOf(camp) & among) === 0 || (among & ~camps.group[camp]) !== 0) continue;
    tell(Deed.Dissolution, camp, lowestBit(alliesOf(camp) & among));
    leave(camp);
  }
}

/** Camps that face each other may ally, heal or leave by a seal. Returns those who stay, if any of them wants a fight. */
export function encounter(someCamps: number, first: number): number {
  takeField(someCamps);
  field[Field.Round] = 0;
  field[Field.Rounds] = roundsFor(someCamps);
  let isHostile = false;
  for (let rest = someCamps; rest !== 0; rest &= rest - 1) camps.barred[lowestBit(rest)] = 0;
  for (let i = 0; i < 8; i++) {
    const camp = (first + i) & 7;
    if (!holds(someCamps, camp) || foesOf(camp) === 0) continue;
    const servant = camps.lead[camp];
    const other = chooseAlly(camp, field[Field.Engaged]);
    if (other !== Nothing.None) {
      join(camp, other);
      tell(Deed.Alliance, camp, other);
    }
    if (sealsFor(servant) > 0 && wantsSealLeave(camp)) {
      spendSeals(servant, SealUse.Leave);
      field[Field.Fled] |= 1 << camp;
      disengage(camp);
    } else if (sealsFor(servant) > 0 && wantsSealHeal(servant)) healBySeal(servant);
  }
  for (let rest = field[Field.Engaged]; rest !== 0 && !isHostile; rest &= rest - 1)
    isHostile = foesOf(lowestBit(rest)) !== 0 && wantsFight(lowestBit(rest));
  return isHostile ? field[Field.Engaged] : 0;
}

/** A battle opens with hostility declared. Whoever escapes stays away. */
export function fightBattle(dice: TrialDice, engagements: number): Ending {
  let isCalm = engage(dice.combat, field[Field.Standing]);
  for (let fought = 1; fought < engagements && !isOneSide(field[Field.Standing] & ~field[Field.Fled]); fought++) {
    const remaining = field[Field.Standing] & ~field[Field.Fled];
    endIdleAlliances(remaining);
    const hostile = encounter(remaining, anyOf(dice.policy, remaining));
    isCalm = hostile === 0 || engage(dice.combat, hostile);
    if (hostile === 0) break;
  }
  if (field[Field.Standing] === 0) return Ending.MutualDestruction;
  if (isOneSide(field[Field.Standing])) return Ending.Victory;
  if (isOneSide(field[Field.Standing] & ~field[Field.Fled])) return Ending.Escape;
  return isCalm ? Ending.Truce : Ending.Undecided;
}
