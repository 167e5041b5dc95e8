import { Camp, Fighter, FightView, manaAfterFight } from "../kernel/observation";
import { Item, Phase, Rescue, SealUse, SkillStyle } from "../kernel/terms";

/** What it will take to stop a Servant vanishing, which scripts do not spend on anything else. */

function refillsBeside(view: FightView, gems: i32, mana: i32): i32 {
  const shortfall = view.rules.manaVanishAt + 1 - mana - gems * view.rules.itemsGemMana;
  return shortfall <= 0 ? 0 : (shortfall + view.rules.sealsRefillMana - 1) / view.rules.sealsRefillMana;
}

/** The refills that a Servant at this mana needs, once its camp's gems are used up. */
export function refillsNeeded(view: FightView, servant: Fighter, mana: i32): i32 {
  return refillsBeside(view, servant.camp.items[Item.Gem], mana);
}

/** The refills that a camp has the seals and the will to make. */
export function refillsAvailable(view: FightView, camp: Camp): i32 {
  return view.script.retreats ? view.usesAffordable(SealUse.Refill, camp.seals) : 0;
}

/** None are held for one past saving. */
function sealsHeld(view: FightView, camp: Camp): i32 {
  const rules = view.rules;
  let held = 0;
  let gems = camp.items[Item.Gem];
  for (let place = 0; place < view.side.size; place++) {
    const servant = view.side.fighters[place];
    if (servant.camp !== camp || !servant.isServant) continue;
    const mana = manaAfterFight(servant, 0);
    if (mana > rules.manaVanishAt) continue;
    const needed = refillsBeside(view, gems, mana);
    if (held + needed > refillsAvailable(view, camp)) continue;
    held += needed;
    gems -=
      (max(0, rules.manaVanishAt + 1 - mana - needed * rules.sealsRefillMana) + rules.itemsGemMana - 1) /
      rules.itemsGemMana;
  }
  return held * rules.sealPrice[SealUse.Refill];
}

/** A camp's seals, less those that will save its Servants after the fight. @inline */
export function spareSeals(view: FightView, camp: Camp): i32 {
  const isSafe = view.side.size === 1 && manaAfterFight(view.side.main, 0) > view.rules.manaVanishAt;
  return isSafe ? camp.seals : camp.seals - sealsHeld(view, camp);
}

/** Gems are used if they are enough, and nothing is spent in vain. */
export function chooseRescue(view: FightView, servant: Fighter): Rescue {
  const refills = refillsNeeded(view, servant, servant.mana);
  if (refills > refillsAvailable(view, servant.camp)) return Rescue.Nothing;
  return refills > 0 ? Rescue.Refill : Rescue.Gem;
}

/** A pool is paid by whoever can best spare a seal. */
export function chooseRetreatPayer(view: FightView, payers: i32): i32 {
  const camps = view.side.camps;
  let richest = ctz(payers);
  for (let rest = payers & (payers - 1); rest !== 0; rest &= rest - 1)
    if (spareSeals(view, camps[ctz(rest)]) > spareSeals(view, camps[richest])) richest = ctz(rest);
  return richest;
}

/** It will not put a Servant in need of saving, or in need of more. One past saving has nothing to keep mana for. @inline */
function canAfford(view: FightView, servant: Fighter, price: i32, gain: i32): bool {
  const manaAfter = manaAfterFight(servant, price) + gain;
  if (manaAfter > view.rules.manaVanishAt) return true;
  const without = manaAfterFight(servant, 0);
  if (without > view.rules.manaVanishAt) return false;
  const needed = refillsNeeded(view, servant, without);
  return needed > refillsAvailable(view, servant.camp) || refillsNeeded(view, servant, manaAfter) <= needed;
}

/** The skill policies. */
export function wantsSkill(view: FightView, fighter: Fighter, slot: i32): bool {
  const style = view.script.skills;
  const skill = fighter.skillIn(slot);
  if (style === SkillStyle.Never || (skill.sealCost > 0 && !view.script.retreats)) return false;
  if (style === SkillStyle.AllOut) return true;
  if (skill.sealCost > 0 && skill.sealCost > spareSeals(view, fighter.camp)) return false;
  if (style === SkillStyle.Thrifty && skill.phase >= Phase.Picked && view.chance(0) >= 100) return false;
  return !fighter.isServant || canAfford(view, fighter, skill.price, skill.mana);
}
