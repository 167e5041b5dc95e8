import { USE_SKILL } from "../../../effects/kernel/terms";
import { offerIn } from "../../../effects/kernel/worth";
import { policyDice } from "../../../engine/kernel/dice";
import { observe } from "../kernel/observation";
import { Check, Decision } from "../kernel/terms";
import { chooseCombatAction, chooseTarget, wantsMatchedIv, wantsTeleport } from "./fighting";
import {
  chooseDestination,
  chooseLongAction,
  chooseMainAction,
  chooseOpening,
  isBedtime,
  pointsToSupply,
} from "./planning";
import {
  chooseItem,
  chooseMode,
  needsSaving,
  pointsToKeep,
  reserveToAttack,
  reserveToDefend,
  sealsToAttack,
  sealsToDefend,
  wantsHp,
  wantsMp,
} from "./spending";

/** The scripted agent. For an amount, `options` is the most. @inline */
export function answer(camp: i32, decision: i32, options: i32, subject: i32, detail: i32): i32 {
  if (decision === USE_SKILL) return chooseMode(offerIn(subject), options);
  const view = observe(camp, subject);
  const unit = view.own(subject);
  switch (decision) {
    case Decision.CombatAction:
      return chooseCombatAction(view, unit, options);
    case Decision.LongAction:
      return chooseLongAction(view, unit, options);
    case Decision.Opening:
      return chooseOpening(view, unit, options);
    case Decision.MainAction:
      return chooseMainAction(view, unit, options);
    case Decision.Target:
      return chooseTarget(view, detail, options);
    case Decision.Work:
      return view.notes.intent;
    case Decision.Trap:
      return policyDice.below(options + 1);
    case Decision.Destination:
      return chooseDestination(view, unit);
    case Decision.TeleportTo:
      return policyDice.anyOf(options);
    case Decision.SearchFor:
      return policyDice.anyOf(options & ~view.camp.tracked || options);
    case Decision.ChantFor:
      return Check.Attack;
    case Decision.MpFirst:
      return 0;
    case Decision.Item:
      return chooseItem(view, unit, options);
    case Decision.AttackReserve:
      return reserveToAttack(view, options, detail);
    case Decision.AttackSeals:
      return sealsToAttack(view, detail);
    case Decision.DefenceReserve:
      return reserveToDefend(view, options);
    case Decision.DefenceSeals:
      return sealsToDefend(view, unit, options);
    case Decision.Support:
      return options;
    case Decision.FreeSupply:
      return pointsToSupply(view, options);
    case Decision.CombatSupply:
      return view.notes.intent - 1;
    case Decision.KeepPoints:
      return pointsToKeep(view, unit, options, detail);
    case Decision.Negate:
      return i32(needsSaving(view, unit));
    case Decision.RefillHp:
      return i32(wantsHp(view, unit));
    case Decision.RefillMp:
      return i32(wantsMp(view, unit));
    case Decision.Teleport:
      return i32(wantsTeleport(view, unit));
    case Decision.MatchIv:
      return i32(wantsMatchedIv(view, unit));
    case Decision.SpiritForm:
      return i32(view.script.may !== 0);
    case Decision.Ride:
      return i32(view.script.may !== 0 && !isBedtime(view));
    default:
      // It always releases a chant, makes up a check from its reserve, and covers its Master.
      return 1;
  }
}
