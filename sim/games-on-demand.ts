import type { GAMES as AT_ONCE } from "./games.js";

/** Only a bundler can run this file. It makes a `require` set up its module at the first call, without a promise. */
export const GAMES: typeof AT_ONCE = {
  taisen: () => require("./rulesets/taisen/index.js").taisen,
  toshiaki: () => require("./rulesets/toshiaki/index.js").toshiaki,
  rolldice: () => require("./rulesets/rolldice/index.js").rolldice,
};
