import { membersOf } from "../../bits.js";
import { Streams } from "../../random/streams.js";
import type { Odds, Policies } from "../../ruleset.js";
import { type Block, exactPercent, type Text, text, verbatim } from "../../text.js";
import { endingsTable } from "../common/sampled.js";
import { blow, damageOf } from "./kernel/attack.js";
import { poolOf } from "./kernel/checks.js";
import { Camp, Check, Status, Unit } from "./kernel/layout.js";
import { resultsOf } from "./kernel/pools.js";
import { campOf, enemyCamps, Field, of, ofCamp, planOf, rule, state, unitsOf } from "./kernel/state.js";
import { describeUnit, unitName } from "./narration.js";
import { SealStyle } from "./policies.js";
import { ENDINGS } from "./results.js";
import type { Stage } from "./stage.js";

/** Exact odds of a plain duel, and the working that `odds` shows. */

export interface PlainOdds extends Odds {
  readonly exact: true;
  readonly bySide: Readonly<Record<string, { readonly rate: number; readonly survival: number }>>;
  readonly outcomes: Readonly<Record<string, number>>;
  readonly policies: Policies;
}

/** The damage of one plain attack, each with its chance and whether it was a hit. */
function blowsOf(unit: number, target: number): { damage: number; chance: number; hits: boolean }[] {
  const { least, chances } = resultsOf(poolOf(unit, Check.Attack)).minus(resultsOf(poolOf(target, Check.Defence)));
  Object.assign(blow, { power: state[of(unit, Unit.Power)], factor: 1, extra: 0 });
  return Array.from(chances, (chance, i) => ({ damage: damageOf(target, least + i), chance, hits: least + i > 0 }));
}

/** For each number of attacks from none, the chance that the target still stands after so many. */
function standingAfter(unit: number, target: number): number[] {
  const blows = blowsOf(unit, target);
  let byHp = Float64Array.from(
    { length: state[of(target, Unit.Hp)] + 1 },
    (_, hp) => +(hp === state[of(target, Unit.Hp)]),
  );
  const standing = [1];
  for (let round = 0; round < rule["combat.rounds"]; round++) {
    const next = new Float64Array(byHp.length);
    let felled = 0;
    for (const [hp, before] of byHp.entries()) {
      for (const { damage, chance } of before === 0 ? [] : blows) {
        if (damage < hp) next[hp - damage] += before * chance;
        else felled += before * chance;
      }
    }
    byHp = next;
    standing.push(Math.max(0, standing[round] - felled));
  }
  return standing;
}

function isPlain(unit: number): boolean {
  const spendsNoSeal = planOf(unit).seals === SealStyle.Never || state[ofCamp(campOf(unit), Camp.Seals)] === 0;
  const extras = [Unit.NpPool, Unit.Inflicts + Status.Poison, Unit.Inflicts + Status.Weakness];
  return planOf(unit).may === 0 && spendsNoSeal && extras.every((column) => state[of(unit, column)] === 0);
}

/** Gives nothing unless two lone fighters only attack, with no Noble Phantasm, status or seal. Their blows are independent. */
export function solveDuel(stage: Stage): PlainOdds | undefined {
  stage.begin(new Streams("").seek(0));
  const units = membersOf(state[Field.Alive]);
  if (units.length !== 2 || stage.plans.length !== 2 || !units.every(isPlain)) return undefined;
  const standing = units.map((unit, i) => standingAfter(units[1 - i], unit));
  const wins = units.map((unit, i) => {
    const goesFirst = (1 + Math.sign(state[of(unit, Unit.Iv)] - state[of(units[1 - i], Unit.Iv)])) / 2;
    const [own, other] = [standing[i], standing[1 - i]];
    return other
      .slice(1)
      .reduce(
        (sum, left, round) => sum + (other[round] - left) * (goesFirst * own[round] + (1 - goesFirst) * own[round + 1]),
        0,
      );
  });
  const stalemate = standing[0][rule["combat.rounds"]] * standing[1][rule["combat.rounds"]];
  return {
    exact: true,
    bySide: Object.fromEntries(
      stage.sides.map((side, i) => [side, { rate: Math.min(1, wins[i]), survival: Math.min(1, wins[i] + stalemate) }]),
    ),
    outcomes: { victory: 1 - stalemate, mutualDestruction: 0, stalemate },
    policies: stage.policies,
  };
}

function attackRow(stage: Stage, unit: number, target: number): Text[] {
  const blows = blowsOf(unit, target);
  const hits = blows.reduce((sum, one) => sum + (one.hits ? one.chance : 0), 0);
  const mean = blows.reduce((sum, { damage, chance }) => sum + damage * chance, 0);
  return [
    unitName(stage, unit),
    unitName(stage, target),
    verbatim(exactPercent(Math.min(1, hits))),
    verbatim(mean.toFixed(2)),
  ];
}

/** The characters as read, and each front-liner's plain attack. */
export function opening(stage: Stage) {
  stage.begin(new Streams("").seek(0));
  const everyone = membersOf(state[Field.Alive]);
  const front = everyone.filter(
    (unit) => !state[of(unit, Unit.InRear)] || state[ofCamp(campOf(unit), Camp.Lead)] === unit,
  );
  const sideOf = (unit: number): string => stage.berths[campOf(unit)].sideName;
  const asRead = Object.fromEntries(
    stage.sides.map((side) => [
      side,
      everyone.filter((unit) => sideOf(unit) === side).map((unit) => describeUnit(stage, unit).facts),
    ]),
  );
  const working: Block[] = [
    { type: "heading", text: text("As read", "読み取った値") },
    {
      type: "table",
      head: [text("Side", "陣営"), text("Name", "名前"), text("Sheet", "データ")],
      rows: everyone.map((unit) => [verbatim(sideOf(unit)), unitName(stage, unit), describeUnit(stage, unit).words]),
    },
    { type: "heading", text: text("One plain attack, exactly", "通常の攻撃1回の厳密な値") },
    {
      type: "table",
      head: [
        text("Attacker", "攻撃側"),
        text("Target", "対象"),
        text("Hits", "命中"),
        text("Mean damage", "ダメージの期待値"),
      ],
      rows: front.flatMap((unit) =>
        front
          .filter((other) => unitsOf(enemyCamps(campOf(unit))) & (1 << other))
          .map((target) => attackRow(stage, unit, target)),
      ),
    },
  ];
  return { asRead, working };
}

export function duelWorking({ bySide, outcomes }: PlainOdds): Block[] {
  return [
    { type: "heading", text: text("The odds (exact)", "勝率（厳密値）") },
    {
      type: "table",
      head: [text("Side", "陣営"), text("Wins", "勝率")],
      rows: Object.entries(bySide).map(([side, { rate }]) => [side, exactPercent(rate)].map(verbatim)),
    },
    endingsTable(outcomes, ENDINGS),
  ];
}
