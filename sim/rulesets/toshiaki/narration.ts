import { holds, membersOf } from "../../bits.js";
import { eventOf, keyAs, numberAs, type Phrase, type Reader } from "../../engine/narration.js";
import type { TrialEvent } from "../../ruleset.js";
import { inEachLanguage, listOf, plural, type Text, text, verbatim } from "../../text.js";
import { MASTER } from "../common/classes.js";
import { Deed, Role, Skill } from "./kernel/layout.js";
import { holderOf } from "./kernel/skills.js";
import { camps, Field, field, held, statSlot, table, units } from "./kernel/state.js";
import { diceOf, formulaOf } from "./notation.js";
import { summonLabel } from "./skill-table.js";
import type { Stage } from "./stage.js";
import { CLASSES, SEAL_USES, STAT_FIELDS } from "./terms.js";

/** Turns what the kernel tells into events. */

export function skillAt({ game }: Stage, key: number) {
  return game.catalogue.skills[held.skill[key] / Skill.Width];
}

export function keysOf(unit: number): number[] {
  return Array.from({ length: units.skillCount[unit] }, (_, slot) => (unit << 3) + slot);
}

export function roleLabel(unit: number): Text {
  return CLASSES[units.servantClass[unit]]?.label ?? MASTER;
}

export function unitName(stage: Stage, unit: number): Text {
  if (units.role[unit] >= Role.Mount) {
    const [owner, own] = [
      unitName(stage, holderOf(units.identity[unit])),
      summonLabel(skillAt(stage, units.identity[unit])),
    ];
    return text(`${owner.en}'s ${own.en}`, `${owner.ja}の${own.ja}`);
  }
  const named = stage.characters[units.identity[unit]];
  const { name } = stage.berths[units.camp[unit]];
  return named
    ? verbatim(named.definition.name)
    : text(`${name} ${roleLabel(unit).en}`, `${name}の${roleLabel(unit).ja}`);
}

/** A character as JSON has it. */
export function unitFacts(stage: Stage, unit: number) {
  return {
    name: unitName(stage, unit).en,
    role: units.role[unit] === Role.Master ? "master" : "servant",
    class: CLASSES[units.servantClass[unit]]?.id ?? null,
    ...Object.fromEntries(STAT_FIELDS.map(({ id }, stat) => [id, units.stats[statSlot(unit, stat)]])),
    hp: units.hp[unit],
    maxHp: units.maxHp[unit],
    row: holds(field[Field.StartInRear], unit) ? "rear" : "front",
    skills: keysOf(unit).map((key) => skillAt(stage, key).id),
    seals: camps.seals[units.camp[unit]],
  };
}

function entrance(stage: Stage, unit: number): TrialEvent {
  const { name: fighter, ...facts } = unitFacts(stage, unit);
  const camp = stage.berths[units.camp[unit]].name;
  const sheet = listOf([
    roleLabel(unit),
    inEachLanguage((language) =>
      STAT_FIELDS.map(({ label }, stat) => `${label[language]} ${units.stats[statSlot(unit, stat)]}`).join(" "),
    ),
    verbatim(`HP ${facts.hp}/${facts.maxHp}`),
    ...keysOf(unit).map((key) => skillAt(stage, key).label),
    ...(unit === camps.lead[units.camp[unit]] ? [text(plural(facts.seals, "seal"), `令呪${facts.seals}画`)] : []),
  ]);
  const name = unitName(stage, unit);
  return {
    type: "enter",
    camp,
    fighter,
    ...facts,
    text: text(`${camp}: ${name.en} (${sheet.en}).`, `${camp}：${name.ja}（${sheet.ja}）`),
  };
}

function readersFor(stage: Stage) {
  const ownName = (camp: number): Text =>
    stage.named[camp] ? verbatim(stage.berths[camp].name) : unitName(stage, camps.lead[camp]);
  const campName = (camp: number): Text =>
    holds(field[Field.Standing], camp) ? ownName(camp) : text(`${ownName(camp).en}'s camp`, `${ownName(camp).ja}陣営`);
  const campAs =
    (fact: string): Reader =>
    (camp) => [{ [fact]: stage.berths[camp].name }, campName(camp)];
  return {
    unit: (unit) => [
      { camp: stage.berths[units.camp[unit]].name, fighter: unitName(stage, unit).en },
      unitName(stage, unit),
    ],
    target: (unit) => [{ target: unitName(stage, unit).en }, unitName(stage, unit)],
    wounded(unit) {
      const name = unitName(stage, unit);
      const facts = { camp: stage.berths[units.camp[unit]].name, fighter: name.en, hp: units.hp[unit] };
      return [facts, inEachLanguage((language) => `${name[language]} (HP ${units.hp[unit]}/${units.maxHp[unit]})`)];
    },
    camp: campAs("camp"),
    other: campAs("other"),
    camps: (bits) => [
      { camps: membersOf(bits).map((camp) => stage.berths[camp].name) },
      listOf(membersOf(bits).map(campName)),
    ],
    skill: (key) => [{ skill: skillAt(stage, key).id }, skillAt(stage, key).label],
    state: (row) => [{ state: stage.game.table.labels.get(row)?.en }, stage.game.table.labels.get(row) ?? verbatim("")],
    pool: (pool) => [
      { check: formulaOf(table.formula), dice: diceOf(pool) },
      verbatim(`${formulaOf(table.formula)} (${diceOf(pool)})`),
    ],
    row: (isFront) => [{ row: isFront ? "front" : "rear" }, isFront ? text("front", "前衛") : text("rear", "後衛")],
    area: (area) => [{ area: area + 1 }, verbatim(area + 1)],
    seals: (seals) => [{ seals }, text(plural(seals, "seal"), `令呪${seals}画`)],
    use: keyAs("use", SEAL_USES),
    total: numberAs("total"),
    amount: numberAs("amount"),
    rounds: numberAs("rounds"),
    round: numberAs("round"),
    day: numberAs("day"),
  } satisfies Record<string, Reader>;
}

