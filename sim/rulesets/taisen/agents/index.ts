import { deficitPenalty, FightView, observeFight } from "../kernel/observation";
import { observeWar, WarView } from "../kernel/observation-war";
import { Decision } from "../kernel/terms";
import { choosePick } from "./picking";
import { chooseRescue, chooseRetreatPayer, wantsSkill } from "./reserve";
import { chooseBoosts, chooseOffers, chooseRaises, chooseReroll, wantsRefill } from "./spending";
import { chooseAction, chooseGrowth } from "./war/acting";
import { chooseAlly, chooseSealGift, wantsAlly, wantsToPart } from "./war/dealing";
import { chooseMain, wantsFight, wantsToIntervene, wouldJoin } from "./war/fighting";
import { chooseStep, paysPatrol } from "./war/moving";
import { chooseSearch, wantsSecondSearch } from "./war/searching";

/** @inline */
function answerInFight(view: FightView, decision: Decision, options: i32, subject: i32): i32 {
  const fighters = view.side.fighters;
  switch (decision) {
    case Decision.Offers:
      return chooseOffers(view);
    case Decision.EarlyRefills:
      return min(options, view.script.refills);
    case Decision.GemForDeficit:
      return i32(deficitPenalty(fighters[subject].mana) > 0);
    case Decision.RefillForDeficit:
      return i32(wantsRefill(view, fighters[subject]));
    case Decision.Skill:
      return i32(wantsSkill(view, fighters[subject >> 4], subject & 15));
    case Decision.Pick:
      return choosePick(view, options);
    case Decision.Reroll:
      return chooseReroll(view, options);
    case Decision.Raises:
      return chooseRaises(view, fighters[subject], options);
    case Decision.Boosts:
      return chooseBoosts(view, fighters[subject], options);
    case Decision.Retreat:
      return i32(view.script.retreats);
    case Decision.RetreatPayer:
      return chooseRetreatPayer(view, options);
    case Decision.Rescue:
      return chooseRescue(view, fighters[subject]);
    default:
      // It spends every charm that counts.
      return options;
  }
}

/** @inline */
function answerInWar(view: WarView, decision: Decision, options: i32, subject: i32, detail: i32): i32 {
  switch (decision) {
    case Decision.Search:
      return chooseSearch(view);
    case Decision.Square:
      return view.indexOf(view.notes.intent);
    case Decision.Item:
    case Decision.Target:
      return view.notes.intent;
    case Decision.SecondSearch:
      return i32(wantsSecondSearch(view));
    case Decision.Step:
      return chooseStep(view, options, detail);
    case Decision.Action:
      return chooseAction(view, options);
    case Decision.Growth:
      return chooseGrowth(view, options);
    case Decision.PayPatrol:
      return i32(paysPatrol(view, detail));
    case Decision.Fight:
      return i32(wantsFight(view, subject));
    case Decision.Intervene:
      return i32(wantsToIntervene(view, subject));
    case Decision.Join:
      return i32(wouldJoin(view, view.camp.id));
    case Decision.Feeding:
      return view.neediest.id - view.camp.first.id;
    case Decision.Main:
      return chooseMain(view, options);
    case Decision.Escape:
      return i32(view.script.retreats);
    case Decision.OfferAlliance:
      return chooseAlly(view, options);
    case Decision.AcceptAlliance:
      return i32(wantsAlly(view));
    case Decision.Part:
      return i32(wantsToPart(view));
    case Decision.GiveSeal:
      return chooseSealGift(view, options);
    default:
      // It always uses its glasses, and shares its news.
      return 1;
  }
}

/** The scripted agent. For an amount, `options` is the most. @inline */
export function answer(camp: i32, decision: Decision, options: i32, subject: i32, detail: i32): i32 {
  if (decision < Decision.Search) return answerInFight(observeFight(camp, detail), decision, options, subject);
  return answerInWar(observeWar(camp), decision, options, subject, detail);
}
