import { Holding } from "../../../../effects/kernel/bearers";
import { meanStrengthOf } from "../../../../effects/kernel/clauses";
import { amountOf, close, isTrue, Occasion, open } from "../../../../effects/kernel/expressions";
import { Clause, Mode } from "../../../../effects/kernel/skills";
import { holds } from "../../../../engine/kernel/bits";
import { beginSupposing, endSupposing } from "../../../../engine/kernel/events";
import { addressOf, clear } from "../../../../engine/kernel/memory";
import { rules } from "../rules";
import { scenario } from "../scenario";
import { Appraisal } from "../skills/state";
import { MapEffects, Summary } from "../skills/summary";
import { EffectKind, Reads, Resource, Trigger } from "../skills/terms";
import { Camp, Fighter } from "../state";

/** What a camp's skills do on the map, and what they are likely to be worth in a fight. */

/** For a skill that was not on the sheet. */
const scratch = changetype<Appraisal>(memory.data(offsetof<Appraisal>(), 16));

const BEFORE_THE_ROLL = (1 << Trigger.Always) | (1 << Trigger.Start) | (0b111 << Trigger.Setup);

/** In hundredths of a point. */
function worthOfClause(at: Occasion, clause: Clause): i32 {
  let worth = 0;
  for (let i = 0; i < clause.effects.length; i++) {
    const effect = clause.effects[i];
    if (effect.kind < EffectKind.Chance || effect.kind > EffectKind.Summons) continue;
    const isTurned = clause.isHostile && (effect.kind < EffectKind.Self || effect.kind > EffectKind.Enemy);
    worth += meanStrengthOf(effect, at) * (isTurned ? -effect.worth : effect.worth);
  }
  return worth;
}

function costOf(at: Occasion, mode: Mode, resource: Resource): i32 {
  for (let i = 0; i < mode.costs.length; i++)
    if (mode.costs[i].resource === resource) return amountOf(mode.costs[i].amount, at);
  return 0;
}

/** By its first mode, against its holder's own match. What only the fight can tell is taken to hold half the time. */
function appraiseClauses(appraisal: Appraisal, member: Fighter, holding: Holding, summary: Summary): void {
  const skill = holding.skill;
  const mode = skill.modes[0];
  const isUnforeseen = (summary.reads & Reads.Unforeseen) !== 0;
  const at = open(Trigger.Main, member.bearer, member.bearer);
  at.holding = holding;
  beginSupposing();
  let worth = 0;
  if (isUnforeseen || (isTrue(skill.when, at) && isTrue(skill.useWhen, at))) {
    for (let i = 0; i < mode.clauses.length; i++) {
      const clause = mode.clauses[i];
      if (clause.triggers & BEFORE_THE_ROLL && (isUnforeseen || isTrue(clause.when, at)))
        worth += worthOfClause(at, clause);
    }
  }
  const points = costOf(at, mode, Resource.Life) > 0 ? 0 : worth / (isUnforeseen ? 200 : 100);
  appraisal.worth = i16(max<i32>(summary.isChosen ? 0 : i16.MIN_VALUE, min<i32>(i16.MAX_VALUE, points)));
  appraisal.price = i16(costOf(at, mode, Resource.Mana) + summary.charge);
  appraisal.seals = i16(costOf(at, mode, Resource.Seals));
  endSupposing();
  close();
}

/** @inline */
function appraise(appraisal: Appraisal, member: Fighter, slot: i32): Appraisal {
  const summary = member.summaryIn(slot);
  if (summary.isPlain) {
    appraisal.worth = i16(summary.worth);
    appraisal.price = i16(summary.price);
    appraisal.seals = i16(summary.sealCost);
  } else appraiseClauses(appraisal, member, member.holdingIn(slot), summary);
  return appraisal;
}

