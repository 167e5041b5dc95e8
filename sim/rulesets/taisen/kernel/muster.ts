import { Agent } from "../../../engine/kernel/decisions";
import { addressOf, clear } from "../../../engine/kernel/memory";
import { NONE } from "../../../engine/kernel/terms";
import { rules } from "./rules";
import { Script } from "./scenario";
import { Camp, Fighter, FighterInPlay, fight, Side, SideInPlay } from "./state";
import { Fate, Position, SealUse } from "./terms";

/** Laying out a fight: for each side its camps, then its fighters, and then its helpers. */

export function beginFight(): void {
  fight.playerPick = NONE;
  fight.gmPick = NONE;
  fight.third = NONE;
  fight.camps = 0;
}

export function beginSide(side: Side, agent: Agent, script: Script): void {
  clear(addressOf(side), offsetof<SideInPlay>());
  side.agent = agent;
  side.script = script;
  side.lead = null;
  side.fighting = 0;
  side.size = 0;
  side.campCount = 0;
}

export function addCamp(side: Side, camp: Camp, poolsSeals: bool): void {
  side.camps[side.campCount++] = camp;
  for (let use = 0; use < SealUse.Escape; use++) camp.spentOn[use] = 0;
  camp.fate = u8(Fate.Standing);
  camp.costFactor = 1;
  camp.side = side;
  fight.camps |= camp.bit;
  camp.fights = false;
  camp.atStake = false;
  camp.poolsSeals = poolsSeals;
}

export function addFighter(side: Side, fighter: Fighter, fights: bool): void {
  clear(addressOf(fighter), offsetof<FighterInPlay>("mana"));
  fighter.place = side.size++;
  fighter.position = fights ? min(fighter.place, Position.Sub) : Position.Outside;
  side.fighters[fighter.place] = fighter;
  if (!fights) return;
  side.fighting++;
  fighter.camp.fights = true;
  if (fighter.isServant && !side.lead) side.lead = fighter;
  if (fighter.position === Position.Main || !rules.onlyMainAtStake) fighter.camp.atStake = true;
}
