import { holds, membersOf } from "../../../bits.js";
import { keyAs, numberAs, type Reader, type Teller, tellerOf } from "../../../engine/narration.js";
import type { TrialEvent } from "../../../ruleset.js";
import { inEachLanguage, listOf, plural, type Text, text, verbatim } from "../../../text.js";
import { MASTER } from "../../common/classes.js";
import type { Cast } from "../compile/cast.js";
import { summonLabel } from "../compile/skills.js";
import type { SkillInForce } from "../content/catalogue.js";
import { CLASSES, SEAL_USES, STAT_FIELDS } from "../content/terms.js";
import { KERNEL } from "../host.js";
import { Event, Role } from "../kernel/terms.js";
import type { Unit } from "../kernel.generated.js";
import { diceOf, formulaOf } from "./notation.js";
import { PHRASES, type ReaderName } from "./phrases.js";

/** Turns what the kernel tells into events. */

const { state } = KERNEL;

export function unitsIn(set: number): Unit[] {
  const { units } = state;
  return membersOf(set).map((id) => units[id]);
}

export function skillsOf({ game }: Cast, { camp: { skills: held }, skills }: Unit): SkillInForce[] {
  return membersOf(skills).map((slot) => game.catalogue.skills[held[slot].skill.index]);
}

export function roleLabel(unit: Unit): Text {
  return CLASSES[unit.servantClass]?.label ?? MASTER;
}

export function unitName(cast: Cast, unit: Unit): Text {
  if (unit.summonedBy) {
    const { holder, skill } = unit.summonedBy;
    const [owner, own] = [unitName(cast, holder), summonLabel(cast.game.catalogue.skills[skill.index])];
    return text(`${owner.en}'s ${own.en}`, `${owner.ja}の${own.ja}`);
  }
  const named = cast.characters[unit.identity];
  const { name } = cast.entries[unit.campId];
  return named
    ? verbatim(named.definition.name)
    : text(`${name} ${roleLabel(unit).en}`, `${name}の${roleLabel(unit).ja}`);
}

/** A character as JSON has it. */
export function unitFacts(cast: Cast, unit: Unit) {
  return {
    name: unitName(cast, unit).en,
    role: unit.role === Role.Master ? "master" : "servant",
    class: CLASSES[unit.servantClass]?.id ?? null,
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
    roleLabel(unit),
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
    state: (label) => [{ state: game.compiler.labels[label].en }, game.compiler.labels[label]],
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
  return tellerOf(PHRASES, readersFor(cast), {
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
