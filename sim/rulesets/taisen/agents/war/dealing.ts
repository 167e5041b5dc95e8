import { only } from "../../../../engine/kernel/bits";
import { policyDice } from "../../../../engine/kernel/dice";
import { WarView } from "../../kernel/observation-war";
import { Option } from "../../kernel/terms";
import { actsOnWhim, tossUp } from "./habits";

/** How a camp treats its friends. */

/** It makes no alliance that it would leave at once. @inline */
export function wantsAlly(view: WarView): bool {
  if (actsOnWhim(view)) return tossUp();
  return policyDice.succeeds(view.script.allies) && popcnt(view.enemies) - 1 > view.script.partsAt;
}

function anyOrNobody(options: i32): i32 {
  const camps = options & ~(1 << Option.Nobody);
  return camps === 0 ? Option.Nobody : policyDice.anyOf(camps);
}

export function chooseAlly(view: WarView, options: i32): i32 {
  return wantsAlly(view) ? anyOrNobody(options) : Option.Nobody;
}

export function wantsToPart(view: WarView): bool {
  return actsOnWhim(view) ? tossUp() : popcnt(view.enemies) <= view.script.partsAt;
}

/** It gives a seal that it does not need to retreat, to a friend who is one short. */
export function chooseSealGift(view: WarView, takers: i32): i32 {
  if (actsOnWhim(view)) return tossUp() ? anyOrNobody(takers) : Option.Nobody;
  if (!view.script.givesSeals || view.camp.seals <= view.rules.retreatAlone) return Option.Nobody;
  let short = 0;
  for (let rest = takers & view.friends; rest !== 0; rest &= rest - 1)
    short |= only(ctz(rest), view.friend(ctz(rest)).seals === view.rules.retreatAlone - 1);
  return anyOrNobody(short);
}
