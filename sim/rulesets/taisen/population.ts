import { type KeyPath, refuse, unknownName } from "../../problem.js";
import { text } from "../../text.js";
import { isMaster } from "../common/camps.js";
import { requireDistinctNames } from "../common/lookup.js";
import { type Character, readCharacter, skillsOn } from "./character.js";
import type { Game } from "./game.js";
import { Budget, ListedSpread, type ParameterDraw, type Span, Spread } from "./kernel/builds.js";
import { Sheet } from "./kernel/layout.js";
import { type Drawn, Generator, type Recruiter, RosterDraw, startsOf } from "./kernel/recruits.js";
import { Skill } from "./kernel/skill-row.js";
import type { FighterDefinition, Population } from "./schema.js";
import { LIMITS, PARAMETERS, SEVEN_CLASSES } from "./terms.js";

/** What can turn up on a sheet, which decides the cells that results need. */
export interface Variety {
  readonly classes: readonly number[];
  readonly skills: readonly number[];
  readonly mostSkills: number;
  readonly leastMana: number;
  /** For the six parameters and the level, as on a `Sheet`. */
  readonly least: readonly number[];
  readonly greatest: readonly number[];
}

export interface Source {
  readonly recruiter: Recruiter;
  readonly variety: Variety;
}

export function mergeVarieties(varieties: readonly Variety[]): Variety {
  const union = (key: "classes" | "skills"): number[] =>
    [...new Set(varieties.flatMap((one) => one[key]))].sort((a, b) => a - b);
  const numbers = Array.from({ length: Sheet.Level + 1 }, (_, i) => i);
  return {
    classes: union("classes"),
    skills: union("skills"),
    mostSkills: Math.max(0, ...varieties.map((one) => one.mostSkills)),
    leastMana: Math.min(...varieties.map((one) => one.leastMana)),
    least: numbers.map((i) => Math.min(...varieties.map((one) => one.least[i]))),
    greatest: numbers.map((i) => Math.max(...varieties.map((one) => one.greatest[i]))),
  };
}

export function varietyOf({ sheet, definition }: Character): Variety {
  const numbers = Array.from(sheet.subarray(0, Sheet.Level + 1));
  const skills = skillsOn(sheet, 0);
  return {
    classes: isMaster(definition) ? [] : [sheet[Sheet.Class]],
    skills,
    mostSkills: skills.length,
    leastMana: isMaster(definition) ? Number.POSITIVE_INFINITY : sheet[Sheet.Mana],
    least: numbers,
    greatest: numbers,
  };
}

export function spanOf(written: Population["level"], path: KeyPath): Span {
  if (typeof written === "number") return [written, 1, 1];
  const { min, max, step = 1 } = written;
  if (min > max) refuse(text(`min ${min} is above max ${max}`, `min ${min} が max ${max} を超えています`), { path });
  return [min, step, (((max - min) / step) | 0) + 1];
}

function parameterSpans(population: Population, path: KeyPath): Span[] {
  return PARAMETERS.map((parameter) => {
    const key = population[parameter] === undefined ? "parameters" : parameter;
    const missing = text(
      `needs parameters or budget, to say where ${parameter} comes from`,
      `${parameter} を決める parameters か budget が必要です`,
    );
    return spanOf(population[key] ?? refuse(missing, { path }), [...path, key]);
  });
}

function budgetOf(population: Population, path: KeyPath): { units?: number; spans: Span[] } {
  if (!population.budget) return { spans: parameterSpans(population, path) };
  const clash = (["parameters", ...PARAMETERS] as const).find((key) => population[key] !== undefined);
  if (clash)
    refuse(text("cannot be given together with budget", "は budget と同時には指定できません"), {
      path: [...path, clash],
    });
  const { points, min = 0, cap = points, step = 1 } = population.budget;
  const units = (points - PARAMETERS.length * min) / step;
  const most = Math.min(units, Math.floor((cap - min) / step));
  if (!Number.isInteger(units) || units < 0 || most * PARAMETERS.length < units || cap < min) {
    const message = text(
      `no build spends exactly ${points} points on six parameters from ${min} to ${cap} in steps of ${step}`,
      `${min}～${cap}・${step}刻みの6つのパラメーターでは、合計をちょうど${points}点にできません`,
    );
    refuse(message, { path: [...path, "budget"] });
  }
  return { units, spans: PARAMETERS.map(() => [min, step, most + 1]) };
}

function parameterDraw({ catalogue }: Game, spans: readonly Span[], units: number | undefined): ParameterDraw {
  const spread = new Spread(
    spans,
    catalogue.classes.map(({ bonusNow }) => bonusNow),
  );
  const counts = spans.map(([, , count]) => count);
  if (units !== undefined) return new Budget(units, counts[0] - 1, spread);
  const rows = Math.max(counts[0] * counts[1] * counts[2], counts[3] * counts[4] * counts[5]);
  return rows <= ListedSpread.MOST_ROWS ? new ListedSpread(spread, counts, catalogue.classes.length) : spread;
}

/** Left to itself, a draw is from every skill of the right sort that belongs to no class. */
function poolOf(
  { catalogue }: Game,
  population: Population,
  key: "skills" | "noblePhantasms",
  path: KeyPath,
): { count: number; from: number[] } {
  const draw = population[key] ?? 0;
  const innate = catalogue.classes.flatMap((_, index) => catalogue.classSkills(index));
  const fits = (index: number): boolean =>
    !innate.includes(index) &&
    (catalogue.skills[index].definition.noblePhantasm ?? false) === (key === "noblePhantasms");
  const count = typeof draw === "number" ? draw : draw.count;
  const from =
    typeof draw === "number"
      ? [...catalogue.skills.keys()].filter(fits)
      : [...new Set(draw.from.map((name, i) => catalogue.findSkill(name, [...path, key, "from", i])))];
  if (count > from.length)
    refuse(text(`cannot draw ${count} from ${from.length}`, `${from.length}個から${count}個は選べません`), {
      path: [...path, key],
    });
  return { count, from };
}

