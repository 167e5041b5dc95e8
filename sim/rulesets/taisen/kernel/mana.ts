import { count, narrate } from "../../../engine/kernel/events";
import { rules } from "./rules";
import { Fighter } from "./state";
import { Event, Item } from "./terms";

/** What a Servant at this mana loses from every parameter. @inline */
export function deficitPenalty(mana: i32): i32 {
  return mana >= 0 ? 0 : ((rules.deficitRounding - mana) / rules.manaDeficitStep) * rules.manaDeficitPenalty;
}

/** @inline */
export function restored(servant: Fighter, mana: i32, gain: i32): i32 {
  return rules.manaCapRefills ? min(servant.manaCap, mana + gain) : mana + gain;
}

export function useGem(servant: Fighter): void {
  assert(servant.camp.items[Item.Gem] > 0);
  servant.camp.items[Item.Gem]--;
  servant.mana = restored(servant, servant.mana, rules.itemsGemMana);
  count(Event.GemUsed);
  narrate(Event.Gem, servant.id);
}

/** A Servant in deficit is weakened. In a double contract it also multiplies the costs of both Servants. */
export function sufferDeficit(servant: Fighter): void {
  servant.penalty = deficitPenalty(servant.mana);
  if (servant.camp.servants < 2 || servant.mana > rules.manaDoubleContractFrom) return;
  servant.camp.costFactor = u8(rules.manaDoubleContractFactor);
  if (rules.manaDoubleContractFactor > 1) count(Event.DoubledCost);
}

/** A Servant's mana once the fight is paid for, were it to owe `extra` more than it does. @inline */
export function manaAfterFight(servant: Fighter, extra: i32): i32 {
  const forLevel = i32(u32(servant.level * rules.levelCost[servant.position]) / 100);
  const bill = (forLevel + servant.owed + extra) * i32(servant.camp.costFactor);
  return restored(servant, servant.mana - bill, servant.manaShift);
}
