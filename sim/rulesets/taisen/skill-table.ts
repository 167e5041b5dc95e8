import { fold, refuse } from "../../problem.js";
import { text } from "../../text.js";
import type { Catalogue, SkillInForce } from "./content.js";
import { Claim, Phase, Position, Reads, Seat } from "./kernel/layout.js";
import { Skill } from "./kernel/skill-row.js";
import { POSITIONS, type SkillDefinition } from "./skill-schema.js";
import { PARAMETERS } from "./terms.js";

/** Compiles skills into the rows that the kernel reads. */

const UNBOUNDED = 2 ** 30;
const PHASES = { always: Phase.Standing, setup: Phase.Setup, main: Phase.Main, cleanup: Phase.Cleanup };

const READS = {
  ahead: Reads.Leads,
  behind: Reads.Leads,
  chanceAtLeast: Reads.Chance,
  chanceAtMost: Reads.Chance,
  seat: Reads.Holder,
  manaAtLeast: Reads.Holder,
  manaAtMost: Reads.Holder,
  sealsAtMost: Reads.Holder,
  enemyClass: Reads.Enemy,
  enemyTag: Reads.Enemy,
  levelBehind: Reads.Enemy,
  outnumbered: Reads.Enemy,
};

function bitsOf<Item>(items: readonly Item[] | undefined, all: readonly Item[]): number {
  return (items ?? []).reduce((bits, item) => bits | (1 << all.indexOf(item)), 0);
}

function readsChance({ when }: SkillDefinition): boolean {
  return when?.chanceAtLeast !== undefined || when?.chanceAtMost !== undefined;
}

function phaseOf({ id, definition }: SkillInForce): Phase {
  const { timing, when, effects, sealCost } = definition;
  const needsPicks = when?.picked !== undefined || readsChance(definition);
  const phase = timing === "always" && needsPicks ? Phase.Picked : PHASES[timing];
  if (timing === "setup" && needsPicks) {
    const message = text(
      "setup comes before the picks, so a setup skill cannot depend on them or on the chance. Use timing: main",
      "セットアップはパラメーター決定より前なので、使用パラメーターや勝率は条件にできません。timing: main にしてください",
    );
    refuse(message, { path: ["skills", id, "when"] });
  }
  if (phase >= Phase.Picked && (effects.forbid || effects.third)) {
    const message = text(
      "this skill fires after the picks, so it cannot change them. Use timing: setup",
      "このスキルはパラメーター決定の後に発動するため、選択には干渉できません。timing: setup にしてください",
    );
    refuse(message, { path: ["skills", id, "effects", effects.forbid ? "forbid" : "third"] });
  }
  if (timing === "always" && sealCost) {
    refuse(text("an always-on skill cannot cost seals", "常時スキルに令呪のコストは付けられません"), {
      path: ["skills", id, "sealCost"],
    });
  }
  return phase;
}

function writeConditions(row: Int32Array, { id, definition }: SkillInForce, catalogue: Catalogue): void {
  const { when = {} } = definition;
  const { position, picked, ...others } = when;
  const outside = (definition.outside ?? position?.includes("outside")) ? 1 << Position.Outside : 0;
  row[Skill.Positions] = bitsOf(position ?? POSITIONS, POSITIONS) & (outside | ~(1 << Position.Outside));
  const reads = (Object.keys(others) as (keyof typeof others)[]).map((condition) => READS[condition]);
  row[Skill.Reads] = reads.reduce((all, one) => all | one, bitsOf(picked, PARAMETERS));
  row[Skill.Ahead] = bitsOf(when.ahead, PARAMETERS);
  row[Skill.Behind] = bitsOf(when.behind, PARAMETERS);
  row[Skill.MinChance] = when.chanceAtLeast ?? -UNBOUNDED;
  row[Skill.MaxChance] = when.chanceAtMost ?? UNBOUNDED;
  row[Skill.Seat] = when.seat ? { player: Seat.Player, gm: Seat.Gm }[when.seat] : 0;
  for (const [i, name] of (when.enemyClass ?? []).entries()) {
    row[Skill.EnemyClasses] |= 1 << catalogue.findClass(name, ["skills", id, "when", "enemyClass", i]);
  }
  row[Skill.EnemyTags] = catalogue.tagBits(when.enemyTag);
  row[Skill.LevelBehind] = when.levelBehind ?? 0;
  row[Skill.Outnumbered] = when.outnumbered === undefined ? 0 : when.outnumbered ? 1 : -1;
  row[Skill.MinMana] = when.manaAtLeast ?? -UNBOUNDED;
  row[Skill.MaxMana] = when.manaAtMost ?? UNBOUNDED;
  row[Skill.MaxSeals] = when.sealsAtMost ?? UNBOUNDED;
}

