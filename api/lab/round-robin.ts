import type { RoundRobinResult } from "../../reports/lab/results.js";
import type { Scenario } from "../../scenarios/scenario.js";
import { locating } from "../../scenarios/validate.js";
import { simulate, widestOf } from "../../sim/experiments/sampling.js";
import type { Executor } from "../../sim/pool/executor.js";
import { refuse } from "../../sim/problem.js";
import type { Definition } from "../../sim/ruleset.js";
import { seatOf } from "../../sim/rulesets/common/designs.js";
import { rulesetNamed } from "../../sim/rulesets/index.js";
import { countedIn } from "../../sim/stats/cells.js";
import { estimateRate, independentSums, type Rate } from "../../sim/stats/rate.js";
import { text } from "../../sim/text.js";
import { type RunOptions, Study } from "../sampling.js";
import { bodyOf } from "./subject.js";

const MOST_ENTRANTS = 40;
const PAIRING_SHARE = 0.01;

function pick(from: object, keys: readonly string[]): object {
  return Object.fromEntries(Object.entries(from).filter(([key]) => keys.includes(key)));
}

function duelOf(definition: Definition, names: readonly string[]): Definition {
  const [[kind, { schema }]] = Object.entries(rulesetNamed(definition.ruleset).kinds);
  const body = bodyOf(definition);
  const sides = names.map((name, seat) => ({
    ...seatOf(body, seat),
    name,
    draw: { from: [name] },
  }));
  const kept = Object.keys(schema.shape).filter((key) => key !== "handicap");
  return { ...definition, kind, body: { ...pick(body, kept), sides } };
}

/** Everyone in the roster fights everyone else, in both seats. Each duel has trials of its own, so that they add up. */
export async function roundRobinOn(
  executor: Executor,
  scenario: Scenario,
  options: RunOptions,
): Promise<RoundRobinResult> {
  const { definition } = scenario;
  const study = new Study(executor, scenario, options, PAIRING_SHARE);
  const { session, sampling } = study;
  const names = rulesetNamed(definition.ruleset).roster(definition.body);
  if (names.length < 2 || names.length > MOST_ENTRANTS) {
    const message = text(
      `a round robin needs a roster of 2 to ${MOST_ENTRANTS}, and this has ${names.length}`,
      `総当たりには2～${MOST_ENTRANTS}騎の名簿が必要ですが、${names.length}騎です`,
    );
    locating(scenario.locate, () => refuse(message, { path: ["roster"] }));
  }
  const seatings = names.flatMap((one) => names.filter((other) => other !== one).map((other) => [one, other]));
  const duels: { trials: number; seats: string[]; wins: number[] }[] = [];
  if (sampling.precision === undefined) session.expect(seatings.length * sampling.trials);
  for (const [i, seats] of seatings.entries()) {
    const tally = await simulate(session, duelOf(definition, seats), sampling, { origin: i * sampling.trials });
    duels.push({
      trials: tally.trials,
      seats,
      wins: countedIn(tally, ({ id }) => id === "bySide").map(({ sums }) => sums.wins),
    });
  }
  // Each duel weighs the same, however long a precision made it.
  const rateOf = (name: string, opponent?: string): Rate => {
    const own = duels.filter(({ seats }) => seats.includes(name) && seats.includes(opponent ?? name));
    const rate = own.reduce((sum, { trials, seats, wins }) => sum + wins[seats.indexOf(name)] / trials, 0) / own.length;
    const n = Math.round(own.length ** 2 / own.reduce((sum, { trials }) => sum + 1 / trials, 0));
    return estimateRate(independentSums(Math.round(rate * n), n));
  };
  const firstSeatRates = (name: string): Record<string, Rate> =>
    Object.fromEntries(
      duels
        .filter(({ seats }) => seats[0] === name)
        .map(({ seats, wins, trials }) => [seats[1], estimateRate(independentSums(wins[0], trials))]),
    );
  const byPairing = names.map(
    (name) =>
      [
        name,
        Object.fromEntries(names.filter((other) => other !== name).map((other) => [other, rateOf(name, other)])),
      ] as const,
  );
  return {
    experiment: "roundRobin",
    ...study.heading(duels, widestOf(byPairing.flatMap(([, rates]) => Object.values(rates)))),
    byFighter: Object.fromEntries(names.map((name) => [name, rateOf(name)])),
    byPairing: Object.fromEntries(byPairing),
    inFirstSeat: Object.fromEntries(names.map((name) => [name, firstSeatRates(name)])),
  };
}
