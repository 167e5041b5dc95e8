import { count, narrate } from "../../../../engine/kernel/events";
import { rules } from "../rules";
import { offerRescue } from "../seals";
import { Camp, Fighter, fight, war } from "../state";
import { Cause, Event } from "../terms";
import { costFactor, setMana } from "./camps";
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

/** Upkeep and the Grail's supply, then the cap, and only then the test for vanishing. */
export function settleMana(camp: Camp): void {
  const isReckoned = ((war.rested | (rules.manaUpkeepOnFightDays ? 0 : war.fought)) & camp.bit) === 0;
  const supply = rules.manaGrailAlways || isReckoned ? rules.manaGrailSupply : 0;
  const factor = camp.servants > 1 && isReckoned ? costFactor(camp) : 1;
  let least = 0;
  for (let i = 0; i < camp.size; i++) {
    const servant = camp.member(i);
    if (!servant.isLivingServant) continue;
    const paid = servant.mana + select(camp.masterMag - factor * upkeepOf(servant), 0, isReckoned);
    const isTooLate = !rules.manaGrailBeforeTest && paid <= rules.vanishAt;
    setMana(servant, min(max(servant.manaCap, servant.mana), isTooLate ? paid : paid + supply));
    least = min(least, servant.mana);
  }
  if (least < 0) count(Event.Deficit);
  if (least <= rules.vanishAt) saveOrVanish(camp);
}
