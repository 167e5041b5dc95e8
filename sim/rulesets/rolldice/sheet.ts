import { type KeyPath, refuse } from "../../problem.js";
import type { Key } from "../../ruleset.js";
import { text } from "../../text.js";
import { isMaster, type Listed } from "../common/camps.js";
import { CLASS_KEYS } from "../common/classes.js";
import { type Finder, finder, known } from "../common/lookup.js";
import { Check, Nothing, Unit } from "./kernel/layout.js";
import { dicePool, flatPool, Level, resultsOf } from "./kernel/pools.js";
import type { FighterDefinition, SkillDefinition } from "./schema.js";
import type { Rules } from "./settings.js";
import { CHECKS, GIFTS, LEVELS, LIMITS, STATS, STATUSES, type StatId } from "./terms.js";

/** Reads a character into the row that the kernel uses, with the pool of each check worked out. */

export interface Game {
  readonly rules: Rules;
  readonly skills: readonly (Key & { readonly definition: SkillDefinition })[];
  readonly findSkill: Finder;
}

export interface Character extends Listed<FighterDefinition> {
  readonly sheet: Int32Array;
  /** Indices into the game's skills, and the level of each. */
  readonly skills: readonly (readonly [skill: number, level: number])[];
}

type Held = SkillDefinition & { readonly level: number };

const findClass = finder(text("class", "クラス"), CLASS_KEYS);

export function levelOf(written: number | (typeof LEVELS)[number]): number {
  return typeof written === "number" ? written : LEVELS.indexOf(written) + 1;
}

function statPool(rules: Rules, level: number): number {
  return level === Level.Ex ? flatPool(rules["dice.exStat"]) : dicePool(2 * level, level);
}

function skillPool(rules: Rules, level: number): number {
  return level === Level.Ex ? flatPool(rules["dice.exSkill"]) : dicePool(level, level);
}

function rankPool(rules: Rules, rank: number): number {
  const level = rules["dice.ranksRepeat"] ? ((rank - 1) % 6) + 1 : Math.min(6, rank);
  return dicePool(2 * level, Math.min(5, level));
}

function best(pools: readonly number[], count: number): number {
  return pools
    .toSorted((a, b) => resultsOf(b).mean - resultsOf(a).mean)
    .slice(0, count)
    .reduce((sum, pool) => sum + pool, 0);
}

function heldSkills(
  { findSkill }: Game,
  { definition: { skills = {} }, path }: Listed<FighterDefinition>,
): Character["skills"] {
  const held = Object.entries(skills).map(
    ([name, level]) => [findSkill(name, [...path, "skills", name]), levelOf(level)] as const,
  );
  if (held.length > LIMITS.skillsHeld || new Set(held.map(([skill]) => skill)).size < held.length) {
    refuse(
      text(
        `can list at most ${LIMITS.skillsHeld} skills, each once`,
        `スキルは重複なしで${LIMITS.skillsHeld}個までです`,
      ),
      { path: [...path, "skills"] },
    );
  }
  return held;
}

function writeWeapon(
  sheet: Int32Array,
  held: readonly Held[],
  power: Unit.Power | Unit.NpPower,
  inflicts: Unit,
  typed: number,
): void {
  sheet[power] = held.reduce((sum, skill) => sum + (skill.power ?? 0) * skill.level, typed);
  for (const [status, { id }] of STATUSES.entries())
    sheet[inflicts + status] = Math.max(0, ...held.map((skill) => (skill.inflicts === id ? skill.level : 0)));
}

/** What it has now, and its most. A sheet's own figure always wins over the formula. */
function writePoints(
  sheet: Int32Array,
  points: Unit.Hp | Unit.Mp,
  now: number | undefined,
  most: number | undefined,
  formula: number,
  path: KeyPath,
): void {
  sheet[points + Unit.MaxHp] = most ?? now ?? formula;
  sheet[points] = now ?? sheet[points + Unit.MaxHp];
  if (sheet[points] > sheet[points + Unit.MaxHp])
    refuse(text(`is above its most, ${most}`, `が最大値（${most}）を超えています`), { path });
}

