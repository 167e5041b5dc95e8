import { eventDice } from "../../../../engine/kernel/dice";
import { count, narrate, tell } from "../../../../engine/kernel/events";
import { rules } from "../rules";
import { Camp } from "../state";
import { Decision, Event, Item } from "../terms";

/** A check of the investigation or the action phase. Glasses can reroll a failure once, if a reroll could help. */
export function check(camp: Camp, chance: i32): bool {
  if (eventDice.succeeds(chance)) return true;
  if (camp.items[Item.Glasses] === 0 || chance <= 0 || !camp.agent.wants(Decision.Glasses, 0, chance)) return false;
  camp.items[Item.Glasses]--;
  tell(Event.GlassesUsed, camp.id);
  return eventDice.succeeds(chance);
}

/** Every crystal adds to it, and a failure breaks one. @inline */
export function informationCheck(camp: Camp, chance: i32): bool {
  if (chance >= 100) return true;
  const crystals = camp.items[Item.Crystal];
  if (crystals > 0) count(Event.CrystalUsed);
  if (check(camp, chance + crystals * rules.itemsCrystalChance)) return true;
  if (crystals > 0) {
    camp.items[Item.Crystal]--;
    narrate(Event.CrystalLost, camp.id);
  }
  return false;
}
