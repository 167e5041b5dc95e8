import { Kernel } from "../../engine/kernel.js";
import { COMPILED } from "./kernel.generated.js";

export const KERNEL = new Kernel(COMPILED);