export function readCharacter(game: Game, one: Listed<FighterDefinition>): Character {
  const { rules } = game;
  const { definition, path } = one;
  const at = (key: string): KeyPath => [...path, key];
  const stray = (isMaster(definition) ? (["class", "np"] as const) : (["soc"] as const)).find(
    (key) => definition[key] !== undefined,
  );
  if (stray)
    refuse(
      text(
        "is not for this role: Servants have class and np, and Masters soc",
        "はこの役割には書けません（class・np はサーヴァント、soc はマスター用）",
      ),
      { path: at(stray) },
    );
  const sixth = isMaster(definition) ? "soc" : "np";
  const stats = new Map<StatId, number>(
    [...STATS.slice(0, 5), sixth as StatId].map((stat) => [stat, levelOf(known(definition[stat], at(stat)))]),
  );
  const level = (stat: StatId): number => stats.get(stat) ?? 0;
  const rank = definition.rank ?? rules[isMaster(definition) ? "rank.master" : "rank.servant"];
  const skills = heldSkills(game, one);
  const all = skills.map(([skill, own]): Held => ({ ...game.skills[skill].definition, level: own }));
  const standing = all.filter(({ noblePhantasm }) => !noblePhantasm);
  const [np, second] = all.filter(({ noblePhantasm }) => noblePhantasm);
  if (second) refuse(text("can hold one Noble Phantasm", "持てる宝具は1つまでです"), { path: at("skills") });
  if (np && isMaster(definition))
    refuse(text("a Master can hold no Noble Phantasm", "マスターは宝具を持てません"), { path: at("skills") });
  const allowing = (gift: (typeof GIFTS)[number]): Held[] => standing.filter(({ allows }) => allows?.includes(gift));

  const poolFor = (check: Check, extra: readonly Held[] = []): number => {
    const { id, stats: usual } = CHECKS[check];
    const fixed = check === Check.Attack ? definition.attack : check === Check.Defence ? definition.defend : undefined;
    const options: readonly (StatId | "rank")[] = fixed
      ? [fixed]
      : [...usual, ...(check === Check.Attack && allowing("magic").length > 0 ? ["mag" as const] : [])];
    const pools = (held: readonly Held[]): number[] =>
      held.filter(({ adds }) => adds?.includes(id)).map((skill) => skillPool(rules, skill.level));
    const base = options.flatMap((stat) =>
      stat === "rank" ? rankPool(rules, rank) : stats.has(stat) ? statPool(rules, level(stat)) : [],
    );
    return best(base, 1) + best(pools(standing), rules["dice.mostSkills"]) + best(pools(extra), 1);
  };

  const sheet = new Int32Array(Unit.Width);
  writePoints(
    sheet,
    Unit.Hp,
    definition.hp,
    definition.maxHp,
    Math.max(1, rules["hp.perEnd"] * level("end") + rules["hp.base"] + rank),
    at("hp"),
  );
  writePoints(
    sheet,
    Unit.Mp,
    definition.mp,
    definition.maxMp,
    rules["mp.perMag"] * level("mag") + rules["mp.base"] + rank,
    at("mp"),
  );
  sheet[Unit.Iv] = definition.iv ?? rules["iv.perAgi"] * level("agi") + rank;
  sheet[Unit.Armour] = standing.reduce((sum, skill) => sum + (skill.armour ?? 0) * skill.level, definition.armour ?? 0);
  sheet[Unit.Class] = isMaster(definition)
    ? Nothing.None
    : findClass(known(definition.class, at("class")), at("class"));
  sheet[Unit.InRear] = +(definition.row ? definition.row === "rear" : isMaster(definition));
  sheet[Unit.Gifts] = GIFTS.reduce((bits, gift, bit) => bits | (+(allowing(gift).length > 0) << bit), 0);
  sheet[Unit.Sabotage] = Math.max(0, ...allowing("sabotage").map((skill) => skill.level));
  sheet[Unit.Items] = definition.items ?? 0;
  sheet[Unit.Renown] = all.reduce(
    (sum, skill) => sum + (skill.fame ?? 0) * skill.level,
    ((rank + +rules["dice.roundsUp"]) >> 1) + (definition.identifyModifier ?? 0),
  );
  sheet.set(
    CHECKS.map((_, check) => poolFor(check)),
    Unit.Pools,
  );
  sheet.set([...stats.values()], Unit.Stats);
  writeWeapon(sheet, standing, Unit.Power, Unit.Inflicts, definition.power ?? 0);
  if (np) {
    writeWeapon(sheet, all, Unit.NpPower, Unit.NpInflicts, definition.power ?? 0);
    sheet[Unit.NpPool] = poolFor(Check.Attack, [np]);
    sheet[Unit.NpCost] = np.cost ?? 0;
  }
  return { ...one, sheet, skills };
}
