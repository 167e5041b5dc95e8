import { eventDice } from "../../../engine/kernel/dice";
import { narrate } from "../../../engine/kernel/events";
import { NONE } from "../../../engine/kernel/terms";
import { Camp } from "./camps";
import { rules } from "./scenario";
import { firstCamp, state } from "./state";
import { Event } from "./terms";

/** Where camps are, and what they know of each other. */

/** It shows all of the Servant's skills. */
export function learnTrueName(camp: Camp, other: Camp): void {
  camp.named |= other.bit;
  other.seenBy[camp.id] |= other.lead.skills;
}

/** Where one camp knows another to be, or none. @inline */
export function knownArea(viewer: Camp, other: Camp): i32 {
  return viewer.isIn(other.trackedBy | other.friends) ? other.area : other.rumoured;
}

/** Whoever had found it has lost it again, unless it goes openly. @inline */
export function relocate(camp: Camp, area: i32, isOpen: bool): void {
  camp.area = area;
  camp.rumoured = isOpen ? area : NONE;
  camp.trackedBy = 0;
}

/** Those who must leave an area go to random others, if any is open. Allies keep together. */
export function scatter(camps: i32, from: i32): void {
  const elsewhere = state.openAreas & ~(1 << from);
  for (let waiting = elsewhere === 0 ? 0 : camps; waiting !== 0; ) {
    const party = waiting & (rules.warAlliesMoveTogether ? firstCamp(waiting).friends : -waiting);
    const area = eventDice.anyOf(elsewhere);
    waiting &= ~party;
    for (let rest = party; rest !== 0; rest &= rest - 1) {
      relocate(firstCamp(rest), area, false);
      narrate(Event.Displaced, ctz(rest), area);
    }
  }
}
