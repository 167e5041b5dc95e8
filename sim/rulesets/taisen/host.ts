import { Kernel } from "../../engine/kernel.js";
import { COMPILED } from "./kernel.generated.js";

export const KERNEL = new Kernel(COMPILED);

/** Views of the kernel's state. They stay valid from trial to trial, so they are made once. */
export const { fight: FIGHT, war: WAR, camps: CAMPS, fighters: FIGHTERS } = KERNEL.state;
/** By `Seat`. */
export const SIDES = [FIGHT.player, FIGHT.gm] as const;
