import { policyDice } from "../../../engine/kernel/dice";
import { NONE } from "../../../engine/kernel/terms";
import { trial } from "../../../engine/kernel/trial";
import { ally, dissolve, findAlly } from "./alliance";
import { Camp } from "./camps";
import { engage, faceOff } from "./engagement";
import { clearField, disengage } from "./rows";
import { offerSealHeal, spendsSeal } from "./seals";
import { firstCamp, foesOf, isOneSide, state } from "./state";
import { Decision, Ending, SealUse } from "./terms";

/** The encounter phase, and a battle: engagements in a row. */

/** An alliance ends with its last enemy, since only one side can win. */
export function endIdleAlliances(among: i32): void {
  if (among === 0) return;
  const first = firstCamp(among);
  if ((among & ~first.friends) === 0 && (among & first.allies) !== 0) dissolve(first, among);
}

function parley(camp: Camp): void {
  const other = findAlly(camp);
  if (other !== NONE) ally(camp, state.camps[other]);
  if (spendsSeal(camp.lead, Decision.SealLeave, SealUse.Leave)) {
    state.fled |= camp.bit;
    disengage(camp);
  } else offerSealHeal(camp.lead);
}

/** From the `first` on, each may ally, heal or leave by a seal. Returns those who stay, if any wants a fight. */
export function encounter(camps: i32, first: i32): i32 {
  faceOff(camps);
  for (let rest = camps; rest !== 0; rest &= rest - 1) firstCamp(rest).parted = 0;
  for (let rest = rotr(camps, first); rest !== 0; rest &= rest - 1) {
    const camp = state.camps[(ctz(rest) + first) & 31];
    if (foesOf(camp) !== 0) parley(camp);
  }
  for (let rest = state.engaged; rest !== 0; rest &= rest - 1) {
    const camp = firstCamp(rest);
    if (foesOf(camp) !== 0 && camp.agent.wants(Decision.Fight, camp.lead.id)) return state.engaged;
  }
  clearField();
  return 0;
}

/** A battle opens with hostility declared. Whoever escapes stays away. @inline */
export function fightBattle(engagements: i32): Ending {
  let isCalm = engage(state.standing);
  for (let fought = 1; fought < engagements && !trial.isEndless && !isOneSide(state.standing & ~state.fled); fought++) {
    const remaining = state.standing & ~state.fled;
    endIdleAlliances(remaining);
    const hostile = encounter(remaining, policyDice.anyOf(remaining));
    isCalm = hostile === 0 || engage(hostile);
    if (hostile === 0) break;
  }
  if (state.standing === 0) return Ending.MutualDestruction;
  if (isOneSide(state.standing)) return Ending.Victory;
  if (isOneSide(state.standing & ~state.fled)) return Ending.Escape;
  return isCalm ? Ending.Truce : Ending.Undecided;
}
