import { only } from "../../../../engine/kernel/bits";
import { tell } from "../../../../engine/kernel/events";
import { rules } from "../rules";
import { Camp, state, war } from "../state";
import { Decision, Event, Option, SealUse } from "../terms";
import { enemiesOf, firstCamp, firstInOrder, friendsOf, isActive } from "./camps";
import { meetWithFriends } from "./clash";
import { loseSeals, part } from "./fate";
import { confide, shareNews } from "./knowledge";
import { on } from "./map";
import { friendsNear } from "./reach";

/** The social phase. */

function standsAlone(camp: Camp): bool {
  return (camp.comrades & war.alive) === camp.bit;
}

export function ally(camp: Camp, newcomer: Camp): void {
  const group = camp.allies | camp.bit;
  for (let rest = group; rest !== 0; rest &= rest - 1) firstCamp(rest).allies |= newcomer.bit;
  newcomer.allies = group;
  confide(newcomer, group);
}

/** Only camps without comrades ally, with an acquaintance who has no ally, and while a common enemy remains. */
function offerAlliance(camp: Camp): void {
  const acquaintances = enemiesOf(camp) & camp.knows.numbers;
  if (acquaintances === 0 || popcnt(enemiesOf(camp)) < 2 || !standsAlone(camp)) return;
  if (popcnt(camp.allies) + 2 > rules.allianceMax) return;
  let open = 1 << Option.Nobody;
  for (let rest = acquaintances; rest !== 0; rest &= rest - 1)
    open |= (i32(firstCamp(rest).allies === 0) & i32(standsAlone(firstCamp(rest)))) << ctz(rest);
  const other = camp.agent.ask(Decision.OfferAlliance, open, false);
  if (other === Option.Nobody || !state.camps[other].agent.wants(Decision.AcceptAlliance, camp.id)) return;
  tell(Event.Allied, camp.id, other);
  ally(camp, state.camps[other]);
}

function offerSeal(camp: Camp): void {
  if (!rules.sealsTransfer || camp.seals === 0) return;
  let takers = 1 << Option.Nobody;
  for (let rest = friendsNear(camp); rest !== 0; rest &= rest - 1)
    takers |= only(ctz(rest), firstCamp(rest).seals < rules.sealsMax);
  const friend = camp.agent.choose(Decision.GiveSeal, takers);
  if (friend === Option.Nobody) return;
  state.camps[friend].seals++;
  loseSeals(camp, SealUse.Given, 1, state.camps[friend]);
}

/** Enemies who stand on one square meet, unless one of them has fought today or has had its turn to. */
function meetNeighbour(camp: Camp): void {
  let here = 0;
  for (let rest = on(war.places, camp.at) & enemiesOf(camp) & ~war.fought; rest !== 0; rest &= rest - 1)
    here |= only(ctz(rest), firstCamp(rest).turn > camp.turn);
  if (here !== 0 && !(war.fought & camp.bit)) meetWithFriends(camp, firstInOrder(here));
}

export function socialise(camp: Camp): void {
  meetNeighbour(camp);
  if (!isActive(camp)) return;
  if (camp.allies !== 0 && camp.agent.wants(Decision.Part)) part(camp);
  else offerAlliance(camp);
  shareNews(camp);
  if (friendsOf(camp) !== 0) offerSeal(camp);
}
