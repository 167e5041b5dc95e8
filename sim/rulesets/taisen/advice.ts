import { enumerate, expectation } from "../../random/enumerate.js";
import { state } from "./kernel/arena.js";
import { Camp, Fighter, SealUse, Seat, Sheet, Side } from "./kernel/layout.js";
import { compileTactics, NO_PLAN, type SealPlan } from "./policies.js";
import type { Stage } from "./stage.js";

/** What comes of one way to spend seals, with the rest kept to retreat or to stop a Servant vanishing. */
export interface SealOption {
  /** As `sealPolicy` takes it. */
  readonly plan: SealPlan;
  readonly seals: number;
  /** The chance to win. */
  readonly rate: number;
  /** The chance that the main fighter is still in the war. */
  readonly survival: number;
  /** Whether a further seal is ever spent afterwards, to stop a Servant vanishing. */
  readonly refillsAfter: boolean;
  /** The first Servant's mana after the fight. */
  readonly mana: { readonly mean: number; readonly least: number; readonly most: number };
}

export interface SealAdvice {
  readonly options: readonly SealOption[];
  readonly best: readonly (SealOption & { readonly aim: "win" | "survive" })[];
}

/** Plans of more uses than this are not tried. */
const MOST_USES = 3;

const PRICED_AS = {
  boosts: SealUse.Boost,
  subBoosts: SealUse.Boost,
  stats: SealUse.Stats,
  rerolls: SealUse.Reroll,
  refills: SealUse.Refill,
} as const;
export const PLAN_USES = Object.keys(PRICED_AS) as (keyof SealPlan)[];

function plansOfAtMost(uses: number, kinds: readonly (keyof SealPlan)[]): SealPlan[] {
  if (kinds.length === 0) return [NO_PLAN];
  const last = kinds[kinds.length - 1];
  return Array.from({ length: uses + 1 }, (_, count) =>
    plansOfAtMost(uses - count, kinds.slice(0, -1)).map((plan) => ({ ...plan, [last]: count })),
  ).flat();
}

/** The plans that a side has the seals for, each with its price. */
function affordablePlans(
  stage: Stage,
  side: number,
  start: Int32Array,
  lead: number,
): { plan: SealPlan; seals: number }[] {
  const { rules } = stage.game;
  const leadCamp = start[lead + Fighter.Camp];
  const subs = stage.places.filter(
    (place) => place.side === side && place.fights && place.at !== lead && place.isServant,
  );
  const subCamps = [...new Set(subs.map(({ at }) => start[at + Fighter.Camp]))];
  const sealsOf = (camps: readonly number[]): number =>
    [...new Set(camps)].reduce((sum, camp) => sum + start[camp + Camp.Seals], 0);
  const hasRoomForMana = start[lead + Sheet.Mana] < start[lead + Sheet.ManaCap] || !rules.capsRefills;
  return plansOfAtMost(MOST_USES, PLAN_USES).flatMap((plan) => {
    const price = (...kinds: (keyof SealPlan)[]): number =>
      kinds.reduce((sum, kind) => sum + plan[kind] * rules.sealPrice[PRICED_AS[kind]], 0);
    const possible =
      price(...PLAN_USES) <= sealsOf([leadCamp, ...subCamps]) &&
      price("boosts", "stats", "refills") <= sealsOf([leadCamp]) &&
      price("subBoosts") <= sealsOf(subCamps) &&
      plan.rerolls <= rules.maxRerolls &&
      plan.refills <= +hasRoomForMana &&
      (rules.sealsRepeat || Math.max(plan.boosts + plan.subBoosts, plan.stats, plan.rerolls) <= 1);
    return possible ? [{ plan, seals: price(...PLAN_USES) }] : [];
  });
}

function tryPlan(stage: Stage, side: number, lead: number, plan: SealPlan): Omit<SealOption, "plan" | "seals"> {
  const seat = +(side === Seat.Gm);
  const usual = stage.tactics[seat];
  stage.tactics[seat] = { ...usual, seals: compileTactics({ sealPolicy: plan }).seals };
  const paths = enumerate((dice) => {
    stage.play(dice);
    return {
      won: state[side + Side.Won],
      survived: state[state[side + Side.Main] + Fighter.Remains],
      refilled: (state[side + Side.UsesMade] >> SealUse.Refill) & 1,
      mana: state[lead + Sheet.Mana],
    };
  });
  stage.tactics[seat] = usual;
  const manas = [...new Set(paths.map(({ result }) => result.mana))];
  return {
    rate: expectation(paths, ({ won }) => won),
    survival: expectation(paths, ({ survived }) => survived),
    refillsAfter: plan.refills === 0 && paths.some(({ result }) => result.refilled),
    mana: { mean: expectation(paths, ({ mana }) => mana), least: Math.min(...manas), most: Math.max(...manas) },
  };
}

/** Tries every plan that a side can afford, against the enemy's own policy. A side of Masters has nothing to try. */
export function adviseSeals(stage: Stage, side: number): SealAdvice | undefined {
  const lead = stage.places.find((place) => place.side === side && place.fights && place.isServant)?.at;
  if (lead === undefined) return undefined;
  const options = affordablePlans(stage, side, stage.template, lead).map((priced) => ({
    ...priced,
    ...tryPlan(stage, side, lead, priced.plan),
  }));
  const bestBy = (first: "rate" | "survival", then: "rate" | "survival"): SealOption =>
    options.toSorted((a, b) => b[first] - a[first] || a.seals - b.seals || b[then] - a[then])[0];
  return {
    options,
    best: [
      { aim: "win", ...bestBy("rate", "survival") },
      { aim: "survive", ...bestBy("survival", "rate") },
    ],
  };
}