type Words = Phrase<keyof ReturnType<typeof readersFor>>;

const SEAL: Words = ["seal", "{camp} spends {seals}. {use}.", "{camp}は{seals}を使う：{use}。", "camp", "seals", "use"];

/** By how far each is indented. */
const PHRASES: readonly Partial<Record<Deed, Words>>[] = [
  { [Deed.Day]: ["day", "Day {day}", "{day}日目", "day"] },
  {
    [Deed.Engagement]: [
      "engagement",
      "An engagement of {rounds} rounds: {camps}.",
      "交戦フェイズ（{rounds}巡）：{camps}",
      "camps",
      "rounds",
    ],
    [Deed.Round]: ["round", "Round {round}", "第{round}巡", "round"],
    [Deed.AllPassed]: ["allPassed", "All have passed, and the engagement ends.", "全員が行動を放棄し、交戦は終わる。"],
    [Deed.Vanished]: ["vanish", "{unit} has no Master, and vanishes.", "{unit}はマスターを失い、消滅する。", "unit"],
    [Deed.AreaClosed]: ["areaClosed", "Area {area} closes.", "エリア{area}が封鎖される。", "area"],
    [Deed.Move]: ["move", "{camp} moves to area {area}.", "{camp}はエリア{area}へ移動する。", "camp", "area"],
    [Deed.TrueName]: [
      "trueName",
      "{camp} seeks the true name of {other}.",
      "{camp}は{other}の真名看破を試みる。",
      "camp",
      "other",
    ],
    [Deed.Territory]: [
      "territory",
      "{camp} builds a territory in area {area}.",
      "{camp}はエリア{area}に陣地を作る。",
      "camp",
      "area",
    ],
    [Deed.SoulEating]: [
      "soulEating",
      "{camp} eats souls in area {area}.",
      "{camp}はエリア{area}で魂喰いを行う。",
      "camp",
      "area",
    ],
    [Deed.MoveSkill]: [
      "moveSkill",
      "{camp} has spent its move on that.",
      "{camp}はこれで移動フェイズの行動を終える。",
      "camp",
    ],
    [Deed.Encounter]: ["encounter", "In area {area} meet {camps}.", "エリア{area}で遭遇：{camps}", "camps", "area"],
  },
  {
    [Deed.Turn]: ["turn", "Turn: {camp}.", "{camp}の手番。", "camp"],
    [Deed.EscapeAtInitiative]: ["escapeAttempt", "{unit} tries to escape.", "{unit}は逃走を試みる。", "unit"],
    [Deed.Displaced]: ["displaced", "{camp} is driven to area {area}.", "{camp}はエリア{area}へ退く。", "camp", "area"],
    [Deed.NoFight]: ["noFight", "Nobody fights.", "交戦は起こらない。"],
    [Deed.Failed]: ["failure", "It fails.", "失敗した。"],
    [Deed.Emboldened]: [
      "feast",
      "{unit} gains +{amount} for its next fight.",
      "{unit}は次の交戦で使える補正値{amount}を得る。",
      "unit",
      "amount",
    ],
  },
  {
    [Deed.PhysicalAttack]: [
      "physicalAttack",
      "{unit} makes a physical attack on {target}.",
      "{unit}は{target}に物理攻撃。",
      "unit",
      "target",
    ],
    [Deed.MagicAttack]: [
      "magicAttack",
      "{unit} makes a magic attack on {target}.",
      "{unit}は{target}に魔術攻撃。",
      "unit",
      "target",
    ],
    [Deed.SurpriseAttack]: [
      "surpriseAttack",
      "{unit} makes a surprise attack on {target}.",
      "{unit}は{target}に奇襲攻撃。",
      "unit",
      "target",
    ],
    [Deed.Assist]: ["assist", "{unit} assists {target}.", "{unit}は{target}を援護する。", "unit", "target"],
    [Deed.EscapeOnTurn]: ["escapeAttempt", "{unit} tries to escape.", "{unit}は逃走を試みる。", "unit"],
    [Deed.Escaped]: ["escape", "{camp} gets away.", "{camp}は逃走に成功する。", "camp"],
    [Deed.Caught]: ["caught", "{camp} is caught.", "{camp}は逃走に失敗する。", "camp"],
    [Deed.LetGo]: ["letGo", "{camp} lets it go.", "{camp}は追わない。", "camp"],
    [Deed.RowChange]: ["rowChange", "{unit} moves to the {row}.", "{unit}は{row}に移動する。", "unit", "row"],
    [Deed.ForcedAdvance]: ["forcedAdvance", "{unit} is forced to the front.", "{unit}は前衛に押し出される。", "unit"],
    [Deed.Pass]: ["pass", "{camp} passes.", "{camp}は行動を放棄する。", "camp"],
    [Deed.Waits]: ["wait", "{camp} cannot act this round.", "{camp}はこの巡は行動できない。", "camp"],
    [Deed.Materialise]: ["materialise", "{unit} leaves spirit form.", "{unit}は霊体化を解く。", "unit"],
    [Deed.Mount]: ["mount", "{unit} summons {target}.", "{target}が現れる。", "unit", "target"],
    [Deed.Summon]: ["summon", "{unit} summons {target}.", "{target}が現れる。", "unit", "target"],
    [Deed.Alliance]: ["alliance", "{camp} allies with {other}.", "{camp}は{other}と同盟する。", "camp", "other"],
    [Deed.Dissolution]: [
      "dissolution",
      "{camp} and {other} dissolve their alliance.",
      "{camp}と{other}は同盟を解散する。",
      "camp",
      "other",
    ],
    [Deed.Betrayal]: ["betrayal", "{camp} betrays {other}.", "{camp}は{other}を裏切る。", "camp", "other"],
    [Deed.NewInitiative]: ["newInitiative", "The former allies roll initiative.", "元の同盟どうしで先手判定を行う。"],
    [Deed.Out]: ["fall", "{camp} is out.", "{camp}は脱落した。", "camp"],
    [Deed.Bounty]: [
      "bounty",
      "{camp} earns a bounty of {seals}.",
      "{camp}は討伐の報酬に{seals}を得る。",
      "camp",
      "seals",
    ],
  },
  {
    ...Object.fromEntries(SEAL_USES.map((_, use) => [Deed.Seal + use, SEAL])),
    [Deed.Skill]: ["skill", "{unit}: {skill}.", "{unit}の「{skill}」。", "unit", "skill"],
    [Deed.NoblePhantasm]: ["skill", "{unit} releases {skill}.", "{unit}は宝具『{skill}』を解放する。", "unit", "skill"],
    [Deed.Restored]: [
      "restore",
      "{unit} can use {skill} again.",
      "{unit}の『{skill}』が再び使えるようになる。",
      "unit",
      "skill",
    ],
    [Deed.Rolled]: ["roll", "{unit} rolls {pool}: {total}.", "{unit}の判定 {pool} → {total}", "unit", "pool", "total"],
    [Deed.ExReroll]: ["exReroll", "{unit} rerolls, by an EX stat.", "{unit}はEXで振り直す。", "unit"],
    [Deed.Redirect]: ["redirect", "{unit} takes the attack.", "攻撃対象は{unit}に変わる。", "unit"],
    [Deed.WholeRow]: ["wholeRow", "It reaches the whole front row.", "攻撃は前衛全体に及ぶ。", "unit"],
    [Deed.Damage]: ["damage", "{amount} damage to {wounded}.", "{wounded}に{amount}ダメージ。", "wounded", "amount"],
    [Deed.Healed]: ["heal", "{wounded} heals {amount}.", "{wounded}は{amount}回復する。", "wounded", "amount"],
    [Deed.SurvivedLethal]: ["survival", "{wounded} will not fall.", "{wounded}は踏みとどまる。", "wounded"],
    [Deed.Fell]: ["down", "{unit} falls.", "{unit}は倒れる。", "unit"],
    [Deed.StateBegan]: ["state", "{unit} is under {state}.", "{unit}は「{state}」の効果を受ける。", "unit", "state"],
    [Deed.StateHurts]: ["stateDamage", "{unit} suffers from a lasting effect.", "{unit}は持続効果に蝕まれる。", "unit"],
    [Deed.Immune]: ["immune", "{unit} is immune to {state}.", "{unit}に「{state}」は効かない。", "unit", "state"],
    [Deed.StateEnded]: [
      "stateEnd",
      "For {unit}, {state} ends.",
      "{unit}の「{state}」の効果が切れる。",
      "unit",
      "state",
    ],
  },
];

/** Tells what happens while `play` runs. */
export function narrate(stage: Stage, play: () => void): TrialEvent[] {
  const events: TrialEvent[] = [];
  const readers = readersFor(stage);
  table.narrator = (deed, ...numbers) => {
    const depth = PHRASES.findIndex((phrases) => deed in phrases);
    const phrase = PHRASES[depth]?.[deed];
    if (phrase) events.push({ ...eventOf(phrase, readers, numbers), depth });
    else
      events.push(
        ...stage.berths.flatMap((_, camp) => membersOf(camps.units[camp])).map((unit) => entrance(stage, unit)),
      );
  };
  try {
    play();
  } finally {
    table.narrator = undefined;
  }
  return events;
}
