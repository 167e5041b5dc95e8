import { fold, refuse } from "../../../problem.js";
import { text } from "../../../text.js";
import type { Catalogue, SkillInForce } from "../content/catalogue.js";
import { POSITIONS, type SkillDefinition } from "../content/skill-schema.js";
import { PARAMETERS } from "../content/terms.js";
import { Claim, Phase, Position, Reads } from "../kernel/terms.js";

/** Compiles skills into the kernel's `Skill`. */

const UNBOUNDED = 2 ** 30;
const SEATS = ["player", "gm"] as const;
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

function conditionsOf({ id, definition }: SkillInForce, catalogue: Catalogue) {
  const { when = {} } = definition;
  const { position, picked, ...others } = when;
  const outside = (definition.outside ?? position?.includes("outside")) ? 1 << Position.Outside : 0;
  const reads = (Object.keys(others) as (keyof typeof others)[]).map((condition) => READS[condition]);
  const classes = when.enemyClass?.map((name, i) => catalogue.findClass(name, ["skills", id, "when", "enemyClass", i]));
  return {
    reads: reads.reduce((all, one) => all | one, bitsOf(picked, PARAMETERS)),
    positions: bitsOf(position ?? POSITIONS, POSITIONS) & (outside | ~(1 << Position.Outside)),
    seats: bitsOf(when.seat ? [when.seat] : SEATS, SEATS),
    ahead: bitsOf(when.ahead, PARAMETERS),
    behind: bitsOf(when.behind, PARAMETERS),
    minChance: when.chanceAtLeast ?? -UNBOUNDED,
    maxChance: when.chanceAtMost ?? UNBOUNDED,
    enemyClasses: bitsOf(classes, [...catalogue.classes.keys()]),
    enemyTags: catalogue.tagBits(when.enemyTag),
    levelBehind: when.levelBehind ?? 0,
    outnumbered: when.outnumbered === undefined ? 0 : when.outnumbered ? 1 : -1,
    minMana: when.manaAtLeast ?? -UNBOUNDED,
    maxMana: when.manaAtMost ?? UNBOUNDED,
    maxSeals: when.sealsAtMost ?? UNBOUNDED,
  };
}

function effectsOf({ effects, war = {} }: SkillDefinition, isConditional: boolean) {
  const { chance = 0, mana, enemyMana, retreat, enemyRetreat, forbid, third } = effects;
  const [self, main, enemy] = [effects.self, effects.main, effects.enemy].map((shifts) =>
    PARAMETERS.map((parameter) => (shifts?.[parameter] ?? 0) + (shifts?.all ?? 0)),
  );
  // A parameter is picked half the time, and a condition is taken to hold half the time.
  const points = chance + self.reduce((sum, shift, i) => sum + shift + main[i] - enemy[i], 0) / 2;
  return {
    ...{ chance, mana, enemyMana, retreat, enemyRetreat, self, main, enemy },
    shiftsOwn: self.some(Boolean) || main.some(Boolean),
    shiftsEnemy: enemy.some(Boolean),
    forbid: bitsOf(forbid, PARAMETERS),
    claim: third && (third === "choose" ? Claim.Choose : 1 + PARAMETERS.indexOf(third)),
    onMap: { ...war, conceals: Number(war.conceals ?? 0), worth: Math.trunc(isConditional ? points / 2 : points) },
  };
}

export function compileSkills(catalogue: Catalogue, manaPerSkill: number) {
  const likenesses = new Map<string, number>();
  return catalogue.skills.map((skill, index) => {
    const { definition, label } = skill;
    const { timing, noblePhantasm, cost = 0, sealCost, uses } = definition;
    const [english, japanese] = [label.en, label.ja].map((name) => `${timing} ${fold(name)}`);
    const likeness = likenesses.get(japanese) ?? likenesses.get(english) ?? index;
    likenesses.set(english, likeness).set(japanese, likeness);
    const phase = phaseOf(skill);
    const conditions = conditionsOf(skill, catalogue);
    const alwaysOn = timing === "always";
    // Always-on skills and Noble Phantasms do not count as skills used.
    const price = cost + (alwaysOn || noblePhantasm ? 0 : manaPerSkill);
    const effects = effectsOf(definition, conditions.reads !== 0);
    return { phase, alwaysOn, noblePhantasm, likeness, price, sealCost, uses, ...conditions, ...effects };
  });
}
