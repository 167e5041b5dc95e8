import { membersOf } from "../../bits.js";
import type { TrialEvent } from "../../ruleset.js";
import { inEachLanguage, listOf, plural, signed, type Text, text, verbatim } from "../../text.js";
import { CLASS_KEYS, MASTER } from "../common/classes.js";
import { eventOf, keyAs, numberAs, type Phrase, type Reader } from "../common/phrases.js";
import { Action, Camp, Check, Deed, Role, Unit } from "./kernel/layout.js";
import { campOf, Field, of, ofCamp, roleOf, state, table, today } from "./kernel/state.js";
import { formulaOf } from "./notation.js";
import type { Stage } from "./stage.js";
import { CHECKS, LEVELS, SEAL_USES, STATUSES, TRAPS, WORKS } from "./terms.js";

/** Turns what the kernel tells into events. */

const TIMES = [text("morning", "朝"), text("day", "昼"), text("night", "夜"), text("late night", "深夜")];

export function unitName(stage: Stage, unit: number): Text {
  const { name } = stage.cast[campOf(unit)];
  if (roleOf(unit) === Role.Fake) return text(`${name}'s fake Servant`, `${name}のフェイクサーヴァント`);
  return verbatim(stage.characters[state[of(unit, Unit.Identity)]].definition.name);
}

/** A character as JSON has it, and in words. */
export function describeUnit(stage: Stage, unit: number) {
  const own = (column: number): number => state[of(unit, column)];
  const character = stage.cast[campOf(unit)].characters.find(
    ({ sheet }) => sheet[Unit.Identity] === own(Unit.Identity),
  );
  const held = (character?.skills ?? []).map(([skill, level]) => ({
    ...stage.game.skills[skill],
    level: LEVELS[level - 1],
  }));
  const facts = {
    name: unitName(stage, unit).en,
    role: roleOf(unit) === Role.Master ? "master" : "servant",
    class: CLASS_KEYS[own(Unit.Class)]?.id ?? null,
    ...{ hp: own(Unit.Hp), mp: own(Unit.Mp), iv: own(Unit.Iv), power: own(Unit.Power), armour: own(Unit.Armour) },
    attack: formulaOf(own(Unit.Pools + Check.Attack)),
    defence: formulaOf(own(Unit.Pools + Check.Defence)),
    skills: Object.fromEntries(held.map(({ id, level }) => [id, level])),
    seals: state[ofCamp(campOf(unit), Camp.Seals)],
  };
  const { hp, mp, iv, attack, defence, power, armour } = facts;
  const words = listOf([
    CLASS_KEYS[own(Unit.Class)]?.label ?? MASTER,
    verbatim(`HP ${hp} MP ${mp} IV ${iv}`),
    text(`attack ${attack}, power ${power}`, `攻撃 ${attack}、攻撃力${power}`),
    text(`defence ${defence}, armour ${armour}`, `防御 ${defence}、防御力${armour}`),
    ...held.map(({ label, level }) => inEachLanguage((language) => `${label[language]} ${level}`)),
  ]);
  return { facts, words };
}

