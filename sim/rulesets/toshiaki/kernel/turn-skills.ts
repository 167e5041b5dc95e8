import { Holding } from "../../../effects/kernel/bearers";
import { applyClause, nextTarget, strengthOf } from "../../../effects/kernel/clauses";
import { close, isTrue, Occasion, open } from "../../../effects/kernel/expressions";
import { Clause } from "../../../effects/kernel/skills";
import { CommonTarget } from "../../../effects/kernel/terms";
import { holds } from "../../../engine/kernel/bits";
import { beginSupposing, endSupposing } from "../../../engine/kernel/events";
import { Camp, Unit } from "./camps";
import { chooseOrDecline } from "./checks";
import { nearestEnemy } from "./moments";
import { digestOf, offerHolding, showHolding, spendPlainly } from "./skills";
import { enemyFront, firstUnit, state } from "./state";
import { DECLINE, Decision, EffectKind, Moment, Trigger } from "./terms";
import { stunnedAmong } from "./timed-states";

/** The skills that are used on one's own turn. */

const ON_TURN = Trigger.Moment + Moment.Turn;

/** Writes down what a clause would do, with dice at their means. */
function describe(at: Occasion, clause: Clause): void {
  const offer = state.offer;
  offer.holder = state.units[at.holder.id];
  offer.skill = changetype<Holding>(at.holding).skill;
  offer.healing = 0;
  offer.grants = null;
  offer.inflicts = null;
  offer.summons = false;
  offer.takesAction = false;
  beginSupposing();
  for (let i = 0; i < clause.effects.length; i++) {
    const effect = clause.effects[i];
    if (effect.kind === EffectKind.Heal) offer.healing = strengthOf(effect, at);
    else if (effect.kind === EffectKind.Grants) offer.grants = effect.state;
    else if (effect.kind === EffectKind.Inflicts) offer.inflicts = effect.state;
    else if (effect.kind === EffectKind.Summon) offer.summons = true;
    else offer.takesAction = true;
  }
  endSupposing();
}

function subjectsOf(at: Occasion, clause: Clause): i32 {
  if (!isTrue(changetype<Holding>(at.holding).skill.when, at) || !isTrue(clause.when, at)) return 0;
  if (clause.target === CommonTarget.Holder) return i32(isTrue(clause.only, at)) << at.holder.id;
  let subjects = 0;
  for (let goesOn = nextTarget(at, clause, true); goesOn; goesOn = nextTarget(at, clause, false))
    subjects |= 1 << at.target.id;
  return subjects;
}

/** Its player is offered each clause in turn. Once it takes one, the rest follow. Returns whether it did. */
function offerClauses(at: Occasion, holder: Unit, holding: Holding, onlyHealing: bool): bool {
  const clauses = holding.skill.modes[0].clauses;
  const offer = state.offer;
  let isUsed = false;
  at.holding = holding;
  for (let i = 0; i < clauses.length; i++) {
    const clause = clauses[i];
    if (!holds(clause.triggers, ON_TURN)) continue;
    at.target = at.holder;
    at.enemy = null;
    describe(at, clause);
    if ((onlyHealing && offer.healing === 0) || (!isUsed && offer.takesAction && holder.isIn(state.acted))) continue;
    const chosen = chooseOrDecline(holder, Decision.Afflicted, offer.inflicts ? enemyFront(holder.camp) : 0);
    offer.foe = chosen === DECLINE ? null : state.units[chosen];
    at.enemy = chosen === DECLINE ? null : state.bearers[chosen];
    offer.subjects = subjectsOf(at, clause);
    if (offer.subjects === 0 || !(isUsed || holder.camp.agent.wants(Decision.UseSkill, holder.id))) continue;
    if (!isUsed) spendPlainly(holder, holding);
    isUsed = true;
    applyClause(at, clause);
  }
  return isUsed;
}

/** Its player names the enemy, if the skill needs one, and then takes all of the skill or none. */
function offerWhole(at: Occasion, holder: Unit, holding: Holding): bool {
  const digest = digestOf(holding.skill);
  const foes = enemyFront(holder.camp);
  if (digest.takesAction && holder.isIn(state.acted)) return false;
  at.enemy =
    digest.aims && foes !== 0
      ? state.bearers[holder.camp.agent.choose(Decision.Aim, foes, holder.id)]
      : nearestEnemy(holder);
  return offerHolding(at, holding);
}

function offerSkillsOf(holder: Unit, onlyHealing: bool): bool {
  const bearer = holder.bearer;
  let anyUsed = false;
  for (let i = 0, count = bearer.count; i < count && holder.isIn(state.present); i++) {
    const holding = bearer.holdings[i];
    if (!holds(holding.skill.triggers, ON_TURN) || !holding.isReady) continue;
    const digest = digestOf(holding.skill);
    const isChosen = digest.isPlainOnTurn || holding.skill.isOptional;
    if ((onlyHealing && !digest.heals) || (isChosen && stunnedAmong(holder.bit) !== 0)) continue;
    const at = open(ON_TURN, bearer, null);
    const isUsed = digest.isPlainOnTurn
      ? offerClauses(at, holder, holding, onlyHealing)
      : offerWhole(at, holder, holding);
    close();
    if (isUsed) showHolding(holder, i);
    if (isUsed) anyUsed = true;
  }
  return anyUsed;
}

/** Each skill is used at most once a turn, and freely unless it says that it takes the action. Returns whether any was. */
export function offerTurnSkills(camp: Camp, onlyHealing: bool): bool {
  let anyUsed = false;
  for (let rest = camp.units & state.present & state.withTurnSkills; rest !== 0; rest &= rest - 1)
    if (offerSkillsOf(firstUnit(rest), onlyHealing)) anyUsed = true;
  return anyUsed;
}