function writeEffects(row: Int32Array, { effects }: SkillDefinition): void {
  row[Skill.Chance] = effects.chance ?? 0;
  row[Skill.Mana] = effects.mana ?? 0;
  row[Skill.EnemyMana] = effects.enemyMana ?? 0;
  row[Skill.Retreat] = effects.retreat ?? 0;
  row[Skill.EnemyRetreat] = effects.enemyRetreat ?? 0;
  row[Skill.Forbid] = bitsOf(effects.forbid, PARAMETERS);
  if (effects.third)
    row[Skill.Claim] = effects.third === "choose" ? Claim.Choose : 1 + PARAMETERS.indexOf(effects.third);
  const targets = [
    [Skill.Self, effects.self],
    [Skill.Main, effects.main],
    [Skill.Enemy, effects.enemy],
  ] as const;
  for (const [offset, shifts] of targets) {
    for (const [i, parameter] of PARAMETERS.entries()) {
      row[offset + i] = (shifts?.[parameter] ?? 0) + (shifts?.all ?? 0);
      if (row[offset + i] !== 0) row[offset === Skill.Enemy ? Skill.EnemyShifted : Skill.OwnShifted] |= 1 << i;
    }
  }
}

/** A parameter is picked half the time, and a condition is taken to hold half the time. */
function punchOf(row: Int32Array): number {
  const sum = (offset: number): number => row.subarray(offset, offset + PARAMETERS.length).reduce((a, b) => a + b);
  const points = row[Skill.Chance] + (sum(Skill.Self) + sum(Skill.Main) - sum(Skill.Enemy)) / 2;
  return row[Skill.Reads] === 0 ? points : points / 2;
}

function writeWarEffects(row: Int32Array, { war = {} }: SkillDefinition): void {
  row[Skill.Punch] = punchOf(row);
  row[Skill.Snipe] = war.snipe ?? 0;
  row[Skill.Strike] = war.strike ?? 0;
  row[Skill.Craft] = war.craft ?? 0;
  row[Skill.Conceals] = +(war.conceals ?? false);
  row[Skill.Seizes] = war.seizes ?? 0;
}

export function compileSkills(catalogue: Catalogue): Int32Array {
  const table = new Int32Array(catalogue.skills.length * Skill.Width);
  const likenesses = new Map<string, number>();
  for (const [index, skill] of catalogue.skills.entries()) {
    const { definition, label } = skill;
    const row = table.subarray(index * Skill.Width, (index + 1) * Skill.Width);
    const [english, japanese] = [label.en, label.ja].map((name) => `${definition.timing} ${fold(name)}`);
    const likeness = likenesses.get(japanese) ?? likenesses.get(english) ?? index;
    likenesses.set(english, likeness).set(japanese, likeness);
    row[Skill.Index] = index;
    row[Skill.Phase] = phaseOf(skill);
    row[Skill.AlwaysOn] = +(definition.timing === "always");
    row[Skill.NoblePhantasm] = +(definition.noblePhantasm ?? false);
    row[Skill.Likeness] = likeness;
    row[Skill.Cost] = definition.cost ?? 0;
    row[Skill.SealCost] = definition.sealCost ?? 0;
    row[Skill.Uses] = definition.uses ?? 0;
    writeConditions(row, skill, catalogue);
    writeEffects(row, definition);
    writeWarEffects(row, definition);
  }
  return table;
}
