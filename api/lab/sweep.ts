import { z } from "zod";
import type { Stretch, SweepPoint, SweepResult } from "../../reports/lab/results.js";
import { changesOf } from "../../scenarios/changes.js";
import type { Scenario } from "../../scenarios/scenario.js";
import { validate } from "../../scenarios/validate.js";
import { type CurvePoint, cliffsOf, crossingsOf } from "../../sim/experiments/curve.js";
import { mainRatesOf, simulate, widestHeadline, widestOf } from "../../sim/experiments/sampling.js";
import type { Executor } from "../../sim/pool/executor.js";
import { refuse } from "../../sim/problem.js";
import type { Model } from "../../sim/ruleset.js";
import { rulesetNamed } from "../../sim/rulesets/index.js";
import { asNumber } from "../../sim/schema.js";
import type { SettingValue } from "../../sim/settings.js";
import { type Cell, cellsOf, countedIn, estimateOf, isTelling, nameOf } from "../../sim/stats/cells.js";
import { centreOf } from "../../sim/stats/rate.js";
import type { Tally } from "../../sim/stats/tally.js";
import { grouped, text } from "../../sim/text.js";
import { type Journal, type RunOptions, Study, VARIANT_SHARE } from "../sampling.js";
import { listValues, MOST_POINTS, type Values } from "./axes.js";
import { namedCell } from "./subject.js";

export interface SweepOptions extends RunOptions {
  /** One or two settings or values of the scenario, by path. */
  readonly vary: Readonly<Record<string, Values>>;
  /** The cell to mark crossings and cliffs on. By default the class or side that a path names, or else what moves most. */
  readonly watch?: string;
  /** By default, for a win rate, a fair share. */
  readonly target?: number;
}

const targetSchema = z.preprocess(asNumber, z.number().min(0));

type Axes = SweepResult["axes"];

/** By the number of axes, the most steps that a range gets unless it gives its own. */
const MOST_STEPS = [250, 20];

/** More threads than this play several points at once, so that few wait for the last batch of one. */
const THREADS_PER_POINT = 8;

function axesOf({ definition }: Scenario, vary: SweepOptions["vary"]): Axes {
  const settings = rulesetNamed(definition.ruleset).settings(definition.body);
  const entries = Object.entries(vary);
  if (entries.length < 1 || entries.length > 2)
    refuse(text("needs one or two paths", "には1つか2つのパスが必要です"), { path: ["vary"] });
  const axes = entries.map(([path, values]) => {
    const isDecimal = settings[path]?.range?.whole === false;
    return {
      path,
      values: listValues(
        path,
        values,
        isDecimal ? 0.01 : 1,
        isDecimal ? MOST_STEPS[1] : MOST_STEPS[entries.length - 1],
      ),
    };
  });
  const count = axes.reduce((product, { values }) => product * values.length, 1);
  if (count < 1 || count > MOST_POINTS) {
    const most = grouped(MOST_POINTS);
    refuse(
      text(
        `gives ${grouped(count)} points, and a sweep has 1 to ${most}`,
        `は${grouped(count)}点になります（1～${most}点まで）`,
      ),
      { path: ["vary"] },
    );
  }
  return axes;
}

function cellNamedBy(model: Model, axes: Axes): Cell | undefined {
  const cells = cellsOf(model, (table) => isTelling(model, table));
  return axes
    .map(({ path }) => {
      const [heading, name] = path.split(".");
      if (heading === "handicap") return namedCell(model, `bySide.${model.subject.side}`, "watch");
      return cells.find(
        ({ table, key }) => key.id === name && heading === (table.id === "bySide" ? "sides" : "classes"),
      );
    })
    .find(Boolean);
}

type Played = Omit<SweepPoint, "watched"> & { readonly watched?: SweepPoint["watched"] };

function rateAt(point: Played, { table, key }: Cell) {
  const rates = point[table.id as "bySide" | "byClass"];
  return Object.hasOwn(rates, key.id) ? rates[key.id] : null;
}

function liveliest(model: Model, points: readonly Played[]): Cell {
  const reach = (cell: Cell): number => {
    const rates = points.flatMap((point) => rateAt(point, cell)?.rate ?? []);
    return Math.max(...rates) - Math.min(...rates);
  };
  const telling = cellsOf(model, (table) => isTelling(model, table));
  const cells = telling.length > 0 ? telling : cellsOf(model, ({ id }) => id === "bySide");
  return cells.reduce((best, cell) => (reach(cell) > reach(best) + 1e-12 ? cell : best));
}

