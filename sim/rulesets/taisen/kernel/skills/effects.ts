import { Holding } from "../../../../effects/kernel/bearers";
import { resists } from "../../../../effects/kernel/clauses";
import { Occasion } from "../../../../effects/kernel/expressions";
import { Effect } from "../../../../effects/kernel/skills";
import { rules } from "../rules";
import { scenario } from "../scenario";
import { enemyOf, Fighter, fight, fighterOf, state, war } from "../state";
import { Claim, Limit } from "../terms";
import { restoreServant, setMana } from "../war/camps";
import { loseWorkshop, settleAt } from "../war/fate";
import { learnDeeply, learnPlace } from "../war/knowledge";
import { squareOf } from "./names";
import { add } from "./sums";
import { EffectKind, Trigger } from "./terms";

/** What each effect does. */

/** Some effects name whom they work on, whatever the clause's target. @inline */
export function recipientOf(at: Occasion, kind: EffectKind): Fighter | null {
  const holder = fighterOf(at.holder);
  if (kind === EffectKind.Self) return holder;
  if (kind === EffectKind.Main) return holder.isInFight ? holder.camp.side.main : null;
  if (kind !== EffectKind.Enemy && kind !== EffectKind.EnemyMana && kind !== EffectKind.EnemyRetreat)
    return fighterOf(at.target);
  const enemy = at.enemy;
  return enemy ? fighterOf(enemy) : null;
}

/** Immunity stops an enemy from lowering a parameter or a level. @inline */
export function isDebuff(at: Occasion, fighter: Fighter, kind: EffectKind, amount: i32): bool {
  const isOfSheet = kind >= EffectKind.Parameters && kind <= EffectKind.Level;
  return amount < 0 && isOfSheet && fighter.camp.side !== fighterOf(at.holder).camp.side;
}

function changeFight(fighter: Fighter, effect: Effect): void {
  const side = fighter.camp.side;
  if (effect.kind === EffectKind.Forbid) enemyOf(side).forbiddenPicks |= effect.argument;
  else if (effect.kind === EffectKind.Withdraws) side.effects.withdraws = true;
  else if (effect.kind === EffectKind.Rerolls) fight.effects.rerolls = 1;
  else if (effect.argument + 1 === Claim.Choose || side.claim === 0) side.claim = effect.argument + 1;
}

/** A later change to a ley line adds to one that still holds, and both end with the later. */
function shiftLeyLine(square: i32, mana: i32, days: i32): void {
  const before = war.day <= state.leyShiftsEnd[square] ? i32(state.leyShifts[square]) : 0;
  state.leyShifts[square] = i16(max<i32>(-Limit.Effect, min<i32>(Limit.Effect, before + mana)));
  state.leyShiftsEnd[square] = i16(max<i32>(state.leyShiftsEnd[square], war.day + days));
}

function changeMap(holder: Fighter, fighter: Fighter, effect: Effect, amount: i32): void {
  const camp = fighter.camp;
  if (effect.kind === EffectKind.LeyLine) shiftLeyLine(squareOf(fighter), amount, effect.argument);
  else if (effect.kind === EffectKind.Wrecks) loseWorkshop(camp);
  else if (effect.kind === EffectKind.Builds) {
    settleAt(camp, squareOf(fighter));
    camp.workshop = true;
  } else if (camp !== holder.camp) {
    learnDeeply(holder.camp, camp);
    learnPlace(holder.camp, camp);
  }
}

export function applyEffect(at: Occasion, effect: Effect, amount: i32): void {
  const kind = effect.kind;
  const fighter = recipientOf(at, kind);
  if (!fighter) return;
  const camp = fighter.camp;
  if (kind <= EffectKind.EnemyMana && fighter.isInFight) {
    if (!(isDebuff(at, fighter, kind, amount) && resists(fighter.bearer, changetype<Holding>(at.holding).skill)))
      add(fighter, kind, effect.argument, amount);
  } else if (kind === EffectKind.Mana || kind === EffectKind.EnemyMana) {
    if (fighter.isServant && amount > 0) restoreServant(fighter, amount);
    else if (fighter.isServant) setMana(fighter, fighter.mana + amount);
  } else if (kind <= EffectKind.Rerolls) {
    if (fighter.isInFight) changeFight(fighter, effect);
  } else if (kind === EffectKind.Survives) fight.effects.spares |= camp.bit;
  else if (kind === EffectKind.Seals) camp.seals = max(0, min(rules.sealsMax, camp.seals + amount));
  else if (kind === EffectKind.Item)
    camp.items[effect.argument] = max(0, min<i32>(Limit.Items, camp.items[effect.argument] + amount));
  else if (kind === EffectKind.ManaCap && fighter.isServant) {
    const change = max(amount, -fighter.manaCap);
    fighter.manaCap += change;
    fighter.mana = max(rules.manaVanishAt + 1, fighter.mana + change);
  } else if (kind > EffectKind.ManaCap && scenario.isWar && !fight.isForeseen)
    changeMap(fighterOf(at.holder), fighter, effect, amount);
}

/** How much of an amount would tell, as far as the holder's camp knows. */
export function usefulAmount(at: Occasion, effect: Effect, amount: i32): i32 {
  const kind = effect.kind;
  const fighter = fighterOf(at.target);
  const camp = fighter.camp;
  if (kind === EffectKind.Withdraws) return i32(at.trigger === Trigger.Lost);
  if (kind > EffectKind.ManaCap && !scenario.isWar) return 0;
  if (kind === EffectKind.LeyLine) {
    const square = squareOf(fighter);
    const isOwn = square === fighterOf(at.holder).camp.base;
    return war.leyGrades[square] === 0 ? 0 : isOwn ? amount : -amount;
  }
  if (kind === EffectKind.Reveals) return i32((fighterOf(at.holder).camp.knows.deep & camp.bit) === 0);
  if (camp !== fighterOf(at.holder).camp) return amount;
  if (kind === EffectKind.Mana && !fighter.isInFight && rules.manaCapRefills)
    return min(amount, fighter.manaCap - fighter.mana);
  if (kind === EffectKind.Seals) return min(amount, rules.sealsMax - camp.seals);
  return kind === EffectKind.Builds ? i32(!camp.workshop) : amount;
}
