import { holds, only } from "../../../engine/kernel/bits";
import { combatDice } from "../../../engine/kernel/dice";
import { narrate } from "../../../engine/kernel/events";
import { NONE } from "../../../engine/kernel/terms";
import { rules } from "./rules";
import { payForReroll, usesLeft } from "./seals";
import { fight, Side, sideIn } from "./state";
import { Claim, Decision, Event, Option, Parameter, SealUse, Seat } from "./terms";

/** Picking the three parameters that a fight is decided on. */

/** What a side may pick. A ban that would leave it nothing is void. @inline */
export function allowedPicks(side: Side, taken: i32): i32 {
  const free = Parameter.All & ~taken;
  return free & ~side.forbiddenPicks || free;
}

/** The parameters that a side's skills let it make the third. */
export function claimed(side: Side, taken: i32): i32 {
  return (side.claim === Claim.Choose ? Parameter.All : (1 << side.claim) >> 1) & ~taken;
}

/** The seat whose skill names the third parameter, or none. If both sides' do, the die decides after all. @inline */
export function claimant(taken: i32): i32 {
  if ((fight.player.claim | fight.gm.claim) === 0) return NONE;
  const playerClaims = claimed(fight.player, taken) !== 0;
  if (playerClaims === (claimed(fight.gm, taken) !== 0)) return NONE;
  return playerClaims ? Seat.Player : Seat.Gm;
}

/** The sides' picks so far, as a set. @inline */
export function takenPicks(): i32 {
  return ((1 << fight.playerPick) | (1 << fight.gmPick)) & Parameter.All;
}

/** The die picks one of the four parameters left. @inline */
function rollThird(): void {
  let third = combatDice.below(Parameter.Count - 2);
  third += i32(third >= min(fight.playerPick, fight.gmPick));
  third += i32(third >= max(fight.playerPick, fight.gmPick));
  fight.third = third;
  narrate(Event.Pick, NONE, third);
}

/** Straight after the die, any fighter's camp may pay to roll it again. @inline */
function offerRerolls(side: Side): void {
  while (holds(side.offers, SealUse.Reroll) && side.rerolls < rules.sealsRerollMax) {
    let payers = 1 << Option.Nobody;
    for (let place = 0; place < side.fighting; place++)
      payers |= only(place, usesLeft(side.fighters[place], SealUse.Reroll) > 0);
    const payer = side.choose(Decision.Reroll, payers);
    if (payer === Option.Nobody) return;
    payForReroll(side, side.fighters[payer]);
    rollThird();
  }
}

/** The player picks, then the GM, then the die, unless a skill names the third. Picks that are made already stand. @inline */
export function makePicks(): void {
  const player = fight.player;
  const gm = fight.gm;
  if (fight.playerPick === NONE) fight.playerPick = player.choose(Decision.Pick, allowedPicks(player, 0));
  narrate(Event.Pick, Seat.Player, fight.playerPick);
  if (fight.gmPick === NONE) fight.gmPick = gm.choose(Decision.Pick, allowedPicks(gm, 1 << fight.playerPick));
  narrate(Event.Pick, Seat.Gm, fight.gmPick);
  const seat = claimant(takenPicks());
  if (fight.third === NONE && seat === NONE) rollThird();
  else {
    if (fight.third === NONE) fight.third = sideIn(seat).choose(Decision.Pick, claimed(sideIn(seat), takenPicks()));
    narrate(Event.Pick, seat, fight.third);
  }
  if (seat !== NONE) return;
  offerRerolls(gm);
  offerRerolls(player);
}
