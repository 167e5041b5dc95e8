import { holds, membersOf } from "../../../bits.js";
import { SkillEvent, SkillKind } from "../../../effects/kernel/terms.js";
import { skillTellers } from "../../../effects/narration.js";
import type { Skill } from "../../../effects/skill.js";
import { eventOf, keyAs, numberAs, type Reader, type Teller, tellerOf } from "../../../engine/narration.js";
import type { TrialEvent } from "../../../ruleset.js";
import { toText } from "../../../schema.js";
import { inEachLanguage, listOf, plural, type Text, text, verbatim } from "../../../text.js";
import { MASTER } from "../../common/classes.js";
import type { Cast } from "../compile/cast.js";
import type { SkillInForce } from "../content/catalogue.js";
import { SEAL_USES, STAT_FIELDS } from "../content/terms.js";
import type { SummonDefinition } from "../content/values.js";
import { KERNEL } from "../host.js";
import { Event, Role } from "../kernel/terms.js";
import type { Unit } from "../kernel.generated.js";
import { diceOf, formulaOf } from "./notation.js";
import { PHRASES, type ReaderName, SKILL_PHRASES } from "./phrases.js";

/** Turns what the kernel tells into events. */

const { state } = KERNEL;
const DEEPEST = PHRASES.length - 1;
const TOLD_APART = ["summon", "inflicts", "grants", "action"];

export function unitsIn(set: number): Unit[] {
  const { units } = state;
  return membersOf(set).map((id) => units[id]);
}

export function skillsOf({ game }: Cast, { camp: { skills: held }, skills }: Unit): SkillInForce[] {
  return membersOf(skills).map((slot) => game.catalogue.skills[held[slot].digest.skill.index]);
}

export function roleLabel({ game }: Cast, unit: Unit): Text {
  return game.catalogue.classes[unit.servantClass]?.label ?? MASTER;
}

function summonLabel({ spec: { effects = [], modes = [] }, label }: Skill): Text {
  const clause = [...effects, ...modes.flatMap((mode) => mode.effects)].find(({ summon }) => summon);
  return toText((clause?.summon as SummonDefinition | undefined)?.name ?? label);
}

export function unitName(cast: Cast, unit: Unit): Text {
  if (unit.summoner) {
    const [owner, own] = [unitName(cast, unit.summoner), summonLabel(cast.game.book.skills[unit.summonedBy])];
    return text(`${owner.en}'s ${own.en}`, `${owner.ja}の${own.ja}`);
  }
  const named = cast.characters[unit.identity];
  const { name } = cast.entries[unit.campId];
  return named
    ? verbatim(named.definition.name)
    : text(`${name} ${roleLabel(cast, unit).en}`, `${name}の${roleLabel(cast, unit).ja}`);
}

/** A character as JSON has it. */
export function unitFacts(cast: Cast, unit: Unit) {
  return {
    name: unitName(cast, unit).en,
    role: unit.role === Role.Master ? "master" : "servant",
    class: cast.game.catalogue.classes[unit.servantClass]?.id ?? null,
    ...Object.fromEntries(STAT_FIELDS.map(({ id }, stat) => [id, unit.stats[stat]])),
    hp: unit.hp,
    maxHp: unit.maxHp,
    row: holds(state.startInRear, unit.id) ? "rear" : "front",
    skills: skillsOf(cast, unit).map(({ id }) => id),
    seals: unit.camp.seals,
  };
}

function entrance(cast: Cast, unit: Unit): TrialEvent {
  const { name: fighter, ...facts } = unitFacts(cast, unit);
  const camp = cast.entries[unit.campId].name;
  const sheet = listOf([
    roleLabel(cast, unit),
    inEachLanguage((language) =>
      STAT_FIELDS.map(({ label }, stat) => `${label[language]} ${unit.stats[stat]}`).join(" "),
    ),
    verbatim(`HP ${facts.hp}/${facts.maxHp}`),
    ...skillsOf(cast, unit).map(({ label }) => label),
    ...(unit === unit.camp.lead ? [text(plural(facts.seals, "seal"), `令呪${facts.seals}画`)] : []),
  ]);
  const name = unitName(cast, unit);
  return {
    type: "enter",
    camp,
    fighter,
    ...facts,
    text: text(`${camp}: ${name.en} (${sheet.en}).`, `${camp}：${name.ja}（${sheet.ja}）`),
  };
}

