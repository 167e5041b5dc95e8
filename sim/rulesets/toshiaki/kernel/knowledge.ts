import { eventDice } from "../../../engine/kernel/dice";
import { narrate } from "../../../engine/kernel/events";
import { NONE } from "../../../engine/kernel/terms";
import { Camp } from "./camps";
import { firstCamp, state } from "./state";
import { Event } from "./terms";

/** Where camps are, and what they know of each other. */

/** It shows all of the Servant's skills. */
export function learnTrueName(camp: Camp, other: Camp): void {
  camp.named |= other.bit;
  other.seenBy[camp.id] |= other.lead.skills;
}

/** Those who must leave an area go to random others, if any is open. */
export function scatter(camps: i32, from: i32): void {
  const elsewhere = state.openAreas & ~(1 << from);
  for (let rest = elsewhere === 0 ? 0 : camps; rest !== 0; rest &= rest - 1) {
    const camp = firstCamp(rest);
    camp.area = eventDice.anyOf(elsewhere);
    camp.rumoured = NONE;
    narrate(Event.Displaced, camp.id, camp.area);
  }
}
