import { membersOf } from "../../bits.js";
import { Streams } from "../../random/streams.js";
import { type Block, exactPercent, listOf, type Text, text, verbatim } from "../../text.js";
import { endingsTable } from "../common/sampled.js";
import type { DuelOdds } from "./exact.js";
import { attacksOpenTo } from "./kernel/attack.js";
import { totalsOf } from "./kernel/dice.js";
import { takeField } from "./kernel/engagement.js";
import { attacking, defending, gather, poolAgainst } from "./kernel/hands.js";
import { Check, Nothing } from "./kernel/layout.js";
import { holdFronts } from "./kernel/rows.js";
import { camps, Field, field, foesOf, frontOf, statSlot, units } from "./kernel/state.js";
import { keysOf, roleLabel, skillAt, unitFacts, unitName } from "./narration.js";
import { diceOf } from "./notation.js";
import { ENDINGS } from "./results.js";
import type { Stage } from "./stage.js";
import { forecast, weigh } from "./strategy/attacking.js";
import { ATTACKS, STAT_FIELDS } from "./terms.js";

/** The odds as a GM would set them out. */

function heading(en: string, ja: string): Block {
  return { type: "heading", text: text(en, ja) };
}

function attackRows(stage: Stage, unit: number, target: number): Text[][] {
  const kinds = units.attack[unit] === Nothing.None ? membersOf(attacksOpenTo(unit, false)) : [units.attack[unit]];
  return kinds.map((kind) => {
    gather(attacking, unit, 1 << kind, target, Nothing.None, units.camp[unit]);
    gather(defending, target, 1 << (Check.Defence + kind), unit, Nothing.None, units.camp[target]);
    const pools = [poolAgainst(attacking, defending, 0, 0), poolAgainst(defending, attacking, 0, 0)];
    const hits = totalsOf(pools[0])
      .minus(totalsOf(pools[1]))
      .chanceThat((lead) => lead > 0);
    weigh(0, 0);
    const figures = [
      ...pools.map(diceOf),
      exactPercent(hits),
      forecast.damage.toFixed(1),
      exactPercent(Math.min(1, forecast.kills)),
    ];
    return [unitName(stage, unit), unitName(stage, target), ATTACKS[kind].label, ...figures.map(verbatim)];
  });
}

/** The characters as read, and each front-liner's first attacks. */
export function opening(stage: Stage) {
  stage.begin(new Streams("").seek(0));
  const everyone = membersOf(field[Field.Alive]);
  const sideOf = (unit: number): string => stage.sides[camps.side[units.camp[unit]]];
  const asRead = Object.fromEntries(
    stage.sides.map((side) => [
      side,
      everyone.filter((unit) => sideOf(unit) === side).map((unit) => unitFacts(stage, unit)),
    ]),
  );
  field[Field.Spirit] = 0;
  takeField(field[Field.Standing]);
  holdFronts();
  const working: Block[] = [
    heading("As read", "読み取った値"),
    {
      type: "table",
      head: [
        text("Side", "陣営"),
        text("Name", "名前"),
        text("Class", "クラス"),
        ...STAT_FIELDS.map(({ label }) => label),
        verbatim("HP"),
        text("Seals", "令呪"),
        text("Skills", "スキル"),
      ],
      rows: everyone.map((unit) => [
        verbatim(sideOf(unit)),
        unitName(stage, unit),
        roleLabel(unit),
        ...STAT_FIELDS.map((_, stat) => verbatim(units.stats[statSlot(unit, stat)])),
        verbatim(`${units.hp[unit]}/${units.maxHp[unit]}`),
        verbatim(camps.seals[units.camp[unit]]),
        listOf(keysOf(unit).map((key) => skillAt(stage, key).label)),
      ]),
    },
    heading(
      "One attack, exactly, before Noble Phantasms, seals and rerolls",
      "1回の攻撃の厳密な値（宝具・令呪・振り直しを除く）",
    ),
    {
      type: "table",
      head: [
        text("Attacker", "攻撃側"),
        text("Target", "対象"),
        text("Kind", "種類"),
        text("Attack", "攻撃"),
        text("Defence", "防御"),
        text("Hits", "命中"),
        text("Mean HP lost", "HP減少の期待値"),
        text("Fells", "撃破"),
      ],
      rows: membersOf(field[Field.Front]).flatMap((unit) =>
        membersOf(frontOf(foesOf(units.camp[unit]))).flatMap((target) => attackRows(stage, unit, target)),
      ),
    },
  ];
  return { asRead, working };
}

export function duelWorking({ bySide, initiative, outcomes }: DuelOdds): Block[] {
  return [
    heading("The odds (exact)", "勝率（厳密値）"),
    {
      type: "table",
      head: [text("Side", "陣営"), text("Goes first", "先手"), text("Wins", "勝率"), text("Survives", "生存率")],
      rows: Object.entries(bySide).map(([side, { rate, survival }]) =>
        [side, ...[initiative[side], rate, survival].map(exactPercent)].map(verbatim),
      ),
    },
    endingsTable(outcomes, ENDINGS),
  ];
}
