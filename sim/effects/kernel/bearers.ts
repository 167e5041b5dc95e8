import { narrate } from "../../engine/kernel/events";
import { addressOf, clear, copy, Structs } from "../../engine/kernel/memory";
import { trial } from "../../engine/kernel/trial";
import { Period, Skill, skillbook } from "./skills";
import { EffectLimit, SkillEvent, SkillKind, Span } from "./terms";

/** What a character holds, and how that runs out. */

/** A skill, a house rule or a state on a character. One with no stacks is gone. */
@unmanaged
export class Holding {
  skill: Skill;
  stacks: i16;
  level: u8;
  used: u8;
  /** The spans until it has cooled down. */
  waits: u8;
  /** For a state or a copy, and for being disabled: the spans that are left, and which span that is. */
  left: u8;
  leftIn: u8;
  disabled: u8;
  disabledIn: u8;
  /** The camp that gave it. */
  giver: u8;
  /** It was not on the sheet. */
  isGained: bool;

  get isInForce(): bool {
    return this.stacks > 0 && this.disabled === 0;
  }

  get isReady(): bool {
    const most = this.skill.uses.count;
    return this.isInForce && this.waits === 0 && (most === 0 || i32(this.used) < most);
  }

  /** `selector` is as `SkillKind` says. */
  isAmong(selector: i32): bool {
    return this.stacks > 0 && (selector < 0 ? (~selector & this.skill.kind) !== 0 : this.skill.index === selector);
  }
}

/** A character as the machine knows it. The game gives it its number, camp, class and tags. */
@unmanaged
export class Bearer {
  id: i32;
  camp: i32;
  servantClass: i32;
  tags: i32;
  /** These are as a `Skill`'s, for all that it has held. */
  triggers: i32;
  standing: i32;
  /** The spans that some holding is counted in. */
  spans: i32;
  count: i32;
  @embed(EffectLimit.Holdings) holdings: Structs<Holding>;

  /** The size of the part that is in use, which is all that a copy needs. */
  get bytes(): usize {
    return this.holdings.address - addressOf(this) + this.count * offsetof<Holding>();
  }

  forget(): void {
    this.triggers = 0;
    this.standing = 0;
    this.spans = 0;
    this.count = 0;
  }

  find(selector: i32): Holding | null {
    for (let i = 0; i < this.count; i++) if (this.holdings[i].isAmong(selector)) return this.holdings[i];
    return null;
  }
}

export function copyBearer(to: Bearer, from: Bearer): void {
  copy(addressOf(to), addressOf(from), from.bytes);
}

/** The trial can only end now, as an outcome of its own. */
export function giveUp(bearer: Bearer, skill: Skill): void {
  if (!trial.isEndless) narrate(SkillEvent.Endless, bearer.id, skill.index);
  trial.isEndless = true;
}

/** Gives nothing if the character has no room, which ends the trial. */
export function learn(bearer: Bearer, skill: Skill, level: i32 = 1): Holding | null {
  let slot = 0;
  while (slot < bearer.count && (bearer.holdings[slot].stacks > 0 || !bearer.holdings[slot].isGained)) slot++;
  if (slot === EffectLimit.Holdings) {
    giveUp(bearer, skill);
    return null;
  }
  const holding = bearer.holdings[slot];
  clear(addressOf(holding), offsetof<Holding>());
  holding.skill = skill;
  holding.stacks = 1;
  holding.level = u8(level);
  bearer.count = max(bearer.count, slot + 1);
  bearer.triggers |= skill.triggers;
  bearer.standing |= skill.standing;
  if (skill.uses.count > 0) bearer.spans |= 1 << skill.uses.span;
  if (skill.cooldown.count > 0) bearer.spans |= 1 << skill.cooldown.span;
  return holding;
}

export function learnHouseRules(bearer: Bearer, isServant: bool, isLeader: bool): void {
  const book = skillbook();
  for (let i = 0; isServant && i < book.forServants.length; i++) learn(bearer, book.forServants[i]);
  for (let i = 0; isLeader && i < book.forLeaders.length; i++) learn(bearer, book.forLeaders[i]);
}

export function startClock(bearer: Bearer, holding: Holding, lasts: Period, giver: i32): void {
  holding.isGained = true;
  holding.left = u8(lasts.count);
  holding.leftIn = u8(lasts.span);
  holding.giver = u8(giver);
  bearer.spans |= 1 << lasts.span;
  if (isDefined(gameGained)) gameGained(bearer, holding);
}

export function remove(bearer: Bearer, holding: Holding): void {
  holding.stacks = 0;
  narrate(SkillEvent.Ended, bearer.id, holding.skill.index);
}

/** What is counted in rolls or rounds does not outlast the fight. */
function countDown(left: u8, countedIn: Span, span: Span): u8 {
  if (span === Span.Fight && countedIn < span) return 0;
  return countedIn === span && left > 0 ? left - 1 : left;
}

function passSpan(bearer: Bearer, span: Span, givers: i32): void {
  for (let i = 0; i < bearer.count; i++) {
    const holding = bearer.holdings[i];
    const skill = holding.skill;
    if (holding.stacks === 0) continue;
    if (skill.uses.span === span || (span === Span.Fight && skill.uses.span < span)) holding.used = 0;
    holding.waits = countDown(holding.waits, skill.cooldown.span, span);
    holding.disabled = countDown(holding.disabled, holding.disabledIn, span);
    // A state that works on some rolls counts only those.
    const countsItsOwn = span === Span.Roll && (skill.triggers & skillbook().rolls) !== 0;
    if (holding.left === 0 || countsItsOwn || !((givers >>> holding.giver) & 1)) continue;
    holding.left = countDown(holding.left, holding.leftIn, span);
    if (holding.left === 0) remove(bearer, holding);
  }
}

/**
 * A roll, a round, a fight or a day has ended for a character. Only the states from the camps in `givers` run down.
 * @inline
 */
export function endSpan(bearer: Bearer, span: Span, givers: i32 = -1): void {
  if (bearer.spans & (span === Span.Fight ? (2 << span) - 1 : 1 << span)) passSpan(bearer, span, givers);
}

/** The game calls this as a trial starts, and `countHolder` for each character as it ends. @inline */
export function clearCounts(): void {
  const book = skillbook();
  if (book.counted > 0) clear(book.counts.address, max(16, 8 * book.counted));
}

/** @inline */
export function countFiring(skill: Skill): void {
  const place = skillbook().places[skill.index];
  if (place >= 0 && trial.supposing === 0) skillbook().counts[2 * place]++;
}

export function countHolder(bearer: Bearer): void {
  const book = skillbook();
  for (let i = 0; i < bearer.count; i++) {
    const place = book.places[bearer.holdings[i].skill.index];
    if (place >= 0 && !bearer.holdings[i].isGained) book.counts[2 * place + 1]++;
  }
}

export function isState(skill: Skill): bool {
  return (skill.kind & (SkillKind.Buff | SkillKind.Debuff)) !== 0;
}
