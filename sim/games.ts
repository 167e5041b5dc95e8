import type { Ruleset } from "./ruleset.js";
import { rolldice } from "./rulesets/rolldice/index.js";
import { taisen } from "./rulesets/taisen/index.js";
import { toshiaki } from "./rulesets/toshiaki/index.js";

/** The games that come with seihai. The command's bundle has games-on-demand.ts in this file's place. */
export const GAMES = {
  taisen: (): Ruleset => taisen,
  toshiaki: (): Ruleset => toshiaki,
  rolldice: (): Ruleset => rolldice,
};
