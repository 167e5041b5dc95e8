import { type Dice, succeeds } from "../../../../random/dice.js";
import { Deed } from "./deeds.js";
import { camps, deeds, Item, itemSlot, rule, tell } from "./world.js";

/** A check of the investigation or the action phase. Glasses reroll a failure once, if a reroll could help. */
export function check(dice: Dice, camp: number, chance: number): boolean {
  if (succeeds(dice, chance)) return true;
  if (chance <= 0 || camps.items[itemSlot(camp, Item.Glasses)] === 0) return false;
  camps.items[itemSlot(camp, Item.Glasses)]--;
  tell(Deed.GlassesUsed, camp);
  return succeeds(dice, chance);
}

/** Every crystal adds to it, and a failure breaks one. */
export function informationCheck(dice: Dice, camp: number, chance: number): boolean {
  const crystals = camps.items[itemSlot(camp, Item.Crystal)];
  if (crystals > 0 && chance < 100) deeds[Deed.CrystalUsed]++;
  if (check(dice, camp, chance + crystals * rule["items.crystal.chance"])) return true;
  if (crystals > 0) {
    camps.items[itemSlot(camp, Item.Crystal)]--;
    tell(Deed.CrystalLost, camp);
  }
  return false;
}
