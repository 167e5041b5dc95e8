import { narrate, tell } from "../../../engine/kernel/events";
import { Camp, Unit } from "./camps";
import { disengage, holdFronts, leaveField } from "./rows";
import { rules } from "./scenario";
import { fire, worksOn } from "./skills";
import { bandOf, firstCamp, firstUnit, state } from "./state";
import { Cause, Event, Moment } from "./terms";

/** Damage, healing, and falling. */

/** The tally adds up every camp's damage in 32 bits. */
const MOST_DAMAGE = 1 << 27;

export function heal(unit: Unit, amount: i32): void {
  const healed = min(amount, unit.missingHp);
  unit.hp += healed;
  if (healed > 0) narrate(Event.Healed, unit.id, healed);
}

function livingServants(camp: Camp): i32 {
  return camp.units & state.alive & state.servants;
}

/** @inline */
export function hasLostMaster(camp: Camp): bool {
  return (camp.master & ~state.alive) !== 0;
}

/** Seals work on a living Master's own Servants alone. Whatever changes a camp's seals or its living says so here. */
export function setSeals(camp: Camp, seals: i32): void {
  assert(seals >= 0 && seals <= rules.sealsMax);
  camp.seals = seals;
  state.commanded &= ~camp.units;
  if (seals > 0 && !hasLostMaster(camp)) state.commanded |= livingServants(camp);
}

/** A unit is gone, and so is whatever it summoned. A camp falls with its last Servant, or with a Master who has none. */
function remove(unit: Unit, cause: Cause): void {
  const camp = unit.camp;
  const gone = unit.bit | unit.summons;
  state.alive &= ~gone;
  state.inSpiritForm &= ~gone;
  leaveField(gone);
  setSeals(camp, camp.seals);
  if (unit !== camp.lead) return;
  if (livingServants(camp) !== 0) camp.lead = firstUnit(livingServants(camp));
  else {
    state.standing &= ~camp.bit;
    camp.fellOn = state.day;
    if (camp.cause !== Cause.Betrayed) camp.cause = cause;
    narrate(Event.Out, camp.id);
  }
}

function claimBounty(hunter: Camp, camp: Camp): void {
  const seals = min(rules.warBounty, rules.sealsMax - hunter.seals);
  state.hunted &= ~camp.bit;
  if (seals <= 0) return;
  setSeals(hunter, hunter.seals + seals);
  tell(Event.Bounty, hunter.id, seals);
}

function fall(unit: Unit, attacker: Unit | null): void {
  const camp = unit.camp;
  const isVital = unit.isIn(camp.lead.bit | camp.master);
  narrate(Event.Fell, unit.id);
  remove(unit, Cause.ServantFell);
  if (isVital && camp.isIn(state.hunted) && attacker !== null) claimBounty(attacker.camp, camp);
  if (camp.isIn(state.standing) || rules.masterFightsOn) holdFronts();
  else disengage(camp);
}

/** The first skill in its band that can do so leaves it some HP. */
function survives(unit: Unit, attacker: Unit | null): bool {
  for (let camps = bandOf(unit.camp); camps !== 0; camps &= camps - 1) {
    const camp = firstCamp(camps);
    for (let rest = camp.skillsAt[Moment.Lethal] & camp.usable; rest !== 0; rest &= rest - 1) {
      const held = camp.firstSkill(rest);
      const clauses = held.skill.clauses[Moment.Lethal];
      for (let i = 0; i < clauses.length; i++) {
        if (!worksOn(clauses[i], held.holder, unit, attacker)) continue;
        fire(held);
        unit.hp = min(unit.maxHp, clauses[i].hp);
        tell(Event.SurvivedLethal, unit.id);
        return true;
      }
    }
  }
  return false;
}

/** There is no attacker where a timed state does the damage. @inline */
export function hurt(unit: Unit, damage: i32, attacker: Unit | null): void {
  const lost = min(damage, unit.hp);
  unit.hp -= lost;
  if (attacker !== null) attacker.camp.damageDealt = min(MOST_DAMAGE, attacker.camp.damageDealt + lost);
  narrate(Event.Damage, unit.id, damage);
  if (unit.hp === 0 && !survives(unit, attacker)) fall(unit, attacker);
}

/** As an engagement ends, a Servant whose Master has fallen vanishes, unless a skill lets it linger. */
export function vanish(camp: Camp): void {
  for (let rest = livingServants(camp); rest !== 0; rest &= rest - 1) {
    const servant = firstUnit(rest);
    if (servant.lingers-- > 0) continue;
    tell(Event.Vanished, servant.id);
    remove(servant, Cause.MasterFell);
  }
}
