import { addressOf } from "../../../engine/kernel/memory";
import { Address } from "../../../engine/kernel/terms";
import { Notes } from "./notes";
import { CampInPlay, FighterInPlay, FightInPlay, fight, Side, SideInPlay, State } from "./state";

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

export function saveFight(): void {
  copyFight(SCRATCH - Address.State, 0);
}

export function rewindFight(): void {
  copyFight(0, SCRATCH - Address.State);
}

/** Puts a battle back as `prepare` laid it out. @inline */
export function restartFight(): void {
  copyFight(0, Address.Start - Address.State);
}