function readersFor(stage: Stage) {
  const about = (unit: number) => ({ camp: stage.berths[campOf(unit)].name, fighter: unitName(stage, unit).en });
  const withPoints =
    (points: Unit.Hp | Unit.Mp, fact: string): Reader =>
    (unit) => {
      const [now, most] = [state[of(unit, points)], state[of(unit, points + Unit.MaxHp)]];
      return [
        { ...about(unit), [fact]: now },
        inEachLanguage((language) => `${unitName(stage, unit)[language]} (${fact.toUpperCase()} ${now}/${most})`),
      ];
    };
  return {
    unit: (unit) => [about(unit), unitName(stage, unit)],
    target: (unit) => [{ target: unitName(stage, unit).en }, unitName(stage, unit)],
    units: (bits) => [
      { fighters: membersOf(bits).map((unit) => unitName(stage, unit).en) },
      listOf(membersOf(bits).map((unit) => unitName(stage, unit))),
    ],
    hp: withPoints(Unit.Hp, "hp"),
    mp: withPoints(Unit.Mp, "mp"),
    change: (amount) => [{ amount }, verbatim(signed(amount))],
    turn: (turn) => [
      { day: today(), turn: (turn - 1) % 4 },
      text(`Day ${today()}, ${TIMES[(turn - 1) % 4].en}`, `${today()}日目・${TIMES[(turn - 1) % 4].ja}`),
    ],
    place: (place) => [{ place: place + 1 }, verbatim(place + 1)],
    seals: (seals) => [{ seals }, text(plural(seals, "seal"), `令呪${seals}画`)],
    check: keyAs("check", CHECKS),
    use: keyAs("use", SEAL_USES),
    status: keyAs("status", STATUSES),
    trap: keyAs("trap", TRAPS),
    work: keyAs("work", WORKS),
    amount: numberAs("amount"),
    result: numberAs("result"),
    round: numberAs("round"),
  } satisfies Record<string, Reader>;
}

type Words = Phrase<keyof ReturnType<typeof readersFor>>;

function several(first: number, count: number, words: Words): Record<number, Words> {
  return Object.fromEntries(Array.from({ length: count }, (_, i) => [first + i, words]));
}

