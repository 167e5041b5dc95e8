import { count, narrate } from "../../../../engine/kernel/events";
import { rules } from "../rules";
import { offerRescue } from "../seals";
import { Camp, Fighter, fight, war } from "../state";
import { Cause, Event } from "../terms";
import { costFactor, neediest, setMana } from "./camps";
import { buryFallen, leaveField, takeField } from "./field";

/** The mana accounts at the end of the day. */

function upkeepOf(servant: Fighter): i32 {
  return i32(u32(servant.level * rules.manaUpkeepShare + (rules.manaUpkeepRoundsUp ? 99 : 0)) / 100);
}

/** Gems and seals save a Servant here as they do after a fight, so the camp takes the field alone. */
function saveOrVanish(camp: Camp): void {
  const side = fight.player;
  takeField(side, camp, camp.bit);
  for (let place = 0; place < side.size; place++)
    if (!offerRescue(side.fighters[place])) narrate(Event.Starved, camp.id, side.fighters[place].id);
  leaveField(side);
  buryFallen(side, Cause.Starvation, 0);
}

/** Upkeep and the Grail's supply, and then the cap. Returns the mana that is left. @inline */
function settleFor(servant: Fighter, isReckoned: bool, factor: i32): i32 {
  const supply = select(rules.manaGrailSupply, 0, (i32(rules.manaGrailAlways) | i32(isReckoned)) !== 0);
  const paid = servant.mana + select(servant.camp.masterMag - factor * upkeepOf(servant), 0, isReckoned);
  const isTooLate = !rules.manaGrailBeforeTest && paid <= rules.manaVanishAt;
  setMana(servant, min(max(servant.manaCap, servant.mana), isTooLate ? paid : paid + supply));
  return servant.mana;
}

function settleForEach(camp: Camp, isReckoned: bool): i32 {
  const factor = isReckoned ? costFactor(camp) : 1;
  for (let i = 0; i < camp.size; i++) if (camp.member(i).isLivingServant) settleFor(camp.member(i), isReckoned, factor);
  return neediest(camp).mana;
}

/** The test for vanishing comes last. @inline */
export function settleMana(camp: Camp): void {
  const isReckoned = ((war.rested | (rules.manaUpkeepOnFightDays ? 0 : war.fought)) & camp.bit) === 0;
  const least = camp.servants === 1 ? settleFor(camp.lead, isReckoned, 1) : settleForEach(camp, isReckoned);
  if (least < 0) count(Event.Deficit);
  if (least <= rules.manaVanishAt) saveOrVanish(camp);
}
