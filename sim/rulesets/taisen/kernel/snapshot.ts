import { Bearer, copyBearer } from "../../../effects/kernel/bearers";
import { addressOf, copy } from "../../../engine/kernel/memory";
import { Address } from "../../../engine/kernel/terms";
import { restart } from "../../../engine/kernel/trial";
import { Notes } from "./notes";
import { rules } from "./rules";
import { scenario } from "./scenario";
import { Contribution, Contributions, FightEffects, SideEffects } from "./skills/state";
import { CampInPlay, Fight, Fighter, FighterInPlay, FightInPlay, fight, Side, SideInPlay, State, state } from "./state";

/** Copying the parts of the state that a fight changes. */

/** A copy lies a fixed way from what it copies. This one is scratch, which no decision outlives. */
const SCRATCH = memory.data(offsetof<State>() - offsetof<Notes>(), 16);

/** The size is known as this compiles, so no loop is left. @inline */
function copyPart<Part>(part: Part, to: usize, from: usize): void {
  const at = addressOf(part);
  const last = offsetof<Part>() - 16;
  if (offsetof<Part>() > 64) ERROR("This part needs another line here");
  v128.store(at + to, v128.load(at + from));
  if (offsetof<Part>() > 32) v128.store(at + to, v128.load(at + from, 16), 16);
  if (offsetof<Part>() > 48) v128.store(at + to, v128.load(at + from, 32), 32);
  v128.store(at + to + last, v128.load(at + from + last));
}

/** A side always has a camp and a fighter, and mostly no more. @inline */
function copySide(side: Side, to: usize, from: usize): void {
  copyPart<SideInPlay>(side, to, from);
  copyPart<CampInPlay>(side.camps[0], to, from);
  copyPart<FighterInPlay>(side.main, to, from);
  if (side.size + side.campCount === 2) return;
  for (let i = 1; i < side.campCount; i++) copyPart<CampInPlay>(side.camps[i], to, from);
  for (let i = 1; i < side.size; i++) copyPart<FighterInPlay>(side.fighters[i], to, from);
}

/** @inline */
function copyFight(to: usize, from: usize): void {
  copyPart<FightInPlay>(fight, to, from);
  copySide(fight.player, to, from);
  copySide(fight.gm, to, from);
}

function copyEffectsOn(side: Side, to: usize, from: usize): void {
  const effects = addressOf(side.effects);
  const topLevel = addressOf(side) + offsetof<Side>("topLevel");
  copy(effects + to, effects + from, offsetof<SideEffects>());
  store<i32>(topLevel + to, load<i32>(topLevel + from));
  for (let place = 0; place < side.size; place++) copyBearerAt(side.fighters[place].bearer, to, from);
}

/** @inline */
function copyBearerAt(bearer: Bearer, to: usize, from: usize): void {
  copyBearer(changetype<Bearer>(addressOf(bearer) + to), changetype<Bearer>(addressOf(bearer) + from));
}

function copyEffects(to: usize, from: usize): void {
  const levelChance = addressOf(fight) + offsetof<Fight>("levelChance");
  const contributions = addressOf(state.contributions);
  const count = changetype<Contributions>(contributions + from).count;
  copyEffectsOn(fight.player, to, from);
  copyEffectsOn(fight.gm, to, from);
  copyPart<FightEffects>(fight.effects, to, from);
  store<i32>(levelChance + to, load<i32>(levelChance + from));
  copy(contributions + to, contributions + from, 16 + count * offsetof<Contribution>());
}

export function saveFight(): void {
  copyFight(SCRATCH - Address.State, 0);
  if (scenario.hasEffects) copyEffects(SCRATCH - Address.State, 0);
}

export function rewindFight(): void {
  copyFight(0, SCRATCH - Address.State);
  if (scenario.hasEffects) copyEffects(0, SCRATCH - Address.State);
}

/** Puts back what every character held as `prepare` left it. */
export function restartHoldings(): void {
  for (let id = 0; id < scenario.members.length; id++)
    copyBearerAt(state.bearers[id], 0, Address.Start - Address.State);
}

export function restartSheets(): void {
  restart(state.fighters.address, state.fighters.address + scenario.members.length * offsetof<Fighter>());
}

/** Puts a battle back as `prepare` laid it out. @inline */
export function restartFight(): void {
  copyFight(0, Address.Start - Address.State);
  if (!scenario.changesSheets) return;
  if (scenario.hasEffects || rules.deficitIsPermanent) restartSheets();
  restartHoldings();
}
