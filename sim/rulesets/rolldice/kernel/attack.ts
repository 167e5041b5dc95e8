import { combatDice, Dice } from "../../../engine/kernel/dice";
import { narrate, tell } from "../../../engine/kernel/events";
import { release, reserveOf, rollPool, spendReserve } from "./checks";
import { afflict, damageOf, hurt } from "./harm";
import { canPay, pay, sealsFor, spendSeals } from "./mana";
import { half, rules } from "./scenario";
import { firstUnit, state, Unit } from "./state";
import { alarmOf, outwit, reveal } from "./stealth";
import { Action, Check, Decision, Doubles, Event, Role, SealUse, Status, WatchedBy } from "./terms";

/** Attacks and ambushes. */

/** @inline */
function insight(unit: Unit, other: Unit): i32 {
  if (!(unit.camp.named & other.camp.bit) || other.role !== Role.Servant) return 0;
  narrate(Event.Insight, unit.id, rules.identifyBonus);
  return rules.identifyBonus;
}

/** A Master aboard its Servant's mount defends with the Servant's dice. @inline */
export function defend(dice: Dice, target: Unit): i32 {
  const isCarried = target.role === Role.Master && (state.aboard & target.camp.bit) !== 0;
  const pool = (isCarried ? target.camp.servant : target).sheet.pools[Check.Defence];
  return release(dice, target, Check.Defence) + rollPool(dice, target, Check.Defence, pool);
}

/** A Servant can take an attack that was meant for its Master. If it was hidden, that reveals it. @inline */
function covered(target: Unit): Unit {
  if (target.role !== Role.Master) return target;
  const servant = target.camp.servant;
  if (!servant.isIn(state.present) || servant.covers >= rules.combatCovers) return target;
  if (!target.camp.agent.wants(Decision.Cover, servant.handle)) return target;
  servant.covers++;
  tell(Event.Cover, servant.id, target.id);
  if (!target.isIn(state.hidden)) reveal(servant);
  return servant;
}

/** It must keep the MP to release a chant, which would otherwise weigh on it for good. */
function releasesNoblePhantasm(unit: Unit, target: Unit): bool {
  const cost = unit.sheet.noblePhantasm.cost;
  if (!canPay(unit, cost + half(unit.chant)) || !unit.camp.agent.wants(Decision.NoblePhantasm, unit.handle, target.id))
    return false;
  tell(Event.NoblePhantasm, unit.id);
  pay(unit, cost);
  for (let rest = state.present; rest !== 0; rest &= rest - 1) firstUnit(rest).camp.seenNp |= unit.camp.bit;
  return true;
}

/** Once both rolls are seen, the attacker can add its reserve and then seals. @inline */
function pressAttack(unit: Unit, target: Unit): void {
  const agent = unit.camp.agent;
  const points = agent.howMany(Decision.AttackReserve, reserveOf(unit), unit.handle, target.id);
  if (points > 0) {
    spendReserve(unit, points);
    state.blow.margin += points;
  }
  const seals = agent.howMany(Decision.AttackSeals, sealsFor(unit, SealUse.Boost), unit.handle, target.id);
  if (seals === 0) return;
  spendSeals(unit, SealUse.Boost, seals);
  state.blow.margin += seals * rules.sealsBoost;
}

/** The defender of a hit answers with its reserve, and then with seals. @inline */
export function answerHit(target: Unit): void {
  const agent = target.camp.agent;
  const blow = state.blow;
  const points = agent.howMany(Decision.DefenceReserve, min(blow.margin, reserveOf(target)), target.handle);
  if (points > 0) {
    spendReserve(target, points);
    blow.margin -= points;
  }
  if (blow.margin === 0 || sealsFor(target, SealUse.Boost) === 0) return;
  if (target.role === Role.Servant && agent.wants(Decision.Negate, target.handle)) {
    spendSeals(target, SealUse.Negate, 1);
    blow.margin = 0;
    return;
  }
  const seals = agent.howMany(Decision.DefenceSeals, target.camp.seals, target.handle);
  if (seals === 0) return;
  spendSeals(target, SealUse.Boost, seals);
  blow.margin -= seals * rules.sealsBoost;
}

/** `edge` is an ambush's margin, which goes to the attack if it is above 0 and else to the defence. @inline */
function strike(unit: Unit, target: Unit, edge: i32): void {
  const sheet = unit.sheet;
  const blow = state.blow;
  const weapon = sheet.hasNoblePhantasm && releasesNoblePhantasm(unit, target) ? sheet.noblePhantasm : sheet.weapon;
  const boost = release(combatDice, unit, Check.Attack);
  const attack = rollPool(combatDice, unit, Check.Attack, weapon.pool) + boost + insight(unit, target);
  blow.margin = attack + edge - defend(combatDice, target) - insight(target, unit);
  blow.power = weapon.power;
  blow.factor = edge > 0 && rules.ambushDoubles === Doubles.Attack ? rules.ambushFactor : 1;
  blow.extra = edge > 0 && rules.ambushDoubles === Doubles.Stealth ? edge * (rules.ambushFactor - 1) : 0;
  pressAttack(unit, target);
  if (blow.margin > 0) answerHit(target);
  if (blow.margin <= 0) {
    narrate(Event.Missed, target.id);
    return;
  }
  hurt(target, damageOf(target, blow.margin), unit.camp, false);
  if (weapon.poison > 0) afflict(target, Status.Poison, weapon.poison);
  if (weapon.weakness > 0) afflict(target, Status.Weakness, weapon.weakness);
}

/** @inline */
export function attack(unit: Unit, target: Unit): void {
  tell(Action.Attack, unit.id, target.id);
  const struck = covered(target);
  strike(unit, struck, 0);
}

/** A Servant who is there watches for its Master, if it does so better than the Master or a sleeper's alarm. */
function watcherFor(target: Unit): Unit {
  const servant = target.camp.servant;
  const isAsleep = target.isIn(state.asleep);
  if (!servant.isIn(state.present) || (!isAsleep && rules.ambushWatchedBy === WatchedBy.Target)) return target;
  const own = isAsleep ? f64(alarmOf(target)) : target.sheet.pools[Check.Watch].mean;
  return own > servant.sheet.pools[Check.Watch].mean ? target : servant;
}

/** From stealth, on anyone. The target's side can cover only if its watch came to 1 or more. */
export function ambush(unit: Unit, target: Unit): void {
  tell(Action.Ambush, unit.id, target.id);
  const edge = outwit(combatDice, unit, Check.Stealth, watcherFor(target));
  reveal(unit);
  if (edge !== 0) narrate(edge > 0 ? Event.Surprised : Event.Forewarned, abs(edge), rules.ambushFactor);
  strike(unit, state.watch >= 1 ? covered(target) : target, edge);
}