/** The watched cell along each axis of numbers, at each value of the other. */
function marksOf(
  axes: Axes,
  points: readonly SweepPoint[],
  target: number | null,
): Pick<SweepResult, "crossings" | "cliffs"> {
  const lines = axes.flatMap(({ path, values }, axis) =>
    (values.every((value) => typeof value === "number") ? (axes[1 - axis]?.values ?? [undefined]) : []).map((where) => {
      const own = points.filter((point) => point.watched && (where === undefined || point.values[1 - axis] === where));
      const curve = own.flatMap(({ values: at, watched }): CurvePoint[] =>
        watched ? [{ ...watched, x: Number(at[axis]), value: centreOf(watched) }] : [],
      );
      const stretch = (from: number, to: number): Stretch => ({
        path,
        from: own[from].values[axis],
        to: own[to].values[axis],
        where,
      });
      return {
        crossings: (target === null ? [] : crossingsOf(curve, target)).map(({ from, to, at }) => ({
          ...stretch(from, to),
          at,
        })),
        cliffs: cliffsOf(curve).map(({ from, to, delta }) => ({ ...stretch(from, to), delta })),
      };
    }),
  );
  return { crossings: lines.flatMap(({ crossings }) => crossings), cliffs: lines.flatMap(({ cliffs }) => cliffs) };
}

/** Every point plays the same trials, so that a curve is smoother than its band. */
export async function sweepOn(
  executor: Executor,
  scenario: Scenario,
  options: SweepOptions,
  journal?: Journal,
): Promise<SweepResult> {
  const study = new Study(executor, scenario, options, VARIANT_SHARE);
  const { model, session, sampling } = study;
  const axes = axesOf(scenario, options.vary);
  const grid = axes.reduce<SettingValue[][]>(
    (so, { values }) => so.flatMap((start) => values.map((value) => [...start, value])),
    [[]],
  );
  const definitionAt = (values: readonly SettingValue[]) =>
    scenario.with({ patches: [changesOf(Object.fromEntries(axes.map(({ path }, i) => [path, values[i]])), "--vary")] })
      .definition;
  const chosen = options.watch === undefined ? cellNamedBy(model, axes) : namedCell(model, options.watch, "watch");
  const wanted = validate(targetSchema.optional(), options.target, ["target"]);
  if ((wanted ?? 0) > 1 && chosen?.table.measure !== "mean")
    refuse(text("is a rate, so write 0.6 for 60%", "は割合です。60% なら 0.6 と書いてください"), { path: ["target"] });
  // A value that is out of range is refused now, and not after an hour's play.
  for (const values of [grid[0], grid[grid.length - 1]]) definitionAt(values);

  const watchedIn = (tally: Tally) =>
    countedIn(tally, ({ id }) => id === chosen?.table.id).filter(({ key }) => key.id === chosen?.key.id);
  const widestIn = (tally: Tally): number =>
    Math.max(
      widestHeadline(tally),
      widestOf(
        watchedIn(tally)
          .filter(({ table }) => table.measure !== "mean")
          .map(estimateOf),
      ),
    );
  const played: Played[] = [];
  let widest = 0;
  if (sampling.precision === undefined) session.expect(grid.length * sampling.trials);
  const keeperOf = study.openJournal(
    journal,
    "sweep",
    axes.map(({ path }) => path),
    { vary: axes, watch: chosen && nameOf(chosen) },
  );
  const unplayed = grid.entries();
  const playPoints = async (): Promise<void> => {
    for (const [i, values] of unplayed) {
      const tally = await simulate(session, definitionAt(values), sampling, {
        widest: widestIn,
        keeper: keeperOf?.(i, values),
      });
      const [watched] = watchedIn(tally);
      played[i] = { values, trials: tally.trials, ...mainRatesOf(tally), watched: watched && estimateOf(watched) };
      widest = Math.max(widest, widestIn(tally));
    }
  };
  await Promise.all(Array.from({ length: Math.ceil(executor.concurrency / THREADS_PER_POINT) }, playPoints));
  const watch = chosen ?? liveliest(model, played);
  const points = played.map((point) => ({
    ...point,
    watched: chosen ? (point.watched ?? null) : rateAt(point, watch),
  }));
  const target = wanted ?? (watch.table.measure === "win" ? 1 / Object.keys(points[0].bySide).length : null);
  return {
    experiment: "sweep",
    ...study.heading(points, widest),
    axes,
    watch: nameOf(watch),
    target,
    points,
    ...marksOf(axes, points, target),
  };
}
