import type { AssumptionsResult, Variation } from "../../reports/lab/results.js";
import type { Scenario } from "../../scenarios/scenario.js";
import { conclusionsOf, standingOf } from "../../sim/experiments/conclusions.js";
import { type Contrast, contrast, isInBoth, widestDifference } from "../../sim/experiments/contrast.js";
import type { Executor } from "../../sim/pool/executor.js";
import { InputError, refuse, unknownName } from "../../sim/problem.js";
import type { Definition, Model } from "../../sim/ruleset.js";
import { compile, rulesetNamed } from "../../sim/rulesets/index.js";
import { plausibleValues } from "../../sim/settings.js";
import { type Counted, cellsOf, isTelling, nameOf, OUTCOMES } from "../../sim/stats/cells.js";
import { zForAll } from "../../sim/stats/normal.js";
import { estimateDifference, surelyAtLeast } from "../../sim/stats/paired.js";
import { text } from "../../sim/text.js";
import { type RunOptions, Study, VARIANT_SHARE } from "../sampling.js";

export interface AssumptionsOptions extends RunOptions {
  /** Only the settings whose paths hold one of these texts. */
  readonly only?: readonly string[];
}

type Guess = Pick<Variation, "path" | "origin" | "usual" | "value">;

function labelOf({ path, value }: Guess): string {
  return `${path}=${value}`;
}

/** A setting that the scenario has changed is its author's choice, and no longer our guess. */
function guessesOf({ ruleset, rules, body }: Definition, model: Model, only: readonly string[] | undefined): Guess[] {
  const settings = rulesetNamed(ruleset).settings(body);
  const paths = model.settingsInForce.filter(
    (path) => ["interpreted", "assumed"].includes(settings[path].origin) && !(path in rules),
  );
  const stray = only?.find((part) => !paths.some((path) => path.includes(part)));
  if (stray !== undefined)
    refuse(unknownName(text("guessed setting in force", "有効な解釈・仮定の設定"), stray, paths), { path: ["only"] });
  return paths
    .filter((path) => only?.some((part) => path.includes(part)) ?? true)
    .flatMap((path) =>
      plausibleValues(settings[path]).map((value) => ({
        path,
        origin: settings[path].origin,
        usual: settings[path].default,
        value,
      })),
    );
}

function whyRefused(definition: Definition): string | undefined {
  try {
    compile(definition);
    return undefined;
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
}

function winRates({ cells }: Contrast, end: "before" | "after"): Counted[] {
  return cells
    .filter((cell) => cell.table.measure === "win" && cell[end].n > 0)
    .map((cell) => ({ ...cell, sums: cell[end] }));
}

export async function assumptionsOn(
  executor: Executor,
  scenario: Scenario,
  options: AssumptionsOptions,
): Promise<AssumptionsResult> {
  const { definition } = scenario;
  const study = new Study(executor, scenario, options, VARIANT_SHARE / 2);
  const { model } = study;
  const all = guessesOf(definition, model, options.only).map((guess) => {
    const variant = { ...definition, rules: { ...definition.rules, [guess.path]: guess.value } };
    return { guess, variant, refusal: whyRefused(variant) };
  });
  const tried = all.filter(({ refusal }) => refusal === undefined);
  const cells = cellsOf(model, (table) => isTelling(model, table) || table === OUTCOMES);
  const contrasts = await contrast(
    study.session,
    tried.map(({ variant }) => [definition, variant]),
    cells,
    study.sampling,
  );

  const z = zForAll(contrasts.flatMap((one) => one.cells).length);
  const byEffect = (a: Pick<Variation, "change">, b: Pick<Variation, "change">): number =>
    surelyAtLeast(b.change, z) - surelyAtLeast(a.change, z) || Math.abs(b.change.delta) - Math.abs(a.change.delta);
  const variations = tried.map(({ guess }, i): Variation => {
    const [greatest] = contrasts[i].cells
      .filter(isInBoth)
      .map((cell) => ({ cell: nameOf(cell), change: estimateDifference(cell) }))
      .sort(byEffect);
    return { ...guess, ...greatest, isDetectable: surelyAtLeast(greatest.change, z) > 0 };
  });
  const conclusions = conclusionsOf(contrasts.length > 0 ? winRates(contrasts[0], "before") : []).map(
    ({ cell, claim }) => {
      const standings = contrasts.map((one) => standingOf(winRates(one, "after"), cell, claim));
      const under = (standing: string): string[] =>
        tried.filter((_, i) => standings[i] === standing).map(({ guess }) => labelOf(guess));
      return {
        cell,
        claim,
        holds: standings.every((one) => one === "holds"),
        overturnedBy: under("overturned"),
        unclearUnder: under("unclear"),
      };
    },
  );
  return {
    experiment: "assumptions",
    ...study.heading(contrasts, widestDifference(contrasts)),
    variations: variations.sort(byEffect),
    conclusions,
    refused: Object.fromEntries(
      all.flatMap(({ guess, refusal }) => (refusal === undefined ? [] : [[labelOf(guess), refusal]])),
    ),
  };
}