function readersFor(cast: Cast): Record<ReaderName, Reader> {
  const { entries, game } = cast;
  const { units, camps } = state;
  const nameOf = (unit: number): Text => unitName(cast, units[unit]);
  const about = (unit: number) => ({ camp: entries[units[unit].campId].name, fighter: nameOf(unit).en });
  const campName = (camp: number): Text => {
    const own = entries[camp].members.length > 0 ? verbatim(entries[camp].name) : unitName(cast, camps[camp].lead);
    return holds(state.standing, camp) ? own : text(`${own.en}'s camp`, `${own.ja}陣営`);
  };
  const campAs =
    (fact: string): Reader =>
    (camp) => [{ [fact]: entries[camp].name }, campName(camp)];
  return {
    unit: (unit) => [about(unit), nameOf(unit)],
    target: (unit) => [{ target: nameOf(unit).en }, nameOf(unit)],
    wounded(unit) {
      const { hp, maxHp } = units[unit];
      return [{ ...about(unit), hp }, inEachLanguage((language) => `${nameOf(unit)[language]} (HP ${hp}/${maxHp})`)];
    },
    camp: campAs("camp"),
    other: campAs("other"),
    camps: (set) => [{ camps: membersOf(set).map((camp) => entries[camp].name) }, listOf(membersOf(set).map(campName))],
    skill: keyAs("skill", game.catalogue.skills),
    state: (index) => [{ state: game.book.skills[index].label.en }, game.book.skills[index].label],
    pool(hand) {
      const { formula, pool } = KERNEL.view("Hand", hand);
      const [check, dice] = [formulaOf(formula), diceOf(pool)];
      return [{ check, dice }, verbatim(`${check} (${dice})`)];
    },
    row: (isFront) => [{ row: isFront ? "front" : "rear" }, isFront ? text("front", "前衛") : text("rear", "後衛")],
    area: (area) => [{ area: area + 1 }, verbatim(area + 1)],
    seals: (seals) => [{ seals }, text(plural(seals, "seal"), `令呪${seals}画`)],
    use: keyAs("use", SEAL_USES),
    total: numberAs("total"),
    amount: numberAs("amount"),
    rounds: numberAs("rounds"),
    round: numberAs("round"),
    day: numberAs("day"),
  };
}

export function tellerFor(cast: Cast): Teller {
  const { book } = cast.game;
  const readers = readersFor(cast);
  const common = skillTellers(book, (unit) => unitName(cast, state.units[unit]), DEEPEST);
  const told = (phrase: keyof typeof SKILL_PHRASES, ...numbers: number[]): TrialEvent[] => [
    { ...eventOf(SKILL_PHRASES[phrase], readers, numbers), depth: DEEPEST },
  ];
  return tellerOf(PHRASES, readers, {
    ...common,
    [SkillEvent.Used](unit, index, mode) {
      const { kind, modes } = book.skills[index];
      if (kind > SkillKind.NoblePhantasm || modes.length > 1) return common[SkillEvent.Used](unit, index, mode);
      return told(kind === SkillKind.NoblePhantasm ? "released" : "used", unit, index);
    },
    // These have events of their own.
    [SkillEvent.Applied]: (unit, index, amount) =>
      TOLD_APART.includes(book.effects[index].effect.id) ? [] : common[SkillEvent.Applied](unit, index, amount),
    [SkillEvent.Resisted]: (unit, index) => told("resisted", unit, index),
    [SkillEvent.Ended]: (unit, index) => (holds(state.present, unit) ? told("ended", unit, index) : []),
    [Event.Entered]: () =>
      unitsIn(state.alive)
        .sort((one, other) => one.campId - other.campId)
        .map((unit) => entrance(cast, unit)),
  });
}

/** Everyone, as the fight begins. */
export function lineUp(cast: Cast): Unit[] {
  cast.program().load();
  KERNEL.trace({ seed: "", trial: 0 }, KERNEL.functions.begin);
  return unitsIn(state.alive);
}
