import { membersOf } from "../../../bits.js";
import { type Block, exactPercent, listOf, type Text, text, verbatim } from "../../../text.js";
import { endingsTable } from "../../common/sampled.js";
import type { Cast } from "../compile/cast.js";
import { ATTACKS, STAT_FIELDS } from "../content/terms.js";
import { KERNEL, totalsOf } from "../host.js";
import { DECLINE, Moment } from "../kernel/terms.js";
import type { Unit } from "../kernel.generated.js";
import type { DuelOdds } from "./exact.js";
import { lineUp, roleLabel, skillsOf, unitFacts, unitName, unitsIn } from "./narration.js";
import { diceOf } from "./notation.js";
import { ENDINGS } from "./results.js";

/** The odds as a GM would set them out. */

function heading(en: string, ja: string): Block {
  return { type: "heading", text: text(en, ja) };
}

/** Each side has all its own skills, seen or not. */
function attackRows(cast: Cast, unit: Unit, target: Unit): Text[][] {
  const { attacksOpenTo, foresee, poolAgainst, weigh } = KERNEL.functions;
  const { attack, defence, last } = KERNEL.state.notes;
  return membersOf(attacksOpenTo(unit, false)).map((kind) => {
    foresee(attack, unit, Moment.Attack + kind, target, DECLINE, unit.camp);
    foresee(defence, target, Moment.Defence + kind, unit, DECLINE, target.camp);
    const pools = [poolAgainst(unit.camp, attack, defence, 0, 0), poolAgainst(unit.camp, defence, attack, 0, 0)];
    const hits = totalsOf(pools[0])
      .minus(totalsOf(pools[1]))
      .chanceThat((lead) => lead > 0);
    weigh(unit.camp, attack, defence, 0, 0);
    const figures = [
      ...pools.map(diceOf),
      exactPercent(hits),
      last.damage.toFixed(1),
      exactPercent(Math.min(1, last.kills)),
    ];
    return [unitName(cast, unit), unitName(cast, target), ATTACKS[kind].label, ...figures.map(verbatim)];
  });
}

/** The characters as read, and each front-liner's first attacks. */
export function opening(cast: Cast) {
  const { state, functions } = KERNEL;
  const everyone = lineUp(cast);
  const sideOf = (unit: Unit): string => cast.sides[unit.camp.side];
  const asRead = Object.fromEntries(
    cast.sides.map((side) => [
      side,
      everyone.filter((unit) => sideOf(unit) === side).map((unit) => unitFacts(cast, unit)),
    ]),
  );
  state.inSpiritForm = 0;
  functions.takeField(state.standing);
  functions.holdFronts();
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
        unitName(cast, unit),
        roleLabel(cast, unit),
        ...STAT_FIELDS.map((_, stat) => verbatim(unit.stats[stat])),
        verbatim(`${unit.hp}/${unit.maxHp}`),
        verbatim(unit.camp.seals),
        listOf(skillsOf(cast, unit).map(({ label }) => label)),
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
      rows: unitsIn(state.front).flatMap((unit) =>
        unitsIn(state.front & ~unit.camp.friendlyUnits).flatMap((target) => attackRows(cast, unit, target)),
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
