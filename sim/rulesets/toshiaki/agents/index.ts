import { USE_SKILL } from "../../../effects/kernel/terms";
import { offerIn } from "../../../effects/kernel/worth";
import { holds } from "../../../engine/kernel/bits";
import { policyDice } from "../../../engine/kernel/dice";
import { observe } from "../kernel/observation";
import { Action, DECLINE, Decision, Role, SealStyle } from "../kernel/terms";
import { chooseReroll, chooseToAdvance, weighActions } from "./acting";
import { plainestKind, planAttack, wantsSoulModifier, weighSeals } from "./attacking";
import { chooseAlly, chooseToHandOver, chooseTraitor, wantsAlly, wantsToDissolve } from "./dealing";
import { chooseDefenceSeal, needsSkill, wantsSealReroll, wantsToCover } from "./defending";
import { letsGo, wantsFight, wantsSealLeave, wantsToFlee } from "./fleeing";
import { bestModifier } from "./odds";
import { chooseMeal, chooseMove, wantsToHide } from "./roaming";
import {
  chooseAfflicted,
  chooseMode,
  chooseToRestore,
  isWorthUsing,
  wantsSealHeal,
  wantsToWithdraw,
} from "./supporting";

/**
 * The scripted agent. One that thinks plans a whole attack as it chooses its action. One that does not attacks any
 * target, by its stats alone, and plays a scarce skill as soon as it can. For an amount, `options` is the most. @inline
 */
export function answer(camp: i32, decision: i32, options: i32, subject: i32, detail: i32): i32 {
  const view = observe(camp);
  if (decision === USE_SKILL) return chooseMode(view, offerIn(subject), options);
  const script = view.script;
  const unit = view.unit(subject);
  const offered = options & ~(1 << DECLINE);
  const usesSeals = script.seals !== SealStyle.Never;
  switch (decision) {
    case Decision.NextUnit:
      // The Servant goes last, so that the others can assist it.
      return ctz(options & ~unit.bit);
    case Decision.Advance:
      return chooseToAdvance(view, options);
    case Decision.Betray:
      return chooseTraitor(view, offered);
    case Decision.Target:
      return script.thinks ? view.notes.best.target.id : DECLINE;
    case Decision.Assisted:
      return view.camp.lead.id;
    case Decision.Afflicted:
      return script.thinks ? chooseAfflicted(view, offered, view.offer.inflicts) : DECLINE;
    case Decision.Aim:
      return chooseAfflicted(view, options, null);
    case Decision.Action:
      if (script.thinks) return weighActions(view, unit, options, detail);
      return script.attacks && holds(options, Action.Attack) ? Action.Attack : Action.Wait;
    case Decision.AttackKind:
      return script.thinks ? view.notes.best.kind : plainestKind(view, unit, view.declaration.target, options);
    case Decision.Reroll:
      return chooseReroll(view, options, detail);
    case Decision.AttackSkill:
      return script.thinks ? view.notes.best.skill : ctz(options);
    case Decision.WeakeningSkill:
    case Decision.DefenceSkill:
      return needsSkill(view, unit, decision === Decision.DefenceSkill) ? ctz(options) : DECLINE;
    case Decision.RestoreBySeals:
      return chooseToRestore(view, unit, offered);
    case Decision.AttackSeal:
      return script.seals === SealStyle.Timed || script.seals === SealStyle.Eager ? weighSeals(view, unit) : DECLINE;
    case Decision.DefenceSeal:
      return usesSeals ? chooseDefenceSeal(view) : DECLINE;
    case Decision.Modifier:
      return script.thinks ? bestModifier(view, view.rolling.formula) : options;
    case Decision.Propose:
      return chooseAlly(view, offered);
    case Decision.HandOver:
      return chooseToHandOver(view, offered);
    case Decision.RangedTarget:
      return script.attacks ? policyDice.anyOf(offered) : DECLINE;
    case Decision.Fire:
      if (script.thinks) planAttack(view, unit, view.enemyFront, false);
      return 1;
    case Decision.Hide:
      return i32(wantsToHide(view, detail));
    case Decision.Follow:
      return i32(script.attacks);
    case Decision.Move:
      return chooseMove(view, options, detail === 0);
    case Decision.TrueName:
    case Decision.Area:
      return view.notes.intent;
    case Decision.Meal:
      return chooseMeal(unit, options);
    case Decision.Accept:
      return i32(wantsAlly(view, detail));
    case Decision.Cover:
      return i32(script.thinks && wantsToCover(unit, view.unit(detail)));
    case Decision.Dissolve:
      return i32(script.thinks && wantsToDissolve(view));
    case Decision.Fight:
      return i32(wantsFight(view));
    case Decision.FleeAtInitiative:
    case Decision.FleeOnTurn:
      return i32(script.flees && wantsToFlee(view, decision === Decision.FleeAtInitiative));
    case Decision.LetGo:
      return i32(letsGo(view));
    case Decision.AgreeToDissolve:
    case Decision.Materialise:
    case Decision.RollSkill:
    case Decision.TakeSeal:
      return 1;
    case Decision.UseSkill:
      return i32(script.thinks && isWorthUsing(view, unit));
    case Decision.HealAsMove:
      return i32(script.thinks && unit.missingHp > 0);
    case Decision.SoulModifier:
      return i32(wantsSoulModifier(view, unit));
    case Decision.SealReroll:
      return i32(usesSeals && wantsSealReroll(view, unit));
    case Decision.SealRedirect:
      return i32(usesSeals && view.unit(detail).role === Role.Master);
    case Decision.SealRow:
      return i32(usesSeals && wantsToWithdraw(view, unit));
    case Decision.SealHeal:
      return i32(usesSeals && wantsSealHeal(view, unit));
    case Decision.SealLeave:
      return i32(usesSeals && wantsSealLeave(view));
    default:
      // The first scarce skill for a check of speed, and the first Noble Phantasm for a meal to restore.
      return ctz(options);
  }
}