export function generated(
  game: Game,
  population: Population,
  path: KeyPath,
): Source & { readonly recruiter: Generator } {
  const { catalogue, setting } = game;
  const names = population.classes ?? SEVEN_CLASSES.map(({ id }) => id);
  const classes = names.map((name, i) => catalogue.findClass(name, [...path, "classes", i]));
  const { units, spans } = budgetOf(population, path);
  spans.push(spanOf(population.level, [...path, "level"]));
  const classSkills = catalogue.classes.map((_, index) => (population.classSkills ? catalogue.classSkills(index) : []));
  const pools = (["skills", "noblePhantasms"] as const)
    .map((key) => poolOf(game, population, key, path))
    .filter(({ count }) => count > 0);
  const offered = [...new Set(classes.flatMap((index) => classSkills[index])), ...pools.flatMap(({ from }) => from)];
  const twice = offered.find((skill, i) => offered.indexOf(skill) < i);
  if (twice !== undefined) {
    const { en, ja } = catalogue.skills[twice].label;
    const message = text(
      `${en} could come twice to one Servant, from its class or two draws. Take it out of a from list`,
      `「${ja}」がクラススキルまたは別の抽選と重複します。from から外してください`,
    );
    refuse(message, { path });
  }
  const mostSkills = pools.reduce(
    (sum, { count }) => sum + count,
    Math.max(...classes.map((index) => classSkills[index].length)),
  );
  if (mostSkills > LIMITS.skillsHeld) {
    refuse(
      text(
        `a Servant can hold at most ${LIMITS.skillsHeld} skills`,
        `1騎が持てるスキルは${LIMITS.skillsHeld}個までです`,
      ),
      { path },
    );
  }
  const baseMana = setting("mana.cap") + setting("master.mag");
  const rows = (skills: readonly number[]): Int32Array => Int32Array.from(skills, (index) => index * Skill.Width);
  const bonuses = (i: number): number[] => classes.map((index) => catalogue.classes[index].bonusNow[i] ?? 0);
  return {
    recruiter: new Generator({
      starts: startsOf(classes, spans[Sheet.Level]),
      parameters: parameterDraw(game, spans, units),
      hasSkills: mostSkills > 0,
      baseMana,
      classSkills: classSkills.map(rows),
      pools: pools.map(({ count, from }) => ({ count, rows: rows(from) })),
    }),
    variety: {
      classes,
      skills: [...classes.flatMap((index) => classSkills[index]), ...pools.flatMap(({ from }) => from)],
      mostSkills,
      leastMana: baseMana + spans[Sheet.Level][0],
      least: spans.map(([min], i) => Math.max(0, min + Math.min(...bonuses(i)))),
      greatest: spans.map(([min, step, count], i) => Math.max(0, min + step * (count - 1) + Math.max(...bonuses(i)))),
    },
  };
}

/** A roster holds lone Servants. What a camp holds comes from the side that draws one. */
export function readRoster(game: Game, roster: readonly FighterDefinition[] = []): Character[] {
  requireDistinctNames(roster.map(({ name }, i) => ({ name, path: ["roster", i] })));
  return roster.map((definition, i) => {
    const stray = isMaster(definition)
      ? "role"
      : (["camp", "seals", "gems", "betrays"] as const).find((key) => definition[key] !== undefined);
    if (stray) {
      const message = text(
        "a roster holds lone Servants. Give masterMag here, and seals and gems where they are drawn",
        "名簿に書けるのは単独のサーヴァントです。ここには masterMag を、令呪や魔宝石は抽選する側に書いてください",
      );
      refuse(message, { path: ["roster", i, stray] });
    }
    return readCharacter(game, definition, {
      path: ["roster", i],
      fights: true,
      masterMag: definition.masterMag ?? game.setting("master.mag"),
    });
  });
}

/** Makes draws from one roster, and checks that they can never run dry, whoever the earlier ones took. */
export class RosterDraws {
  private readonly earlier: { readonly pool: ReadonlySet<number>; readonly count: number }[] = [];

  constructor(
    private readonly roster: readonly Character[],
    private readonly drawn: Drawn,
  ) {}

  draw(count: number, from: readonly string[] | undefined, path: KeyPath): Source {
    const names = this.roster.map(({ definition }) => definition.name);
    const entries = new Map(names.map((name, entry) => [name, entry]));
    const entryOf = (name: string, i: number): number =>
      entries.get(name) ??
      refuse(unknownName(text("roster name", "名簿の名前"), name, names), { path: [...path, "from", i] });
    const pool = [...new Set((from ?? names).map(entryOf))];
    const taken = this.earlier.reduce(
      (sum, other) => sum + Math.min(other.count, pool.filter((entry) => other.pool.has(entry)).length),
      0,
    );
    if (pool.length < count + taken) {
      const message = text(
        `needs ${count + taken} Servants to draw from, since none is drawn twice, and the roster offers ${pool.length}`,
        `同じサーヴァントは2度引かれないため候補が${count + taken}騎必要ですが、名簿（roster）の候補は${pool.length}騎です`,
      );
      refuse(message, { path });
    }
    this.earlier.push({ pool: new Set(pool), count });
    return {
      recruiter: new RosterDraw(
        this.roster.map(({ sheet }) => sheet),
        pool,
        this.drawn,
      ),
      variety: mergeVarieties(pool.map((entry) => varietyOf(this.roster[entry]))),
    };
  }
}
