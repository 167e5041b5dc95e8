import { Dice } from "../../../engine/kernel/dice";
import { narrate, tell } from "../../../engine/kernel/events";
import { roll, rollPool } from "./checks";
import { rules } from "./scenario";
import { firstUnit, state, Unit } from "./state";
import { Check, Event, MASTERS, SERVANTS } from "./terms";

/** Stealth and spirit form, and being found. */

/** Two flat results can tie for ever, so after this many the watcher wins. */
const MOST_TIES = 20;

/** The result of its camp's alarm trap, if that is where it is. */
export function alarmOf(unit: Unit): i32 {
  return unit.camp.alarmAt === unit.place ? unit.camp.alarm : 0;
}

/** A sleeper's alarm trap watches for it. */
function watchOf(dice: Dice, watcher: Unit, hider: Unit): i32 {
  if (!watcher.isIn(state.asleep)) return rollPool(dice, watcher, Check.Watch, watcher.sheet.pools[Check.Watch], hider);
  if (alarmOf(watcher) > 0) tell(Event.AlarmRang, watcher.id, alarmOf(watcher));
  return alarmOf(watcher);
}

/** The hider's margin over a watcher, with ties rolled again. The hider keeps its result. */
export function outwit(dice: Dice, hider: Unit, check: Check, watcher: Unit): i32 {
  for (let ties = 0; ties < MOST_TIES; ties++) {
    hider.stealth = rollPool(dice, hider, check, hider.sheet.pools[check], watcher);
    state.watch = watchOf(dice, watcher, hider);
    if (hider.stealth !== state.watch) break;
  }
  return hider.stealth - state.watch;
}

export function reveal(unit: Unit): void {
  if (unit.isIn(state.hidden | state.inSpiritForm)) narrate(Event.Spotted, unit.id);
  state.hidden &= ~unit.bit;
  state.inSpiritForm &= ~unit.bit;
}

/** It must outwit each who is looking on. Alone, it needs only a result above 0. It must have a body to hide. */
export function hide(dice: Dice, unit: Unit, observers: i32): void {
  let isHidden = true;
  state.inSpiritForm &= ~unit.bit;
  if (observers === 0) unit.stealth = roll(dice, unit, Check.Stealth);
  for (let rest = observers; rest !== 0 && isHidden; rest &= rest - 1)
    isHidden = outwit(dice, unit, Check.Stealth, firstUnit(rest)) > 0;
  isHidden = isHidden && unit.stealth > 0;
  state.hidden = isHidden ? state.hidden | unit.bit : state.hidden & ~unit.bit;
  narrate(isHidden ? Event.Hidden : Event.Failed, unit.id, unit.stealth);
}

/** A declared watch finds whoever's stealth result it meets. */
export function watch(dice: Dice, watcher: Unit, among: i32): void {
  if ((among & state.hidden) === 0 || watcher.isIn(state.asleep)) return;
  const result = roll(dice, watcher, Check.Watch);
  for (let rest = among & state.hidden; rest !== 0; rest &= rest - 1)
    if (result >= firstUnit(rest).stealth) reveal(firstUnit(rest));
}

/** At each encounter stealth is rolled again, and only ever falls. At 0 it ends. */
export function decay(dice: Dice, unit: Unit): void {
  unit.stealth = min(unit.stealth, roll(dice, unit, Check.Stealth));
  if (unit.stealth === 0) reveal(unit);
}

/** Spirit form is free, rolls without AGI, and gives no ambush. Servants nearby may sense it, and Masters if they suspect. */
export function senseSpirit(dice: Dice, servant: Unit, others: i32): void {
  const sensing = others & ~state.asleep & (rules.spiritMastersSuspect ? -1 : ~MASTERS);
  for (let rest = sensing; rest !== 0 && servant.isIn(state.inSpiritForm); rest &= rest - 1)
    if (outwit(dice, servant, Check.Spirit, firstUnit(rest)) <= 0) reveal(servant);
}

export function visible(units: i32): i32 {
  return units & ~(state.hidden | state.inSpiritForm);
}

/** A Master who sees a Servant reads its numbers, for free. */
export function checkStatus(master: Unit, others: i32): void {
  if (master.isIn(state.asleep)) return;
  const camp = master.camp;
  for (let rest = visible(others) & SERVANTS; rest !== 0; rest &= rest - 1) {
    const servant = firstUnit(rest);
    camp.seenHp[servant.camp.id] = u16(servant.hp);
    if (camp.seen & servant.camp.bit) continue;
    camp.seen |= servant.camp.bit;
    tell(Event.StatusCheck, master.id, servant.id);
  }
}