/** The mana that it can spend on skills in a fight, and not vanish. @inline */
function spareMana(member: Fighter, mana: i32): i32 {
  return member.isServant ? mana - member.level - rules.manaVanishAt - 1 : i32.MAX_VALUE;
}

/** The worth of the skills that a camp has left and could pay for, in the order that it would use them. */
function worthWithin(camp: Camp, isRested: bool, mostSeals: i32, choosesAny: bool): i32 {
  let worth = 0;
  let seals = mostSeals;
  for (let i = 0; i < camp.size; i++) {
    const member = camp.member(i);
    let mana = spareMana(member, isRested ? member.manaCap : member.mana);
    for (let slot = 0; member.goneOn === 0 && slot < member.bearer.count; slot++) {
      if (!member.holdingIn(slot).isReady) continue;
      const appraisal = slot < member.skillCount ? member.appraisals[slot] : appraise(scratch, member, slot);
      const isChosen = member.summaryIn(slot).isChosen;
      if (i32(appraisal.seals) > seals || (isChosen && (!choosesAny || i32(appraisal.price) > max(0, mana)))) continue;

      worth += appraisal.worth;
      mana -= appraisal.price;
      seals -= appraisal.seals;
      if (!isRested) continue;
      camp.skillsPrice += appraisal.price;
      camp.skillsSeals += appraisal.seals;
    }
  }
  return worth;
}

/** The same as things stand, for a camp that would spend so many seals. It can mostly pay for all. @inline */
export function worthNow(camp: Camp, seals: i32, choosesAny: bool): i32 {
  const paysForAll = camp.skillsPrice <= spareMana(camp.lead, camp.lead.mana) && camp.skillsSeals <= seals;
  return paysForAll && choosesAny && camp.servants < 2
    ? camp.skills.worth
    : worthWithin(camp, false, seals, choosesAny);
}

function addMapEffect(total: MapEffects, kind: EffectKind, amount: i32): void {
  if (kind === EffectKind.Snipe) total.snipe += amount;
  else if (kind === EffectKind.Strike) total.strike += amount;
  else if (kind === EffectKind.Craft) total.craft += amount;
  else if (kind === EffectKind.Conceals) total.conceals += amount;
  else total.seizes += amount;
}

function addMapClauses(total: MapEffects, member: Fighter, holding: Holding): void {
  const clauses = holding.skill.modes[0].clauses;
  const at = open(Trigger.Map, member.bearer, null);
  at.holding = holding;
  beginSupposing();
  for (let c = 0; c < clauses.length; c++) {
    const clause = clauses[c];
    if (!holds(clause.triggers, Trigger.Map) || !isTrue(clause.when, at)) continue;
    for (let e = 0; e < clause.effects.length; e++)
      addMapEffect(total, clause.effects[e].kind, meanStrengthOf(clause.effects[e], at));
  }
  endSupposing();
  close();
}

/** With `changed`, a set of `Reads`, only the skills that look at one of those are appraised again. */
export function reviewSkills(camp: Camp, changed: i32 = 0): void {
  const total = camp.skills;
  clear(addressOf(total), offsetof<MapEffects>());
  camp.skillsPrice = 0;
  camp.skillsSeals = 0;
  camp.reads = 0;
  for (let i = 0; i < camp.size; i++) {
    const member = camp.member(i);
    for (let slot = 0; member.goneOn === 0 && slot < member.bearer.count; slot++) {
      const holding = member.holdingIn(slot);
      const summary = member.summaryIn(slot);
      member.helps = member.helps || summary.worksOutside;
      camp.reads |= summary.reads;
      const isStale = changed === 0 || scenario.gainsSkills || (summary.reads & changed) !== 0;
      if (isStale && slot < member.skillCount) appraise(member.appraisals[slot], member, slot);
      if (!holds(holding.skill.triggers, Trigger.Map) || !holding.isInForce) continue;
      addMapClauses(total, member, holding);
    }
  }
  total.worth = worthWithin(camp, true, rules.sealsMax, true);
}
