import { holds } from "../../../../bits.js";
import { isServant, rules, setTactics, state } from "../../kernel/arena.js";
import { Fighter, Seat, Sheet, Side } from "../../kernel/layout.js";
import { rescue } from "../../kernel/seal-play.js";
import { buryFallen } from "./clash.js";
import { Cause, Deed } from "./deeds.js";
import { clearField, leaveField, origins, takeField } from "./field.js";
import { costFactor, isLivingServant, setMana } from "./servants.js";
import { camps, deeds, Member, members, planOf, rule, war } from "./world.js";

/** The mana accounts at the end of the day. */

function upkeepOf(level: number): number {
  return ((level * rule["mana.upkeep.share"] + (rule["mana.upkeep.roundsUp"] ? 99 : 0)) / 100) | 0;
}

/** Gems and seals save a Servant here as they do after a fight, so the camp takes the field alone. */
function saveOrVanish(camp: number): void {
  clearField(1 << camp);
  takeField(Seat.Player, camp, 1 << camp);
  setTactics(planOf(camp).tactics, planOf(camp).tactics);
  for (
    let fighter = state[Seat.Player + Side.Main];
    fighter < state[Seat.Player + Side.HelpersEnd];
    fighter += Fighter.Width
  ) {
    if (!isServant(fighter) || state[fighter + Sheet.Mana] > rules.vanishAt) continue;
    rescue(fighter);
    if (state[fighter + Sheet.Mana] <= rules.vanishAt) war.chronicler?.(Deed.Vanished, camp, origins[fighter], 0);
  }
  leaveField(Seat.Player);
  buryFallen(Seat.Player, Cause.Starvation, 0);
}

/** Upkeep and the Grail's supply, then the cap, and only then the test for vanishing. */
export function settleMana(camp: number): void {
  const isReckoned = !holds(war.rested, camp) && (rule["mana.upkeep.onFightDays"] || !holds(war.fought, camp));
  const supply = isReckoned || rule["mana.grail.always"] ? rule["mana.grail.supply"] : 0;
  const factor = isReckoned ? costFactor(camp) : 1;
  let least = 0;
  for (let member = camps.first[camp]; member < camps.end[camp]; member += Member.Width) {
    if (!isLivingServant(member)) continue;
    const balance = isReckoned ? camps.masterMag[camp] - factor * upkeepOf(members[member + Sheet.Level]) : 0;
    const before = members[member + Sheet.Mana];
    const cap = Math.max(members[member + Sheet.ManaCap], before);
    const isTooLate = !rule["mana.grail.beforeTest"] && before + balance <= rules.vanishAt;
    setMana(member, Math.min(cap, before + balance + (isTooLate ? 0 : supply)));
    least = Math.min(least, members[member + Sheet.Mana]);
  }
  if (least < 0) deeds[Deed.Deficit]++;
  if (least <= rules.vanishAt) saveOrVanish(camp);
}