/** By how far each is indented. */
const PHRASES: readonly Readonly<Record<number, Words>>[] = [
  { [Deed.Turn]: ["turn", "{turn}", "{turn}", "turn"] },
  {
    [Deed.Combat]: ["combat", "A combat: {units}.", "戦闘：{units}", "units"],
    [Deed.Round]: ["round", "Round {round}", "第{round}ラウンド", "round"],
  },
  {
    [Action.Attack]: ["attack", "{unit} attacks {target}.", "{unit}は{target}を攻撃する。", "unit", "target"],
    [Action.Ambush]: ["ambush", "{unit} ambushes {target}.", "{unit}は{target}を奇襲する。", "unit", "target"],
    [Action.Hide]: ["hide", "{unit} tries to hide.", "{unit}は隠密を試みる。", "unit"],
    [Action.Watch]: ["watch", "{unit} looks for the enemy.", "{unit}は警戒する。", "unit"],
    [Action.Support]: [
      "support",
      "{unit} supports {target}.",
      "{unit}は{target}をサポート支援する。",
      "unit",
      "target",
    ],
    ...several(Action.HealFreely, 2, [
      "heal",
      "{unit} heals {target}.",
      "{unit}は{target}を回復する。",
      "unit",
      "target",
    ]),
    [Action.Chant]: ["chant", "{unit} chants.", "{unit}は長期詠唱を行う。", "unit"],
    [Action.Supply]: [
      "supply",
      "{unit} supplies {amount} points.",
      "{unit}は{amount}点の魔力供給を行う。",
      "unit",
      "amount",
    ],
    [Action.Board]: [
      "board",
      "{unit} rides along with {target}.",
      "{unit}は{target}の乗騎に同乗する。",
      "unit",
      "target",
    ],
    [Action.Gather]: ["gather", "{unit} gathers information.", "{unit}は情報収集を行う。", "unit"],
    [Action.Identify]: [
      "identify",
      "{unit} tries to identify {target}.",
      "{unit}は{target}の正体看破を試みる。",
      "unit",
      "target",
    ],
    [Action.Intercept]: [
      "intercept",
      "{unit} listens in on {target}.",
      "{unit}は{target}の念話を傍受する。",
      "unit",
      "target",
    ],
    [Action.SetTrap]: ["setTrap", "{unit} sets {trap}.", "{unit}は{trap}を仕掛ける。", "unit", "trap"],
    [Action.SetAlarm]: ["setAlarm", "{unit} sets an alarm.", "{unit}は警戒用トラップを仕掛ける。", "unit"],
    [Action.EatSouls]: ["soulEating", "{unit} eats souls.", "{unit}は魂喰らいを行う。", "unit"],
    [Action.Sleep]: ["sleep", "{unit} sleeps.", "{unit}は眠る。", "unit"],
    [Action.Work]: ["work", "{unit} works on {work}.", "{unit}は{work}を進める。", "unit", "work"],
    [Action.StartCombat]: [
      "startCombat",
      "{unit} starts a combat with {target}.",
      "{unit}は{target}に戦闘を仕掛ける。",
      "unit",
      "target",
    ],
    [Deed.Moved]: ["move", "{unit} goes to place {place}.", "{unit}は場所{place}へ移動する。", "unit", "place"],
    [Deed.Spirit]: ["spirit", "{unit} takes spirit form.", "{unit}は霊体化する。", "unit"],
    [Deed.Out]: ["fall", "The camp of {unit} is out.", "{unit}の陣営は脱落した。", "unit"],
    ...several(Deed.TrapSprung, TRAPS.length, [
      "trapSprung",
      "{unit} springs {trap}, with a result of {result}.",
      "{unit}に{trap}が作動する（達成値{result}）。",
      "unit",
      "trap",
      "result",
    ]),
    ...several(Deed.WorkDone, WORKS.length, [
      "workDone",
      "{unit} completes {work}.",
      "{unit}は{work}を終える。",
      "unit",
      "work",
    ]),
  },
  {
    ...several(Deed.Seal, SEAL_USES.length, [
      "seal",
      "{seals} for {unit}. {use}.",
      "{unit}に{seals}：{use}。",
      "unit",
      "seals",
      "use",
    ]),
    [Deed.Rolled]: ["roll", "{unit}, {check}: {result}.", "{unit}の{check}：{result}", "unit", "check", "result"],
    [Deed.NoblePhantasm]: ["noblePhantasm", "{unit} releases its Noble Phantasm.", "{unit}は宝具を解放する。", "unit"],
    [Deed.Surprised]: [
      "surprise",
      "The attack gains +{amount}, and its lead counts {result} times.",
      "攻撃に+{amount}、差分値は{result}倍。",
      "amount",
      "result",
    ],
    [Deed.Forewarned]: ["forewarning", "The defence gains +{amount}.", "防御に+{amount}。", "amount"],
    [Deed.Poisoned]: ["poison", "Poison works on {unit}.", "{unit}に毒が回る。", "unit"],
    [Deed.Insight]: [
      "insight",
      "{unit} knows the true name: +{amount}.",
      "{unit}は真名を知っている：+{amount}",
      "unit",
      "amount",
    ],
    [Deed.Shifted]: [
      "shift",
      "(That includes {change}, for territory, weakness, fatigue or a chant.)",
      "（陣地・衰弱・寝不足・詠唱による{change}を含む）",
      "change",
    ],
    [Deed.Difficulty]: ["difficulty", "The difficulty is {amount}.", "難易度は{amount}。", "amount"],
    [Deed.Cover]: ["cover", "{unit} covers {target}.", "{unit}は{target}を庇う。", "unit", "target"],
    [Deed.Released]: [
      "release",
      "{unit} releases its chant: +{amount}.",
      "{unit}は長期詠唱を解放する：+{amount}",
      "unit",
      "amount",
    ],
    [Deed.ChantLost]: [
      "chantLost",
      "{unit} loses its chant of {amount}.",
      "{unit}は長期達成値プール{amount}点を失う。",
      "unit",
      "amount",
    ],
    [Deed.Banked]: ["banked", "{unit} has a pool of {amount}.", "{unit}のプールは{amount}点。", "unit", "amount"],
    [Deed.Afflicted]: [
      "status",
      "{unit} suffers {status} of strength {amount}.",
      "{unit}は強度{amount}の{status}を受ける。",
      "unit",
      "status",
      "amount",
    ],
    [Deed.PaidFor]: [
      "paidFor",
      "The Master of {unit} pays {amount} of the cost.",
      "{unit}のマスターが{amount}点を肩代わりする。",
      "unit",
      "amount",
    ],
    [Deed.FarSupply]: [
      "farSupply",
      "{unit} is far away, so it costs more.",
      "{unit}は離れているため効率が落ちる。",
      "unit",
    ],
    [Deed.Item]: [
      "item",
      "{unit} uses a consumable on {target}.",
      "{unit}は{target}にアイテムを使う。",
      "unit",
      "target",
    ],
    [Deed.SpentSupport]: [
      "supportSpent",
      "{unit} adds {amount} from its support pool.",
      "{unit}は達成値プールから{amount}点を加える。",
      "unit",
      "amount",
    ],
    [Deed.SpentStored]: [
      "storedSpent",
      "{unit} adds {amount} from stored MP.",
      "{unit}は蓄積MPで{amount}点を加える。",
      "unit",
      "amount",
    ],
    [Deed.Exposed]: ["exposed", "All learn what {unit} has done, and where.", "{unit}の魂喰らいが露見する。", "unit"],
    [Deed.Fined]: [
      "fine",
      "The overseer takes {seals} for what {unit} did.",
      "{unit}の陣営は監督役に{seals}を没収される。",
      "unit",
      "seals",
    ],
    [Deed.Interrupted]: [
      "interrupted",
      "{unit} is interrupted, and its turn is lost.",
      "{unit}は邪魔が入り、行動を失う。",
      "unit",
    ],
    [Deed.AlarmRang]: [
      "alarm",
      "The alarm of {unit} watches: {result}.",
      "{unit}の警戒用トラップ：{result}",
      "unit",
      "result",
    ],
    [Deed.Spotted]: ["revealed", "{unit} is in plain sight.", "{unit}は姿を現す。", "unit"],
    [Deed.StatusCheck]: [
      "statusCheck",
      "{unit} reads the numbers of {target}.",
      "{unit}は{target}のステータスを確認する。",
      "unit",
      "target",
    ],
    [Deed.Hit]: ["damage", "{amount} damage to {hp}.", "{hp}に{amount}ダメージ。", "hp", "amount"],
    [Deed.Missed]: ["miss", "{unit} is unharmed.", "{unit}は防ぎきる。", "unit"],
    [Deed.Hp]: ["hp", "{hp}: {change}.", "{hp}：{change}", "hp", "change"],
    [Deed.Mp]: ["mp", "{mp}: {change}.", "{mp}：{change}", "mp", "change"],
    [Deed.Fell]: ["down", "{unit} falls.", "{unit}は倒れる。", "unit"],
    [Deed.Hidden]: [
      "hidden",
      "{unit} is hidden, at {result}.",
      "{unit}は隠密状態になる（{result}）。",
      "unit",
      "result",
    ],
    [Deed.Failed]: ["failure", "{unit} fails.", "{unit}は失敗する。", "unit"],
    [Deed.Located]: [
      "located",
      "{unit} finds {target} in place {place}.",
      "{unit}は{target}が場所{place}にいると知る。",
      "unit",
      "target",
      "place",
    ],
    [Deed.Named]: [
      "trueName",
      "{unit} learns the true name of {target}.",
      "{unit}は{target}の真名を知る。",
      "unit",
      "target",
    ],
  },
];

function entrance(stage: Stage, unit: number): TrialEvent {
  const {
    facts: { name: fighter, ...facts },
    words,
  } = describeUnit(stage, unit);
  const camp = stage.berths[campOf(unit)].name;
  return {
    type: "enter",
    camp,
    fighter,
    ...facts,
    text: text(`${camp}: ${fighter} (${words.en}).`, `${camp}：${fighter}（${words.ja}）`),
  };
}

/** Tells what happens while `play` runs. */
export function narrate(stage: Stage, play: () => void): TrialEvent[] {
  const events: TrialEvent[] = [];
  const readers = readersFor(stage);
  table.narrator = (deed, ...numbers) => {
    const depth = PHRASES.findIndex((phrases) => deed in phrases);
    if (deed === Deed.Entered) events.push(...membersOf(state[Field.Alive]).map((unit) => entrance(stage, unit)));
    else events.push({ ...eventOf(PHRASES[depth][deed], readers, numbers), depth });
  };
  try {
    play();
  } finally {
    table.narrator = undefined;
  }
  return events;
}
